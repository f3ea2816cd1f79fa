// The tool bar above the points, and the bar with its hint.
#include <cmath>

#include "ui/figures/points_pane.hpp"

namespace clusterlab::ui {
namespace {

struct ToolButton {
  const char* name;
  Icon icon;
  const char* hint;
  const char* forFinger;
};

/// In the order of PointsPane::Tool.
constexpr std::array<ToolButton, 5> toolButtons{{
    {"Add", Icon::Plus, "Click to add a point. Drag one to move it.", "Tap to add a point. Hold one to drag it."},
    {"Brush", Icon::Brush, "Drag to spray points.", "Drag to spray points."},
    {"Move", Icon::Move, "Drag a point, or the background to pan.", "Drag to move. Tap a point for its numbers."},
    {"Erase", Icon::Erase, "Drag over points to erase them.", "Drag over points to erase them."},
    {"Centroids", Icon::Target, "Click a point, or anywhere, to place each start.", "Tap to place each centroid."},
}};

/// Whether the tools are shown, if only after presenting. A page that takes the tools away means clicks to add points.
bool offersTools(model::Document document) {
  document.presentation.present = false;
  return !isHidden(document, Part::Tools);
}

} // namespace

bool PointsPane::allows(const Pane& pane, Tool tool) const {
  const bool hasCoordinates = !pane.document().data->isMatrix();
  if (tool == Tool::Move || isProtected(pane)) return tool == Tool::Move;
  if (tool != Tool::Centroids) return !pane.locks(Part::Points) && (hasCoordinates || tool == Tool::Erase);
  return pane.screen.view() == model::View::KMeans && !pane.locks("centroids") && !pane.locks("k");
}

void PointsPane::noticeNewData(const Pane& pane) {
  const model::Document& document = pane.document();
  const std::size_t scene = document.presentation.present ? document.presentation.scene.value_or(0) : 0;
  const std::pair shown(document.dataId, scene);
  if (std::exchange(dataAndScene_, shown) == shown) return;
  placed_ = {};
  editing_ = false;
  const bool wasOpened = document.data->origin.chosen != data::ReadOptions{} && pane.screen.lab.canUndo();
  const bool wasKept = (document.isReopened || scene > 0) && !pane.locks(Part::Tools);
  guarding_ =
      document.example.name.empty() && document.data->rows() > 0 && (wasOpened || wasKept) && offersTools(document);
}

void PointsPane::drawTools(const Pane& pane, Rect row) {
  Widgets& widgets = pane.widgets;
  std::vector<Tool> tools{Tool::Move, Tool::Erase};
  if (!pane.document().data->isMatrix()) tools.insert(tools.begin(), {Tool::Add, Tool::Brush});
  if (pane.screen.view() == model::View::KMeans) tools.push_back(Tool::Centroids);
  const auto count = static_cast<float>(tools.size());
  const bool locked = pane.locks(Part::Tools);
  ButtonOptions look{.icon = Icon::Trash, .look = Look::Quiet};
  const auto widthOfTools = [&] {
    float width = 0;
    for (const Tool tool : tools) width += widgets.buttonWidth(toolButtons[std::to_underlying(tool)].name, look);
    return width;
  };
  // Names are worth some of the buttons' padding. Failing that they go under the icons, or for a mouse into tooltips.
  if (widthOfTools() + widgets.rowHeight() - count * space::pad > row.width)
    (widgets.input().coarsePointer ? look.nameBelow : look.iconOnly) = true;
  ButtonOptions clear = look;
  clear.disabled = locked || pane.locks(Part::Points) || pane.document().data->rows() == 0;
  clear.help = "Clear all the points";
  clear.iconOnly |= !look.nameBelow && widthOfTools() + widgets.buttonWidth("Clear", clear) > row.width;
  const float lack = widthOfTools() + widgets.buttonWidth("Clear", clear) - row.width;
  const float trim = std::max(look.nameBelow ? -space::gap : 0, std::ceil(lack / count));

  widgets.group({.role = "group", .name = "Tools", .box = row}, [&] {
    for (const Tool tool : tools) {
      const ToolButton& button = toolButtons[std::to_underlying(tool)];
      ButtonOptions options = look;
      options.icon = button.icon;
      options.disabled = locked || !allows(pane, tool);
      options.pressed = tool == toolInUse(pane);
      const Rect box = row.cutLeft(widgets.buttonWidth(button.name, options) - trim);
      if (look.nameBelow && !options.disabled) widgets.explain(box, button.forFinger);
      if (!widgets.button(box, button.name, options)) continue;
      tool_ = tool;
      guarding_ = false;
      placed_ = {};
      tapped_.reset();
    }
    if (widgets.button(row.cutRight(std::min(row.width, widgets.buttonWidth("Clear", clear))), "Clear", clear)) {
      pane.screen.act(model::Clear{}, Part::Tools);
      guarding_ = false;
      if (tool_ != Tool::Brush) tool_ = Tool::Add;
    }
  });
}

std::string_view PointsPane::hint(const Pane& pane) const {
  const Tool tool = toolInUse(pane);
  if (tool == Tool::Move && !allows(pane, Tool::Add)) {
    return pane.document().data->isMatrix() ? "A map of the distances." : "Pick a point for its numbers.";
  }
  if (tool == Tool::Centroids && usesMedoids(pane.document())) return "Pick each starting medoid among the points.";
  const ToolButton& button = toolButtons[std::to_underlying(tool)];
  return pane.widgets.input().coarsePointer ? button.forFinger : button.hint;
}

void PointsPane::drawZoomButtons(const Pane& pane, Rect& row) {
  if (const auto asked = zoomButtons(pane.widgets, row, "the plot", frame_.area.center(), zoomed_)) zoom(pane, *asked);
}

void PointsPane::drawHintBar(const Pane& pane, Rect row, bool byKeys) {
  Widgets& widgets = pane.widgets;
  drawZoomButtons(pane, row);
  if (putsToolsAway(pane) && !pane.document().data->picture && !pane.locks(Part::Tools)) {
    const char* name = editing_ ? "Done" : "Edit points";
    const ButtonOptions options{.icon = editing_ ? Icon::None : Icon::Brush, .look = Look::Quiet, .key = "edit"};
    if (widgets.button(row.cutRight(widgets.buttonWidth(name, options)), name, options)) {
      editing_ = !editing_;
      widgets.animate();
    }
  }
  const std::string_view words = !byKeys ? hint(pane)
                                 : isProtected(pane)
                                     ? "Arrows move. N: next point."
                                     : "Arrows move. Enter acts. N: next point. M: move it. Delete: erase it.";
  const bool isFirst = !edited_ && !pane.screen.greets && !byKeys && toolInUse(pane) == Tool::Add;
  TextStyle style{.size = 14, .bold = isFirst, .color = isFirst ? widgets.theme().accent : widgets.theme().mutedText};
  row.cutLeft(space::tight);
  if (widgets.textWidth(words, style) > row.width) style.size = 12;
  const float spare = row.height - widgets.wrappedHeight(words, std::max(row.width, 1.f), style);
  if (spare < -space::tight || (putsToolsAway(pane) && widgets.textWidth(words, style) > row.width)) return;
  row.cutTop(std::max(0.f, spare / 2));
  widgets.paragraph(row, words, style);
}

} // namespace clusterlab::ui
