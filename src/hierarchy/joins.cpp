#include "hierarchy/joins.hpp"

#include <algorithm>

#include "hierarchy/checks.hpp"
#include "hierarchy/disjoint_sets.hpp"

namespace clusterlab::hierarchy {

Tree treeOf(Joins joins, Linkage linkage, double unit) {
  if (!canInvert(linkage)) std::ranges::stable_sort(joins, {}, &Join::height);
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
