#include "plot/points_plot.hpp"

#include <cmath>

#include "core/text.hpp"
#include "data/loadings.hpp"
#include "plot/points_layers.hpp"
#include "story/timeline.hpp"

namespace clusterlab::plot {
namespace {

std::pair<Axis, Axis> axesOf(const jobs::Outcome<results::Plane>& plane, const Window& shown) {
  if (!plane) return {{shown.x}, {shown.y}};
  const bool isLine = plane->titles[1].empty();
  return {{shown.x, plane->titles[0]}, {.range = shown.y, .title = plane->titles[1], .numbered = !isLine}};
}

/// The axis of a principal component also says what it is made of, in as many terms as fit.
void nameComponent(Axis& axis, const results::Plane& plane, std::size_t component, float room) {
  for (std::size_t terms = 4; terms > 0 && plane.kind == results::Plane::Kind::Components; --terms) {
    std::string title =
        text("{} = {}", axis.title, data::componentFormula(*plane.projection, component, plane.space->names, terms));
    if (textWidth(title) > room) continue;
    axis.title = std::move(title);
    return;
  }
}

/// An arrow for each of the features that weigh most, as in a biplot.
void addLoadings(PointsLayers& layers) {
  constexpr std::size_t mostArrows = 6;
  /// Among more features, no few of them say what a component is.
  constexpr std::size_t mostFeatures = 40;
  const results::Plane& plane = layers.plane;
  if (plane.kind != results::Plane::Kind::Components || plane.space->names.size() > mostFeatures) return;
  const Theme& theme = layers.canvas.theme;
  const Points& axes = plane.projection->axes;
  const auto wayOf = [&](std::size_t feature) { return Position(axes[0][feature], -axes[1][feature]); };
  const std::vector<std::size_t> features = data::heaviestFeatures(*plane.projection, mostArrows);
  const Position origin = layers.frame(0, 0);
  const float reach =
      0.33f * std::min(layers.frame.area.width, layers.frame.area.height) / distance({}, wayOf(features[0]));
  std::vector<Text> names;
  for (const std::size_t feature : features) {
    const Position tip = origin + wayOf(feature) * reach;
    if (!(distance(origin, tip) >= 18)) continue;
    const Line shaft{{origin, tip}, {theme.accent.faded(0.7f), 1.25f}};
    layers.scene.add(shaft);
    layers.labeller.keepClear(shaft);
    addArrowHead(layers.scene, origin, tip, theme.accent);
    names.push_back(smallPrint(theme, tip, shortened(plane.space->names[feature], 130, smallTextSize)));
  }
  for (Text& name : names) {
    name.bold = true;
    name.color = theme.accent;
    layers.labeller.place(layers.scene, name, 5, theme.surface.faded(0.75f));
  }
}

/// Cuts the legends from the top of the canvas, and returns what is left.
Rect addLegends(Scene& scene, const Canvas& canvas) {
  const auto coloring = results::chosenColoring(canvas.results);
  // On screen it is that of the last step, so that stepping does not move the plot.
  const auto clusters = canvas.exported ? canvas.results.snapshot() : canvas.results.snapshot(results::lastStep);
  std::vector<LegendEntry> entries;
  if (clusters && !canvas.document().data->picture) entries = clusterLegend(canvas, *clusters, coloring.ready());
  if (canvas.exported && !canvas.plain && clusters && (!clusters->centroids.empty() || !clusters->medoids.empty()))
    entries.push_back(
        {clusters->medoids.empty() ? "centroid" : "medoid", {.radius = 5, .stroke = {canvas.theme.text, 2}}});
  std::ranges::move(newRowsLegend(canvas), std::back_inserter(entries));
  Rect box = canvas.box;
  addLegend(scene, canvas.theme, box, entries, coloringLegend(canvas.theme, coloring.value.get()));
  return box;
}

Frame frameIn(Rect box, const jobs::Outcome<results::Plane>& plane, const Window& window) {
  const auto [x, y] = axesOf(plane, window.filling(areaWithin(box, {}, {})));
  const Rect area = areaWithin(box, x, y);
  const Window shown = window.filling(area);
  return frameOf(area, shown.x, shown.y);
}

Color ownColor(const PointsLayers& layers, const api::Source& source, std::size_t row) {
  return layers.coloring ? colorOf(layers.canvas.theme, *layers.coloring, row) : pixelColor(source, row);
}

Marker markerAt(const PointsLayers& layers, std::size_t row, float radius) {
  Marker marker = layers.canvas.markerOf(layers.labelOf(row), layers.at(row), radius);
  if (layers.hasOwnColors()) marker.fill = ownColor(layers, layers.canvas.results.source(), row);
  return marker;
}

void addMarkers(PointsLayers& layers) {
  const Canvas& canvas = layers.canvas;
  if (layers.set.isCloud()) {
    Cloud cloud = layers.set.cloud(layers.frame);
    cloud.labels = layers.snapshot.labels;
    cloud.radius = layers.radius;
    cloud.opacity = std::clamp(layers.radius * 0.4f, 0.3f, 0.85f);
    cloud.theme = &canvas.theme;
    if (!canvas.highlight.point) cloud.lit = canvas.highlight.cluster;
    if (layers.hasOwnColors()) {
      const Identity key = layers.coloring ? Identity(layers.coloring) : Identity(layers.plane.points);
      cloud.colors = canvas.memory.pointColors.get({key}, [&] {
        const api::Source source = canvas.results.source();
        std::vector<Color> colors(layers.set.points().size());
        for (std::size_t row = 0; row < colors.size(); ++row) colors[row] = ownColor(layers, source, row);
        return colors;
      });
    }
    return layers.scene.add(std::move(cloud));
  }
  const Rect seen = layers.frame.area.inset(-layers.radius);
  for (std::size_t row = 0; row < layers.set.points().size(); ++row) {
    const std::int32_t label = layers.labelOf(row);
    Marker marker = markerAt(layers, row, layers.radius);
    if (!seen.contains(marker.at)) continue;
    const bool dimmed =
        canvas.highlight.cluster && !canvas.highlight.point && std::cmp_not_equal(label, *canvas.highlight.cluster);
    marker.fill = marker.fill.faded(dimmed ? 0.25f : 0.9f);
    if (layers.radius > 3) marker.stroke = {canvas.theme.surface.faded(0.7f), 0.75f};
    layers.scene.add(marker);
  }
}

void addNames(PointsLayers& layers) {
  const Canvas& canvas = layers.canvas;
  const std::size_t count = layers.set.points().size();
  const ItemNames nameOf(canvas.results);
  // Names that were asked for, and those of an analysis, show as far as they find room.
  const model::Display& display = canvas.document().display;
  const float room = layers.frame.area.width * layers.frame.area.height / 2'500;
  const std::size_t most = !display.labelBy.empty() ? 200
                           : display.emphasis == model::Emphasis::Clusters && nameOf.areGiven()
                               ? std::max<float>(namedLimit, room)
                               : namedLimit;
  if (layers.set.isCloud() || (!nameOf.areGiven() && count > namedLimit)) return;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < count; ++row) {
    if (layers.frame.area.contains(layers.at(row))) rows.push_back(row);
  }
  if (rows.size() > most && display.labelBy.empty()) return;
  std::vector<Position> marks;
  if (rows.size() <= most) {
    for (const std::size_t row : rows)
      layers.labeller.keepClear(around(marks.emplace_back(layers.at(row)), layers.radius * 0.8f));
  }
  const bool crowded = rows.size() > namedLimit;
  const Color color = nameOf.areGiven() ? canvas.theme.text : canvas.theme.mutedText;
  for (const std::size_t index : spreadRows(rows.size(), most)) {
    const Text name{layers.at(rows[index]), shortened(nameOf(rows[index]), 130), color, Align::Left,
                    crowded ? 11.5f : textSize};
    // A name keeps clear of a ring around its point.
    const float gap = layers.radius + (crowded ? 2 : 7);
    const auto place = [&](std::span<const Position> rivals) {
      return layers.labeller.place(layers.scene, name, gap, {}, rivals) ||
             (!crowded && layers.labeller.place(layers.scene, name, gap + 14, {}, rivals));
    };
    if (!place(marks)) place({});
  }
}

void addHighlightedPoint(PointsLayers& layers, std::span<const Position> centroids) {
  const Canvas& canvas = layers.canvas;
  const std::optional<std::size_t> row = canvas.highlight.point;
  if (!row || *row >= layers.set.points().size()) return;
  const Position at = layers.at(*row);
  const std::int32_t label = layers.labelOf(*row);
  for (std::size_t cluster = 0; cluster < centroids.size(); ++cluster) {
    const bool chosen =
        canvas.highlight.cluster ? *canvas.highlight.cluster == cluster : std::cmp_equal(label, cluster);
    if (!chosen && centroids.size() > canvas.theme.clusters.size()) continue;
    const std::vector<Position> link = linkBetween(layers, at, centroids[cluster]);
    layers.scene.add(Line{link, {canvas.theme.surface.faded(0.8f), chosen ? 5 : 3.5f}});
    layers.scene.add(Line{link, {layers.colorOf(cluster), chosen ? 2.5f : 1.25f, !chosen}});
  }
  const float radius = std::max(layers.radius, 4.f);
  const bool underCentroid =
      std::ranges::any_of(centroids, [&](Position other) { return distance(at, other) < radius; });
  const float glow = (underCentroid ? centroidRadius(layers) : radius) + 6;
  layers.scene.add(Marker{at, Shape::Circle, glow, canvas.glow(), {canvas.theme.text, 1.5f}});
  layers.scene.add(markerAt(layers, *row, radius));
}

std::string describe(const PointsLayers& layers) {
  const auto& [across, up] = layers.plane.titles;
  std::string words = text("{}, plotted by {}{}{}.", counted(layers.set.points().size(), "point"), across,
                           up.empty() ? "" : " and ", up);
  if (!layers.snapshot.medoids.empty()) return text("{} {}.", words, counted(layers.snapshot.medoids.size(), "medoid"));
  const std::size_t centroids = layers.snapshot.centroids.size();
  return centroids == 0 ? words : text("{} {}.", words, counted(centroids, "centroid"));
}

} // namespace

float markerRadius(const PointSet& set, const Frame& frame) {
  const Rect spread =
      spanning(frame(set.bounds().x.low, set.bounds().y.low), frame(set.bounds().x.high, set.bounds().y.high));
  const float side = std::max({spread.width, spread.height, std::min(frame.area.width, frame.area.height)});
  const float spacing = side / std::sqrt(set.points().size() + 1.f);
  return std::clamp(0.78f * std::sqrt(spacing), 0.7f, set.isCloud() ? 4.f : 6.5f);
}

Window contentBounds(const Canvas& canvas) {
  const auto plane = canvas.results.plane();
  if (!plane || plane->points->empty()) return {};
  const auto added = newRowsOn(canvas, *plane);
  Window window = added ? added->bounds : canvas.pointSet(*plane)->bounds();
  if (canvas.document().display.view != model::View::KMeans || canvas.document().settings.centroids.empty())
    return window;
  if (const auto trace = canvas.results.trace()) {
    const Points starts = centersOn(*plane, trace->steps.front());
    for (std::size_t cluster = 0; cluster < starts.size(); ++cluster) window.include(starts[cluster]);
  }
  return window;
}

Window fittedWindow(const Canvas& canvas) {
  const std::size_t rows = canvas.document().data->rows();
  return contentBounds(canvas).padded(rows > 0 && rows <= namedLimit ? 0.14 : 0.06);
}

Frame pointsFrame(const Canvas& canvas, const Window& window) {
  Scene unseen;
  return frameIn(addLegends(unseen, canvas), canvas.results.plane(), window);
}

Scene pointsPlot(const Canvas& canvas, const PointsOptions& options) {
  Scene scene{canvas.box};
  const auto plane = canvas.results.plane();
  if (!plane) return scene;
  const Rect box = addLegends(scene, canvas);
  const Frame frame = frameIn(box, plane, options.window ? *options.window : fittedWindow(canvas));
  auto [x, y] = axesOf(plane, {frame.x.range, frame.y.range});
  // An export may be shown in a wider typeface.
  const float share = canvas.exported ? 0.85f : 1;
  nameComponent(x, *plane, 0, frame.area.width * share);
  nameComponent(y, *plane, 1, frame.area.height * share);
  addAxes(scene, canvas.theme, box, frame.area, x, y);
  scene.add(Clip{frame.area});

  const auto snapshot = canvas.results.snapshot();
  const results::Snapshot bare{snapshot ? snapshot->labels : nullptr};
  const auto set = canvas.pointSet(*plane);
  PointsLayers layers{canvas, *plane,
                      *set,   snapshot && !canvas.plain ? *snapshot : bare,
                      frame,  markerRadius(*set, frame),
                      scene,  Labeller(frame.area.inset(2))};
  if (const story::Timeline line = story::timeline(canvas.results); line.steps > 0 && !canvas.plain) {
    if (canvas.document().method == model::Method::Hierarchy) {
      layers.merging.emplace(canvas.results, line.current);
    } else {
      layers.run.emplace(canvas.results, line.current);
    }
  }
  const std::vector<Position> centroids = centroidPositions(layers, options);
  addVoronoiCells(layers, centroids);
  if (layers.merging && !set->isCloud()) addBranchOutlines(layers);
  if (!set->isCloud()) addChangedPoints(layers);
  addMarkers(layers);
  if (layers.merging && set->isCloud()) addBranchOutlines(layers);
  if (set->isCloud()) addChangedPoints(layers);
  if (layers.merging) addMeasurement(layers);
  addChangedKey(layers);
  addTrails(layers, centroids, options);
  addHighlightedPoint(layers, centroids);
  addCentroids(layers, centroids);
  if (layers.snapshot.isFinal) addNewRows(layers);
  if (canvas.document().display.emphasis == model::Emphasis::Clusters && !canvas.document().data->picture)
    addLoadings(layers);
  addNames(layers);
  scene.description = describe(layers);
  return scene;
}

} // namespace clusterlab::plot
