#include <cmath>

#include "core/text.hpp"
#include "plot/charts.hpp"
#include "plot/legend.hpp"
#include "results/meaning.hpp"

namespace clusterlab::plot {
namespace {

constexpr std::size_t mostTraits = 14;
constexpr std::size_t mostClusters = 30;
/// In standard deviations: the difference that fills its half of a cell.
constexpr double fullBar = 1.5;
constexpr float rowHeight = 34;
constexpr float narrowestCell = 48;
constexpr float widestCell = 130;
constexpr std::size_t mostNameLines = 3;
constexpr float nameLineHeight = 15;
constexpr float markerWidth = 14;

/// A cluster's name, over a cell of this width.
std::vector<std::string> nameLines(const Canvas& canvas, std::size_t cluster, float cellWidth) {
  return wrapped(clusterLabel(canvas, cluster), (cellWidth - 4) / boldWidening, smallTextSize, mostNameLines);
}

/// The least width of a cell at which no name is cut short.
float widthForNames(const Canvas& canvas, std::size_t clusters) {
  float width = narrowestCell;
  const auto isTooWide = [&](const std::string& line) {
    return textWidth(line, smallTextSize) * boldWidening > width - 4;
  };
  for (std::size_t cluster = 0; cluster < clusters; ++cluster) {
    while (width < widestCell && std::ranges::any_of(nameLines(canvas, cluster, width), isTooWide)) width += 2;
  }
  return width;
}

/// Draws the table from the top down, and knows what the pointer is on.
struct ProfileTable {
  const Canvas& canvas;
  const data::Profiles& profiles;
  Scene& scene;
  std::optional<Position> pointer;
  Rect rest;
  /// Zero puts each trait's name on a line of its own.
  float nameWidth = 0;
  float cellWidth = 0;
  std::vector<std::string> callout;
  const Theme& theme = canvas.theme;

  void addWords(Rect box, std::string_view words, Text style) {
    style.at = {box.x + box.width * static_cast<float>(style.align) / 2, box.center().y};
    style.words = shortened(words, box.width / (style.bold ? boldWidening : 1), style.size);
    scene.add(std::move(style));
  }

  void addHeader(std::size_t first, std::size_t end) {
    // Names that do not all fit beside their markers go under them.
    const auto widthBeside = [&](std::size_t cluster) {
      return textWidth(clusterLabel(canvas, cluster)) * 1.07f + markerWidth;
    };
    std::size_t lines = 0;
    for (std::size_t cluster = first; cluster < end; ++cluster) {
      if (widthBeside(cluster) > cellWidth - 2) lines = std::max(lines, nameLines(canvas, cluster, cellWidth).size());
    }
    Rect row = rest.cutTop(2 * lineHeight + lines * nameLineHeight);
    row.cutLeft(nameWidth);
    for (std::size_t cluster = first; cluster < end; ++cluster) {
      Rect cell = row.cutLeft(cellWidth).inset(1, 0);
      scene.targets.push_back({cell, cluster});
      if (canvas.highlight.cluster == cluster) scene.add(Box{cell, theme.highlight, {}, 4});
      const data::ClusterProfile& profile = profiles.clusters[cluster];
      const std::string share = percentOf(profile.share);
      const std::string size = text("{} ({})", grouped(profile.size), share);
      addWords(cell.cutBottom(lineHeight), textWidth(size, smallTextSize) <= cell.width ? size : share,
               smallPrint(theme, {}, "", Align::Center));
      if (lines == 0) {
        cell = cell.inset((cell.width - widthBeside(cluster)) / 2, 0);
        scene.add(canvas.markerOf(cluster, cell.cutLeft(11, markerWidth - 11).center(), 4.5f));
        addWords(cell, clusterLabel(canvas, cluster), boldText(theme, {}, ""));
        continue;
      }
      scene.add(canvas.markerOf(cluster, cell.cutTop(lineHeight).center(), 4.5f));
      for (const std::string& line : nameLines(canvas, cluster, cellWidth))
        addWords(cell.cutTop(nameLineHeight), line, {{}, "", theme.text, Align::Center, smallTextSize, true});
    }
    row.cutTop(lines > 0 ? lineHeight - 2 : 0);
    addWords(row.cutLeft(cellWidth).cutTop(lineHeight), "All", boldText(theme, {}, "", Align::Center));
  }

  void addCell(Rect cell, const data::Trait& trait, std::size_t cluster) {
    const data::Spread& spread = trait.clusters[cluster];
    const auto reach =
        static_cast<float>(std::isnan(spread.difference) ? 0 : std::clamp(spread.difference / fullBar, -1.0, 1.0));
    const Color color = signedColor(theme, std::copysign(0.85f, reach));
    scene.targets.push_back({cell, cluster});
    if (pointer && cell.contains(*pointer) && spread.count > 0) {
      const auto told = [&](const data::Spread& of) {
        return data::meanText(trait, of, 4) +
               (trait.isCategory || std::isnan(of.deviation) ? "" : ", SD " + rounded(of.deviation, 3));
      };
      callout = {trait.name, text("{}: {}", canvas.results.clusterName(cluster), told(spread)),
                 "All rows: " + told(trait.whole)};
    }
    cell = cell.inset(1);
    scene.add(Box{cell,
                  between(theme.surface, signedColor(theme, std::copysign(0.6f, reach)), 0.6f * std::abs(reach)),
                  {theme.rule.faded(0.6f)},
                  4});
    const Rect track = cell.cutBottom(13).inset(3, 3);
    const Position middle{track.center().x, track.y};
    scene.add(Box{spanning(middle, {middle.x + reach * track.width / 2, track.bottom()}), color});
    scene.add(Line{{{middle.x, track.y - 1}, {middle.x, track.bottom() + 2}}, {theme.mutedText}});
    cell.cutTop(2);
    addNumber(cell, trait, spread, {.color = theme.text, .bold = std::abs(spread.difference) >= 0.4});
  }

  void addNumber(Rect cell, const data::Trait& trait, const data::Spread& spread, Text style) {
    const std::string number = spread.count == 0 ? "none" : data::meanText(trait, spread);
    style.align = Align::Center;
    style.size = std::clamp((cell.width - 2) / textWidth(number, 1.07f), 9.f, textSize);
    addWords(cell, number, std::move(style));
  }

  void addRow(const data::Trait& trait, std::size_t first, std::size_t end) {
    if (nameWidth == 0) addWords(rest.cutTop(lineHeight), trait.name, {.color = theme.text});
    Rect row = rest.cutTop(rowHeight);
    if (nameWidth > 0) addWords(row.cutLeft(nameWidth - 8, 8), trait.name, {.color = theme.text});
    for (std::size_t cluster = first; cluster < end; ++cluster) addCell(row.cutLeft(cellWidth), trait, cluster);
    addNumber(row.cutLeft(cellWidth).cutTop(rowHeight - 10), trait, trait.whole, {.color = theme.mutedText});
  }

  void addBand(std::span<const std::size_t> traits, std::size_t first, std::size_t end) {
    addHeader(first, end);
    for (const bool clustered : {true, false}) {
      bool headed = false;
      for (const std::size_t place : traits) {
        if (profiles.traits[place].isClusteredOn != clustered) continue;
        if (!std::exchange(headed, true)) {
          // The first heading has room beside the header.
          Rect line = clustered && nameWidth > 90 ? Rect{rest.x, rest.y - lineHeight, nameWidth, lineHeight}
                                                  : rest.cutTop(lineHeight + 3);
          addWords(line.cutBottom(lineHeight), clustered ? "Clustered on" : "Not clustered on",
                   {.color = theme.mutedText, .size = smallTextSize, .bold = true});
        }
        addRow(profiles.traits[place], first, end);
      }
    }
    rest.cutTop(6);
  }
};

} // namespace

Scene profilesPlot(const Canvas& canvas, std::optional<Position> pointer) {
  Scene scene{{canvas.box.x, canvas.box.y, canvas.box.width, 0}};
  const auto profiles = results::profiles(canvas.results);
  if (!profiles || profiles->traits.empty()) return scene;
  const std::vector<std::size_t> traits = data::mostTelling(*profiles, mostTraits);
  const std::size_t clusters = std::min(profiles->clusters.size(), mostClusters);
  const float width = canvas.box.width;
  ProfileTable table{canvas, *profiles, scene, pointer, {canvas.box.x, canvas.box.y, width, 1e4}};

  float names = 92;
  for (const std::size_t trait : traits)
    names = std::max(names, textWidth(profiles->traits[trait].name) * (canvas.exported ? 1.15f : 1) + 9);
  names = std::min(names, 220.f);
  const float leastCell = widthForNames(canvas, clusters);
  // Where names beside the cells would crowd them out, they go above. Clusters that still do not fit run on below.
  if (width - names >= std::min<std::size_t>(clusters + 1, 8) * leastCell) table.nameWidth = names;
  const auto fit = static_cast<std::size_t>(std::max(2.f, (width - table.nameWidth) / leastCell)) - 1;
  const std::size_t bands = (clusters + fit - 1) / fit;
  const std::size_t across = (clusters + bands - 1) / bands;
  table.cellWidth = std::min((width - table.nameWidth) / (across + 1), widestCell);
  for (std::size_t first = 0; first < clusters; first += across)
    table.addBand(traits, first, std::min(first + across, clusters));

  std::vector<LegendEntry> legend{
      {"Means and shares:"},
      {"below all rows", {{}, Shape::Square, 4.5f, signedColor(canvas.theme, -0.85f)}},
      {text("above (a full bar is {} SD)", fullBar), {{}, Shape::Square, 4.5f, signedColor(canvas.theme, 0.85f)}}};
  if (traits.size() < profiles->traits.size())
    legend.push_back({text("The {} most telling are shown.", traits.size())});
  if (clusters < profiles->clusters.size()) legend.push_back({text("The first {} clusters are shown.", clusters)});
  addLegend(scene, canvas.theme, table.rest, legend);
  scene.box.height = table.rest.y - scene.box.y;
  scene.description = text("The means of {} against those of all rows, in {}.", counted(clusters, "cluster"),
                           counted(traits.size(), "column"));
  if (!table.callout.empty()) addCallout(scene, canvas.theme, *pointer, table.callout);
  return scene;
}

} // namespace clusterlab::plot
