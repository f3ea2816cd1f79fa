#include "hierarchy/fast/methods.hpp"
#include "hierarchy/fast/near_edges.hpp"

namespace clusterlab::hierarchy {
namespace {

/// In each round every component takes its shortest edge to another. That is usually one of the near edges, and only
/// the points whose floor is below the shortest of those have to search. Points are numbered in the tree's order.
class Boruvka {
 public:
  explicit Boruvka(NearEdges& near)
      : near_(near),
        tree_(near.tree),
        componentOf_(tree_.order.size()),
        shortest_(tree_.order.size(), {.height = infinity}),
        componentOfNode_(tree_.nodes.size()),
        corners_(2 * tree_.points.columns) {
    std::iota(componentOf_.begin(), componentOf_.end(), 0);
  }

  Joins run(const Context& context) {
    const auto forEachLeaf = [&](double from, double to, auto work) {
      for (std::size_t done = 0; done < tree_.leaves.size(); ++done) {
        if (done % 64 == 0) context.progress(from + (to - from) * done / tree_.leaves.size());
        work(tree_.leaves[done]);
      }
    };
    near_.edges.reserve(4 * componentOf_.size());
    forEachLeaf(0, 0.6, [&](std::uint32_t leaf) { near_.addFrom(leaf); });
    Joins edges;
    edges.reserve(componentOf_.size());
    for (double left = 0.4; shortest_.size() > 1; left *= 0.75) {
      offerNearEdges();
      labelNodes();
      forEachLeaf(1 - left, 1 - 0.75 * left, [&](std::uint32_t leaf) { searchFrom(leaf); });
      joinComponents(edges);
    }
    for (Join& edge : edges) edge = {tree_.order[edge.a], tree_.order[edge.b], edge.height};
    return edges;
  }

 private:
  static constexpr std::uint32_t mixed = std::numeric_limits<std::uint32_t>::max();

  /// Also drops those that now lie within a component. In parts, since a browser optimises only between calls.
  void offerNearEdges() {
    const std::span edges = near_.edges;
    Join* kept = edges.data();
    for (std::size_t at = 0; at < edges.size(); at += 1024)
      kept = offerAndKeep(edges.subspan(at, std::min<std::size_t>(1024, edges.size() - at)), kept);
    near_.edges.resize(kept - edges.data());
  }

  [[gnu::noinline]] Join* offerAndKeep(std::span<const Join> edges, Join* kept) {
    const std::uint32_t* const componentOf = componentOf_.data();
    Join* const first = kept;
    for (const Join edge : edges) {
      *kept = edge;
      kept += componentOf[edge.a] != componentOf[edge.b];
    }
    for (const Join& edge : std::span(first, kept)) offer(edge);
    return kept;
  }

  /// To the components at both ends.
  void offer(const Join& edge) {
    for (Join* shortest : {&shortest_[componentOf_[edge.a]], &shortest_[componentOf_[edge.b]]})
      if (edge.height < shortest->height) *shortest = edge;
  }

  double reachOf(std::uint32_t point) const { return shortest_[componentOf_[point]].height; }

  [[gnu::noinline]] void labelNodes() {
    for (std::size_t index = componentOfNode_.size(); index-- > 0;) {
      const KdNode node = tree_.nodes[index];
      const auto parts = node.isLeaf() ? std::span(componentOf_).subspan(node.begin, node.size())
                                       : std::span(componentOfNode_).subspan(node.left, 2);
      const bool uniform = std::ranges::all_of(parts, [&](std::uint32_t part) { return part == parts[0]; });
      componentOfNode_[index] = uniform ? parts[0] : mixed;
    }
  }

  [[gnu::noinline]] void searchFrom(std::uint32_t leaf) {
    const KdNode own = tree_.nodes[leaf];
    std::array<std::uint32_t, lanes> room;
    std::size_t count = 0;
    for (std::uint32_t point = own.begin; point < own.end; ++point) {
      room[count] = point;
      count += near_.floors[point] < reachOf(point);
    }
    if (count == 0) return;
    const std::span seekers(room.data(), count);

    const std::size_t columns = tree_.points.columns;
    double *const low = corners_.data(), *const high = low + columns;
    std::uint32_t component = componentOf_[seekers[0]];
    std::fill(low, high, infinity);
    std::fill_n(high, columns, -infinity);
    for (const std::uint32_t point : seekers) {
      if (componentOf_[point] != component) component = mixed - 1;
      for (std::size_t column = 0; column < columns; ++column) {
        low[column] = lesser(low[column], tree_.points[point][column]);
        high[column] = greater(high[column], tree_.points[point][column]);
      }
    }
    // A point's new floor is the nearest that any other component may be, which often spares it later rounds.
    for (const std::uint32_t point : seekers) near_.floors[point] = infinity;
    const double skipped = tree_.around(
        leaf, low, high, [&](std::uint32_t node) { return componentOfNode_[node] == component; },
        [&](std::uint32_t other, double /*gap*/) {
          double reach = 0;
          for (const std::uint32_t point : seekers) {
            if (componentOf_[point] != componentOfNode_[other])
              near_.floors[point] = lesser(near_.floors[point], offerEdges(point, other));
            reach = greater(reach, reachOf(point));
          }
          return reach;
        });
    for (const std::uint32_t point : seekers) near_.floors[point] = lesser(near_.floors[point], skipped);
  }

  /// Offers the edges from a point to the other components in a leaf, and returns a gap that none is below.
  double offerEdges(std::uint32_t from, std::uint32_t leaf) {
    const double* const point = tree_.points[from].data();
    if (const double toBox = tree_.gapTo(leaf, point); toBox >= reachOf(from)) return toBox;
    const KdNode node = tree_.nodes[leaf];
    std::array<float, lanes> gaps;
    const FloatBound bound = tree_.measure(point, leaf, node.size(), gaps.data());
    // Such floats order as their bits do, and whole numbers are compared without a branch.
    const auto reach = std::bit_cast<std::uint32_t>(bound.above(reachOf(from)));
    auto least = std::bit_cast<std::uint32_t>(SearchTree::beyondAll);
    for (std::uint32_t to = node.begin, own = componentOf_[from]; to < node.end; ++to) {
      const auto gap = std::bit_cast<std::uint32_t>(gaps[to - node.begin]) | -std::uint32_t{componentOf_[to] == own};
      if (gap < reach) offer({from, to, near_.gap(from, to)});
      least = std::min(least, gap);
    }
    return greater(reachOf(from), bound.below(std::bit_cast<float>(least)));
  }

  /// Edges that would close a cycle are all equally long, so it does not matter which is left out.
  [[gnu::noinline]] void joinComponents(Joins& edges) {
    DisjointSets sets(shortest_.size());
    for (const Join& edge : shortest_) {
      const auto a = sets.rootOf(componentOf_[edge.a]), b = sets.rootOf(componentOf_[edge.b]);
      if (a == b) continue;
      sets.unite(a, b);
      edges.push_back(edge);
    }
    std::vector<std::uint32_t> renumbered(shortest_.size());
    std::uint32_t count = 0;
    for (std::uint32_t component = 0; component < renumbered.size(); ++component) {
      const auto root = sets.rootOf(component);
      renumbered[component] = root == component ? count++ : renumbered[root];
    }
    for (auto& component : componentOf_) component = renumbered[component];
    shortest_.assign(count, {.height = infinity});
  }

  NearEdges& near_;
  SearchTree& tree_;
  std::vector<std::uint32_t> componentOf_;     ///< for each point
  Joins shortest_;                             ///< for each component
  std::vector<std::uint32_t> componentOfNode_; ///< or `mixed`
  std::vector<double> corners_;                ///< of the box around the points that are searching
};

} // namespace

Joins boruvka(NearEdges& near, const Context& context) { return Boruvka(near).run(context); }

} // namespace clusterlab::hierarchy
