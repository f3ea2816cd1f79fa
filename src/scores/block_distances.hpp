#pragma once

#include "core/distances.hpp"
#include "kmeans/block.hpp"
#include "scores/members.hpp"

namespace clusterlab::scores {

/// Euclidean distances from a block of places to the later ones, which also count for those.
class BlockDistances {
 public:
  using Lanes = kmeans::Lanes;

  /// `known`, if given, has the distances between `points`, and is read in place of measuring.
  BlockDistances(const Points& points, const RowList& rows, const DistanceMatrix* known);

  /// Blocks come in rising order.
  void load(std::size_t first, std::size_t last);

  /// For each point of the block, the sum of its distances to these places.
  Lanes sumTo(std::size_t begin, std::size_t end) {
    Lanes sums(0);
    for (; begin < end; begin += stretch) addStretch(begin, std::min(stretch, end - begin), sums);
    return sums;
  }

  /// The sum of the distances to a place from the blocks before it, since it was last taken.
  double takeSumAt(std::size_t place) { return std::exchange(toCluster_[place], Lanes(0)).sum(); }

 private:
  static constexpr std::size_t stretch = 128;

  std::size_t placeOf(std::size_t lane) const { return std::min(first_ + lane, last_ - 1); }

  /// Not inlined, because a browser optimises a function only between calls.
  [[gnu::noinline]] void addStretch(std::size_t begin, std::size_t count, Lanes& sums);

  const Points& points_;
  const RowList& rows_;
  const DistanceMatrix* known_;
  // Narrow points are measured from the block as they are needed.
  Points grouped_;
  std::vector<double> block_;
  // Wide ones take longer to fetch than to measure, so a band of blocks is measured at once.
  std::optional<PointColumns> wide_;
  Points band_;
  std::size_t bandFirst_ = 0;
  std::vector<Lanes> toCluster_;
  std::size_t first_ = 0, last_ = 0;
  Lanes present_;
};

} // namespace clusterlab::scores
