#include "hierarchy/joins.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "hierarchy/branchless.hpp"
#include "hierarchy/checks.hpp"
#include "hierarchy/disjoint_sets.hpp"

namespace clusterlab::hierarchy {

namespace {

constexpr int digitBits = 11;

/// One pass of a radix sort.
[[gnu::noinline]] void sortByDigit(Joins& joins, Joins& spare, int shift) {
  const auto digitOf = [&](const Join& join) {
    return bitsOf(std::abs(join.height)) >> shift & ((1 << digitBits) - 1);
  };
  std::array<std::uint32_t, 1 << digitBits> starts{};
  for (const Join& join : joins) ++starts[digitOf(join)];
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
  for (const Join& join : joins) spare[starts[digitOf(join)]++] = join;
  joins.swap(spare);
}

void sortByHeight(Joins& joins) {
  Joins spare(joins.size());
  for (int shift = 0; shift < 64; shift += digitBits) sortByDigit(joins, spare, shift);
}

} // namespace

Tree treeOf(Joins joins, Linkage linkage, double unit) {
  if (!canInvert(linkage)) sortByHeight(joins);
  Tree tree{std::vector<Merge>(joins.size())};
  DisjointSets sets(tree.items());
  std::vector<Node> nodeOf(tree.items());
  std::iota(nodeOf.begin(), nodeOf.end(), 0);
  for (std::size_t merge = 0; merge < joins.size(); ++merge) {
    const auto rootA = sets.rootOf(joins[merge].a), rootB = sets.rootOf(joins[merge].b);
    const Node a = std::min(nodeOf[rootA], nodeOf[rootB]), b = std::max(nodeOf[rootA], nodeOf[rootB]);
    tree.merges[merge] = {a, b, checkedHeight(joins[merge].height * unit), tree.sizeOf(a) + tree.sizeOf(b)};
    nodeOf[sets.unite(rootA, rootB)] = tree.nodeOf(merge);
  }
  return tree;
}

} // namespace clusterlab::hierarchy
