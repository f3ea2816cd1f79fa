#include "ui/layout.hpp"

#include <algorithm>

#include "story/timeline.hpp"
#include "ui/lecture/lecture.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float stackBelow = 680;
constexpr float sidePanelFrom = 1040;
constexpr float dataPlotFrom = 1100;
constexpr float dataShare = 0.68f;
constexpr float sidePanelWidth = 224;
constexpr float sidePanelHeight = 380;
constexpr float lowestPlot = 200;
constexpr float lowestDetails = 170;
constexpr float lowestChart = 170;
constexpr float namedTreeHeight = 330;
constexpr float narrowestPoints = 260;
/// Of the width, for the plots beside the clusters.
constexpr float sideShare = 0.42f;
/// When the panes are stacked.
constexpr float tallestPoints = 380;
constexpr float distortionHeight = 220;
constexpr float otherChartHeight = 300;

struct Panes {
  bool points = false;
  bool chart = false;
  bool details = false;
  bool comparison = false;
};

Panes panesOf(const Screen& screen) {
  if (screen.view() == model::View::Hierarchy && screen.document().display.compare) return {.comparison = true};
  Panes panes{screen.shows(Part::Points), screen.shows(Part::Chart), screen.shows(Part::Working)};
  if (screen.hasPicture()) return {panes.points && screen.view() == model::View::KMeans, panes.chart};
  if (panes.details && detailsFillTheLab(screen)) return {.details = true};
  if (screen.leadsWithClusters() && screen.view() == model::View::KMeans) panes.chart = false;
  // With everything hidden, what is left is the view's own figure.
  if (!panes.points && !panes.chart && !panes.details)
    (screen.view() == model::View::KMeans ? panes.points : panes.chart) = true;
  return panes;
}

/// A tree is turned on its side to show its names, and each needs a line.
float sidewaysHeight(const Screen& screen) {
  if (screen.view() != model::View::Hierarchy || !screen.document().display.sideways) return 0;
  constexpr float line = 15;
  constexpr float margins = 120;
  constexpr float tallest = 900;
  return std::min(line * static_cast<float>(screen.document().data->rows()) + margins, tallest);
}

/// In a stack, a wide picture stands over its K colours and a tall one beside them.
float pictureHeight(const Screen& screen, float width) {
  constexpr float paletteAndCaptions = 150;
  constexpr float tallest = 450;
  const data::Picture& picture = *screen.document().data->picture;
  const float one = width * static_cast<float>(picture.height) / static_cast<float>(picture.width);
  return std::round(std::min((one < width ? 2 * one : one / 2) + paletteAndCaptions, tallest));
}

/// What an upright tree needs to show every name, each with so many pixels. Zero for a tree without names.
float namesWidth(const Screen& screen, float perName) {
  const model::Document& document = screen.document();
  const bool isNamed = document.data->isMatrix() || document.data->hasNames() || !document.display.labelBy.empty();
  if (screen.view() != model::View::Hierarchy || document.display.sideways || !isNamed) return 0;
  constexpr float margins = 86;
  return perName * static_cast<float>(document.data->rows()) + margins;
}

/// Whether the names would be lost in a column, but fit across the whole of `room`.
bool treeGoesAcross(const Screen& screen, Panes panes, Rect room) {
  const float least = namesWidth(screen, 11);
  return panes.chart && least > sideShare * room.width && least <= room.width &&
         room.height >= namedTreeHeight + lowestDetails;
}

/// The details lead, and the plots stand beside or under them.
void drawDetailsFirst(Screen& screen, Rect rest, Panes panes, Extras extras) {
  Rect chart, points;
  if (treeGoesAcross(screen, panes, rest)) {
    chart = rest.cutBottom(namedTreeHeight, space::gap);
    const float spare = std::min(chart.width - namesWidth(screen, 13), std::round(sideShare * chart.width));
    if (panes.points && spare >= narrowestPoints) points = chart.cutRight(spare - space::gap, space::gap);
  }
  const bool chartBeside = panes.chart && chart.empty();
  if (chartBeside || (panes.points && points.empty())) {
    points = rest.cutRight(std::round(sideShare * rest.width), space::gap);
    const float half = std::round(points.height / 2);
    const bool shares = panes.points && half >= std::max(lowestPlot, sidewaysHeight(screen));
    if (chartBeside) chart = points.cutTop(shares ? half : points.height, space::gap);
  }
  drawDetails(screen, rest, extras);
  if (!chart.empty()) drawChart(screen, chart);
  if (!points.empty()) drawPoints(screen, points);
}

void drawSidePanel(Screen& screen, Rect box) {
  screen.widgets.scrollArea(screen.card(box).inset(-space::tight, 0), "Settings", [&](Rect& rest) {
    rest = rest.inset(space::tight, 0);
    drawSettingsColumn(screen, rest);
    rest.cutTop(space::gap);
    drawPseudocode(screen, rest);
  });
}

} // namespace

void PaneLayout::drawSettingsStrip(Screen& screen, Rect& rest) {
  if (keySettingCount(screen) == 0) return;
  Rect inside = screen.card({rest.x, rest.y, rest.width, stripHeight_}, space::gap).inset(space::tight, 0);
  screen.widgets.group({.role = "group", .name = "Settings", .box = inside}, [&] { drawSettingsRow(screen, inside); });
  // A stack has it at the foot, which leaves a phone's first screen to the clusters.
  if (!isStacked_) drawEmphasisButton(screen, inside);
  screen.widgets.remeasure(stripHeight_, inside.y - rest.y);
  rest.cutTop(stripHeight_, space::gap);
}

void PaneLayout::drawPictureFirst(Screen& screen, Rect rest) {
  const Panes panes = panesOf(screen);
  // The curve over K has a thumbnail for each.
  const float share = screen.document().showsSteps() ? 0.33f : 0.55f;
  Rect side = panes.points || panes.chart ? rest.cutRight(std::round(share * rest.width), space::gap) : Rect{};
  drawSettingsStrip(screen, side.empty() ? rest : side);
  drawPicture(screen, rest);
  const bool hasChart = panes.chart && (!panes.points || side.height >= 2 * lowestPlot + space::gap);
  const Rect chart = panes.points ? side.cutBottom(hasChart ? lowestPlot : 0, hasChart ? space::gap : 0) : side;
  if (panes.points && side.height >= lowestChart) drawPoints(screen, side);
  if (hasChart && chart.height >= lowestChart) drawChart(screen, chart);
}

void PaneLayout::drawMeasuredDetails(Screen& screen, Rect& rest) {
  const float wanted =
      drawDetails(screen, rest.cutTop(std::max(detailsHeight_, lowestDetails), space::gap), {.pseudocode = true});
  screen.widgets.remeasure(detailsHeight_, wanted);
}

void PaneLayout::drawStackedData(Screen& screen, Rect& rest) {
  Rect inside = screen.card({rest.x, rest.y, rest.width, dataHeight_});
  dataTab_.drawStacked(screen, inside);
  screen.widgets.remeasure(dataHeight_, inside.y - rest.y + space::tight);
  rest.cutTop(dataHeight_, space::gap);
}

float PaneLayout::drawStack(Screen& screen, Rect rest) {
  const float square = std::min(rest.width, tallestPoints) + screen.widgets.rowHeight();
  if (screen.view() == model::View::Data) {
    drawStackedData(screen, rest);
    if (screen.shows(Part::Points)) drawPoints(screen, rest.cutTop(square, space::gap));
    return rest.y;
  }
  drawSettingsStrip(screen, rest);
  const Panes panes = panesOf(screen);
  if (panes.comparison) {
    const float least = 2.4f * square;
    drawComparison(screen, {rest.x, rest.y, rest.width, std::max(rest.height, least)});
    return rest.y + least + space::gap;
  }

  const float chartHeight =
      screen.view() == model::View::KMeans ? distortionHeight : std::max(otherChartHeight, sidewaysHeight(screen));
  const float timeline = timelineHeight(screen, rest.width);
  if (screen.hasPicture() || (panes.details && (screen.leadsWithClusters() || detailsFillTheLab(screen)))) {
    screen.hasPicture() ? drawPicture(screen, rest.cutTop(pictureHeight(screen, rest.width), space::gap))
                        : drawMeasuredDetails(screen, rest);
    if (timeline > 0) drawTimeline(screen, rest.cutTop(timeline, space::gap));
    if (panes.chart) drawChart(screen, rest.cutTop(chartHeight, space::gap));
    if (panes.points) drawPoints(screen, rest.cutTop(square, space::gap));
    return rest.y;
  }

  // The timeline goes between the two panes that a step changes most.
  const bool chartFirst =
      panes.chart && (!panes.points || screen.view() != model::View::KMeans || screen.document().data->isMatrix());
  const bool alone = panes.points + panes.chart + panes.details == 1;
  const float first = alone ? std::max(lowestPlot, rest.height - timeline - (timeline > 0 ? space::gap : 0)) : square;
  if (chartFirst) {
    drawChart(screen, rest.cutTop(alone ? first : chartHeight, space::gap));
  } else if (panes.points) {
    drawPoints(screen, rest.cutTop(first, space::gap));
  }
  if (timeline > 0) drawTimeline(screen, rest.cutTop(timeline, space::gap));
  const bool detailsNext = screen.document().data->isMatrix();

  if (panes.details && detailsNext) drawMeasuredDetails(screen, rest);
  if (chartFirst && panes.points) drawPoints(screen, rest.cutTop(square, space::gap));
  if (!chartFirst && panes.chart) drawChart(screen, rest.cutTop(chartHeight, space::gap));
  if (panes.details && !detailsNext) drawMeasuredDetails(screen, rest);
  // A lone plot stretches to fill the lab, but does not need to.
  return rest.y - (alone && !panes.details ? first - lowestPlot : 0);
}

void PaneLayout::drawPlotsFirst(Screen& screen, Rect rest, bool sidePanel) {
  const Panes panes = panesOf(screen);
  const bool twoColumns = panes.points + panes.chart + panes.details > 1;
  Rect left = twoColumns ? rest.cutLeft(std::floor((rest.width - space::gap) / 2), space::gap) : Rect{};
  if (!sidePanel) drawSettingsStrip(screen, rest);
  if (panes.comparison) drawComparison(screen, rest);
  if (!twoColumns) left = rest;

  const data::Dataset& data = *screen.document().data;
  // The map of a small matrix matters less than its tree and tables.
  const bool chartLeft =
      panes.chart && (!panes.points || (panes.details && data.isMatrix() && data.rows() <= story::workedItems));
  if (chartLeft && panes.points && left.height >= 2 * lowestPlot + lowestDetails / 2) {
    drawChart(screen, left.cutTop(std::round(left.height / 2), space::gap));
    drawPoints(screen, left);
  } else if (chartLeft) {
    drawChart(screen, left);
  } else if (panes.points) {
    drawPoints(screen, left);
  }

  const bool chartRight = panes.chart && !chartLeft;
  const bool chartAsTab =
      chartRight && panes.details && rest.height < std::max(lowestPlot, sidewaysHeight(screen)) + lowestDetails;
  if (chartRight && !chartAsTab) {
    const float share = screen.view() == model::View::KMeans ? 0.36f : 0.5f;
    drawChart(
        screen,
        panes.details
            ? rest.cutTop(std::max({std::round(rest.height * share), lowestChart, sidewaysHeight(screen)}), space::gap)
            : rest);
  }
  if (panes.details) drawDetails(screen, rest, {.pseudocode = !sidePanel, .chart = chartAsTab});
}

float PaneLayout::drawColumns(Screen& screen, Rect rest) {
  if (screen.view() == model::View::Data) {
    constexpr float lowest = 360;
    rest.height = std::max(rest.height, lowest);
    const bool withPoints = screen.shows(Part::Points) && rest.width >= dataPlotFrom;
    dataTab_.draw(screen,
                  screen.card(rest.cutLeft(withPoints ? std::round(rest.width * dataShare) : rest.width, space::gap)));
    if (withPoints) drawPoints(screen, rest);
    return lowest;
  }

  const Panes panes = panesOf(screen);
  const bool sidePanel = !screen.hasPicture() && rest.width >= sidePanelFrom && rest.height >= sidePanelHeight &&
                         keySettingCount(screen) > 2;
  const float timeline = panes.comparison ? 0 : timelineHeight(screen, rest.width);
  const float below = timeline > 0 ? timeline + space::gap : 0;
  const float needed = (sidePanel || keySettingCount(screen) == 0 ? 0 : stripHeight_ + space::gap) + lowestPlot + below;
  rest.height = std::max(rest.height, needed);
  const Rect timelineBox = rest.cutBottom(timeline, below - timeline);
  if (sidePanel) drawSidePanel(screen, rest.cutLeft(sidePanelWidth, space::gap));

  if (screen.hasPicture() && !panes.comparison) {
    drawPictureFirst(screen, rest);
  } else if (panes.details && (screen.leadsWithClusters() || treeGoesAcross(screen, panes, rest))) {
    if (!sidePanel) drawSettingsStrip(screen, rest);
    drawDetailsFirst(screen, rest, panes, {.pseudocode = !sidePanel});
  } else {
    drawPlotsFirst(screen, rest, sidePanel);
  }
  if (timeline > 0) drawTimeline(screen, timelineBox);
  return needed;
}

float PaneLayout::draw(Screen& screen, Rect whole) {
  screen.widgets.fill(whole, screen.widgets.theme().page);
  Rect rest = whole.inset(space::gap);
  drawHeader(screen, rest);
  drawSceneBar(screen, rest);
  const float bodyTop = rest.y;

  isStacked_ = whole.width < stackBelow;
  float needed = 0;
  if (screen.document().presentation.practice) {
    needed = drawPractice(screen, rest, isStacked_);
  } else if (!isStacked_) {
    needed = bodyTop + drawColumns(screen, rest) + space::gap;
  } else {
    needed = drawStack(screen, rest);
    Rect foot{rest.x, needed, rest.width, 0};
    drawEmphasisButton(screen, foot);
    needed = foot.y;
  }

  Rect seen = screen.widgets.visible().inset(space::pad);
  seen.cutTop(std::max(0.f, bodyTop + space::tight - seen.y));
  drawActivity(screen, seen);
  if (!isStacked_)
    seen.height = std::min(seen.height, whole.height - timelineHeight(screen, rest.width) - seen.y - 2 * space::pad);
  // Over the table, and clear of the points and their hint.
  if (screen.view() == model::View::Data && rest.width >= dataPlotFrom)
    seen.width = rest.width * dataShare - 2 * space::gap;
  // Under the working, where there is most often room, and clear of the points' axis.
  if (whole.width >= sidePanelFrom && screen.view() != model::View::Data && !screen.document().presentation.practice)
    seen = seen.cutRight((whole.width - sidePanelWidth) / 2 - 2 * space::pad);
  screen.widgets.drawMessage(seen);
  return needed;
}

} // namespace clusterlab::ui
