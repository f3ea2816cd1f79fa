#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/items.hpp"
#include "core/metric.hpp"

namespace clusterlab::scores {

/// For each point (b - a) / max(a, b), where a is its mean distance to the rest of its cluster and b that to
/// the nearest other cluster. A point that is alone in its cluster scores 0.
struct Silhouette {
  std::optional<double> mean; ///< absent with fewer than two clusters, and then every value is 0
  std::vector<double> values;
  /// Empty when every point was scored. For a sample, the row of each value, in rising order.
  std::vector<std::uint32_t> sample;
  /// For each value: a, b, and the label of the cluster that gave b, or the lowest of equally near ones.
  /// A lone point's a is 0. All are empty with fewer than two clusters.
  std::vector<double> own, other;
  Labels neighbors;

  bool operator==(const Silhouette&) const = default;
};

/// Exact, in O(m²) time. Labels may be any numbers. A matrix ignores the metric.
Silhouette silhouette(const Items& items, Metric metric, const Labels& labels, const Context& context = {});

/// Exact up to `limit` points. Above that, an estimate from about `limit` of them that includes every cluster.
Silhouette sampledSilhouette(const Items& items, Metric metric, const Labels& labels, std::size_t limit,
                             const Context& context = {});

/// The sampled silhouettes of many clusterings of the same items. Wide points are measured only once for all.
class SilhouetteSeries {
 public:
  SilhouetteSeries(Items items, Metric metric, std::size_t limit)
      : items_(std::move(items)), metric_(metric), limit_(limit) {}

  /// The labels count from 0.
  Silhouette next(const Labels& labels);

 private:
  Items items_;
  Metric metric_;
  std::size_t limit_;
  std::optional<DistanceMatrix> known_;
};

} // namespace clusterlab::scores
