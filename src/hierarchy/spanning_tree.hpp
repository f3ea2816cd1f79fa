#pragma once

#include "core/context.hpp"
#include "core/metric.hpp"
#include "hierarchy/joins.hpp"

namespace clusterlab::hierarchy {

// Single linkage merges along a minimum spanning tree. Each gives its edges in any order, with gaps as heights.

/// Borůvka's algorithm on a k-d tree, for few columns.
Joins boruvka(const MetricSpace& space, const Context& context);

/// Prim's algorithm without a matrix, for many columns.
Joins prim(const MetricSpace& space, const Context& context);

} // namespace clusterlab::hierarchy
