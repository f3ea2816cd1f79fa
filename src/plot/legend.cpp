#include "plot/legend.hpp"

#include "core/text.hpp"

namespace clusterlab::plot {

void addLegend(Scene& scene, const Theme& theme, Rect& box, std::vector<LegendEntry> entries,
               const std::vector<LegendEntry>& more) {
  entries.insert(entries.end(), more.begin(), more.end());
  constexpr float roomForCount = 76;
  int rowsLeft = std::clamp(static_cast<int>(box.height / 4 / lineHeight), 2, 5);
  Rect row;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    auto [words, marker] = entries[index];
    const bool isHeading = marker.radius == 0 && !marker.stroke.color.visible();
    const float swatch = isHeading ? 0 : marker.radius > 0 ? 11 + marker.radius : 18;
    words = shortened(words, (std::min(box.width, 360.f) - swatch) / (isHeading ? 1.15f : 1.03f), smallTextSize);
    const float width = swatch + textWidth(words, smallTextSize) * (isHeading ? 1.15f : 1.03f);
    // A second legend starts a row of its own, unless all of it fits in this one.
    float needed = width;
    for (const LegendEntry& next : std::span(entries).subspan(isHeading && index > 0 ? index + 1 : entries.size()))
      needed += 1.03f * textWidth(next.words, smallTextSize) + 27;
    if (isHeading && row.width > 0) row.cutLeft(8);
    if (needed > row.width && rowsLeft > 0) {
      row = box.cutTop(lineHeight);
      --rowsLeft;
    }
    const std::size_t left = entries.size() - index;
    if (rowsLeft == 0 && width + (left > 1 ? roomForCount : 0) > row.width)
      return scene.add(smallPrint(theme, {row.x, row.center().y}, text("and {} more", left)));
    const Rect cell = row.cutLeft(width, 9);
    marker.at = {cell.x + 6, cell.center().y};
    if (marker.radius > 0) scene.add(marker);
    if (marker.radius == 0 && !isHeading)
      scene.add(Line{{{cell.x, marker.at.y}, {cell.x + 13, marker.at.y}}, marker.stroke});
    Text label = smallPrint(theme, {cell.x + swatch, marker.at.y}, words);
    label.bold = isHeading;
    scene.add(std::move(label));
  }
}

std::string clusterLabel(const Canvas& canvas, std::size_t cluster) {
  const std::span<const std::string> names = canvas.results.clusterNames();
  return cluster < names.size() && !names[cluster].empty() ? names[cluster] : text("{}", cluster + 1);
}

std::vector<LegendEntry> clusterLegend(const Canvas& canvas, const results::Snapshot& clusters, bool byShapeAlone) {
  if (clusters.sizes.empty()) return {};
  std::vector<LegendEntry> entries{{"Cluster"}};
  bool wanted = canvas.exported || byShapeAlone;
  for (std::size_t cluster = 0; cluster < clusters.sizes.size(); ++cluster) {
    LegendEntry& entry = entries.emplace_back(clusterLabel(canvas, cluster), canvas.markerOf(cluster, {}, 4.5f));
    if (byShapeAlone) entry.marker.fill = canvas.theme.mutedText;
    wanted = wanted || entry.words != text("{}", cluster + 1);
  }
  return wanted ? entries : std::vector<LegendEntry>{};
}

std::vector<LegendEntry> coloringLegend(const Theme& theme, const data::ColumnView* coloring, Shape shape) {
  if (coloring == nullptr) return {};
  std::vector<LegendEntry> entries{{coloring->name}};
  const auto add = [&](std::string words, Color color) {
    entries.push_back({std::move(words), {{}, shape, 4.5f, color}});
  };
  for (const std::string& category : coloring->categories) add(category, categoryColor(entries.size() - 1));
  if (coloring->isRange()) {
    const Scale fraction{Range{coloring->least, coloring->greatest}.padded(0)};
    for (const Tick& tick : roundTicks(fraction.range, 7)) add(tick.label, rampColor(fraction(tick.value)));
  }
  if (coloring->hasMissing) add("missing", missingColor(theme));
  return entries;
}

void addColorKey(Scene& scene, const Theme& theme, Rect box, std::string_view title, double bottom, double top,
                 const std::function<Color(float)>& colorAt) {
  constexpr std::size_t shades = 32;
  scene.add(smallPrint(theme, {box.x, box.cutTop(16, 10).center().y}, std::string(title)));
  const Rect bar{box.x, box.y, 10, std::clamp(box.height - 8, 1.f, 150.f)};
  for (std::size_t shade = 0; shade < shades; ++shade)
    scene.add(Cells{{bar.cell(shade, shades)}, colorAt(1 - (shade + 0.5f) / shades)});
  scene.add(Box{bar, {}, {theme.rule}});
  const Range range = Range{std::min(bottom, top), std::max(bottom, top)}.padded(0);
  const Scale scale = bottom <= top ? Scale{range, bar.bottom(), bar.y} : Scale{range, bar.y, bar.bottom()};
  for (const Tick& tick : roundTicks(range, bar.height / 24))
    scene.add(smallPrint(theme, {bar.right() + 4, scale(tick.value)}, tick.label));
}

} // namespace clusterlab::plot
