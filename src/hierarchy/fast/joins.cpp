#include "hierarchy/fast/joins.hpp"

#include "core/stretches.hpp"
#include "hierarchy/checks.hpp"

namespace clusterlab::hierarchy {
namespace {

constexpr int digitBits = 11;

/// One pass of a radix sort.
[[gnu::noinline]] void sortByDigit(Joins& joins, Joins& spare, int shift) {
  std::array<std::uint32_t, 1 << digitBits> starts{};
  const auto startOf = [shift, &starts](const Join& join) -> std::uint32_t& {
    return starts[bitsOf(std::abs(join.height)) >> shift & ((1 << digitBits) - 1)];
  };
  const Join* const from = joins.data();
  inStretches(joins.size(), 1, [=](std::size_t at) { ++startOf(from[at]); });
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
  inStretches(joins.size(), 1, [=, to = spare.data()](std::size_t at) { to[startOf(from[at])++] = from[at]; });
  joins.swap(spare);
}

/// Rounding can put a join just below one that it builds on, and sorting would then swap the two.
void raiseAboveParts(Joins& joins) {
  DisjointSets sets(joins.size() + 1);
  std::vector<double> heights(joins.size() + 1);
  for (Join& join : joins) {
    const auto a = sets.rootOf(join.a), b = sets.rootOf(join.b);
    heights[sets.unite(a, b)] = join.height = std::max({join.height, heights[a], heights[b]});
  }
}

} // namespace

void sortByHeight(Joins& joins) {
  Joins spare(joins.size());
  // The leading three digits tell nearly all heights apart.
  constexpr int lowBits = 63 - 3 * digitBits;
  for (int shift = lowBits; shift < 63; shift += digitBits) sortByDigit(joins, spare, shift);
  const auto keyOf = [](const Join& join) { return bitsOf(std::abs(join.height)); };
  for (auto first = joins.begin(), last = first; first != joins.end(); first = last) {
    bool sorted = true;
    for (++last; last != joins.end() && keyOf(*last) >> lowBits == keyOf(*first) >> lowBits; ++last)
      sorted = sorted && keyOf(last[-1]) <= keyOf(*last);
    if (!sorted) std::ranges::stable_sort(first, last, {}, keyOf);
  }
}

Tree treeOf(Joins joins, Linkage linkage, double unit) {
  if (!canInvert(linkage)) {
    // Joins that swap are of clusters that are all equally far apart. That is harmless unless the distance of two
    // clusters depends on the order in which each was built.
    if (traitsOf(linkage).halves || measures(linkage, Measure::FormulaOnly)) raiseAboveParts(joins);
    sortByHeight(joins);
  }
  Tree tree{std::vector<Merge>(joins.size())};
  DisjointSets sets(tree.items());
  struct Subtree {
    Node node;
    std::uint32_t size;
  };
  std::vector<Subtree> clusters(tree.items());
  for (Node item = 0; item < clusters.size(); ++item) clusters[item] = {item, 1};
  inStretches(joins.size(), 4, [&](std::size_t merge) {
    const auto rootA = sets.rootOf(joins[merge].a), rootB = sets.rootOf(joins[merge].b);
    const Subtree a = clusters[rootA], b = clusters[rootB];
    tree.merges[merge] = {std::min(a.node, b.node), std::max(a.node, b.node), checkedHeight(joins[merge].height * unit),
                          a.size + b.size};
    clusters[sets.unite(rootA, rootB)] = {tree.nodeOf(merge), a.size + b.size};
  });
  return tree;
}

} // namespace clusterlab::hierarchy
