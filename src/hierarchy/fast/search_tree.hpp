#pragma once

#include "core/kd_tree.hpp"
#include "hierarchy/fast/joins.hpp"

namespace clusterlab::hierarchy {

/// A bound on a gap that still holds if the length is off by `error`, and the gap by a little rounding:
/// (√gap + error)² is at most gap × (1 + 2⁻¹⁴) + error² × (1 + 2¹⁴).
constexpr double reachMargin = 1.0001;
inline double reachPadding(Norm norm, double error) { return 17'000 * gapTerm(norm, error); }

/// A gap in floats is below the true one times `scale`, plus `padding`.
struct FloatBound {
  double scale, padding;
  float above(double gap) const { return static_cast<float>(gap * scale + padding); }
  double below(double inFloats) const { return (inFloats - padding) / scale; }
};

/// A leaf has whole blocks of this many slots. A block has the floats of each column in turn.
constexpr std::uint32_t lanes = 16;

/// A k-d tree that is searched from a leaf outwards. Each leaf also holds its points as floats, which halve the work
/// but only ever choose what is worth measuring exactly. They count from a point of that leaf, so they stay fine
/// however far the leaves are from one another.
class SearchTree : public KdTree {
 public:
  static constexpr float beyondAll = 1e10F;

  /// The slots start empty, which puts them farther from any point than `beyondAll`.
  SearchTree(const Points& source, Norm norm, std::size_t leafSize);

  std::size_t slotCount() const { return floats_.size() / points.columns; }
  std::uint32_t firstSlot(std::uint32_t leaf) const { return links_[leaf].firstSlot; }
  /// The slot's first column. Each next one is `lanes` further on.
  float* floatsAt(std::size_t slot) { return &floats_[(slot - slot % lanes) * points.columns + slot % lanes]; }
  void store(std::uint32_t leaf, std::size_t slot, const double* position);

  const double* origin(std::uint32_t leaf) const { return points[(nodes[leaf].begin + nodes[leaf].end) / 2].data(); }
  float floatOf(double difference) const { return static_cast<float>(difference * scale_); }
  /// What a gap is multiplied by in floats.
  double gapScale() const { return gapTerm(norm_, scale_); }
  /// How floats measure between places that are up to this gap, in floats, from their origin.
  FloatBound boundWithin(double fromOrigin) const {
    return {gapScale() * (reachMargin + points.columns * 0x1p-21), reachPadding(norm_, 0x1p-21) * fromOrigin + 1e-30};
  }

  /// Fills `gaps` with those from a position to the first `count` slots of a leaf, and on to the end of their block.
  FloatBound measure(const double* position, std::uint32_t leaf, std::size_t count, float* gaps);

  /// From now on searches take this position to be in the leaf.
  void enclose(std::uint32_t leaf, const double* position);

  /// From a position to a node's box, or 0 for the root.
  double gapTo(std::uint32_t node, const double* position) const {
    return node == 0 ? 0 : gapsTo(node, position, position)[~node & 1];
  }

  /// Calls `visit(leaf, gap)` for this leaf and then the others, roughly nearest first to the box between two corners.
  /// It leaves out the nodes that it `ignores`, and skips those at or beyond the reach that the last visit returned.
  /// Returns the least gap that it skipped.
  double around(std::uint32_t leaf, const double* least, const double* most, auto ignores, auto visit) {
    Pending next{0, leaf};
    Pending* const bottom = pending_.data();
    Pending* top = bottom;
    double reach = infinity, skipped = infinity;
    for (std::uint32_t searched = leaf;;) {
      if (next.gap >= reach) {
        skipped = lesser(skipped, next.gap);
      } else if (const std::uint32_t left = nodes[next.node].left) {
        const auto gaps = gapsTo(left, least, most);
        const double toLeft = ignores(left) ? infinity : gaps[0], toRight = ignores(left + 1) ? infinity : gaps[1];
        const bool rightFirst = toRight < toLeft;
        *top = {greater(toLeft, toRight), left + !rightFirst};
        skipped = lesser(skipped, top->gap < reach ? infinity : top->gap);
        top += top->gap < reach;
        next = {lesser(toLeft, toRight), left + rightFirst};
        continue;
      } else {
        reach = visit(next.node, next.gap);
      }
      if (top != bottom) {
        next = *--top;
        continue;
      }
      if (searched == 0) return skipped;
      const std::uint32_t sibling = searched - 1 + searched % 2 * 2;
      next = {ignores(sibling) ? infinity : gapsTo(sibling, least, most)[~sibling & 1], sibling};
      searched = links_[searched].parent;
    }
  }
  double around(std::uint32_t leaf, const double* least, const double* most, auto visit) {
    return around(leaf, least, most, [](std::uint32_t) { return false; }, visit);
  }

  std::vector<std::uint32_t> leaves; ///< in the order of their points

 private:
  struct Links {
    std::uint32_t parent, firstSlot;
  };
  struct Pending {
    double gap;
    std::uint32_t node;
  };

  void adopt(std::uint32_t parent, std::uint32_t child);
  /// In `sides_`, where a node's pair of siblings begins.
  std::size_t pairOf(std::uint32_t node) const { return std::size_t{node - 1} / 2 * 4 * points.columns; }

  /// From the box between two corners to those of a node and its sibling, the left one first. Rounding never makes
  /// a box seem farther than a point in it, because both sums take the same steps.
  SimdPair gapsTo(std::uint32_t node, const double* least, const double* most) const {
    const double* sides = &sides_[pairOf(node)];
    const auto term = [&](std::size_t column) {
      const auto apart = xsimd::max(TwoDoubles::load_unaligned(sides + 4 * column) - most[column],
                                    least[column] - TwoDoubles::load_unaligned(sides + 4 * column + 2));
      return gapTerm(norm_, xsimd::max(apart, TwoDoubles(0.0)));
    };
    TwoDoubles sums = term(0);
    for (std::size_t column = 1; column < points.columns; ++column) sums += term(column);
    return std::bit_cast<SimdPair>(sums);
  }

  Norm norm_;
  double scale_;
  std::vector<double> sides_; ///< for each pair of siblings and column: the low side of each box, then the high ones
  std::vector<Links> links_;
  std::vector<float> floats_, query_;
  std::vector<float> lengths_; ///< for each slot, its gap from the origin
  std::vector<Pending> pending_;
};

} // namespace clusterlab::hierarchy
