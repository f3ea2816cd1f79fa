#include "hierarchy/fast/member_clusters.hpp"

namespace clusterlab::hierarchy {

MemberClusters::MemberClusters(const MetricSpace& space, std::vector<double> sizes, Linkage linkage)
    : space_(space), centres_(space, std::move(sizes), linkage), members_(space.size()), spreads_(space.size()) {
  for (std::uint32_t point = 0; point < space.size(); ++point) members_[point] = {point};
}

// Measuring between members is slow. So it measures the cluster with the nearest centre first, and then only those
// whose centres are within that distance.
Neighbour MemberClusters::nearest(std::uint32_t cluster) {
  from_ = cluster;
  collecting_ = false;
  base = infinity;
  centres_.search(cluster, *this);
  const std::uint32_t first = found_.back().cluster;
  Neighbour best{measure(cluster, first, infinity), first};

  found_.clear();
  collecting_ = true;
  base = widestGap(best.distance) * reachMargin - spreads_[cluster] + centres_.padding(cluster);
  centres_.search(cluster, *this);
  for (const auto [gap, other] : found_) {
    if (other == first || gap + spreads_[cluster] + spreads_[other] >= widestGap(best.distance)) continue;
    if (const double distance = measure(cluster, other, best.distance); distance < best.distance)
      best = {distance, other};
  }
  return best;
}

void MemberClusters::consider(std::uint32_t other) {
  const double gap = centres_.gap(from_, other);
  if (gap >= base) return;
  found_.push_back({gap, other});
  if (!collecting_) base = gap;
}

void MemberClusters::merge(std::uint32_t kept, std::uint32_t absorbed) {
  centres_.merge(kept, absorbed);
  auto& all = members_[kept];
  auto added = std::move(members_[absorbed]);
  if (added.size() > all.size()) all.swap(added);
  all.insert(all.end(), added.begin(), added.end());
}

} // namespace clusterlab::hierarchy
