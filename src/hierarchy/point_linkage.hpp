#pragma once

#include <vector>

#include "core/context.hpp"
#include "core/metric.hpp"
#include "hierarchy/joins.hpp"

namespace clusterlab::hierarchy {

// Linkages of distinct points, each standing for `sizes` equal ones. All but the last need no matrix of all pairs.

/// Ward, centroid or median linkage. The heights are squared.
Joins centreLinkage(const MetricSpace& space, std::vector<double> sizes, Linkage linkage, const Context& context);

/// Complete linkage in few columns. The heights are gaps.
Joins completeLinkage(const MetricSpace& space, const Context& context);

/// Average or weighted linkage in few columns.
Joins averageLinkage(const MetricSpace& space, std::vector<double> sizes, Linkage linkage, const Context& context);

/// Any linkage, by `matrixLinkage`. Fails if the matrix is too large.
Joins linkageInMatrix(const MetricSpace& space, const std::vector<double>& sizes, Linkage linkage,
                      const Context& context);

} // namespace clusterlab::hierarchy
