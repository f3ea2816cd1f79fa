#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/points.hpp"

namespace clusterlab {

struct KdNode {
  std::uint32_t begin = 0; ///< the node holds rows begin to end - 1 of its tree's `points`
  std::uint32_t end = 0;
  std::uint32_t left = 0; ///< the children are left and left + 1, and come after their parent; 0 in a leaf

  bool isLeaf() const { return left == 0; }
  std::uint32_t size() const { return end - begin; }
};

enum class KdCuts {
  Grid, ///< Halves space, so that counting sorts can build it. Its depth has no small bound.
  Even, ///< Keeps near the middle of the points. In many columns a grid would peel them off a few at a time.
};

struct KdTree {
  /// `source` must be finite and not empty. Every leaf gets 1 to `leafSize` points.
  KdTree(const Points& source, std::size_t leafSize, KdCuts cuts = KdCuts::Grid);

  /// The corners of the tightest box around a node's points.
  std::span<const double> low(std::size_t node) const { return boxes[2 * node]; }
  std::span<const double> high(std::size_t node) const { return boxes[2 * node + 1]; }

  Points points;                    ///< in tree order
  std::vector<std::uint32_t> order; ///< the source row of each
  std::vector<KdNode> nodes;        ///< the root is first
  Points boxes;
};

} // namespace clusterlab
