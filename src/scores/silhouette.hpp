#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/context.hpp"
#include "core/points.hpp"

namespace clusterlab::scores {

/// For each point (b - a) / max(a, b), where a is its mean Euclidean distance to the rest of its cluster and b that to
/// the nearest other cluster. A point that is alone in its cluster scores 0.
struct Silhouette {
  std::optional<double> mean; ///< absent with fewer than two clusters, and then every value is 0
  std::vector<double> values;
  /// Empty when every point was scored. For a sample, the row of each value, in rising order.
  std::vector<std::uint32_t> sample;

  bool operator==(const Silhouette&) const = default;
};

/// Exact, in O(m²) time. Labels may be any numbers.
Silhouette silhouette(const Points& points, const Labels& labels, const Context& context = {});

/// Exact up to `limit` points. Above that, an estimate from about `limit` of them that includes every cluster.
Silhouette sampledSilhouette(const Points& points, const Labels& labels, std::size_t limit = 2'000,
                             const Context& context = {});

} // namespace clusterlab::scores
