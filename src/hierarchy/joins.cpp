#include "hierarchy/joins.hpp"

#include <algorithm>

#include "hierarchy/checks.hpp"
#include "hierarchy/disjoint_sets.hpp"

namespace clusterlab::hierarchy {

void sortByHeight(std::span<Join> joins) { std::ranges::stable_sort(joins, {}, &Join::height); }

Tree treeOf(const Joins& joins, Linkage linkage, double unit) {
  Tree tree{std::vector<Merge>(joins.size())};
  DisjointSets sets(tree.items());
  std::vector<Node> nodeOf(tree.items());
  std::iota(nodeOf.begin(), nodeOf.end(), 0);
  double height = 0;
  for (std::size_t merge = 0; merge < joins.size(); ++merge) {
    const auto rootA = sets.rootOf(joins[merge].a), rootB = sets.rootOf(joins[merge].b);
    const Node a = std::min(nodeOf[rootA], nodeOf[rootB]), b = std::max(nodeOf[rootA], nodeOf[rootB]);
    // Rounding must not pass for an inversion.
    height = std::max(checkedHeight(joins[merge].height * unit), canInvert(linkage) ? 0 : height);
    tree.merges[merge] = {a, b, height, tree.sizeOf(a) + tree.sizeOf(b)};
    nodeOf[sets.unite(rootA, rootB)] = tree.nodeOf(merge);
  }
  return tree;
}

} // namespace clusterlab::hierarchy
