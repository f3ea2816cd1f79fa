#include "plot/heat_map.hpp"

#include <cmath>

#include "core/text.hpp"
#include "plot/lettering.hpp"

namespace clusterlab::plot {
namespace {

constexpr std::size_t mostCells = 150;
constexpr int shades = 24;
/// The nearest shades, which are as strong as the accent or nearly.
constexpr int darkShades = 9;
constexpr float bandWidth = 6;
constexpr float keyRoom = 76;

DistanceMatrix distancesAmong(const jobs::Items& all, std::span<const Node> items, Metric metric) {
  if (all.points) {
    Points chosen{all.points->columns};
    for (const Node item : items) chosen.append((*all.points)[item]);
    return pairwiseDistances(chosen, metric);
  }
  DistanceMatrix chosen{items.size()};
  for (std::size_t row = 0; row < items.size(); ++row) {
    for (const Node other : items.subspan(row + 1)) chosen.condensed.push_back((*all.distances)(items[row], other));
  }
  return chosen;
}

/// Near is strong and far fades into the surface, so that clusters stand out as blocks.
Color shadeOf(const Theme& theme, int shade) {
  const float nearness = 1 - static_cast<float>(shade) / (shades - 1);
  const Color strongest = between(theme.accent, theme.text, 0.45f);
  if (nearness > 0.75f) return between(theme.accent, strongest, nearness * 4 - 3);
  return between(theme.surface, theme.accent, 0.04f + 0.96f * std::pow(nearness / 0.75f, 1.6f));
}

/// Calls `use(from, to, value)` for each run of indices that `valueOf` gives the same value.
template <class ValueOf, class Use>
void forEachRun(std::size_t count, ValueOf valueOf, Use use) {
  for (std::size_t from = 0, to = 0; from < count; from = to) {
    const auto value = valueOf(from);
    while (to < count && valueOf(to) == value) ++to;
    use(from, to, value);
  }
}

void addKey(Scene& scene, const Theme& theme, Rect box, double farthest) {
  scene.add(Text{{box.x, box.cutTop(16, 10).center().y}, "Distance", theme.mutedText, Align::Start, smallTextSize});
  const Rect bar{box.x, box.y, 10, std::min(box.height - 8, 150.f)};
  for (int shade = 0; shade < shades; ++shade) {
    const float height = bar.height / shades;
    scene.add(Box{{bar.x, bar.bottom() - (shade + 1) * height, bar.width, height}, shadeOf(theme, shade)});
  }
  scene.add(Box{bar, {}, {theme.rule}});
  const Scale scale{fromZero(farthest, 0), bar.bottom(), bar.y};
  for (const Tick& tick : roundTicks(scale.range, bar.height / 24)) {
    scene.add(Text{{bar.right() + 4, scale(tick.value)}, tick.label, theme.mutedText, Align::Start, smallTextSize});
  }
}

} // namespace

std::pair<std::size_t, std::size_t> HeatMap::cellAt(Position at) const {
  const auto index = [&](float pixels) {
    return static_cast<std::size_t>(std::clamp(pixels / area.width * items.size(), 0.f, items.size() - 1.f));
  };
  return {index(at.y - area.y), index(at.x - area.x)};
}

HeatMap heatMap(const Canvas& canvas) {
  HeatMap map{{canvas.box}};
  const auto result = canvas.lab.tree();
  const auto all = canvas.lab.items();
  const auto leaves = canvas.lab.leafOrder();
  const auto snapshot = canvas.lab.snapshot();
  if (!result || !all || !leaves || !snapshot) return map;
  Scene& scene = map.scene;
  const Theme& theme = canvas.theme;
  const hierarchy::Tree& tree = result->tree;
  for (const std::size_t place : spreadRows(tree.items(), mostCells)) map.items.push_back(leaves->order[place]);
  const std::size_t count = map.items.size();
  const Metric metric = canvas.document().settings.metric;
  map.distances = canvas.memory.heatMap.get({all->points, all->distances, leaves.value, metric},
                                            [&] { return distancesAmong(*all, map.items, metric); });
  const double farthest = std::ranges::max(map.distances->condensed);

  Rect box = canvas.box.inset(2);
  const std::string caption = count < tree.items() ? text("{} of {} items, in leaf order", count, grouped(tree.items()))
                                                   : text("{} items, in leaf order", count);
  box.cutBottom(20);
  const jobs::Source source = canvas.lab.source();
  const float nameSize = std::min(smallTextSize, (std::min(box.height, box.width * 0.55f) - bandWidth) / count / 1.1f);
  float names = 0;
  if (nameSize >= 9) {
    for (const Node item : map.items) names = std::max(names, textWidth(source.nameOf(item), nameSize));
    names = std::min(names, box.width * 0.2f);
  }
  const float left = names + bandWidth + 6;
  const float side = std::max(1.f, std::min(box.width - left - keyRoom, box.height - bandWidth - 2));
  const Rect area = map.area = {std::round(box.x + left + (box.width - left - keyRoom - side) / 2), box.y + bandWidth + 2, side, side};
  const auto block = [&](double row, double rowEnd, double column, double columnEnd) {
    const double cell = side / count;
    return Rect(area.x + column * cell, area.y + row * cell, (columnEnd - column) * cell, (rowEnd - row) * cell);
  };

  float widestNumber = 0;
  for (const double gap : names > 0 ? map.distances->condensed : std::vector<double>{}) {
    widestNumber = std::max(widestNumber, textWidth(rounded(gap, 3), smallTextSize));
  }
  std::array<Color, shades> palette;
  for (int shade = 0; shade < shades; ++shade) palette[shade] = shadeOf(theme, shade);
  for (std::size_t row = 0; row < count; ++row) {
    const auto shadeAt = [&](std::size_t column) {
      return farthest > 0 ? std::min(static_cast<int>((*map.distances)(row, column) / farthest * shades), shades - 1) : 0;
    };
    forEachRun(count, shadeAt, [&](auto from, auto to, int shade) { scene.add(Box{block(row, row + 1, from, to), palette[shade]}); });
    if (names == 0) continue;
    for (std::size_t column = 0; column < count; ++column) {
      const Rect cell = block(row, row + 1, column, column + 1);
      const std::string words = rounded((*map.distances)(row, column), 3);
      const Color ink = shadeAt(column) < darkShades ? theme.onAccent : theme.text;
      if (cell.width >= widestNumber + 4) scene.add(Text{cell.center(), words, ink, Align::Middle, smallTextSize});
    }
    scene.add(Text{{area.x - bandWidth - 6, block(row, row + 1, 0, 0).center().y},
                   shortened(source.nameOf(map.items[row]), names, nameSize), theme.mutedText, Align::End, nameSize});
  }
  const auto labelAt = [&](std::size_t row) { return snapshot->labels ? (*snapshot->labels)[map.items[row]] : -1; };
  forEachRun(count, labelAt, [&](auto from, auto to, std::int32_t label) {
    if (label < 0) return;
    const Rect square = block(from, to, from, to);
    scene.add(Box{square, {}, {theme.cluster(label), square.width > 8 ? 2.f : 1.f}});
    scene.add(Box{{area.x - bandWidth - 2, square.y, bandWidth, square.height}, theme.cluster(label)});
    scene.add(Box{{square.x, area.y - bandWidth - 2, square.width, bandWidth}, theme.cluster(label)});
  });

  const auto ring = [&](Node rows, Node columns, Color color) {
    const double scale = static_cast<double>(count) / tree.items();
    const auto start = [&](Node node) { return leaves->first[node] * scale; };
    const auto end = [&](Node node) { return start(node) + tree.sizeOf(node) * scale; };
    const Rect cells = block(start(rows), end(rows), start(columns), end(columns)).inset(-2.5f);
    scene.add(Box{cells, {}, {theme.surface, 4}, 2});
    scene.add(Box{cells, {}, {color, 2}, 2});
  };
  if (snapshot->merge && !snapshot->isFinal) ring(tree.merges[*snapshot->merge].a, tree.merges[*snapshot->merge].b, theme.text);
  if (const std::vector<Node> lit = highlightedNodes(canvas.highlight, tree); !lit.empty()) {
    ring(lit.front(), lit.size() == 1 && tree.isLeaf(lit.front()) ? tree.root() : lit.back(), theme.cluster(4));
  }

  addKey(scene, theme, {area.right() + 12, area.y, keyRoom - 12, side}, farthest);
  scene.add(Text{{canvas.box.center().x, area.bottom() + 12}, caption, theme.mutedText, Align::Middle, smallTextSize});
  scene.description = text("The distances between {}. The greatest is {}.", caption, rounded(farthest));
  return map;
}

} // namespace clusterlab::plot
