#include "data/moments.hpp"

#include <algorithm>
#include <cmath>

namespace clusterlab::data {

double unitFor(double magnitude) {
  return magnitude == 0 ? 1 : std::ldexp(1.0, std::clamp(std::ilogb(magnitude), -1000, 1000));
}

Moments momentsOf(const Points& points) {
  const std::size_t width = points.columns;
  const std::size_t count = points.size();
  Moments moments{std::vector<double>(width), std::vector<double>(width)};
  if (count == 0) return moments;
  const auto forEachValue = [&](auto visit) {
    for (std::size_t row = 0; row < count; ++row) {
      for (std::size_t column = 0; column < width; ++column) visit(column, points.values[row * width + column]);
    }
  };

  std::vector<double> shrink(width);
  forEachValue([&](std::size_t column, double value) { shrink[column] = std::max(shrink[column], std::abs(value)); });
  for (double& factor : shrink) factor = 1 / unitFor(factor);

  // Summing differences from the first point keeps a large offset out of the sum.
  auto& [mean, deviation] = moments;
  const std::span<const double> first = points[0];
  forEachValue([&](std::size_t column, double value) {
    mean[column] += value * shrink[column] - first[column] * shrink[column];
  });
  for (std::size_t column = 0; column < width; ++column)
    mean[column] = first[column] * shrink[column] + mean[column] / count;
  forEachValue([&](std::size_t column, double value) {
    const double difference = value * shrink[column] - mean[column];
    deviation[column] += difference * difference;
  });
  for (std::size_t column = 0; column < width; ++column) {
    mean[column] /= shrink[column];
    deviation[column] = count < 2 ? 0 : std::sqrt(deviation[column] / (count - 1)) / shrink[column];
  }
  return moments;
}

} // namespace clusterlab::data
