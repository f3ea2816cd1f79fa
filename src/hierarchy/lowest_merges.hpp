#pragma once

#include "hierarchy/joins.hpp"
#include "hierarchy/row_groups.hpp"

namespace clusterlab::hierarchy {

/// Makes all merges up to some height, and only then rewrites the matrix. That reads it twice along its rows, where
/// single merges would each jump down two of its columns. The linkage must not be one that can invert.
/// It reads the distances from `rows`, which may be those of `clusters` itself.
void makeLowestMerges(DistanceRows& rows, ClusterMatrix& clusters, Linkage linkage, Joins& joins);

} // namespace clusterlab::hierarchy
