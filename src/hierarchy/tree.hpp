#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace clusterlab::hierarchy {

/// An item, or a cluster. With n items, 0 to n - 1 are the items and n + i is made by merge i, as in SciPy.
using Node = std::uint32_t;

/// A row of SciPy's merge table: a < b.
struct Merge {
  Node a = 0;
  Node b = 0;
  double height = 0;
  std::uint32_t size = 0;
  bool operator==(const Merge&) const = default;
};

/// The merges of one or more items, in the order in which they are made.
struct Tree {
  std::vector<Merge> merges;

  std::size_t items() const { return merges.size() + 1; }
  Node root() const { return static_cast<Node>(2 * merges.size()); }
  bool isLeaf(Node node) const { return node < items(); }
  Node nodeOf(std::size_t merge) const { return static_cast<Node>(items() + merge); }
  const Merge& mergeOf(Node node) const { return merges[node - items()]; }
  double heightOf(Node node) const { return isLeaf(node) ? 0 : mergeOf(node).height; }
  std::uint32_t sizeOf(Node node) const { return isLeaf(node) ? 1 : mergeOf(node).size; }
  bool operator==(const Tree&) const = default;
};

/// Whether two distances are equal but for rounding, as 0.3 - 0.2 and 0.1 are.
constexpr bool tied(double a, double b) { return a < b ? b - a <= 1e-12 * a : a - b <= 1e-12 * b; }

/// The items under a node, in ascending order.
std::vector<Node> members(const Tree& tree, Node node);

/// Where a dendrogram puts things. A node covers `sizeOf(node)` places of `order`, from `first[node]` on.
struct LeafOrder {
  std::vector<Node> order;          ///< The items from left to right.
  std::vector<std::uint32_t> first; ///< For each node.
};

/// Each merge has a on the left, as in SciPy, unless its index (from 0) is in `flipped`. Other indices are ignored.
LeafOrder leafOrder(const Tree& tree, std::span<const std::uint32_t> flipped = {});

} // namespace clusterlab::hierarchy
