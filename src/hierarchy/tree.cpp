#include "hierarchy/tree.hpp"

#include <algorithm>

namespace clusterlab::hierarchy {

std::vector<Node> members(const Tree& tree, Node node) {
  std::vector<Node> items;
  items.reserve(tree.sizeOf(node));
  for (std::vector<Node> pending{node}; !pending.empty();) {
    const Node next = pending.back();
    pending.pop_back();
    if (tree.isLeaf(next)) {
      items.push_back(next);
    } else {
      pending.push_back(tree.mergeOf(next).b);
      pending.push_back(tree.mergeOf(next).a);
    }
  }
  std::ranges::sort(items);
  return items;
}

LeafOrder leafOrder(const Tree& tree, std::span<const std::uint32_t> flipped) {
  std::vector<bool> isFlipped(tree.merges.size());
  for (const auto merge : flipped)
    if (merge < isFlipped.size()) isFlipped[merge] = true;

  LeafOrder layout{std::vector<Node>(tree.items()), std::vector<std::uint32_t>(tree.root() + 1)};
  for (std::size_t merge = tree.merges.size(); merge-- > 0;) {
    Node left = tree.merges[merge].a;
    Node right = tree.merges[merge].b;
    if (isFlipped[merge]) std::swap(left, right);
    layout.first[left] = layout.first[tree.nodeOf(merge)];
    layout.first[right] = layout.first[left] + tree.sizeOf(left);
  }
  for (Node item = 0; item < tree.items(); ++item) layout.order[layout.first[item]] = item;
  return layout;
}

} // namespace clusterlab::hierarchy
