#pragma once

#include "plot/canvas.hpp"

namespace clusterlab::plot {

struct HeatMap {
  Scene scene;
  Rect area;
  /// The item of each row and column: all of them in leaf order, or an even spread of too many.
  std::vector<Node> items;
  std::shared_ptr<const DistanceMatrix> distances;

  /// The row and the column at a position in `area`.
  std::pair<std::size_t, std::size_t> cellAt(Position at) const { return area.cellAt(at, items.size(), items.size()); }
};

/// The distances between the items in leaf order, with the clusters of the current step outlined.
HeatMap heatMap(const Canvas& canvas);
/// The distances that it shows, which take a while among wide points.
jobs::Outcome<DistanceMatrix> heatMapDistances(const results::Results& results);

} // namespace clusterlab::plot
