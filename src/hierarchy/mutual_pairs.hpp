#pragma once

#include <vector>

#include "core/distance_matrix.hpp"
#include "hierarchy/joins.hpp"

namespace clusterlab::hierarchy {

/// Clusters and the distances between them, squared if the linkage uses centres.
struct ClusterMatrix {
  DistanceMatrix distances;
  std::vector<double> sizes;
  std::vector<std::uint32_t> items; ///< one of each cluster
};

/// Merges all clusters that are each other's nearest, as complete, average, weighted and Ward linkage all will sooner
/// or later. That rewrites the matrix once, in order, where single merges would each jump down two of its columns.
/// Does nothing, and returns false, if there are too few such pairs to be worth it.
bool mergeMutualPairs(ClusterMatrix& clusters, Linkage linkage, Joins& joins);

} // namespace clusterlab::hierarchy
