#include "hierarchy/merging.hpp"

#include <algorithm>
#include <queue>

namespace clusterlab::hierarchy {
namespace {

/// What a cluster's last search found.
struct Candidate {
  double distance;
  std::uint32_t cluster;
  std::uint32_t neighbour;

  bool operator>(const Candidate& other) const {
    return distance > other.distance || (distance == other.distance && cluster > other.cluster);
  }
};

class Merger {
 public:
  Merger(Clusters& clusters, std::size_t count, std::size_t left, const Context& context)
      : clusters_(clusters), context_(context), wanted_(count - left), times_(count) {
    joins_.reserve(wanted_);
  }

  /// Müllner's generic algorithm. No pair is closer than the lesser of its two clusters' candidates, so the least
  /// candidate is a closest pair if its neighbour has not changed since. Only then is a stale one searched again.
  void takeClosestPairs(std::uint64_t mostSearches) {
    const auto search = [&](std::uint32_t cluster) {
      countSearch();
      times_[cluster].searched = joins_.size();
      const Neighbour found = clusters_.nearestOwn(cluster);
      return Candidate{found.distance, cluster, found.cluster};
    };
    std::vector<Candidate> first(times_.size());
    for (std::uint32_t cluster = 0; cluster < first.size(); ++cluster) first[cluster] = search(cluster);
    for (std::priority_queue queue(std::greater<>{}, std::move(first)); searches_ < mostSearches;) {
      const auto [distance, cluster, neighbour] = queue.top();
      queue.pop();
      if (times_[cluster].changed == gone) continue;
      if (times_[neighbour].changed <= times_[cluster].searched) merge({cluster, neighbour, distance});
      if (finished()) return;
      queue.push(search(cluster));
    }
  }

  /// The nearest-neighbour chain: slower as a rule, but never more than three searches for each merge.
  /// It is right only for a linkage that cannot invert.
  void followChains() {
    std::vector<Neighbour> chain;
    std::vector<bool> inChain(times_.size());
    for (std::uint32_t start = 0; !finished();) {
      while (times_[start].changed == gone) ++start;
      if (chain.empty()) chain.push_back({infinity, start});
      const Neighbour tip = chain.back();
      inChain[tip.cluster] = true;
      countSearch();
      if (const Neighbour next = clusters_.nearest(tip.cluster);
          next.distance < tip.distance && !inChain[next.cluster]) {
        chain.push_back(next);
        continue;
      }
      const std::uint32_t before = chain[chain.size() - 2].cluster;
      chain.resize(chain.size() - 2);
      inChain[before] = false;
      merge({before, tip.cluster, tip.distance});
    }
  }

  Joins joins() && { return std::move(joins_); }

 private:
  /// Counted in merges.
  struct Times {
    std::uint32_t searched = 0;
    std::uint32_t changed = 0;
  };
  static constexpr std::uint32_t gone = std::numeric_limits<std::uint32_t>::max();

  bool finished() const { return joins_.size() == wanted_; }

  void merge(const Join& join) {
    clusters_.merge(join.a, join.b);
    joins_.push_back(join);
    times_[join.a].changed = joins_.size();
    times_[join.b].changed = gone;
  }

  void countSearch() {
    if (++searches_ % 64 != 0) return;
    const double firstSearches = std::min<double>(searches_, times_.size());
    context_.progress((firstSearches + 3.0 * joins_.size()) / (times_.size() + 3.0 * wanted_));
  }

  Clusters& clusters_;
  const Context& context_;
  std::size_t wanted_;
  std::vector<Times> times_;
  std::uint64_t searches_ = 0;
  Joins joins_;
};

} // namespace

Joins mergeClusters(Clusters& clusters, std::size_t count, std::size_t left, Linkage linkage, const Context& context) {
  if (count <= left) return {};
  Merger merger(clusters, count, left, context);
  // Most data needs about three searches a cluster, but some would need one for each pair.
  merger.takeClosestPairs(canInvert(linkage) ? std::numeric_limits<std::uint64_t>::max() : std::uint64_t{8} * count);
  merger.followChains();
  return std::move(merger).joins();
}

} // namespace clusterlab::hierarchy
