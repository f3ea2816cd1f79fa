// Where things go in a wide lab.
#include <algorithm>

#include "ui/layout.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

using model::Enlarged;

constexpr float sidePanelFrom = 1040;
constexpr float sidePanelWidth = 216;
constexpr float dataPlotFrom = 1000;
constexpr float dataShare = 0.68f;
constexpr float namedTreeHeight = 330;
constexpr float narrowestPoints = 260;
constexpr float narrowestWorking = 450;
/// Of the width, for what stands beside the chief pane.
constexpr float sideShare = 0.42f;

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
    const bool shares = panes.points && half >= std::max(lowestPlot, sidewaysHeight(screen, points.width));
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

void PaneLayout::drawPlotsFirst(Screen& screen, Rect rest, bool sidePanel) {
  const Panes panes = panesOf(screen);
  const bool isOfPoints = screen.view() == model::View::KMeans && panes.points;
  const bool twoColumns = panes.points + panes.chart + panes.details > 1;
  const float half = std::floor((rest.width - space::gap) / 2);
  const float right = isOfPoints ? std::min(half, std::max(narrowestWorking, std::round(0.38f * rest.width))) : half;
  Rect left = twoColumns ? rest.cutLeft(rest.width - right - space::gap, space::gap) : Rect{};
  if (!sidePanel) drawSettingsStrip(screen, rest);
  if (panes.comparison) return drawComparison(screen, rest);
  if (!twoColumns) left = rest;

  const float overDetails = panes.details ? rest.height - workingHeight(screen) - space::gap : rest.height;
  const float lowestTree = std::max(lowestPlot, sidewaysHeight(screen, left.width + rest.width));
  // The curve over K matters more than the points, and so does a tree that is worked by hand or has a line for each
  // name.
  const bool chartMatters = screen.view() == model::View::Elbow || isWorkedByHand(screen) || lowestTree > lowestPlot;
  const bool chartLeads = screen.view() != model::View::KMeans && panes.details && chartMatters &&
                          (overDetails < lowestTree || screen.document().data->isMatrix());
  const bool chartLeft = panes.chart && (!panes.points || chartLeads);
  Enlarged second = panes.chart && panes.points ? (chartLeft ? Enlarged::Points : Enlarged::Chart) : Enlarged::None;
  if (second == Enlarged::Points && left.height >= 2 * lowestTree + space::wide) {
    drawChart(screen, left.cutTop(std::round(left.height / 2), space::gap));
    drawPoints(screen, left);
    second = Enlarged::None;
  } else if (chartLeft || panes.points) {
    chartLeft ? drawChart(screen, left) : drawPoints(screen, left);
  }

  if (second != Enlarged::None && (!panes.details || overDetails >= (isOfPoints ? lowestChart : lowestPlot))) {
    const float wanted = std::max(std::round(rest.height * (isOfPoints ? 0.36f : 0.5f)), lowestChart);
    const Rect box = panes.details ? rest.cutTop(std::min(wanted, overDetails), space::gap) : rest;
    std::exchange(second, Enlarged::None) == Enlarged::Chart ? drawChart(screen, box) : drawPoints(screen, box);
  }
  if (panes.details) drawDetails(screen, rest, {.pseudocode = !sidePanel, .plot = second});
}

float PaneLayout::drawColumns(Screen& screen, Rect rest) {
  if (screen.view() == model::View::Data) {
    constexpr float lowest = 290;
    rest.height = std::max(rest.height, lowest);
    const bool withPoints = screen.shows(Part::Points) && rest.width >= dataPlotFrom;
    dataTab_.draw(screen,
                  screen.card(rest.cutLeft(withPoints ? std::round(rest.width * dataShare) : rest.width, space::gap)));
    if (withPoints) drawPoints(screen, rest);
    return lowest;
  }

  const Panes panes = panesOf(screen);
  const bool sidePanel = !screen.hasPicture() && rest.width >= sidePanelFrom && keySettingCount(screen) > 2;
  const float timeline = panes.comparison ? 0 : timelineHeight(screen, rest.width);
  const float below = timeline > 0 ? timeline + space::gap : 0;
  const float needed = (sidePanel || keySettingCount(screen) == 0 ? 0 : stripHeight_ + space::gap) + lowestPlot + below;
  rest.height = std::max(rest.height, needed);
  const Rect timelineBox = rest.cutBottom(timeline, below - timeline);
  if (sidePanel) drawSidePanel(screen, rest.cutLeft(sidePanelWidth, space::gap));

  if (screen.hasPicture() && !panes.comparison) {
    drawPictureFirst(screen, rest);
  } else if (panes.details &&
             (screen.leadsWithClusters() || detailsFillTheLab(screen) || treeGoesAcross(screen, panes, rest))) {
    if (!sidePanel) drawSettingsStrip(screen, rest);
    drawDetailsFirst(screen, rest, detailsFillTheLab(screen) ? Panes{} : panes, {.pseudocode = !sidePanel});
  } else {
    drawPlotsFirst(screen, rest, sidePanel);
  }
  if (timeline > 0) drawTimeline(screen, timelineBox);
  return needed;
}

Rect messagePlace(const Screen& screen, Rect seen) {
  if (seen.width < dataPlotFrom || screen.document().presentation.practice) return seen;
  // Over the table of the data, or else under the working, where there is most often room.
  return screen.view() == model::View::Data ? seen.cutLeft(seen.width * dataShare - space::wide)
                                            : seen.cutRight(narrowestWorking - 2 * space::pad);
}

} // namespace clusterlab::ui
