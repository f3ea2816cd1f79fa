#include "plot/charts.hpp"

#include <cmath>
#include <numeric>

#include "core/text.hpp"
#include "plot/legend.hpp"

namespace clusterlab::plot {
namespace {

/// Clusters with the heights of their labels, from the top down.
using LabelHeights = std::vector<std::pair<std::int32_t, float>>;

/// Moves crowded labels apart. If there is no room for all, it leaves out those that would cover the one above.
LabelHeights keptApart(const LabelHeights& labels, float top, float bottom) {
  constexpr float spacing = 14;
  const bool allFit = (labels.size() - 1) * spacing <= bottom - top;
  LabelHeights kept;
  for (const auto& [label, height] : labels) {
    const float highest = kept.empty() ? top : kept.back().second + spacing;
    if (allFit || height >= highest) kept.emplace_back(label, std::max(height, highest));
  }
  for (std::size_t at = kept.size(); at-- > 0; bottom = kept[at].second - spacing)
    kept[at].second = std::min(kept[at].second, bottom);
  return kept;
}

} // namespace

Scene silhouettePlot(const Canvas& canvas) {
  Scene scene{canvas.box};
  const auto fit = canvas.results.snapshot(results::lastStep);
  const auto silhouette = canvas.results.silhouette();
  if (!fit || !silhouette) return scene;
  const Theme& theme = canvas.theme;
  if (!silhouette->mean) {
    scene.description = "A silhouette needs two or more clusters.";
    scene.add(
        Text{canvas.box.center(), shortened(scene.description, canvas.box.width), theme.mutedText, Align::Center});
    return scene;
  }

  const std::vector<double>& values = silhouette->values;
  const auto rowOf = [&](std::size_t index) { return silhouette->sample.empty() ? index : silhouette->sample[index]; };
  const auto labelOf = [&](std::size_t index) { return (*fit->labels)[rowOf(index)]; };
  const auto& order = *canvas.memory.silhouetteOrder.get({fit.value, silhouette.value}, [&] {
    std::vector<std::uint32_t> indices(values.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::sort(indices, {},
                      [&](std::uint32_t index) { return std::tuple(labelOf(index), -values[index], index); });
    return indices;
  });

  const std::string mean = text("mean {}", rounded(*silhouette->mean, 3));
  const std::string title = silhouette->sample.empty()
                                ? "Silhouette of each point"
                                : text("Silhouette of {} sampled points", grouped(values.size()));
  const Axis across{{std::min(std::ranges::min(values) * 1.1, 0.0), 1}, title};
  const Axis down{.numbered = false};
  Rect area = areaWithin(canvas.box, across, down);
  float names = 15;
  for (std::size_t cluster = 0; cluster < fit->sizes.size(); ++cluster)
    names = std::max(names, std::min(textWidth(clusterLabel(canvas, cluster), smallTextSize), area.width * 0.3f));
  area.cutLeft(names + 21);
  area.cutTop(16);
  const Frame frame = addAxes(scene, theme, canvas.box, area, across, down);

  const std::size_t clusters = fit->sizes.size();
  const float gap = std::min(5.f, area.height / 6 / clusters);
  const float pitch = (area.height - gap * clusters) / values.size();
  const auto topOf = [&](std::size_t place) { return area.y + place * pitch + labelOf(order[place]) * gap; };
  const auto barOf = [&](std::size_t place, std::size_t end) {
    const float height = (end - place) * pitch - (pitch >= 5 ? 1 : 0);
    return spanning({frame.x(0), topOf(place)}, {frame.x(values[order[place]]), topOf(place) + height});
  };
  // Bars thinner than a pixel are drawn as one.
  const auto stride = static_cast<std::size_t>(std::ceil(1 / std::max(pitch, 1e-6f)));
  LabelHeights middles;
  for (std::size_t start = 0, end = 0; start < order.size(); start = end) {
    const std::int32_t label = labelOf(order[start]);
    end = std::ranges::upper_bound(order, label, {}, labelOf) - order.begin();
    Cells bars{{}, theme.cluster(label)};
    for (std::size_t place = start; place < end; place += stride) {
      const Rect bar = barOf(place, std::min(place + stride, end));
      bars.rects.push_back(bar);
      scene.targets.push_back({{area.x, bar.y, area.width, bar.height}, rowOf(order[place])});
    }
    scene.add(std::move(bars));
    middles.emplace_back(label, topOf(start) + (end - start) * pitch / 2);
  }
  for (const auto& [label, middle] : keptApart(middles, area.y - 1, area.bottom())) {
    scene.add(canvas.markerOf(label, {area.x - names - 15, middle}, 4.5f));
    scene.add(Text{{area.x - names - 6, middle},
                   shortened(clusterLabel(canvas, label), names + 5, smallTextSize),
                   theme.text,
                   Align::Left,
                   smallTextSize});
  }
  if (canvas.highlight.point) {
    if (const auto lit = std::ranges::find(order, *canvas.highlight.point, rowOf); lit != order.end()) {
      const std::size_t place = lit - order.begin();
      scene.add(Box{barOf(place, place + 1).inset(-1.5f), canvas.glow(), {theme.text}});
    }
  }

  const float at = frame.x(*silhouette->mean);
  const float reach = textWidth(mean) * boldWidening / 2;
  scene.add(Line{{{at, area.y}, {at, area.bottom()}}, {theme.text, 1.5f, true}});
  scene.add(boldText(theme, {std::min(at, canvas.box.right() - reach), area.y - 9}, mean, Align::Center));
  scene.description = text("{} in {}: {}.", title, counted(clusters, "cluster"), mean);
  return scene;
}

} // namespace clusterlab::plot
