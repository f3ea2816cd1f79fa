#include "lab/tree_layout.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace clusterlab::lab {

TreeLayout layOut(const hierarchy::Tree& tree, hierarchy::LeafOrder leaves) {
  const std::size_t items = tree.items();
  std::vector<double> places(tree.root() + 1);
  std::vector<double> tallest(std::bit_width(items) + 1);
  for (std::size_t leaf = 0; leaf < items; ++leaf) places[leaf] = leaves.first[leaf] + 0.5;
  std::size_t node = items;
  for (const hierarchy::Merge& merge : tree.merges) {
    places[node++] = (places[merge.a] + places[merge.b]) / 2;
    double& height = tallest[std::bit_width(items / merge.size) - 1];
    height = std::max(height, merge.height);
  }
  for (std::size_t level = tallest.size() - 1; level > 0; --level) {
    tallest[level - 1] = std::max(tallest[level - 1], tallest[level]);
  }
  double above = 1;
  for (double& height : tallest) above = height = height > 0 ? height : above;
  return {std::move(leaves), std::move(places), std::move(tallest)};
}

double TreeLayout::heightFor(double count) const {
  // One level behind the zoom, so that the links above the branches in view show too.
  const double level = std::clamp(std::log2(leaves.order.size() / count) - 1, 0.0, tallest.size() - 2.0);
  const auto whole = static_cast<std::size_t>(level);
  return std::lerp(tallest[whole], tallest[whole + 1], level - whole);
}

} // namespace clusterlab::lab
