#pragma once

#include <vector>

#include "core/context.hpp"
#include "hierarchy/distance_rows.hpp"
#include "hierarchy/joins.hpp"

namespace clusterlab::hierarchy {

/// Any linkage of clusters with these sizes, in the matrix's own memory.
/// For a linkage that uses centres, both the distances and the heights are squared.
Joins matrixLinkage(DistanceMatrix distances, std::vector<double> sizes, Linkage linkage, const Context& context);

/// The same for a linkage that cannot invert. It reads the rows twice, and stores only what its first sweep leaves.
Joins matrixLinkage(DistanceRows& rows, std::vector<double> sizes, Linkage linkage, const Context& context);

} // namespace clusterlab::hierarchy
