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

/// The name as it stands in a sentence.
constexpr std::string_view titleOf(Metric metric) {
  return metric == Metric::Euclidean ? "Euclidean" : metric == Metric::Manhattan ? "Manhattan" : nameOf(metric);
}

/// Cosine and correlation distance compare only the directions of points.
constexpr bool byDirection(Metric metric) { return metric >= Metric::Cosine; }

/// A "gap" orders pairs as their distance does, and is cheaper: it is the sum over the columns of this term.
template <class Number>
Number gapTerm(Metric metric, Number difference) {
  using std::abs;
  return metric == Metric::Manhattan ? abs(difference) : difference * difference;
}

/// The distance that a gap between two points of a `MetricSpace` stands for, in its unit.
template <class Number>
Number lengthOf(Metric metric, Number gap) {
  using std::sqrt;
  if (metric == Metric::Euclidean) return sqrt(gap);
  return metric == Metric::Manhattan ? gap : gap * 0.5;
}

/// The power of two to divide values up to `largest` by, so that sums of their squares have the most room: none
/// overflows, and those of values above `tinyLength` keep all their digits. Dividing by it rounds nothing.
double unitFor(double largest);
constexpr double tinyLength = 0x1p-500;

/// Points made ready for a metric, so that every distance follows from a gap.
struct MetricSpace {
  /// Fails on values that are not finite, and on a row that has no direction under cosine or correlation.
  MetricSpace(Points source, Metric kind);

  std::size_t size() const { return points.size(); }
  double gap(std::size_t a, std::size_t b) const;

  Points points; ///< In `unit`s; of length 1 for cosine and correlation.
  Metric metric;
  double unit = 1;
};

/// Right for any range of values. Fails as `MetricSpace` does, and on a distance too large for a double.
DistanceMatrix pairwiseDistances(const Points& points, Metric metric, const Context& context = {});

} // namespace clusterlab
