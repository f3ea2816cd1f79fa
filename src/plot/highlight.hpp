#pragma once

#include <cstddef>
#include <optional>

namespace clusterlab::plot {

/// What the pointer or the keyboard is on, in whichever plot or table. All the others light it up too.
struct Highlight {
  /// A row of the clustered points, which is also a leaf of the tree.
  std::optional<std::size_t> point;
  /// A cluster of the k-means fit or of the cut.
  std::optional<std::size_t> cluster;
  /// A branch, numbered as in the merge table: leaves from 0, and merge i as n + i.
  std::optional<std::size_t> node;
  /// With `node`, the two clusters of a cell of the distance matrix.
  std::optional<std::size_t> otherNode;

  bool operator==(const Highlight&) const = default;
};

} // namespace clusterlab::plot
