#include "kmeans/cost.hpp"

#include <algorithm>
#include <utility>

#include "core/simd.hpp"
#include "kmeans/assigner.hpp"

namespace clusterlab::kmeans {
namespace {

/// Two columns go at a time, into two sums.
SimdPair squaresOf(const double* point, const double* mean, std::size_t columns) {
  SimdPair squares{};
  std::size_t column = 0;
  for (; column + 1 < columns; column += 2) {
    const SimdPair offset = SimdPair{point[column], point[column + 1]} - SimdPair{mean[column], mean[column + 1]};
    squares += offset * offset;
  }
  if (column < columns) squares[0] += (point[column] - mean[column]) * (point[column] - mean[column]);
  return squares;
}

/// Not inlined, because a browser optimises a function only between calls.
[[gnu::noinline]] double sumOfChunk(std::size_t begin, std::size_t end, auto termsOf) {
  SimdPair sums{};
  for (std::size_t row = begin; row < end; ++row) sums += termsOf(row);
  return sums[0] + sums[1];
}

/// Rounding errors are carried along (Kahan), so that equally good partitions come out equal to the last few bits.
double sumOver(std::size_t count, auto termsOf) {
  constexpr std::size_t rowsAtOnce = 64;
  double total = 0;
  double lost = 0;
  for (std::size_t begin = 0; begin < count; begin += rowsAtOnce) {
    const double term = sumOfChunk(begin, std::min(count, begin + rowsAtOnce), termsOf) + lost;
    const double before = std::exchange(total, total + term);
    lost = term - (total - before);
  }
  return total;
}

} // namespace

double costOf(const Points& points, const Labels& labels, const Points& centroids, Variant variant) {
  if (variant.squares()) {
    return sumOver(labels.size(), [&](std::size_t row) {
      return squaresOf(points[row].data(), centroids[labels[row]].data(), points.columns);
    });
  }
  const Norm norm = traitsOf(variant.metric).norm;
  return sumOver(labels.size(), [&](std::size_t row) {
    return SimdPair{lengthOf(norm, gapBetween(norm, points[row], centroids[labels[row]])), 0};
  });
}

} // namespace clusterlab::kmeans
