#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/points.hpp"
#include "core/random.hpp"

/// Seeded inputs for the tests of k-means and its scores.
namespace clusterlab::samples {

inline Points line(std::vector<double> values) { return {1, std::move(values)}; }

template <class Value>
Points filled(std::size_t rows, std::size_t columns, Value value) {
  Points points{columns, std::vector<double>(rows * columns)};
  std::ranges::generate(points.values, value);
  return points;
}

/// Whole numbers, whose sums are exact: a grid full of ties and repeated points, perhaps on one line or far from 0.
inline Points awkward(std::size_t rows, std::size_t columns, Random& random) {
  const std::size_t side = std::size_t{3} << random.below(8);
  const double offset = random.below(3) == 0 ? 1.7e12 : 0;
  Points points = filled(rows, columns, [&] { return offset + random.below(side); });
  if (random.below(4) == 0) {
    for (std::size_t row = 0; row < rows; ++row) std::ranges::fill(points[row], points[row][0]);
  }
  return points;
}

/// Round Gaussian blobs of deviation 1, with these sizes. Their centres are random, but `apart` or more from each
/// other.
inline Points blobs(const std::vector<std::size_t>& sizes, std::size_t columns, double apart, Random& random) {
  Points centres{columns, {}};
  for (double side = apart * 0.7; centres.size() < sizes.size(); side *= 1.01) {
    const Points centre = filled(1, columns, [&] { return random.uniform(-side, side); });
    bool isClear = true;
    for (std::size_t other = 0; other < centres.size(); ++other) {
      isClear &= squaredDistance(centre[0], centres[other]) >= apart * apart;
    }
    if (isClear) centres.append(centre[0]);
  }
  Points points{columns, {}};
  for (std::size_t blob = 0; blob < sizes.size(); ++blob) {
    for (std::size_t row = 0; row < sizes[blob]; ++row) {
      for (const double centre : centres[blob]) points.values.push_back(centre + random.normal());
    }
  }
  return points;
}

} // namespace clusterlab::samples
