#pragma once

#include <optional>

#include "core/metric.hpp"
#include "hierarchy/tree.hpp"

namespace clusterlab::scores {

/// Pearson's correlation, over all pairs of items, between their distance and the height at which the tree joins them.
struct Cophenetic {
  std::optional<double> correlation; ///< None if all distances, or all heights, are equal.
  std::size_t sampled = 0;           ///< 0 if exact; else the number of items, drawn at random, whose pairs were used.
};

/// Exact up to 10,000 items.
Cophenetic cophenetic(const hierarchy::Tree& tree, const Points& points, Metric metric, const Context& context = {});
Cophenetic cophenetic(const hierarchy::Tree& tree, const DistanceMatrix& distances, const Context& context = {});

} // namespace clusterlab::scores
