#include "ui/pane_needs.hpp"

#include <algorithm>

#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

using model::View;

Panes panesOf(const Screen& screen) {
  if (screen.view() == View::Data) return {.points = screen.shows(Part::Points)};
  if (screen.view() == View::Hierarchy && screen.document().display.compare) return {.comparison = true};
  Panes panes{screen.shows(Part::Points), screen.shows(Part::Chart), screen.shows(Part::Working)};
  if (screen.hasPicture()) return {panes.points && screen.view() == View::KMeans, panes.chart};
  if (screen.leadsWithClusters() && screen.view() == View::KMeans) panes.chart = false;
  // With everything hidden, what is left is the view's own figure.
  if (!panes.points && !panes.chart && !panes.details)
    (screen.view() == View::KMeans ? panes.points : panes.chart) = true;
  return panes;
}

std::vector<PaneKind> inStackOrder(const Screen& screen) {
  using enum PaneKind;
  const Panes panes = panesOf(screen);
  if (panes.comparison) return {Comparison};
  const bool isMatrix = screen.document().data->isMatrix();
  std::vector order{Chart, Points, Details};
  if (screen.hasPicture()) {
    order = {Picture, Chart, Points};
  } else if (screen.view() == View::KMeans) {
    order = screen.leadsWithClusters() ? std::vector{Details, Points} : std::vector{Points, Details, Chart};
  } else if (isMatrix || screen.leadsWithClusters() || isWorkedByHand(screen)) {
    order = {Chart, Details, Points};
  }
  std::erase_if(order, [&](PaneKind pane) {
    return (pane == Points && !panes.points) || (pane == Chart && !panes.chart) || (pane == Details && !panes.details);
  });
  // Details can be of any length, so the timeline stays above them.
  order.insert(order.begin() + (order.front() == Details ? 0 : 1), Timeline);
  return order;
}

std::optional<PaneKind> enlargedPane(const Screen& screen) {
  if (screen.document().presentation.practice) return {};
  const Panes panes = panesOf(screen);
  const auto ifShown = [](bool isShown, PaneKind pane) { return isShown ? std::optional(pane) : std::nullopt; };
  switch (screen.document().display.enlarged) {
    case model::Enlarged::Points:
      return ifShown(panes.points, PaneKind::Points);
    case model::Enlarged::Chart:
      return panes.comparison ? PaneKind::Comparison : ifShown(panes.chart, PaneKind::Chart);
    case model::Enlarged::Working:
      return screen.hasPicture() ? PaneKind::Picture : ifShown(panes.details, PaneKind::Details);
    case model::Enlarged::None:
      break;
  }
  return {};
}

void drawPane(Screen& screen, Rect box, PaneKind pane) {
  switch (pane) {
    case PaneKind::Points:
      return drawPoints(screen, box);
    case PaneKind::Chart:
      return drawChart(screen, box);
    case PaneKind::Details:
      return void(drawDetails(screen, box, {.pseudocode = true}));
    case PaneKind::Picture:
      return drawPicture(screen, box);
    case PaneKind::Comparison:
      return drawComparison(screen, box);
    case PaneKind::Timeline:
      return drawTimeline(screen, box);
  }
}

bool isWorkedByHand(const Screen& screen) {
  const std::size_t most = screen.view() == View::Hierarchy ? story::workedItems : story::workedPoints;
  return screen.document().showsSteps() && screen.document().data->rows() <= most;
}

float workingHeight(const Screen& screen) {
  constexpr float closeRow = 21;
  constexpr float margins = 68;
  if (!isWorkedByHand(screen) && screen.view() != View::Elbow) return lowestDetails;
  // Not that of the step or of the very rows, so that the panes keep still while points are added.
  constexpr float rows = 9;
  return margins + 2 * screen.widgets.rowHeight() + closeRow * rows;
}

float namesWidth(const Screen& screen, float perName) {
  const model::Document& document = screen.document();
  const bool isNamed = document.data->isMatrix() || document.data->hasNames() || !document.display.labelBy.empty();
  if (screen.view() != View::Hierarchy || document.display.sideways || !isNamed) return 0;
  constexpr float margins = 86;
  return perName * static_cast<float>(document.data->rows()) + margins;
}

float sidewaysHeight(const Screen& screen, float width, float line) {
  const float margins = 50 + 2 * screen.widgets.rowHeight();
  constexpr float tallest = 1100;
  const float height = line * static_cast<float>(screen.document().data->rows()) + margins;
  const bool isTurned = screen.view() == View::Hierarchy && screen.document().display.sideways;
  return isTurned || (namesWidth(screen, 10) > width && height <= tallest) ? std::min(height, tallest) : 0;
}

} // namespace clusterlab::ui
