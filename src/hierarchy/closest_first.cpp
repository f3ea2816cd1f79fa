#include "hierarchy/closest_first.hpp"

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

/// Times are counted in merges.
struct Times {
  std::uint32_t searched = 0;
  std::uint32_t changed = 0;
};
constexpr std::uint32_t gone = std::numeric_limits<std::uint32_t>::max();

} // namespace

// Müllner's generic algorithm. No pair is closer than the lesser of its two clusters' candidates, so the least
// candidate is a closest pair if its neighbour has not changed since. Only then is a stale one searched again.
Joins mergeClosestFirst(Clusters& clusters, std::size_t count, const Context& context) {
  Joins joins;
  if (count < 2) return joins;
  joins.reserve(count - 1);
  std::vector<Times> times(count);
  std::size_t searches = 0;
  const auto search = [&](std::uint32_t cluster) {
    if (++searches % 64 == 0) context.progress((std::min(searches, count) + 2.0 * joins.size()) / (3.0 * count));
    times[cluster].searched = joins.size();
    const Neighbour found = clusters.nearest(cluster);
    return Candidate{found.distance, cluster, found.cluster};
  };

  std::vector<Candidate> first(count);
  for (std::uint32_t cluster = 0; cluster < count; ++cluster) first[cluster] = search(cluster);
  std::priority_queue queue(std::greater<>{}, std::move(first));
  while (!clusters.exhausted()) {
    const auto [distance, cluster, neighbour] = queue.top();
    queue.pop();
    if (times[cluster].changed == gone) continue;
    if (times[neighbour].changed <= times[cluster].searched) {
      clusters.merge(cluster, neighbour);
      joins.push_back({cluster, neighbour, distance});
      if (joins.size() + 1 == count) break;
      times[cluster].changed = joins.size();
      times[neighbour].changed = gone;
    }
    queue.push(search(cluster));
  }
  return joins;
}

} // namespace clusterlab::hierarchy
