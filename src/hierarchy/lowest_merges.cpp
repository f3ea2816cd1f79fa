#include "hierarchy/lowest_merges.hpp"

#include <bit>
#include <numeric>
#include <queue>

#include "core/random.hpp"
#include "hierarchy/short_edges.hpp"

namespace clusterlab::hierarchy {
namespace {

/// Kruskal's algorithm, widened to other linkages. Two groups are never nearer than their nearest rows, so they need
/// not be measured until the sweep up the edges comes to one between them. Then they wait for their own height.
class Sweep {
 public:
  Sweep(RowGroups& groups, std::size_t rows, double ceiling)
      : groups_(groups), ceiling_(ceiling), nodes_(rows), measured_(std::bit_ceil(4 * rows)) {
    std::iota(nodes_.begin(), nodes_.end(), 0);
  }

  /// Stops early once it has read `mostReads` entries of the matrix.
  Joins run(const Joins& edges, std::uint64_t mostReads) && {
    for (auto edge = edges.begin(); reads_ <= mostReads;) {
      const bool edgesLeft = edge != edges.end();
      if (!waiting_.empty() && (!edgesLeft || waiting_.top().distance <= edge->height)) {
        takeWaiting();
      } else if (edgesLeft) {
        takeEdge(*edge++);
      } else {
        break;
      }
    }
    return std::move(joins_);
  }

 private:
  struct Waiting {
    double distance;
    std::uint64_t nodes;
    std::uint32_t a, b;

    bool operator>(const Waiting& other) const {
      return distance > other.distance || (distance == other.distance && nodes > other.nodes);
    }
  };

  [[gnu::noinline]] void takeEdge(const Join& edge) {
    const std::uint32_t a = groups_.groupOf(edge.a), b = groups_.groupOf(edge.b);
    if (a == b) return;
    if (groups_.nearestRowsDecide(a, b)) return merge({a, b, edge.height});
    measure(a, b);
  }

  [[gnu::noinline]] void takeWaiting() {
    const Waiting pair = waiting_.top();
    waiting_.pop();
    const std::uint32_t a = groups_.groupOf(pair.a), b = groups_.groupOf(pair.b);
    if (a == b) return;
    if (nodesOf(a, b) == pair.nodes) return merge({a, b, pair.distance});
    measure(a, b);
  }

  void measure(std::uint32_t a, std::uint32_t b) {
    if (a > b) std::swap(a, b); // A pair that waits twice must be the same both times, or the heap's order would show.
    const std::uint64_t nodes = nodesOf(a, b);
    if (std::exchange(measured_[(nodes * goldenRatio >> 32) & (measured_.size() - 1)], nodes) == nodes) return;
    reads_ += groups_.readsFor(a, b);
    if (const double distance = groups_.distance(a, b); distance <= ceiling_) waiting_.push({distance, nodes, a, b});
  }

  void merge(const Join& join) {
    groups_.merge(join.a, join.b, join.height);
    nodes_[groups_.groupOf(join.a)] = nodes_.size() + joins_.size();
    joins_.push_back(join);
  }

  /// Names a pair of groups as they are now.
  std::uint64_t nodesOf(std::uint32_t a, std::uint32_t b) const {
    return std::uint64_t{std::min(nodes_[a], nodes_[b])} << 32 | std::max(nodes_[a], nodes_[b]);
  }

  RowGroups& groups_;
  double ceiling_;
  std::vector<std::uint32_t> nodes_;    ///< for each group, a number that changes when it grows
  std::vector<std::uint64_t> measured_; ///< recent pairs by hash: one that is forgotten is only measured again
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
  std::uint64_t reads_ = 0;
  Joins joins_;
};

} // namespace

void makeLowestMerges(DistanceRows& rows, ClusterMatrix& clusters, Linkage linkage, Joins& joins) {
  const auto [edges, ceiling] = shortEdges(rows);
  RowGroups groups(rows, clusters.sizes, linkage);
  const Joins made = Sweep(groups, rows.size(), ceiling).run(edges, pairCount(rows.size()) / 2);
  for (const Join& join : made) joins.push_back({clusters.items[join.a], clusters.items[join.b], join.height});
  std::move(groups).collapseInto(clusters);
}

} // namespace clusterlab::hierarchy
