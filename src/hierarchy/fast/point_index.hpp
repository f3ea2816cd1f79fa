#pragma once

#include "hierarchy/fast/search_tree.hpp"

namespace clusterlab::hierarchy {

/// One search of an index, which calls `consider` for each point whose gap is below `base + slope *` that point's
/// weight. `consider` may lower both to narrow the rest of the search.
class Seeker {
 public:
  static constexpr std::uint32_t all = std::numeric_limits<std::uint32_t>::max();

  virtual void consider(std::uint32_t point) = 0;
  double base = infinity;
  double slope = 0;
  std::uint32_t limit = all; ///< Until a point is removed, only those with lower numbers are offered.

 protected:
  ~Seeker() = default;
};

/// Finds the points near another, as they move and go. It may offer too many, but never too few.
/// Its leaves are larger in more columns, so where boxes rule out nothing it costs little more than a plain scan.
class PointIndex {
 public:
  /// `positions` must outlive it. Each point has a weight, at first 1, which may only fall.
  PointIndex(const Points& positions, Norm norm);

  /// Offers points other than this one.
  void search(std::uint32_t point, Seeker& seeker);
  /// Call it after a position changes. The point stays in its leaf, whose box grows.
  void moved(std::uint32_t point);
  void weigh(std::uint32_t point, double weight);
  /// The tree is built anew whenever half the points have gone.
  void remove(std::uint32_t point);

 private:
  struct Home {
    std::uint32_t leaf, slot;
  };
  struct Leaf {
    std::uint32_t count = 0;
    float heaviest = 1; ///< or more
  };

  void fill(const std::vector<std::uint32_t>& points, const std::vector<float>& weights);
  void rebuild();
  void scan(std::uint32_t leaf, std::uint32_t point, Seeker& seeker);

  const Points& positions_;
  Norm norm_;
  SearchTree tree_;
  std::size_t left_;
  std::vector<Home> homes_;            ///< by point
  std::vector<Leaf> leaves_;           ///< by node
  std::vector<std::uint32_t> pointAt_; ///< by slot
  std::vector<float> weights_;         ///< by slot
  std::vector<float> gaps_;            ///< to the leaf that is being scanned
};

} // namespace clusterlab::hierarchy
