#pragma once

#include "plot/canvas.hpp"

namespace clusterlab::plot {

/// On screen, a map grows beyond its box to hold the names of this many rows.
constexpr std::size_t mostNamedMapRows = 100;

struct DataMap {
  Scene scene;
  /// Of the cells.
  Rect area;
  /// The item of the cell that was pointed at.
  std::optional<std::size_t> item;
};

/// The rows by the features, each in the order of its tree, with strips for the clusters and the class.
/// The cell at `pointer` has its value called out.
DataMap dataMap(const Canvas& canvas, std::optional<Position> pointer = {});

} // namespace clusterlab::plot
