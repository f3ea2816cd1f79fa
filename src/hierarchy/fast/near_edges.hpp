#pragma once

#include "hierarchy/fast/search_tree.hpp"

namespace clusterlab::hierarchy {

/// Finds the edges from each point to about its few nearest neighbours, which hold most of a spanning tree.
/// It takes four points of a leaf at a time, without a branch for any pair. Points are numbered in the tree's order.
class NearEdges {
 public:
  explicit NearEdges(const MetricSpace& space);

  /// Whether a spanning tree is found sooner from these edges than by measuring all pairs. It counts the work of
  /// searching from a few leaves, so the answer follows from the points alone.
  bool beatsAllPairs();

  /// Adds the edges of a leaf's points, and sets their floors.
  void addFrom(std::uint32_t leaf);

  double gap(std::uint32_t a, std::uint32_t b) const { return gapBetween(norm_, tree.points[a], tree.points[b]); }

  SearchTree tree;
  Joins edges;                ///< with exact gaps as heights
  std::vector<double> floors; ///< for each point: no edge of it that is shorter is left out

 private:
  // Four on every platform, so that all find the same edges.
  static constexpr std::uint32_t width = 4;
  using Four = xsimd::make_sized_batch_t<float, width>;
  /// A gap in floats, whose last bits give way to the number of the point at its other end.
  using Keys = xsimd::make_sized_batch_t<std::int32_t, width>;
  static constexpr std::size_t ranks = 6;

  void addLeaf(std::uint32_t leaf);
  float* cornersOf(std::uint32_t leaf) { return &corners_[tree.firstSlot(leaf) / lanes * 2 * tree.points.columns]; }
  void search(std::uint32_t leaf, bool within);
  template <Norm Kind>
  double compare(std::uint32_t own, std::uint32_t other);
  double gapOfKey(std::int32_t key) const { return std::bit_cast<float>(key & ~numberBits_); }

  Norm norm_;
  std::int32_t numberBits_;
  double gapUnit_;
  std::vector<float> corners_; ///< for each leaf, the two sides of its box in each column, as floats
  std::vector<float> queries_;
  /// The least keys of each point of the leaf that is searching, in rising order. A point is its own nearest.
  std::array<std::array<std::int32_t, lanes>, ranks> nearest_;
  double widest_ = 0; ///< the greatest gap across a leaf that this search has met, in floats
  double work_ = 0;
};

} // namespace clusterlab::hierarchy
