#pragma once

#include <functional>

#include "plot/canvas.hpp"
#include "plot/lettering.hpp"

namespace clusterlab::plot {

struct LegendEntry {
  std::string words;
  /// With no radius it stands for a line of that stroke. With no colour either, the words head those that follow.
  Marker marker{.radius = 0};
};

/// Lays the entries out in rows that it cuts from the top of `box`, and counts those that would take too much of it.
void addLegend(Scene& scene, const Theme& theme, Rect& box, std::vector<LegendEntry> entries,
               const std::vector<LegendEntry>& more = {});

/// "2", or the name that the user gave to cluster 1.
std::string clusterLabel(const Canvas& canvas, std::size_t cluster);
/// Empty unless the figure is exported or the clusters have names, since the rest of the screen explains them.
std::vector<LegendEntry> clusterLegend(const Canvas& canvas, const results::Snapshot& clusters,
                                       bool byShapeAlone = false);
std::vector<LegendEntry> coloringLegend(const Theme& theme, const data::ColumnView* coloring,
                                        Shape shape = Shape::Circle);

/// A numbered bar, `colorKeyWidth` wide with its title. `colorAt` takes fractions of the way from `bottom` to `top`.
void addColorKey(Scene& scene, const Theme& theme, Rect box, std::string_view title, double bottom, double top,
                 const std::function<Color(float)>& colorAt);
constexpr float colorKeyWidth = 62;

} // namespace clusterlab::plot
