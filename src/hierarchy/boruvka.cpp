#include <bit>

#include "hierarchy/boxes.hpp"
#include "hierarchy/components.hpp"
#include "hierarchy/spanning_tree.hpp"

namespace clusterlab::hierarchy {
namespace {

/// In each round every component takes its shortest edge to another. Points go by their places in the tree.
template <class Shape>
class Boruvka {
 public:
  Boruvka(Shape shape, const Points& points)
      : shape_(shape), walk_(shape, points, 16), components_(points.size()), componentOfNode_(walk_.parents.size()) {
    for (std::uint32_t node = 0; node < walk_.parents.size(); ++node)
      if (walk_.tree.nodes[node].isLeaf()) leaves_.push_back(node);
  }

  Joins run(const Context& context) {
    Joins edges;
    edges.reserve(components_.componentOf.size());
    for (double left = 1; components_.shortest.size() > 1; left *= 0.75) {
      labelNodes();
      for (std::size_t done = 0; done < leaves_.size(); ++done) {
        if (done % 256 == 0) context.progress(1 - left + 0.25 * left * done / leaves_.size());
        searchFrom(leaves_[done]);
      }
      components_.join(edges);
    }
    for (Join& edge : edges) edge = {walk_.tree.order[edge.a], walk_.tree.order[edge.b], edge.height};
    return edges;
  }

 private:
  static constexpr std::uint32_t mixed = std::numeric_limits<std::uint32_t>::max();

  [[gnu::noinline]] void labelNodes() {
    for (std::size_t index = componentOfNode_.size(); index-- > 0;) {
      const KdTree::Node node = walk_.tree.nodes[index];
      const auto parts = node.isLeaf() ? std::span(components_.componentOf).subspan(node.begin, node.size())
                                       : std::span(componentOfNode_).subspan(node.left, 2);
      const bool uniform = std::ranges::all_of(parts, [&](std::uint32_t part) { return part == parts[0]; });
      componentOfNode_[index] = uniform ? parts[0] : mixed;
    }
  }

  [[gnu::noinline]] void searchFrom(std::uint32_t leaf) {
    const KdTree::Node own = walk_.tree.nodes[leaf];
    const std::uint32_t component = componentOfNode_[leaf];
    double reach = component == mixed ? compare(own, leaf) : components_.shortest[component].height;
    const double* low = walk_.box(leaf);
    walk_.around(
        leaf, reach,
        [&](std::uint32_t node) {
          if (component != mixed && componentOfNode_[node] == component) return infinity;
          return boxGap(shape_, low, low + shape_.columns, walk_.box(node));
        },
        [&](std::uint32_t other) { reach = compare(own, other); });
  }

  /// Shortens the edges of the points in `own` with those of a leaf, and returns the longest of them.
  double compare(KdTree::Node own, std::uint32_t leaf) {
    const KdTree::Node other = walk_.tree.nodes[leaf];
    const double* box = walk_.box(leaf);
    double longest = 0;
    for (std::uint32_t from = own.begin; from < own.end; ++from) {
      const std::uint32_t component = components_.componentOf[from];
      const double* point = walk_.point(from);
      Join& edge = components_.shortest[component];
      if (component != componentOfNode_[leaf] && boxGap(shape_, point, point, box) < edge.height) {
        std::uint64_t least = bitsOf(edge.height);
        std::uint32_t nearest = mixed;
        for (std::uint32_t to = other.begin; to < other.end; ++to) {
          const std::uint64_t gap = bitsOf(pointGap(shape_, point, walk_.point(to))) |
                                    -static_cast<std::uint64_t>(components_.componentOf[to] == component);
          nearest = gap < least ? to : nearest;
          least = std::min(least, gap);
        }
        if (nearest != mixed) edge = {from, nearest, std::bit_cast<double>(least)};
      }
      longest = greater(longest, edge.height);
    }
    return longest;
  }

  Shape shape_;
  LeafWalk<Shape> walk_;
  std::vector<std::uint32_t> leaves_;
  Components components_;
  std::vector<std::uint32_t> componentOfNode_; ///< or `mixed`
};

} // namespace

Joins boruvka(const MetricSpace& space, const Context& context) {
  if (isPlane(space)) return Boruvka(Plane{}, space.points).run(context);
  return Boruvka(AnyShape{space.points.columns, space.metric}, space.points).run(context);
}

Joins boruvka(const DistanceMatrix& distances, const Context& context) {
  Joins edges;
  double left = 1;
  for (Components components(distances.size); components.shortest.size() > 1; components.join(edges)) {
    components.search(distances);
    context.progress(1 - (left *= 0.8));
  }
  return edges;
}

} // namespace clusterlab::hierarchy
