#pragma once

#include <vector>

#include "hierarchy/tree.hpp"

namespace clusterlab::lab {

/// Where a dendrogram's nodes stand.
struct TreeLayout {
  hierarchy::LeafOrder leaves;
  /// For each node. Leaf i of the order is at i + 0.5, and a merge midway between its branches.
  std::vector<double> places;
  /// Entry i is the greatest height of a merge of at most n / 2^i items.
  std::vector<double> tallest;

  /// A height that the branches of up to `count` leaves stay under, more or less. It is never zero.
  double heightFor(double count) const;
};

TreeLayout layOut(const hierarchy::Tree& tree, hierarchy::LeafOrder leaves);

} // namespace clusterlab::lab
