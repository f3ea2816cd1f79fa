#include "plot/branches.hpp"

#include <cmath>

namespace clusterlab::plot {
namespace {

/// In pixels: a branch with less room than this is not opened.
constexpr float thin = 1.5f;

/// For each pixel along the leaves, the tallest stroke that stands for thin branches there.
class Thicket {
 public:
  Thicket(const Scale& along, const Scale& up)
      : along_(along), ground_(up(0)), strokes_(static_cast<std::size_t>(along.length()) + 1) {}

  void raise(Node node, Position top) {
    const float column = std::floor(top.x - along_.from);
    if (column < 0 || column >= strokes_.size()) return;
    std::optional<Branch>& stroke = strokes_[static_cast<std::size_t>(column)];
    if (stroke && std::abs(stroke->from.y - ground_) >= std::abs(top.y - ground_)) return;
    stroke = Branch{node, node, {along_.from + column, top.y}, {along_.from + column, ground_}};
  }

  void addTo(std::vector<Branch>& branches) const {
    for (const std::optional<Branch>& stroke : strokes_) {
      if (stroke) branches.push_back(*stroke);
    }
  }

 private:
  Scale along_;
  float ground_;
  std::vector<std::optional<Branch>> strokes_;
};

} // namespace

std::vector<Branch> visibleBranches(const hierarchy::Tree& tree, const lab::TreeLayout& layout, std::size_t made,
                                    const Scale& along, const Scale& up) {
  const hierarchy::LeafOrder& leaves = layout.leaves;
  const double pitch = along.length() / (2 * along.range.radius());
  const double level = made == 0 ? 0 : tree.merges[made - 1].height;
  const double ceiling = up.range.padded(0.2).high;
  const auto isInView = [&](Node node) {
    return leaves.first[node] < along.range.high && leaves.first[node] + tree.sizeOf(node) > along.range.low;
  };
  const auto isThin = [&](Node node) { return tree.sizeOf(node) * pitch < thin; };
  const auto isMade = [&](Node node) { return node < tree.nodeOf(made); };
  const auto apexOf = [&](Node node) {
    return Position{along(layout.places[node]), up(std::min(isMade(node) ? tree.heightOf(node) : level, ceiling))};
  };

  std::vector<Branch> branches;
  Thicket thicket(along, up);
  std::vector<Branch> waiting{{.node = tree.root()}};
  while (!waiting.empty()) {
    Branch branch = waiting.back();
    waiting.pop_back();
    const Node node = branch.node;
    branch.to = apexOf(node);
    if (!branch.parent) branch.from = branch.to;
    const bool inView = isInView(node);
    if (!inView || tree.isLeaf(node) || isThin(node)) {
      if (isMade(node)) branches.push_back(branch);
      if (inView && isThin(node)) thicket.raise(node, branch.to);
      continue;
    }

    // A chain sheds one thin branch after another. It is drawn only where it has moved on by a pixel or so.
    const hierarchy::Merge& merge = tree.mergeOf(node);
    const Node smaller = tree.sizeOf(merge.a) < tree.sizeOf(merge.b) ? merge.a : merge.b;
    const bool barelyMoved = std::abs(branch.to.y - branch.from.y) < 1;
    const bool isAside = !isInView(smaller) && (branch.to.x < along.from || branch.to.x > along.to);
    if ((isThin(smaller) || isAside) && barelyMoved && (branch.parent || !isMade(node))) {
      if (!isAside)
        thicket.raise(smaller, {along(layout.places[smaller]), isMade(node) ? branch.to.y : apexOf(smaller).y});
      waiting.push_back({smaller == merge.a ? merge.b : merge.a, branch.parent, branch.from});
      continue;
    }
    if (isMade(node)) branches.push_back(branch);
    for (const Node child : {merge.b, merge.a}) {
      waiting.push_back({child, isMade(node) ? std::optional(node) : std::nullopt, branch.to});
    }
  }
  thicket.addTo(branches);
  return branches;
}

std::pair<Node, Node> childrenOf(const hierarchy::Tree& tree, const hierarchy::LeafOrder& leaves, Node node) {
  const hierarchy::Merge& merge = tree.mergeOf(node);
  return leaves.first[merge.a] < leaves.first[merge.b] ? std::pair(merge.a, merge.b) : std::pair(merge.b, merge.a);
}

bool isUnder(const hierarchy::Tree& tree, const hierarchy::LeafOrder& leaves, Node inner, Node outer) {
  return leaves.first[inner] >= leaves.first[outer] &&
         leaves.first[inner] + tree.sizeOf(inner) <= leaves.first[outer] + tree.sizeOf(outer);
}

} // namespace clusterlab::plot
