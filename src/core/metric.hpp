#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <string_view>

#include "core/context.hpp"
#include "core/distance_matrix.hpp"
#include "core/points.hpp"

namespace clusterlab {

enum class Metric { Euclidean, Manhattan, Cosine, Correlation };

/// In the order of the enum.
constexpr std::array<std::string_view, 4> metricNames{"euclidean", "manhattan", "cosine", "correlation"};

constexpr std::string_view nameOf(Metric metric) { return metricNames[static_cast<std::size_t>(metric)]; }

/// Points made ready for a metric, so that every distance follows from a "gap" that cannot overflow: the sum over
/// the columns of squared differences, or for Manhattan of absolute ones. Gaps order pairs as distances do.
class MetricSpace {
 public:
  /// Fails on values that are not finite, and on a row that has no direction under cosine or correlation.
  MetricSpace(Points points, Metric metric);

  std::size_t size() const { return points_.size(); }
  Metric metric() const { return metric_; }
  /// Divided by a power of two if their range is extreme; of length 1 for cosine and correlation.
  const Points& points() const { return points_; }
  /// That power of two.
  double unit() const { return unit_; }

  double gap(std::size_t a, std::size_t b) const;
  /// The distance, in units of `unit()`, that a gap stands for.
  double length(double gap) const {
    if (metric_ == Metric::Euclidean) return std::sqrt(gap);
    return metric_ == Metric::Manhattan ? gap : gap / 2;
  }
  /// The distance between two rows.
  double operator()(std::size_t a, std::size_t b) const { return length(gap(a, b)) * unit_; }

 private:
  Points points_;
  Metric metric_;
  double unit_ = 1;
};

DistanceMatrix pairwiseDistances(const Points& points, Metric metric, const Context& context = {});

} // namespace clusterlab
