#include "data/projection.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "core/by_columns.hpp"
#include "core/stretches.hpp"
#include "data/leading_eigen.hpp"
#include "data/moments.hpp"

namespace clusterlab::data {
namespace {

double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void subtractMean(std::span<double> vector) {
  const double sum = std::accumulate(vector.begin(), vector.end(), 0.0);
  for (double& value : vector) value -= sum / vector.size();
}

std::array<double, 2> shares(const LeadingEigen& leading, double total) {
  if (total <= 0) return {};
  // Distances that are not Euclidean have negative eigenvalues, so the leading two can exceed the trace.
  total = std::max(total, leading.values[0] + leading.values[1]);
  return {leading.values[0] / total, leading.values[1] / total};
}

/// For a few points of very many columns. The products of the points with each other make a small matrix with the
/// scatter's eigenvalues, and its eigenvectors weight the points to give the axes.
LeadingEigen leadingByRows(const Points& points, std::span<const double> means, double shrink) {
  constexpr std::size_t blockColumns = 128;
  const std::size_t count = points.size();
  const auto centred = [&](std::size_t row, std::size_t column) {
    return (points[row][column] - means[column]) * shrink;
  };
  Points products{count, std::vector<double>(count * count)}, block{count, std::vector<double>(blockColumns * count)};
  for (std::size_t first = 0; first < points.columns; first += blockColumns) {
    for (std::size_t row = 0; row < count; ++row) {
      for (std::size_t at = 0; at < blockColumns; ++at)
        block[at][row] = first + at < points.columns ? centred(row, first + at) : 0;
    }
    for (std::size_t row = 0; row < count; ++row) {
      const std::span<double> sums = products[row];
      for (std::size_t at = 0; at < blockColumns; at += 4) {
        const std::span<const double> a = block[at], b = block[at + 1], c = block[at + 2], d = block[at + 3];
        const std::array own{a[row], b[row], c[row], d[row]};
        for (std::size_t other = 0; other <= row; ++other)
          sums[other] += (own[0] * a[other] + own[1] * b[other]) + (own[2] * c[other] + own[3] * d[other]);
      }
    }
  }
  for (std::size_t row = 0; row < count; ++row) {
    for (std::size_t other = 0; other < row; ++other) products[other][row] = products[row][other];
  }
  LeadingEigen leading = leadingEigen(count, [&](const Points& vectors, Points& images) {
    for (std::size_t at = 0; at < 2 * count; ++at) images.values[at] = dot(products[at % count], vectors[at / count]);
  });

  Points axes{points.columns, std::vector<double>(2 * points.columns)};
  for (std::size_t axis = 0; axis < 2 && leading.values[axis] > 0; ++axis) {
    const std::span<double> direction = axes[axis];
    for (std::size_t row = 0; row < count; ++row) {
      const double weight = leading.vectors[axis][row] / std::sqrt(leading.values[axis]);
      for (std::size_t column = 0; column < points.columns; ++column)
        direction[column] += weight * centred(row, column);
    }
    if (std::ranges::max(direction) < -std::ranges::min(direction))
      std::ranges::transform(direction, direction.begin(), std::negate());
  }
  leading.vectors = std::move(axes);
  return leading;
}

/// Enough rows that no sum waits for its last addition.
constexpr std::size_t bandSize = 4;

/// Adds a band of centred rows' part of the scatter times two vectors, whose entries come in `pairs`.
/// Not inlined, because a browser optimises a function only between calls.
[[gnu::noinline]] void addScatter(const double* band, std::span<const SimdPair> pairs, double* first, double* second) {
  const std::size_t columns = pairs.size();
  std::array<SimdPair, bandSize> along{};
  for (std::size_t column = 0; column < columns; ++column) {
#pragma GCC unroll 4
    for (std::size_t row = 0; row < bandSize; ++row) along[row] += band[row * columns + column] * pairs[column];
  }
  forColumns(columns, [&]<class Number> [[gnu::always_inline]] (std::size_t column, Number) {
    auto a = loaded<Number>(first + column), b = loaded<Number>(second + column);
#pragma GCC unroll 4
    for (std::size_t row = 0; row < bandSize; ++row) {
      const auto values = loaded<Number>(band + row * columns + column);
      a += values * along[row][0];
      b += values * along[row][1];
    }
    storeAt(first + column, a);
    storeAt(second + column, b);
  });
}

std::vector<SimdPair> pairsOf(const Points& two) {
  std::vector<SimdPair> pairs(two.columns);
  for (std::size_t column = 0; column < pairs.size(); ++column)
    pairs[column] = SimdPair{two[0][column], two[1][column]};
  return pairs;
}

/// Reads several columns at a time, since they share their lines of the cache.
std::vector<Moments> momentsOfColumns(const Points& points) {
  const std::size_t together = std::min<std::size_t>(8, points.columns);
  std::vector<Moments> moments(points.columns);
  Points columns{points.size(), std::vector<double>(together * points.size())};
  for (std::size_t first = 0; first < points.columns; first += together) {
    const std::size_t count = std::min(together, points.columns - first);
    inStretches(points.size(), count, [&](std::size_t row) {
      for (std::size_t at = 0; at < count; ++at) columns[at][row] = points[row][first + at];
    });
    for (std::size_t at = 0; at < count; ++at) moments[first + at] = momentsOf(columns[at]);
  }
  return moments;
}

} // namespace

Points Projection::project(const Points& others) const {
  Points placed{2, std::vector<double>(others.size() * 2)};
  const std::vector<SimdPair> pairs = pairsOf(axes);
  inStretches(others.size(), others.columns, [&](std::size_t row) {
    SimdPair place{};
    for (std::size_t column = 0; column < std::min(mean.size(), others.columns); ++column)
      place += (others[row][column] - mean[column]) * pairs[column];
    storeAt(placed[row].data(), place);
  });
  return placed;
}

Projection principalComponents(const Points& points) {
  const std::size_t count = points.size();
  std::vector<double> means, deviations;
  for (const auto [mean, deviation] : momentsOfColumns(points)) {
    means.push_back(mean);
    deviations.push_back(deviation);
  }
  const double shrink = 1 / unitFor(deviations);
  Points band{points.columns, std::vector<double>(bandSize * points.columns)};
  const auto timesScatter = [&](const Points& vectors, Points& products) {
    const std::vector<SimdPair> pairs = pairsOf(vectors);
    inStretches((count + bandSize - 1) / bandSize, band.values.size(), [&](std::size_t index) {
      for (std::size_t at = 0, row = index * bandSize; at < bandSize; ++at, ++row) {
        const double* mean = means.data();
        const double* point = row < count ? points[row].data() : mean;
        forColumns(points.columns,
                   [=, to = band[at].data()]<class Number> [[gnu::always_inline]] (std::size_t column, Number) {
                     storeAt(to + column, (loaded<Number>(point + column) - loaded<Number>(mean + column)) * shrink);
                   });
      }
      addScatter(band.values.data(), pairs, products[0].data(), products[1].data());
    });
  };
  const bool isWide = count <= 400 && points.columns > 1'000;
  LeadingEigen leading = isWide ? leadingByRows(points, means, shrink) : leadingEigen(points.columns, timesScatter);

  double total = 0;
  for (const double deviation : deviations) total += (deviation * shrink) * (deviation * shrink) * (count - 1.0);
  Projection projection{.share = shares(leading, total), .mean = std::move(means), .axes = std::move(leading.vectors)};
  projection.points = projection.project(points);
  return projection;
}

Projection classicalScaling(const DistanceMatrix& distances) {
  const std::size_t size = distances.size;
  const double unit = unitFor(distances.condensed);
  const double shrink = 1 / unit;
  // The doubly centred matrix −½ J D² J is applied to vectors, never stored.
  const auto timesGram = [&](Points vectors, Points& products) {
    const std::span<double> u = vectors[0], v = vectors[1], p = products[0], q = products[1];
    subtractMean(u);
    subtractMean(v);
    const double* distance = distances.condensed.data();
    for (std::size_t a = 0; a < size; ++a) {
      double sumP = 0, sumQ = 0;
      for (std::size_t b = a + 1; b < size; ++b, ++distance) {
        const double entry = -0.5 * (*distance * shrink) * (*distance * shrink);
        sumP += entry * u[b];
        sumQ += entry * v[b];
        p[b] += entry * u[a];
        q[b] += entry * v[a];
      }
      p[a] += sumP;
      q[a] += sumQ;
    }
    subtractMean(p);
    subtractMean(q);
  };
  const LeadingEigen leading = leadingEigen(size, timesGram);

  double total = 0;
  for (const double distance : distances.condensed) total += (distance * shrink) * (distance * shrink) / size;
  Projection projection{.points = {2, std::vector<double>(size * 2)}, .share = shares(leading, total)};
  for (std::size_t item = 0; item < size; ++item) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      projection.points[item][axis] = leading.vectors[axis][item] * std::sqrt(leading.values[axis]) * unit;
    }
  }
  return projection;
}

} // namespace clusterlab::data
