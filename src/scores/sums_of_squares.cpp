#include "scores/sums_of_squares.hpp"

#include <cmath>
#include <numeric>

#include "core/by_columns.hpp"
#include "core/expect.hpp"
#include "core/stretches.hpp"
#include "scores/members.hpp"

namespace clusterlab::scores {

namespace {

/// A point near the mean of each cluster: that of every sixteenth member. The squares about it are at most 17 times
/// those about the mean, so few digits are lost in going from one to the other.
Points roughMeans(const Points& points, const Labels& labels, std::span<std::uint32_t> sizes) {
  constexpr std::uint32_t stride = 16;
  const std::size_t columns = points.columns;
  // Measured from the first member, so that a large offset costs no digits.
  Points firsts{columns, std::vector<double>(sizes.size() * columns)}, means = firsts;
  inStretches(labels.size(), 1, [&, sizes, labelOf = labels.data()](std::size_t row) {
    const std::size_t cluster = labelOf[row], earlier = sizes[cluster]++;
    if (earlier % stride != 0) return;
    if (earlier == 0) std::ranges::copy(points[row], firsts[cluster].begin());
    for (std::size_t column = 0; column < columns; ++column)
      means[cluster][column] += points[row][column] - firsts[cluster][column];
  });
  for (std::size_t at = 0; at < means.values.size(); ++at) {
    const std::uint32_t taken = (sizes[at / columns] + stride - 1) / stride;
    means.values[at] = firsts.values[at] + means.values[at] / std::max<std::uint32_t>(taken, 1);
  }
  return means;
}

} // namespace

double SumsOfSquares::allWithin() const { return std::accumulate(within.begin(), within.end(), 0.0); }

SumsOfSquares sumsOfSquares(const Points& points, const Labels& labels) {
  expect(points.isRectangular() && labels.size() == points.size());
  const std::size_t count = clusterCountOf(labels), columns = points.columns;
  std::vector<std::uint32_t> sizes(count);
  const Points origins = roughMeans(points, labels, sizes);
  Points means{columns, std::vector<double>(count * columns)}, squares = means; // both from the origins
  inStretches(labels.size(), columns,
              [columns, values = points.values.data(), labelOf = labels.data(), origin = origins.values.data(),
               offsets = means.values.data(), squared = squares.values.data()](std::size_t row) {
                const double* point = values + row * columns;
                const std::size_t first = labelOf[row] * columns;
                const auto add = [&]<class Number>(std::size_t column, Number) {
                  const auto offset = loaded<Number>(point + column) - loaded<Number>(origin + first + column);
                  addTo(offsets + first + column, offset);
                  addTo(squared + first + column, offset * offset);
                };
                forColumns(columns, add);
              });

  SumsOfSquares sums{std::vector<double>(count)};
  std::vector<double> middle(columns);
  for (std::size_t cluster = 0; cluster < count; ++cluster) {
    if (sizes[cluster] == 0) continue;
    for (std::size_t column = 0; column < columns; ++column) {
      double& mean = means[cluster][column];
      sums.within[cluster] += squares[cluster][column] - mean * (mean / sizes[cluster]);
      mean = mean / sizes[cluster] + (origins[cluster][column] - points[0][column]);
      middle[column] += mean * sizes[cluster];
    }
  }
  for (double& value : middle) value /= points.size();
  for (std::size_t cluster = 0; cluster < count; ++cluster)
    sums.between += sizes[cluster] * squaredDistance(means[cluster], middle);

  const auto infiniteIfLost = [](double& sum) { sum = std::isnan(sum) ? infinity : sum; };
  for (double& sum : sums.within) infiniteIfLost(sum);
  infiniteIfLost(sums.between);
  sums.total = sums.allWithin() + sums.between;
  return sums;
}

} // namespace clusterlab::scores
