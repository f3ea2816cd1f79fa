#include "ui/figures/tree_pane.hpp"

#include <cmath>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "plot/lettering.hpp"

namespace clusterlab::ui {
namespace {

/// Up to this many leaves always have room for their names, so zoom buttons would only be in the way.
constexpr std::size_t roomyItems = 16;
constexpr double fewestShown = 4;

bool canCut(const Pane& pane) { return !pane.locks("height") && !pane.locks(Part::Chart); }

/// The height at a pixel, to the digits that a pointer can mean.
double heightAt(const plot::TreeFrame& frame, Position at) {
  const double height = std::clamp(frame.up.valueAt(frame.turned(at).y), 0.0, frame.up.range.high);
  const double perUnit = std::pow(10.0, -std::floor(std::log10(frame.up.range.high / frame.up.length())));
  if (!std::isfinite(perUnit)) return height;
  return perUnit >= 1 ? std::round(height * perUnit) / perUnit
                      : height - std::remainder(height, std::round(1 / perUnit));
}

/// The number of clusters that a key asks for. Up raises the line, which leaves fewer.
std::optional<std::int64_t> clustersByKey(Widgets& widgets, ControlId id, std::int64_t now, std::int64_t most) {
  const std::array<std::pair<const char*, std::int64_t>, 8> keys{{{"ArrowUp", now - 1},
                                                                  {"ArrowRight", now - 1},
                                                                  {"ArrowDown", now + 1},
                                                                  {"ArrowLeft", now + 1},
                                                                  {"PageUp", now - 5},
                                                                  {"PageDown", now + 5},
                                                                  {"Home", most},
                                                                  {"End", 1}}};
  for (const auto& [name, clusters] : keys) {
    if (widgets.key(id, name)) return std::clamp<std::int64_t>(clusters, 1, most);
  }
  return {};
}

} // namespace

void TreePane::zoom(const Pane& pane, const plot::TreeFrame& frame, const Zoom& zoom) {
  pane.widgets.animate();
  const auto items = static_cast<double>(items_);
  const double factor = std::min<double>(zoom.factor, 2 * frame.along.range.radius() / std::min(fewestShown, items));
  const plot::Range range = zoomedRange(frame.along, factor, frame.turned(zoom.at).x, frame.turned(zoom.shift).x);
  if (zoom.fit || 2 * range.radius() >= items - 1e-6) return shown_.reset();
  shown_ = range.shifted(std::max(0.0, -range.low) + std::min(0.0, items - range.high));
}

void TreePane::takeBranches(const Pane& pane, const Interaction& use, bool onCut, plot::Dendrogram& plot) {
  Widgets& widgets = pane.widgets;
  const Position at = pointer();
  if (use.pressed && shown_ && !onCut) panFrom_ = at;
  if (!use.held) panFrom_.reset();
  if (panFrom_) widgets.holdPointer();
  if (const auto pan = takePan(widgets, panFrom_)) zoom(pane, plot.frame, *pan);
  if (!use.hovered || ((use.held || use.clicked) && pressMoved(widgets))) return;

  const auto node = plot.scene.hit(at, pane.reach() * (onCut ? 0.4f : 0.75f));
  const bool canFlip = node && *node >= items_ && pane.allows(model::Flip{}, Part::Chart);
  if (node) {
    pane.pointedAt = *node < items_ ? plot::Highlight{.point = node} : plot::Highlight{.node = node};
    std::vector lines{describeNode(pane.results(), *node)};
    if (const auto sums = pane.results().errorSums(); sums && !sums->empty() && *node >= items_) {
      const double added = hierarchy::addedError(pane.results().tree()->tree.heightOf(*node));
      lines.push_back(text("Error sum of squares {} (+{})", rounded((*sums)[*node - items_]), rounded(added)));
    }
    if (canFlip) {
      lines.emplace_back("Click to flip");
      ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    if (!widgets.input().coarsePointer) plot::addCallout(plot.scene, widgets.theme(), at, lines);
  } else if (onCut && canCut(pane) && !use.held && !widgets.input().coarsePointer) {
    plot::addCallout(plot.scene, widgets.theme(), at, std::array{std::string("Drag to cut the tree")});
  }
  if (!use.clicked) return;
  if (canFlip) pane.screen.act(model::Flip{*node - items_}, Part::Chart);
  if (!node && !onCut && plot.cut && canCut(pane) && plot.frame.area.contains(at))
    pane.screen.act(model::cutAtHeight(heightAt(plot.frame, at)), Part::Chart);
}

Interaction TreePane::takeCut(const Pane& pane, const plot::Dendrogram& plot) {
  Widgets& widgets = pane.widgets;
  const auto cut = pane.results().cut();
  const auto clusters = static_cast<std::int64_t>(cut->roots.size());
  const auto most = static_cast<std::int64_t>(std::min(items_, limits::clusters));
  const float reach = widgets.input().coarsePointer ? 22 : 11;
  // Its value is the number of merges below the line, so that it rises as the line does.
  Control control{.role = "slider",
                  .name = "Cut",
                  .states = {{"valuemin", "0"},
                             {"valuemax", text("{}", items_ - 1)},
                             {"valuenow", text("{}", items_ - clusters)},
                             {"valuetext", text("{} at {}", counted(clusters, "cluster"),
                                                describeLevel(pane.results(), cut->height))},
                             {"orientation", plot.frame.sideways ? "horizontal" : "vertical"}},
                  .box = plot.frame.sideways ? plot.cut->inset(-reach, 0) : plot.cut->inset(0, -reach),
                  .focusable = true};
  if (!canCut(pane)) control.flag("disabled", true);
  const Interaction use = widgets.interact(std::move(control));
  if (!canCut(pane)) return use;

  if (use.hovered || use.held)
    ImGui::SetMouseCursor(plot.frame.sideways ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  if (use.held || use.clicked) {
    widgets.holdPointer();
    const double height = heightAt(plot.frame, pointer());
    if (pressMoved(widgets) && height != pane.document().settings.height)
      pane.screen.drag(model::cutAtHeight(height), Part::Chart);
  }
  if (std::exchange(cutting_, use.held) && !use.held) pane.screen.endDrag(!widgets.pointerCancelled());
  if (const auto asked = clustersByKey(widgets, use.id, clusters, most))
    pane.screen.act(model::pickK(static_cast<std::size_t>(*asked)), Part::Chart);
  return use;
}

void TreePane::draw(const Pane& pane, Rect box) {
  Widgets& widgets = pane.widgets;
  const auto result = pane.results().tree();
  if (!result) return;
  const bool otherData = std::exchange(dataId_, pane.document().dataId) != pane.document().dataId;
  if (std::exchange(items_, result->tree.items()) != result->tree.items() || otherData) shown_.reset();
  const std::vector<double>& given = pane.document().display.treeZoom;
  if (std::exchange(keptZoom_, given) != given || otherData) {
    const bool fits = given.size() == 2 && given[0] >= -0.5 && given[0] + 1 <= given[1] && given[1] <= items_ + 0.5;
    shown_ = fits ? std::optional(plot::Range{given[0], given[1]}) : std::nullopt;
  }
  keepZoom(pane, "tree-zoom", shown_ ? std::vector{shown_->low, shown_->high} : std::vector<double>(), keptZoom_);

  const bool hasButtons = (items_ > roomyItems || shown_) && pane.screen.shows(Part::Tools);
  plot::Dendrogram plot = plot::dendrogram(pane.canvas(box), shown_, hasButtons ? widgets.rowHeight() : 0);
  if (plot.scene.primitives.empty()) return;
  const Interaction use = widgets.interact({.role = "img", .name = plot.scene.description, .box = box}, "dendrogram");
  const Interaction cutUse = plot.cut ? takeCut(pane, plot) : Interaction{};
  // The cut's band is wide, so the branches under it still answer to a click.
  takeBranches(pane, cutUse.hovered ? cutUse : use, cutUse.hovered, plot);
  widgets.paint(plot.scene);

  const ControlId focused = outline_.record(pane, plot.frame);
  std::optional<Zoom> asked = takeZoom(widgets, focused, box, outline_.focusPosition());
  if (hasButtons) {
    Rect row = box.cutBottom(widgets.rowHeight());
    if (const auto pressed = zoomButtons(widgets, row, "the tree", plot.frame.area.center(), shown_.has_value()))
      asked = pressed;
  }
  if (asked) zoom(pane, plot.frame, *asked);
  // The view follows the keyboard.
  if (const Position at = outline_.focusPosition(); focused != 0 && widgets.focusVisible() && shown_ && !asked) {
    const float along = plot.frame.turned(at).x;
    const Position center = plot.frame.area.center();
    if (along < plot.frame.along.from || along > plot.frame.along.to)
      zoom(pane, plot.frame, {.at = center, .shift = center - at});
  }
}

} // namespace clusterlab::ui
