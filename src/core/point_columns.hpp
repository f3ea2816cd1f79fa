#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/metric.hpp"

// SIMD goes across points, never across columns, so that each gap has the bits of `MetricSpace::gap`.
namespace clusterlab {

/// How many points are measured to at once. It is the same at every SIMD width, which fixes the order of sums.
constexpr std::size_t blockSize = 8;

/// `block` has `blockSize` points column by column, and `points` any number row by row. Each of those gets its gaps to
/// the block in `gaps`.
void gapsToBlock(Norm norm, std::span<const double> block, std::span<const double> points, double* gaps);

/// Points stored as blocks, to measure to many at once.
class PointColumns {
 public:
  explicit PointColumns(Norm norm) : norm_(norm) {}
  explicit PointColumns(const MetricSpace& space);

  /// Holds these rows of `points` from now on.
  void assign(const Points& points, std::span<const std::uint32_t> rows);

  /// Adds to each of `sums` the length from `point` to one of the points from `first` on, times `weight`.
  void addLengths(std::span<const double> point, double weight, std::size_t first, std::span<double> sums) const;

  /// Gives `lengths` a row for each of `points`, with a column for each point held, and fills those from `first` on.
  /// Each block serves all of `points` while it is in the cache, so this is far quicker in many columns.
  void measure(std::span<const double> points, std::size_t first, Points& lengths) const;

 private:
  Norm norm_;
  std::size_t size_ = 0, columns_ = 0;
  std::vector<double> values_;
};

/// The lengths from each of some points to the later ones. It measures a band of them at a time, so ask in rising
/// order.
class LaterLengths {
 public:
  /// `space` must outlive it.
  explicit LaterLengths(const MetricSpace& space);
  LaterLengths(const MetricSpace& space, std::span<const std::uint32_t> rows);

  /// They last until the next call.
  std::span<double> after(std::size_t place);

 private:
  const Points& points_;
  std::vector<std::uint32_t> rows_;
  PointColumns columns_;
  Points band_, lengths_;
  std::size_t first_ = 0, next_ = 0; ///< the place of the band's first point, and of the first not yet handed out
};

} // namespace clusterlab
