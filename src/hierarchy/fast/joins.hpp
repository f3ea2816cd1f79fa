#pragma once

#include <bit>
#include <numeric>

#include "core/simd.hpp"
#include "hierarchy/linkage.hpp"
#include "hierarchy/tree.hpp"

namespace clusterlab::hierarchy {

/// Whether a union is never nearer to a cluster than the nearer of its parts was, whichever merges came before. Then
/// any two mutual nearest neighbours may merge at once, which chains and sweeps rely on.
constexpr bool isReducible(Linkage linkage) { return !canInvert(linkage) && !measures(linkage, Measure::FormulaOnly); }

/// For a linkage that uses centres, the squared distance of two clusters is that of their centres times this.
constexpr double centreFactor(Linkage linkage, double sizeOfA, double sizeOfB) {
  return measures(linkage, Measure::AddedError) ? 2 * sizeOfA * sizeOfB / (sizeOfA + sizeOfB) : 1;
}

/// The reverse of `lengthOf`, but for rounding.
inline double gapOf(Norm norm, double length) { return norm == Norm::Angular ? 2 * length : gapTerm(norm, length); }

/// Has the bits of `MetricSpace::gap`.
inline double gapBetween(Norm norm, std::span<const double> a, std::span<const double> b) {
  double sum = 0;
  for (std::size_t column = 0; column < a.size(); ++column) sum += gapTerm(norm, a[column] - b[column]);
  return sum;
}

/// Distances order as their bits do.
inline std::uint64_t bitsOf(double distance) { return std::bit_cast<std::uint64_t>(distance); }

/// A merge as an algorithm finds it: any one item of each cluster, and how far apart the clusters are.
struct Join {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  double height = 0;
};
using Joins = std::vector<Join>;

/// Which items are joined so far (union-find).
class DisjointSets {
 public:
  explicit DisjointSets(std::size_t items) : parent_(items) { std::iota(parent_.begin(), parent_.end(), 0); }

  std::uint32_t rootOf(std::uint32_t item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  /// Unites the sets of two roots, and returns the root of the union. A root is the least item of its set.
  std::uint32_t unite(std::uint32_t a, std::uint32_t b) { return a < b ? parent_[b] = a : parent_[a] = b; }

 private:
  std::vector<std::uint32_t> parent_;
};

/// Equal ones keep their order.
void sortByHeight(Joins& joins);

/// Makes a tree of joins whose heights are in `unit`s. They merge from the lowest up, unless the linkage can invert.
Tree treeOf(Joins joins, Linkage linkage, double unit);

} // namespace clusterlab::hierarchy
