#include "scores/spreads.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/distances.hpp"
#include "scores/members.hpp"

namespace clusterlab::scores {
namespace {

constexpr std::size_t mostScaledItems = 200;
constexpr std::size_t shapeSampleSize = 500;
constexpr std::size_t mostAxes = 12;
constexpr int powerRounds = 12;

double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// `dot` of each row with `vector`. Four go at once, so that no sum waits for its last addition.
[[gnu::noinline]] std::vector<double> dotsWith(const Points& rows, std::span<const double> vector) {
  constexpr std::size_t together = 4;
  const std::size_t count = rows.size();
  std::vector<double> dots(count + together);
  for (std::size_t first = 0; first < count; first += together) {
    std::array<const double*, together> values;
    std::array<double, together> sums{};
    for (std::size_t at = 0; at < together; ++at) values[at] = rows[std::min(first + at, count - 1)].data();
    for (std::size_t column = 0; column < vector.size(); ++column)
      for (std::size_t at = 0; at < together; ++at) sums[at] += values[at][column] * vector[column];
    std::ranges::copy(sums, &dots[first]);
  }
  return dots;
}

[[gnu::noinline]] void addMultiple(std::span<double> to, double factor, std::span<const double> vector) {
  for (std::size_t index = 0; index < to.size(); ++index) to[index] += factor * vector[index];
}

void normalize(std::span<double> vector) {
  const double length = std::sqrt(dot(vector, vector));
  if (length == 0) return;
  for (double& value : vector) value /= length;
}

/// Some of the points, moved to a mean of 0 and scaled to a sum of squares of 1.
Points centredSample(const Points& points, Random& random) {
  const std::size_t count = std::min(points.size(), shapeSampleSize);
  Points sample{points.columns, {}};
  std::vector<double> mean(points.columns);
  for (std::size_t row = 0; row < count; ++row) {
    sample.append(points[count == points.size() ? row : random.below(points.size())]);
    addMultiple(sample[row], -1, points[0]); // keeps a large offset out of the mean
    addMultiple(mean, 1.0 / count, sample[row]);
  }
  for (std::size_t row = 0; row < count; ++row) addMultiple(sample[row], -1, mean);
  normalize(sample.values);
  return sample;
}

/// The spread along each principal axis, by power iteration. The axes past `mostAxes` share what is left evenly.
std::vector<double> principalSpreads(Points sample, Random& random) {
  const std::size_t count = sample.size();
  std::vector<double> spreads;
  while (spreads.size() < std::min(sample.columns - 1, mostAxes)) {
    std::vector<double> axis(sample.columns);
    for (double& value : axis) value = random.uniform(-1, 1);
    for (int round = 0; round < powerRounds; ++round) {
      std::vector<double> next(sample.columns);
      const std::vector<double> along = dotsWith(sample, axis);
      for (std::size_t row = 0; row < count; ++row) addMultiple(next, along[row], sample[row]);
      normalize(next);
      axis = std::move(next);
    }
    double squares = 0;
    for (std::size_t row = 0; row < count; ++row) {
      const double along = dot(sample[row], axis);
      addMultiple(sample[row], -along, axis);
      squares += along * along;
    }
    spreads.push_back(std::sqrt(squares));
  }
  spreads.resize(sample.columns, std::sqrt(dot(sample.values, sample.values) / (sample.columns - spreads.size())));
  if (spreads[0] == 0) spreads[0] = 1; // the sample held only one distinct point
  return spreads;
}

/// The inner products about their mean of points that have these distances, the largest of which counts as 1.
Points innerProducts(const DistanceMatrix& distances) {
  const std::size_t count = distances.size;
  const double largest = std::max(largestDistance(distances.condensed), 1e-300);
  Points products{count, std::vector<double>(count * count)};
  std::vector<double> means(count);
  for (std::size_t a = 0; a < count; ++a)
    for (std::size_t b = 0; b < count; ++b) {
      const double distance = distances(a, b) / largest;
      products[a][b] = distance * distance;
      means[a] += products[a][b] / count;
    }
  const double mean = std::accumulate(means.begin(), means.end(), 0.0) / count;
  for (std::size_t a = 0; a < count; ++a)
    for (std::size_t b = 0; b < count; ++b) products[a][b] = (means[a] + means[b] - mean - products[a][b]) / 2;
  return products;
}

/// Takes the eigenvalue of greatest size out of a symmetric matrix.
double takeEigenvalue(Points& matrix, Random& random) {
  std::vector<double> axis(matrix.columns), image(matrix.columns);
  for (double& value : image) value = random.uniform(-1, 1);
  for (int round = 0; round < powerRounds; ++round) {
    axis = image;
    normalize(axis);
    std::ranges::fill(image, 0);
    for (std::size_t row = 0; row < axis.size(); ++row) addMultiple(image, axis[row], matrix[row]);
  }
  const double value = dot(axis, image);
  for (std::size_t row = 0; row < axis.size(); ++row) addMultiple(matrix[row], -value * axis[row], axis);
  return value;
}

} // namespace

std::vector<double> spreadsOfPoints(const Points& points, Random& random) {
  return principalSpreads(centredSample(points, random), random);
}

bool behaveAsSquares(const Items& items, Metric metric) {
  if (items.points) return byDirection(metric);
  const DistanceMatrix some = distancesAmong(items, sampleOfRows(items.size(), 30), metric);
  std::size_t triangles = 0, broken = 0;
  for (std::size_t a = 0; a < some.size; ++a)
    for (std::size_t b = 0; b < a; ++b)
      for (std::size_t c = 0; c < b; ++c) {
        const double longest = std::max({some(a, b), some(a, c), some(b, c)});
        broken += longest > 1.2 * (some(a, b) + some(a, c) + some(b, c) - longest);
        ++triangles;
      }
  return broken * 50 > triangles;
}

DistanceMatrix sampledLengths(const Items& items, Metric metric, std::size_t limit) {
  DistanceMatrix lengths = distancesAmong(items, sampleOfRows(items.size(), limit), metric);
  if (behaveAsSquares(items, metric))
    for (double& length : lengths.condensed) length = std::sqrt(length);
  return lengths;
}

std::vector<double> spreadsOfDistances(const Items& items, Metric metric, Random& random) {
  Points products = innerProducts(sampledLengths(items, metric, mostScaledItems));
  std::vector<double> spreads;
  for (std::size_t axis = 0; axis < mostAxes; ++axis) {
    const double variance = takeEigenvalue(products, random);
    // A negative one comes of distances that are not Euclidean, and so do all that are smaller (Sibson 1979).
    if (variance < 1e-9) break;
    spreads.push_back(std::sqrt(variance));
  }

  // What is left is shared evenly among as many axes as it seems to fill.
  double rest = 0;
  for (std::size_t row = 0; row < products.size(); ++row) rest += products[row][row];
  if (spreads.size() == mostAxes && rest > 1e-9) {
    const auto axes = static_cast<std::size_t>(std::round(rest * rest / dot(products.values, products.values)));
    if (axes > 0) spreads.insert(spreads.end(), axes, std::sqrt(rest / axes));
  }
  if (spreads.empty()) spreads.push_back(1);
  return spreads;
}

} // namespace clusterlab::scores
