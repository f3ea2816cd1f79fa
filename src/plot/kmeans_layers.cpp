
#include "core/text.hpp"
#include "plot/points_layers.hpp"
#include "plot/voronoi.hpp"
#include "story/wording.hpp"

namespace clusterlab::plot {
namespace {

/// Above this many clusters, cells and trails would only be clutter.
constexpr std::size_t detailedClusters = 100;
constexpr std::size_t namedClusters = 20;
constexpr std::size_t ringLimit = 1'000;
constexpr std::size_t trailSteps = 200;

std::vector<Position> positionsOf(const PointsLayers& layers, const auto& state) {
  const Points placed = centersOn(layers.plane, state);
  std::vector<Position> positions(placed.size());
  for (std::size_t row = 0; row < placed.size(); ++row) positions[row] = layers.frame(placed[row]);
  return positions;
}

/// Those of a picture are known by the colours around them.
bool namesCenters(const PointsLayers& layers) {
  return !layers.picture && std::max(layers.snapshot.centroids.size(), layers.snapshot.medoids.size()) <= namedClusters;
}

/// The metric of the run, if distances in the picture are the very ones that it measures.
std::optional<Metric> trueMetric(const PointsLayers& layers) {
  const Metric metric = metricOf(layers.canvas.document());
  // Principal components turn the plane, which only Euclidean distances survive.
  const bool holds = metric == Metric::Euclidean ||
                     (metric == Metric::Manhattan && layers.plane.kind == results::Plane::Kind::Columns);
  return layers.plane.exact && holds ? std::optional(metric) : std::nullopt;
}

/// The place at the edge of the plot in which a box of this size covers the fewest centroids, and then points.
Rect emptiestPlace(const PointsLayers& layers, float width, float height) {
  const Rect room = layers.frame.area.inset(5);
  std::vector<Rect> places;
  for (const float y : {room.y, room.bottom() - height, room.center().y - height / 2}) {
    for (const float x : {room.x, std::max(room.x, room.right() - width)}) places.push_back({x, y, width, height});
  }
  const std::vector<std::size_t> rows = spreadRows(layers.set.points().size(), ringLimit);
  const std::vector<Position> centroids = positionsOf(layers, layers.snapshot);
  return std::ranges::min(places, {}, [&](const Rect& place) {
    const auto isCovered = [&](Position at) { return place.inset(-12).contains(at); };
    return std::pair(std::ranges::count_if(centroids, isCovered),
                     std::ranges::count_if(rows, [&](std::size_t row) { return isCovered(layers.at(row)); }));
  });
}

/// Hangs each centre's name on its ring, on the side where it covers least. One that finds no room is left out.
void addCentroidNames(PointsLayers& layers, std::span<const Position> centroids) {
  const Theme& theme = layers.canvas.theme;
  const float radius = centroidRadius(layers);
  std::vector<Position> marks;
  for (const std::size_t row : spreadRows(layers.set.points().size(), ringLimit)) marks.push_back(layers.at(row));
  for (std::size_t cluster = 0; cluster < centroids.size(); ++cluster) {
    if (!layers.frame.area.contains(centroids[cluster])) continue;
    Text name = boldText(theme, {}, story::centerName(layers.canvas.document(), cluster), Align::Center);
    const Position half{textWidth(name.words) / 2 + 4, 9};
    std::vector<Rect> places;
    for (const Position way : {Position{0.75f, -0.75f},
                               {-0.75f, -0.75f},
                               {0.75f, 0.75f},
                               {-0.75f, 0.75f},
                               {1, 0},
                               {-1, 0},
                               {0, -1},
                               {0, 1}}) {
      const Position center = centroids[cluster] + Position{way.x * (radius + half.x), way.y * (radius + half.y)};
      const Rect place = spanning(center - half, center + half);
      if (layers.labeller.isFree(place.inset(1))) places.push_back(place);
    }
    if (places.empty()) continue;
    const Rect tag = std::ranges::min(places, {}, [&](Rect place) {
      return std::ranges::count_if(marks,
                                   [reach = place.inset(-layers.radius)](Position at) { return reach.contains(at); });
    });
    name.at = {tag.center().x, tag.center().y - 2};
    layers.scene.add(Box{tag, theme.surface.faded(0.85f), {layers.colorOf(cluster), 1.25f}, 8});
    layers.scene.add(std::move(name));
    layers.scene.targets.push_back({tag, cluster});
    layers.labeller.keepClear(tag.inset(-1, -2));
  }
}

/// Marks the medoid that this step gave up.
void addSwap(PointsLayers& layers, std::span<const Position> centroids) {
  const std::vector<kmeans::Step>& steps = layers.run->trace->steps;
  const kmeans::Step& step = steps[layers.run->index];
  if (step.kind != kmeans::StepKind::Swap) return;
  const Theme& theme = layers.canvas.theme;
  const Position old = layers.at(steps[layers.run->index - 1].medoids[step.cluster]);
  const float radius = centroidRadius(layers);
  layers.scene.add(Marker{old, Shape::Circle, radius, {}, {layers.colorOf(step.cluster).faded(0.6f), 2}});
  const Position now = centroids[step.cluster];
  if (const float length = distance(old, now); length > radius + 12)
    addArrowHead(layers.scene, old, between(now, old, (radius + 2) / length),
                 between(layers.colorOf(step.cluster), theme.text, 0.25f));
  layers.labeller.keepClear(around(old, radius));
  const std::string name = story::centerName(layers.canvas.document(), step.cluster);
  layers.labeller.place(layers.scene, smallPrint(theme, old, "was " + name), radius + 6, theme.surface.faded(0.85f));
}

} // namespace

std::vector<Position> linkBetween(const PointsLayers& layers, Position point, Position center) {
  if (trueMetric(layers) == Metric::Manhattan) return {point, {center.x, point.y}, center};
  return {point, center};
}

float centroidRadius(const PointsLayers& layers) {
  if (!namesCenters(layers)) return 6.5f;
  return std::clamp(std::min(layers.frame.area.width, layers.frame.area.height) / 32, 10.f, 12.5f);
}

std::vector<Position> centroidPositions(const PointsLayers& layers, const PointsOptions& options) {
  std::vector<Position> positions = positionsOf(layers, layers.snapshot);
  if (!options.fromStep || !layers.run || *options.fromStep >= layers.run->trace->steps.size()) return positions;
  const std::vector<Position> before = positionsOf(layers, layers.run->trace->steps[*options.fromStep]);
  for (std::size_t cluster = 0; cluster < positions.size(); ++cluster) {
    positions[cluster] = between(before[cluster], positions[cluster], options.progress);
  }
  return positions;
}

void addVoronoiCells(PointsLayers& layers, std::span<const Position> centroids) {
  const Theme& theme = layers.canvas.theme;
  const model::Document& document = layers.canvas.document();
  const bool givesAnswersAway = document.presentation.practice && !layers.snapshot.isFinal;
  const std::optional<Metric> metric = trueMetric(layers);
  const bool wanted = document.display.voronoi && metric && !givesAnswersAway;
  if (!wanted || centroids.size() < 2 || centroids.size() > detailedClusters) return;
  std::vector<Line> borders;
  for (std::size_t cluster = 0; cluster < centroids.size(); ++cluster) {
    std::vector<Position> corners =
        voronoiCell(centroids, cluster, layers.frame.area.inset(-2), metric == Metric::Manhattan);
    if (corners.size() < 3) continue;
    layers.scene.add(Polygon{corners, layers.colorOf(cluster).faded(layers.coloring ? 0 : 0.075f)});
    corners.push_back(corners.front());
    borders.push_back({std::move(corners), {between(theme.surface, theme.outline, 0.75f)}});
  }
  for (Line& border : borders) layers.scene.add(std::move(border));
}

void addChangedPoints(PointsLayers& layers) {
  const std::vector<std::uint32_t>& changed = layers.snapshot.changed;
  const Theme& theme = layers.canvas.theme;
  const auto ringEach = [&](float radius, Color fill, Stroke stroke) {
    for (const std::size_t index : spreadRows(changed.size(), ringLimit)) {
      layers.scene.add(Marker{layers.at(changed[index]), Shape::Circle, radius, fill, stroke});
    }
  };
  const float radius = layers.radius * 1.35f + 2;
  if (layers.set.isCloud()) return ringEach(radius, {}, {theme.text.faded(0.7f), 0.75f});
  // Dark discs under light ones give neighbours one outline between them, which hides no point.
  ringEach(radius + 1.5f, theme.text, {});
  ringEach(radius, theme.highlight, {});
}

void addChangedKey(PointsLayers& layers) {
  const std::vector<std::uint32_t>& changed = layers.snapshot.changed;
  if (changed.empty()) return;
  const Theme& theme = layers.canvas.theme;

  std::string words = text("{} changed cluster", grouped(changed.size()));
  if (changed.size() > ringLimit) words += text(" ({} ringed)", grouped(ringLimit));
  const Rect key = emptiestPlace(layers, textWidth(words, smallTextSize) + 26, 22);
  layers.scene.add(Box{key, theme.surface.faded(0.88f), {theme.rule}, 6});
  const Color fill = layers.set.isCloud() ? Color{} : theme.highlight;
  layers.scene.add(Marker{{key.x + 12, key.center().y}, Shape::Circle, 5.5f, fill, {theme.text, 1.5f}});
  layers.scene.add(Text{{key.x + 23, key.center().y}, words, theme.text, Align::Left, smallTextSize});
  layers.labeller.keepClear(key);
}

void addTrails(PointsLayers& layers, std::span<const Position> centroids, const PointsOptions& options) {
  if (!layers.run || centroids.size() > detailedClusters) return;
  const Canvas& canvas = layers.canvas;
  const model::Document& document = canvas.document();
  const bool startWasChosen = !document.settings.centroids.empty() || document.display.minimum;
  if (layers.snapshot.isFinal && !options.trails && !startWasChosen) return;

  const std::size_t reached = std::min(layers.run->index, options.fromStep.value_or(layers.run->index));
  std::vector<std::vector<Position>> paths(centroids.size());
  for (std::size_t step = 0; step <= reached; step += 1 + step / trailSteps * 4) {
    const std::vector<Position> positions = positionsOf(layers, layers.run->trace->steps[step]);
    for (std::size_t cluster = 0; cluster < paths.size(); ++cluster) {
      if (step == 0 || distance(paths[cluster].back(), positions[cluster]) > 3)
        paths[cluster].push_back(positions[cluster]);
    }
  }
  for (std::size_t cluster = 0; cluster < paths.size(); ++cluster) {
    std::vector<Position>& path = paths[cluster];
    const Color color = between(layers.colorOf(cluster), canvas.theme.text, 0.25f);
    path.push_back(centroids[cluster]);
    layers.scene.add(Line{path, {canvas.theme.surface.faded(0.7f), 4.5f}});
    layers.scene.add(Line{path, {color, 2}});
    layers.labeller.keepClear(Line{path});
    for (const Position stop : std::span(path).subspan(1)) {
      if (distance(stop, path.back()) > 3) layers.scene.add(Marker{stop, Shape::Circle, 2.75f, color});
    }
    if (distance(path.front(), path.back()) < 1) continue;
    const float radius = centroidRadius(layers) * 0.7f;
    layers.scene.add(Marker{path.front(), clusterShape(cluster), radius, {}, {color, 2}});
    layers.labeller.keepClear(around(path.front(), radius));
    layers.scene.targets.push_back({around(path.front(), radius), centroids.size() + cluster});
  }
  addSwap(layers, centroids);
}

void addCentroids(PointsLayers& layers, std::span<const Position> centroids) {
  const Canvas& canvas = layers.canvas;
  const Theme& theme = canvas.theme;
  const float radius = centroidRadius(layers);

  // A ring is open, so that the points under it show and can be dragged.
  for (std::size_t cluster = 0; cluster < centroids.size(); ++cluster) {
    const auto ring = [&](Stroke stroke) {
      layers.scene.add(Marker{centroids[cluster], Shape::Circle, radius, {}, stroke});
    };
    if (canvas.highlight.cluster == cluster) ring({canvas.glow(), 13});
    ring({theme.surface.faded(0.7f), 6.5f});
    ring({theme.text, 4.25f});
    // Among pixels, its own colour would not show.
    ring({layers.picture ? theme.surface : layers.colorOf(cluster), 2.5f});
    layers.labeller.keepClear(around(centroids[cluster], radius * 0.55f));
    layers.scene.targets.push_back({around(centroids[cluster], radius), cluster});
  }
  if (namesCenters(layers)) addCentroidNames(layers, centroids);
  for (const Position at : centroids) layers.labeller.keepClear(around(at, radius + 2));
}

} // namespace clusterlab::plot
