#pragma once

#include "core/context.hpp"
#include "core/metric.hpp"
#include "hierarchy/joins.hpp"

namespace clusterlab::hierarchy {

// Single linkage merges along a minimum spanning tree. Each gives its edges in any order; from points, their heights
// are gaps.

/// Borůvka's algorithm on a k-d tree, for few columns.
Joins boruvka(const MetricSpace& space, const Context& context);

/// Borůvka's algorithm on a matrix, which it reads a few times from end to end, and never down a column.
Joins boruvka(const DistanceMatrix& distances, const Context& context);

/// Prim's algorithm without a matrix, for many columns.
Joins prim(const MetricSpace& space, const Context& context);

} // namespace clusterlab::hierarchy
