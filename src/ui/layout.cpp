#include "ui/layout.hpp"

#include <algorithm>

#include "ui/lecture/lecture.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

/// With less height under the header, the settings and the timeline would leave the plots none.
constexpr float lowBelow = 430;

/// In a stack, a wide picture stands over its K colours and a tall one beside them.
float pictureHeight(const Screen& screen, float width) {
  constexpr float paletteAndCaptions = 150;
  constexpr float tallest = 450;
  const data::Picture& picture = *screen.document().data->picture;
  const float one = width * static_cast<float>(picture.height) / static_cast<float>(picture.width);
  return std::round(std::min((one < width ? 2 * one : one / 2) + paletteAndCaptions, tallest));
}

/// Of a pane in a stack, unless that depends on its contents.
float stackedHeight(Screen& screen, PaneKind pane, float width) {
  constexpr float tallestPoints = 420;
  constexpr float distortionHeight = 220;
  constexpr float chartHeight = 320;
  // On a phone, this leaves the step's sentence on the first screen.
  const float square = std::round(std::min(0.95f * width, tallestPoints));
  switch (pane) {
    case PaneKind::Points:
      return square;
    case PaneKind::Chart:
      return screen.view() == model::View::KMeans ? distortionHeight
                                                  : std::max(chartHeight, sidewaysHeight(screen, width));
    case PaneKind::Picture:
      return pictureHeight(screen, width);
    case PaneKind::Comparison:
      return 3 * square;
    case PaneKind::Timeline:
      return timelineHeight(screen, width);
    case PaneKind::Details:
      break;
  }
  return lowestDetails;
}

/// Fills `rest` with one pane over the timeline, and returns the least height that they need.
float drawAlone(Screen& screen, Rect rest, PaneKind pane) {
  const float timeline = pane == PaneKind::Comparison ? 0 : timelineHeight(screen, rest.width);
  const float below = timeline > 0 ? timeline + space::gap : 0;
  const float needed =
      std::max(lowestPlot, pane == PaneKind::Chart ? sidewaysHeight(screen, rest.width, 10) : 0) + below;
  rest.height = std::max(rest.height, needed);
  const Rect timelineBox = rest.cutBottom(timeline, below - timeline);
  drawPane(screen, rest, pane);
  if (timeline > 0) drawTimeline(screen, timelineBox);
  return needed;
}

} // namespace

void PaneLayout::drawSettingsStrip(Screen& screen, Rect& rest) {
  if (keySettingCount(screen) == 0) return;
  // A stack cannot spare the room for a card.
  const Rect box{rest.x, rest.y, rest.width, stripHeight_};
  Rect inside = isStacked_ ? box : screen.card(box, space::gap).inset(space::tight, 0);
  screen.widgets.group({.role = "group", .name = "Settings", .box = inside}, [&] { drawSettingsRow(screen, inside); });
  screen.widgets.remeasure(stripHeight_, inside.y - rest.y - (isStacked_ ? space::gap : 0));
  rest.cutTop(stripHeight_, space::gap);
}

void PaneLayout::drawStacked(Screen& screen, Rect& rest, PaneKind pane) {
  const float height = stackedHeight(screen, pane, rest.width);
  if (pane == PaneKind::Details) {
    const Rect box = rest.cutTop(std::max(detailsHeight_, height), space::gap);
    screen.widgets.remeasure(detailsHeight_, drawDetails(screen, box, {.pseudocode = true, .grows = true}));
  } else if (height > 0) {
    drawPane(screen, rest.cutTop(height, space::gap), pane);
  }
}

float PaneLayout::drawStack(Screen& screen, Rect rest) {
  Widgets& widgets = screen.widgets;
  const float top = rest.y;
  if (screen.view() == model::View::Data) {
    Rect inside = screen.card({rest.x, rest.y, rest.width, dataHeight_});
    dataTab_.drawStacked(screen, inside);
    widgets.remeasure(dataHeight_, inside.y - rest.y + space::tight);
    rest.cutTop(dataHeight_, space::gap);
    if (screen.shows(Part::Points)) drawStacked(screen, rest, PaneKind::Points);
    return rest.y - space::gap - top;
  }
  drawSettingsStrip(screen, rest);
  const std::vector<PaneKind> order = inStackOrder(screen);
  // A lone plot stretches to fill the lab, but does not need to.
  if (order.size() == 2 && (order.front() == PaneKind::Points || order.front() == PaneKind::Chart))
    return rest.y - top + drawAlone(screen, rest, order.front());
  if (screen.wantsPlotInView && !widgets.focusVisible() && std::ranges::contains(order, PaneKind::Points))
    widgets.focus(widgets.idOf("application", "points"));
  for (const PaneKind pane : order) drawStacked(screen, rest, pane);
  return rest.y - space::gap - top;
}

float PaneLayout::drawBesideStack(Screen& screen, Rect rest) {
  std::vector<PaneKind> others = inStackOrder(screen);
  std::erase(others, PaneKind::Timeline);
  rest.height = std::max(rest.height, lowestPlot);
  drawPane(screen, rest.cutLeft(std::floor(rest.width * 0.48f), space::gap), others.front());
  others.erase(others.begin());
  // Each view has its own place in the stack.
  static constexpr std::array names{"K-means panes", "Choose K panes", "Hierarchy panes"};
  screen.widgets.scrollArea(rest, names.at(std::to_underlying(screen.view())), [&](Rect& column) {
    if (!panesOf(screen).comparison) drawStacked(screen, column, PaneKind::Timeline);
    drawSettingsStrip(screen, column);
    for (const PaneKind pane : others) drawStacked(screen, column, pane);
  });
  return lowestPlot;
}

float PaneLayout::draw(Screen& screen, Rect whole) {
  Widgets& widgets = screen.widgets;
  widgets.fill(whole, widgets.theme().page);
  Rect rest = whole.inset(space::gap);
  const std::optional<PaneKind> enlarged = enlargedPane(screen);
  if (!enlarged) drawHeader(screen, rest);
  drawSceneBar(screen, rest);

  isStacked_ = whole.width < stackBelow;
  float needed = rest.y + space::gap;
  if (enlarged) {
    needed += drawAlone(screen, rest, *enlarged);
  } else if (screen.document().presentation.practice) {
    needed = drawPractice(screen, rest, isStacked_);
  } else if (isStacked_) {
    needed += drawStack(screen, rest);
  } else if (rest.height < lowBelow && screen.view() != model::View::Data && inStackOrder(screen).size() > 2) {
    isStacked_ = true;
    needed += drawBesideStack(screen, rest);
  } else {
    needed += drawColumns(screen, rest);
  }
  screen.wantsPlotInView = false;

  Rect seen = widgets.visible().inset(space::pad);
  seen.cutTop(std::max(0.f, rest.y + space::tight - seen.y));
  drawActivity(screen, seen);
  if (!isStacked_)
    seen.height = std::min(seen.height, whole.height - timelineHeight(screen, rest.width) - seen.y - 2 * space::pad);
  widgets.drawMessage(messagePlace(screen, seen));
  if (enlarged && canEnlarge(screen) && widgets.shortcut("Escape")) screen.set("enlarge", "none");
  return needed;
}

} // namespace clusterlab::ui
