#include "core/metric.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "core/expect.hpp"
#include "core/point_columns.hpp"
#include "core/value_range.hpp"

namespace clusterlab {
namespace {

void divide(std::span<double> values, double divisor) {
  for (double& value : values) value /= divisor;
}

/// Scales a row to length 1.
void keepDirection(std::span<double> point, const MetricTraits& metric, std::size_t row) {
  const bool centres = metric.scaling == RowScaling::CentredUnitLength;
  if (centres) {
    divide(point, unitFor(ValueRange(point).largest()));
    const double first = point[0];
    for (double& value : point) value -= first;
    const double mean = std::accumulate(point.begin(), point.end(), 0.0) / point.size();
    for (double& value : point) value -= mean;
  }
  const double largest = ValueRange(point).largest();
  if (largest == 0)
    fail("Point {} {}, so its {} distance is undefined. Remove it, or use Euclidean or Manhattan distance.", row + 1,
         centres ? "has the same value in every column" : "is all zeros", metric.phrase);
  divide(point, largest);
  divide(point, std::sqrt(std::inner_product(point.begin(), point.end(), point.begin(), 0.0)));
}

/// For two points so much closer than the others that their gap in the common unit loses digits.
double carefulDistance(std::span<const double> a, std::span<const double> b, Norm norm) {
  double largest = 0;
  for (std::size_t column = 0; column < a.size(); ++column)
    largest = std::max(largest, std::abs(a[column] - b[column]));
  if (largest == 0) return 0;
  const double unit = unitFor(largest);
  double gap = 0;
  for (std::size_t column = 0; column < a.size(); ++column) gap += gapTerm(norm, (a[column] - b[column]) / unit);
  return lengthOf(norm, gap) * unit;
}

double differingShare(std::span<const double> a, std::span<const double> b, Norm norm) {
  std::size_t differing = 0, compared = 0;
  for (std::size_t column = 0; column < a.size(); ++column) {
    differing += a[column] != b[column];
    compared += norm == Norm::DifferingShare || a[column] != 0 || b[column] != 0;
  }
  return static_cast<double>(differing) / std::max<std::size_t>(compared, 1);
}

} // namespace

double unitFor(double largest) {
  int exponent = 0;
  std::frexp(largest, &exponent);
  return std::ldexp(1.0, std::max(exponent - 470, -1000));
}

MetricSpace::MetricSpace(Points source, Metric metric) : points(std::move(source)), norm(traitsOf(metric).norm) {
  expect(points.isRectangular());
  for (std::size_t place = 0; place < points.values.size(); ++place)
    if (!std::isfinite(points.values[place]))
      fail("Point {} has {} in column {}. Every value must be a finite number.", place / points.columns + 1,
           points.values[place], place % points.columns + 1);
  if (byDirection(metric)) {
    for (std::size_t row = 0; row < size(); ++row) keepDirection(points[row], traitsOf(metric), row);
  } else if (traitsOf(metric).scaling == RowScaling::Presence) {
    for (double& value : points.values) value = value == 0 ? 0 : 1;
  } else if (measuresLength(metric)) {
    unit = unitFor(ValueRange(points.values).largest());
    divide(points.values, unit);
  }
}

double MetricSpace::gap(std::size_t a, std::size_t b) const {
  if (countsColumns(norm)) return differingShare(points[a], points[b], norm);
  double sum = 0;
  for (std::size_t column = 0; column < points.columns; ++column)
    sum += gapTerm(norm, points[a][column] - points[b][column]);
  return sum;
}

DistanceMatrix pairwiseDistances(const Points& points, Metric metric, const Context& context) {
  const MetricSpace space(points, metric);
  LaterLengths lengths(space);
  DistanceMatrix matrix{space.size(), std::vector<double>(pairCount(space.size()))};
  for (std::size_t a = 0; a + 1 < matrix.size; ++a) {
    const auto row = matrix.after(a);
    std::ranges::copy(lengths.after(a), row.begin());
    for (std::size_t b = a + 1; double& distance : row) {
      distance = distance < tinyLength && measuresLength(metric) ? carefulDistance(points[a], points[b], space.norm)
                                                                 : distance * space.unit;
      if (std::isinf(distance))
        fail("Points {} and {} are too far apart to measure. Divide the values by a constant.", a + 1, b + 1);
      ++b;
    }
    context.progress(static_cast<double>(matrix.index(a, a + 1)) / matrix.condensed.size());
  }
  return matrix;
}

} // namespace clusterlab
