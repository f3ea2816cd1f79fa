#pragma once

#include <vector>

#include "core/distance_matrix.hpp"
#include "hierarchy/joins.hpp"

namespace clusterlab::hierarchy {

/// Groups of items, each looking for its shortest edge to another. At first each item is alone.
struct Components {
  explicit Components(std::size_t items);

  /// Finds every shortest edge in one pass along the rows of a matrix. Of equal edges it takes the earliest.
  void search(const DistanceMatrix& distances);

  /// A round of Borůvka's algorithm: joins each component along its shortest edge, and adds those to `edges`.
  void join(Joins& edges);

  std::vector<std::uint32_t> componentOf; ///< for each item
  Joins shortest;                         ///< for each component, from an item of its own
};

} // namespace clusterlab::hierarchy
