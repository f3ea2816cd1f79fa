#include "plot/heat_map.hpp"

#include <cmath>

#include "core/text.hpp"
#include "plot/cells.hpp"
#include "plot/legend.hpp"

namespace clusterlab::plot {
namespace {

constexpr std::size_t mostMappedItems = 150;
constexpr float bandWidth = 6;

/// Near is strong and far fades into the surface, so that clusters stand out as blocks.
Color shadeOf(const Theme& theme, float farness, bool behindText) {
  const float nearness = 1 - farness;
  if (behindText) return between(theme.surface, theme.accent, 0.03f + 0.47f * nearness * nearness);
  const Color strongest = between(theme.accent, theme.text, 0.45f);
  if (nearness > 0.75f) return between(theme.accent, strongest, nearness * 4 - 3);
  return between(theme.surface, theme.accent, 0.04f + 0.96f * std::pow(nearness / 0.75f, 1.6f));
}

/// Rows `top` to `bottom` by columns `left` to `right`, which need not be whole.
Rect blockOf(const HeatMap& map, float top, float bottom, float left, float right) {
  const float cell = map.area.width / map.items.size();
  return {map.area.x + left * cell, map.area.y + top * cell, (right - left) * cell, (bottom - top) * cell};
}

/// Sets the map's area, and writes the names beside it if they fit.
void layOut(HeatMap& map, const Canvas& canvas, Rect box) {
  const ItemNames nameOf(canvas.results);
  const std::size_t count = map.items.size();
  const float size = std::min(smallTextSize, (std::min(box.height, box.width * 0.55f) - bandWidth) / count / 1.1f);
  const bool named = size >= 9;
  float names = 0;
  for (std::size_t row = 0; named && row < count; ++row) {
    names = std::min(std::max(names, textWidth(nameOf(map.items[row]), size)), box.width * 0.2f);
  }
  box.cutLeft(names + bandWidth + 6);
  box.cutTop(bandWidth + 2);
  box.cutRight(colorKeyWidth, 12);
  const float side = std::max(1.f, std::min(box.width, box.height));
  map.area = {std::round(box.center().x - side / 2), box.y, side, side};
  for (std::size_t row = 0; named && row < count; ++row) {
    const Position at{map.area.x - bandWidth - 6, blockOf(map, row, row + 1, 0, 0).center().y};
    map.scene.add(Text{at, shortened(nameOf(map.items[row]), names, size), canvas.theme.mutedText, Align::Right, size});
  }
}

void addCells(HeatMap& map, const Canvas& canvas, double farthest, bool numbered) {
  const Theme& theme = canvas.theme;
  const DistanceMatrix& distances = *map.distances;
  const std::size_t count = distances.size;
  map.scene.add(Image{map.area, canvas.memory.heatMap.get({map.distances, &theme, numbered}, [&] {
                        return bitmapOf(count, count, [&](std::size_t row, std::size_t column) {
                          return shadeOf(theme, farthest > 0 ? distances(row, column) / farthest : 0, numbered);
                        });
                      })});
  for (std::size_t row = 0; numbered && row < count; ++row) {
    for (std::size_t column = 0; column < count; ++column) {
      map.scene.add(Text{blockOf(map, row, row + 1, column, column + 1).center(),
                         rounded(canvas.results.heightScale().entry(distances(row, column))), theme.text, Align::Center,
                         smallTextSize});
    }
  }
}

void addClusters(HeatMap& map, const Theme& theme, const Labels& labels) {
  const auto labelAt = [&](std::size_t row) { return labels[map.items[row]]; };
  forEachRun(map.items.size(), labelAt, [&](auto from, auto to, std::int32_t label) {
    if (label < 0) return;
    const Rect square = blockOf(map, from, to, from, to);
    const Rect left{map.area.x - bandWidth - 2, square.y, bandWidth, square.height};
    const Rect top{square.x, map.area.y - bandWidth - 2, square.width, bandWidth};
    map.scene.add(Box{square, {}, {theme.cluster(label), square.width > 8 ? 2.f : 1.f}});
    map.scene.add(Cells{{left, top}, theme.cluster(label)});
  });
}

} // namespace

jobs::Outcome<DistanceMatrix> heatMapDistances(const results::Results& results) {
  return results.leafDistances(spreadRows(results.source().size(), mostMappedItems));
}

HeatMap heatMap(const Canvas& canvas) {
  HeatMap map{{canvas.box}};
  const auto result = canvas.results.tree();
  const auto leaves = canvas.results.leafOrder();
  const auto snapshot = canvas.results.snapshot();
  map.distances = heatMapDistances(canvas.results).value;
  if (!result || !map.distances || !leaves || !snapshot) return map;
  Scene& scene = map.scene;
  const Theme& theme = canvas.theme;
  const hierarchy::Tree& tree = result->tree;
  for (const std::size_t place : spreadRows(tree.items(), mostMappedItems)) map.items.push_back(leaves->order[place]);
  const std::size_t count = map.items.size();
  const double farthest = std::ranges::max(map.distances->condensed);

  Rect box = canvas.box.inset(2);
  box.cutBottom(20);
  addLegend(scene, theme, box, clusterLegend(canvas, *snapshot));
  layOut(map, canvas, box);
  const float cell = map.area.width / count;
  const hierarchy::HeightScale heights = canvas.results.heightScale();
  const auto fits = [&](double gap) { return textWidth(rounded(heights.entry(gap)), smallTextSize) + 4 <= cell; };
  const bool numbered = cell >= 20 && std::ranges::all_of(map.distances->condensed, fits);
  addCells(map, canvas, farthest, numbered);
  if (snapshot->labels) addClusters(map, theme, *snapshot->labels);

  const auto ring = [&](Node rows, Node columns, Color color) {
    const double scale = static_cast<double>(count) / tree.items();
    const auto start = [&](Node node) { return leaves->first[node] * scale; };
    const auto end = [&](Node node) { return start(node) + tree.sizeOf(node) * scale; };
    const Rect cells = blockOf(map, start(rows), end(rows), start(columns), end(columns)).inset(-2.5f);
    scene.add(Box{cells, {}, {theme.surface, 4}, 2});
    scene.add(Box{cells, {}, {color, 2}, 2});
  };
  if (snapshot->merge && !snapshot->isFinal)
    ring(tree.merges[*snapshot->merge].a, tree.merges[*snapshot->merge].b, theme.text);
  if (const std::vector<Node> lit = highlightedNodes(canvas.highlight, tree); !lit.empty()) {
    ring(lit.front(), lit.size() == 1 && tree.isLeaf(lit.front()) ? tree.root() : lit.back(), theme.cluster(4));
  }

  const Rect area = map.area;
  const std::string caption = count < tree.items() ? text("{} of {} items, in leaf order", count, grouped(tree.items()))
                                                   : text("{} items, in leaf order", count);
  addColorKey(scene, theme, {area.right() + 12, area.y, colorKeyWidth, area.height},
              heights.isSimilarity() ? "Similarity" : "Distance", heights.entry(0), heights.entry(farthest),
              [&](float farness) { return shadeOf(theme, farness, numbered); });
  scene.add(smallPrint(theme, {canvas.box.center().x, area.bottom() + 12}, caption, Align::Center));
  scene.description =
      heights.isSimilarity()
          ? text("The similarities between {}. The least is {}.", caption, rounded(heights.entry(farthest)))
          : text("The distances between {}. The greatest is {}.", caption, rounded(farthest));
  return map;
}

} // namespace clusterlab::plot
