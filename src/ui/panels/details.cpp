#include <algorithm>

#include "plot/data_map.hpp"
#include "results/data_map.hpp"
#include "story/silhouette.hpp"
#include "story/timeline.hpp"
#include "ui/pane_needs.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

using model::Panel;

constexpr float figureHeight = 300;
constexpr float mapChoiceWidth = 200;
constexpr float widestTab = 110;

struct Page {
  Panel panel;
  const char* name;
};

/// Whether the heat map can be of the rows by their features, as well as of the distances.
bool hasDataMap(const Screen& screen) {
  const auto space = screen.results().space();
  const bool isAsked = screen.document().display.panel == Panel::DataMap;
  return screen.view() == model::View::Hierarchy && space && space->columns.size() > (isAsked ? 0 : 2);
}

Page figurePage(const Screen& screen) {
  if (screen.view() == model::View::KMeans) return {Panel::Restarts, "Restarts"};
  if (screen.view() == model::View::Elbow) return {Panel::Silhouette, "Silhouette"};
  const Panel chosen = screen.document().display.panel;
  const bool ofData = chosen == Panel::DataMap || (screen.leadsWithClusters() && chosen != Panel::HeatMap);
  return {ofData && hasDataMap(screen) ? Panel::DataMap : Panel::HeatMap, "Heat map"};
}

std::vector<Page> pagesOf(const Screen& screen) {
  constexpr Page clusters{Panel::Clusters, "Clusters"};
  constexpr Page trust{Panel::Trust, "Trust"};
  const Page working{Panel::Working, screen.document().showsSteps() ? "Working" : "Scores"};
  const Panel chosen = screen.document().display.panel;
  const Page figure = figurePage(screen);
  if (!screen.leadsWithClusters()) {
    // Whether to trust the clusters is a question for whoever has looked at them.
    const bool asksTrust = chosen == Panel::Trust || (chosen == Panel::Clusters && screen.document().showsSteps());
    return asksTrust ? std::vector{working, figure, clusters, trust} : std::vector{working, figure, clusters};
  }
  std::vector pages{clusters, trust};
  if (figure.panel != Panel::Restarts || chosen == Panel::Restarts) pages.push_back(figure);
  if (chosen == Panel::Working) pages.push_back(working);
  return pages;
}

std::size_t currentPage(Screen& screen, std::span<const Page> pages) {
  const auto chosen = std::ranges::find(pages, screen.document().display.panel, &Page::panel);
  if (chosen != pages.end()) return chosen - pages.begin();
  const bool tooLargeToWork =
      screen.view() == model::View::Hierarchy && screen.document().data->rows() > story::workedItems;
  return tooLargeToWork && pages.front().panel == Panel::Working ? 1 : 0;
}

float drawWorkingPage(Screen& screen, Rect box, const Page& page, Extras extras) {
  Widgets& widgets = screen.widgets;
  const story::Working working = story::working(screen.results());
  const std::vector<story::Offer> offers = allowedOffers(screen, working.offers);
  // One row of offers stays in sight under the tables. More would crowd them out, so those scroll.
  const bool pinned = !offers.empty() && fitInOneRow(widgets, offers, box.width);
  Rect footer = pinned ? box.cutBottom(widgets.rowHeight(), space::tight) : Rect{};
  const float height = widgets.scrollArea(box, page.name, [&](Rect& rest) {
    if (working.tables.empty() && working.notes.empty()) {
      widgets.paragraph(rest, "The numbers show here once there is a result.", {.color = widgets.theme().mutedText});
    }
    if (!pinned) drawOffers(screen, rest, offers);
    drawWorking(screen, rest, working, extras.grows ? 0 : box.height);
    if (extras.pseudocode) drawPseudocode(screen, rest);
  });
  if (pinned) drawOffers(screen, footer, offers);
  return height + (pinned ? widgets.rowHeight() + space::tight : 0);
}

/// Where the data is small enough to have a working, that follows the plot, and its top shows under it.
float drawSilhouettePage(Screen& screen, Rect box) {
  constexpr float tallestPlot = 240;
  constexpr float topOfWorking = 80;
  const story::Working working = story::silhouetteWorking(screen.results());
  if (working.tables.empty()) {
    screen.figures.draw(plot::Figure::Silhouette, box);
    return figureHeight;
  }
  return screen.widgets.scrollArea(box, "Silhouette", [&](Rect& rest) {
    const float height = std::clamp(box.height - topOfWorking, lowestChart, tallestPlot);
    screen.figures.draw(plot::Figure::Silhouette, rest.cutTop(height, space::gap));
    drawWorking(screen, rest, working);
  });
}

float drawDataMapPage(Screen& screen, Rect box) {
  constexpr float usualHeight = 560;
  constexpr float lineOfName = 10;
  constexpr float margins = 260;
  screen.figures.draw(plot::Figure::DataMap, box);
  if (const auto cells = results::mapCells(screen.results()); !cells) drawReason(screen, box, cells.message);
  const std::size_t rows = screen.document().data->rows();
  return std::max(usualHeight, rows > plot::mostNamedMapRows ? 0 : lineOfName * static_cast<float>(rows) + margins);
}

/// One list says what the heat map is of, and how that is scaled.
void drawMapChoice(Screen& screen, Rect box, Panel current) {
  const std::vector<Choice> choices{
      {"Data, scaled by feature"}, {"Data, scaled by row"}, {"Data, not scaled"}, {"Distances between rows"}};
  const std::size_t distances = choices.size() - 1;
  const std::size_t shown =
      current == Panel::DataMap ? std::to_underlying(screen.document().display.mapScaling) : distances;
  const auto picked =
      screen.widgets.select(box, "Heat map of", choices, shown, {.disabled = screen.locks(Part::Panel)});
  if (picked == distances) return screen.set("panel", "heat-map");
  if (!picked) return;
  const std::string scaling(settingNamed(model::defaultSettings(), "map-scaling").field.choices[*picked]);
  screen.act(model::SetAll{{{"panel", "data-map"}, {"map-scaling", scaling}}});
}

/// Returns the height that the page would like.
float drawPage(Screen& screen, Rect box, const Page& page, Extras extras) {
  switch (page.panel) {
    case Panel::Working:
      return drawWorkingPage(screen, box, page, extras);
    case Panel::Clusters:
      // Under another name it starts from the top, where the new rows are.
      return screen.widgets.scrollArea(box, screen.document().newRows ? "New rows and clusters" : page.name,
                                       [&](Rect& rest) { drawClusters(screen, rest); });
    case Panel::Trust:
      return screen.widgets.scrollArea(box, page.name, [&](Rect& rest) { drawTrust(screen, rest); });
    case Panel::Silhouette:
      return drawSilhouettePage(screen, box);
    case Panel::DataMap:
      return drawDataMapPage(screen, box);
    case Panel::Automatic:
      extras.plot == model::Enlarged::Points ? drawBarePoints(screen, box) : drawBareChart(screen, box);
      break;
    case Panel::Restarts:
    case Panel::HeatMap:
      screen.figures.draw(page.panel == Panel::HeatMap ? plot::Figure::HeatMap : plot::Figure::Restarts, box);
  }
  return figureHeight;
}

} // namespace

bool detailsFillTheLab(const Screen& screen) {
  return screen.document().display.panel == Panel::DataMap && hasDataMap(screen);
}

float drawDetails(Screen& screen, Rect box, Extras extras) {
  Widgets& widgets = screen.widgets;
  Rect inside = screen.card(box);
  std::vector<Page> pages = pagesOf(screen);
  // A plot that has no room elsewhere is a page. The curve over K and the tree are what their views are for.
  const bool hasSpare = extras.plot != model::Enlarged::None;
  const bool spareLeads = extras.plot == model::Enlarged::Chart && screen.view() != model::View::KMeans;
  const Page spare{Panel::Automatic, extras.plot == model::Enlarged::Points    ? "Points"
                                     : screen.view() == model::View::Hierarchy ? "Tree"
                                                                               : "Chart"};
  if (spareLeads) pages.insert(pages.begin(), spare);
  screen.onSparePlot &= hasSpare && !spareLeads;
  const std::size_t current = screen.onSparePlot ? pages.size() : currentPage(screen, pages);
  if (hasSpare && !spareLeads) pages.push_back(spare);
  const Rect corner = inside.inset(-space::tight, 0);
  const Page& page = pages[current];
  if (screen.shows(Part::Panel)) {
    std::vector<Choice> tabs;
    tabs.reserve(pages.size());
    for (const Page& each : pages) tabs.push_back({.name = each.name, .disabled = screen.locks(Part::Panel)});
    Rect row = inside.cutTop(widgets.rowHeight(), space::gap);
    if (canEnlarge(screen)) row.cutRight(widgets.rowHeight());
    const Rect list = row.cutLeft(std::min(row.width, widestTab * static_cast<float>(tabs.size())), space::gap);
    if (const auto picked = widgets.tabs(list, "Details", tabs, current)) {
      screen.onSparePlot = pages[*picked].panel == Panel::Automatic && !spareLeads;
      if (!screen.onSparePlot)
        screen.set("panel", model::settingText({.display = {.panel = pages[*picked].panel}}, "panel"));
    }
    if ((page.panel == Panel::DataMap || page.panel == Panel::HeatMap) && hasDataMap(screen) &&
        screen.shows("map-scaling")) {
      if (row.width < mapChoiceWidth) row = inside.cutTop(widgets.rowHeight(), space::gap);
      drawMapChoice(screen, row.cutLeft(std::min(row.width, mapChoiceWidth)), page.panel);
    }
  }
  const float height = drawPage(screen, inside, page, extras);
  drawEnlargeButton(screen, corner, page.panel == Panel::Automatic ? extras.plot : model::Enlarged::Working);
  return height + box.height - inside.height;
}

} // namespace clusterlab::ui
