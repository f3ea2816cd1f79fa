#include <queue>
#include <utility>

#include "core/expect.hpp"
#include "core/random.hpp"
#include "hierarchy/fast/row_groups.hpp"

namespace clusterlab::hierarchy {
namespace {

/// More edges give more merges for each pass over the matrix, but each costs reads out of order.
constexpr std::size_t edgesPerRow = 6;

/// Estimates the distance below which each row has about `edgesPerRow` entries. It sets only how much one sweep does.
double sampledHeight(DistanceRows& rows) {
  constexpr std::size_t rank = 24;
  const std::uint32_t count = rows.size();
  Random random(1);
  std::vector<double> sample((rank + 1) * (count / (2 * edgesPerRow) + 1));
  for (double& value : sample) {
    const std::uint32_t row = random.below(count);
    const std::uint32_t other = (row + 1 + random.below(count - 1)) % count;
    value = rows.between({&row, 1}, {&other, 1})[0];
  }
  std::ranges::nth_element(sample, sample.begin() + rank);
  return sample[rank];
}

/// The least entries of a matrix, in rising order. None is above `ceiling`, and all that are below it are here.
struct ShortEdges {
  Joins edges;
  double ceiling = 0;
};

ShortEdges shortEdges(DistanceRows& rows) {
  const std::size_t wanted = edgesPerRow * rows.size();
  ShortEdges found{.ceiling = sampledHeight(rows)};
  found.edges.reserve(2 * wanted);
  double below = std::nextafter(found.ceiling, infinity);
  for (std::uint32_t row = 0; row + 1 < rows.size(); ++row) {
    rows.addShortEdges(row, below, found.edges);
    if (found.edges.size() <= 3 * wanted) continue;
    // Ties have made them too many.
    sortByHeight(found.edges);
    found.edges.resize(wanted);
    below = found.ceiling = found.edges.back().height;
  }
  sortByHeight(found.edges);
  return found;
}

/// Kruskal's algorithm, for any reducible linkage. It goes up the short edges, and two groups are never nearer than
/// their shortest edge, so it measures them only when it meets an edge between them. The pair then waits in a heap
/// until the sweep reaches its true distance, and merges unless one of the two has grown meanwhile.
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
    if (a > b) std::swap(a, b); // So that a pair that is queued twice rounds alike both times.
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

  /// A key for a pair of groups, which changes when either grows.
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

void DistanceRows::addShortEdges(std::uint32_t row, double below, Joins& edges) {
  const std::span<const double> entries = after(row);
  constexpr std::uint32_t block = 32;
  const auto add = [&](std::uint32_t at) { edges.push_back({row, row + 1 + at, entries[at]}); };
  std::uint32_t at = 0;
  for (; at + block <= entries.size(); at += block) {
    std::uint32_t hits = 0;
    for (std::size_t part = 0; part < block; part += Doubles::size)
      hits |= (Doubles::load_unaligned(&entries[at + part]) < below).mask() << part;
    for (; hits != 0; hits &= hits - 1) add(at + std::countr_zero(hits));
  }
  for (; at < entries.size(); ++at)
    if (entries[at] < below) add(at);
}

void makeLowestMerges(DistanceRows& rows, ClusterMatrix& clusters, Linkage linkage, Joins& joins) {
  expect(isReducible(linkage) && rows.size() >= 2 && rows.size() == clusters.items.size());
  const auto [edges, ceiling] = shortEdges(rows);
  RowGroups groups(rows, clusters.sizes, linkage);
  const Joins made = Sweep(groups, rows.size(), ceiling).run(edges, pairCount(rows.size()) / 2);
  for (const Join& join : made) joins.push_back({clusters.items[join.a], clusters.items[join.b], join.height});
  std::move(groups).collapseInto(clusters);
}

} // namespace clusterlab::hierarchy
