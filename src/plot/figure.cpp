#include "plot/figure.hpp"

#include <array>
#include <utility>

#include "core/text.hpp"
#include "plot/charts.hpp"
#include "plot/data_map.hpp"
#include "plot/dendrogram.hpp"
#include "plot/heat_map.hpp"
#include "plot/lettering.hpp"
#include "plot/picture_plot.hpp"
#include "plot/points_plot.hpp"
#include "plot/svg.hpp"
#include "plot/tiles.hpp"
#include "results/data_map.hpp"
#include "results/meaning.hpp"
#include "story/choose_k.hpp"
#include "story/cost.hpp"
#include "story/method.hpp"

namespace clusterlab::plot {
namespace {

constexpr float figureMargin = 12;
constexpr std::size_t mostTiles = 30;

Scene sceneOf(Figure figure, const Canvas& canvas, const FigureOptions& options) {
  switch (figure) {
    case Figure::Points:
      return pointsPlot(canvas, {.window = options.window, .trails = options.trails});
    case Figure::Distortion:
      return distortionPlot(canvas);
    case Figure::Restarts:
      return gallery(canvas, mostTiles).scene;
    case Figure::Elbow:
      return elbowPlot(canvas);
    case Figure::Silhouette:
      return silhouettePlot(canvas);
    case Figure::Dendrogram:
      return dendrogram(canvas, options.leaves).scene;
    case Figure::HeatMap:
      return heatMap(canvas).scene;
    case Figure::Linkages:
      return linkages(canvas).scene;
    case Figure::DataMap:
      return dataMap(canvas).scene;
    case Figure::Profiles:
      return profilesPlot(canvas);
    case Figure::Picture:
      return picturePlot(canvas);
  }
  std::unreachable();
}

} // namespace

FigureName nameOf(Figure figure) {
  static constexpr std::array<FigureName, 11> names{{
      {"Points", "points"},
      {"Distortion by step", "distortion"},
      {"Local minima", "local-minima"},
      {"Elbow curve", "elbow-curve"},
      {"Silhouette plot", "silhouette"},
      {"Dendrogram", "dendrogram"},
      {"Heat map", "heat-map"},
      {"Linkages compared", "linkages"},
      {"Data map", "data-map"},
      {"Cluster profiles", "profiles"},
      {"Before and after", "before-and-after"},
  }};
  return names[std::to_underlying(figure)];
}

std::string titleOf(Figure figure, const model::Document& document) {
  const story::CostName& cost = story::costName(document);
  if (figure == Figure::Distortion && cost.sum.empty()) return text("{} by step", cost.title);
  if (figure == Figure::Elbow && document.display.criterion != model::Criterion::Elbow) return "Score by K";
  if (figure == Figure::Elbow && document.data->picture && document.method == model::Method::KMeans)
    return "Quality by K";
  return std::string(nameOf(figure).title);
}

std::vector<Figure> availableFigures(const results::Results& results) {
  std::vector<Figure> figures;
  const auto offer = [&](Figure figure, bool available) {
    if (available) figures.push_back(figure);
  };
  const model::Display& display = results.document().display;
  const auto plane = results.plane();
  offer(Figure::Picture, results.document().data->picture && results.snapshot().ready());
  offer(Figure::Points, plane && !plane->points->empty());
  if (display.view == model::View::KMeans) {
    offer(Figure::Distortion, results.trace().ready());
    offer(Figure::Restarts, plane && results.restarts().ready());
  } else if (display.view == model::View::Elbow) {
    offer(Figure::Elbow, results.elbow().ready() && !story::chooseK(results).scores.empty());
    offer(Figure::Silhouette, results.silhouette().ready() && results.silhouette()->mean);
  } else if (display.view == model::View::Hierarchy && results.snapshot().ready()) {
    offer(Figure::Dendrogram, true);
    offer(Figure::HeatMap, heatMapDistances(results).ready());
    offer(Figure::Linkages, plane && display.compare);
  }
  offer(Figure::Profiles, results::profiles(results).ready() && !results::profiles(results)->traits.empty());
  offer(Figure::DataMap, display.panel == model::Panel::DataMap && results::mapCells(results).ready());
  return figures;
}

Scene figureScene(Figure figure, const results::Results& results, const FigureOptions& options) {
  Memory memory;
  Rect room = Rect{0, 0, options.width, options.height}.inset(figureMargin);
  const Rect top = room.cutTop(options.namesMethod ? 24 : 0);
  Scene scene = sceneOf(figure, {results, lightTheme(), room, memory, {}, true, options.plain}, options);
  scene.box = {0, 0, scene.box.right() + figureMargin, scene.box.bottom() + figureMargin};
  if (!options.namesMethod) return scene;
  const model::Document& document = results.document();
  std::string title = titleOf(figure, document);
  if (figure != Figure::Linkages && results.snapshot()) title += ", by " + story::methodTitle(document);
  const float width = (scene.box.width - 2 * figureMargin) / boldWidening;
  if (const std::string whole = text("{}: {}", document.data->title, title);
      !document.data->title.empty() && textWidth(whole) <= width)
    title = whole;
  // It goes first, before the plot clips anything.
  scene.primitives.insert(scene.primitives.begin(),
                          boldText(lightTheme(), {top.x, top.y + 6}, shortened(title, width)));
  return scene;
}

std::string figureSvg(Figure figure, const results::Results& results, const FigureOptions& options) {
  return svg(figureScene(figure, results, options), lightTheme().surface);
}

} // namespace clusterlab::plot
