#include "hierarchy/fast/extreme_pair.hpp"
#include "hierarchy/fast/member_clusters.hpp"
#include "hierarchy/fast/methods.hpp"

namespace clusterlab::hierarchy {
namespace {

class CompleteClusters final : public MemberClusters {
 public:
  explicit CompleteClusters(const MetricSpace& space)
      : MemberClusters(space, std::vector<double>(space.size(), 1), Linkage::Complete) {}

  /// The farthest pair has at least the mean gap of all pairs. If gaps are squares, that is the gap of the centres
  /// plus each cluster's variance.
  void merge(std::uint32_t kept, std::uint32_t absorbed) override {
    if (space_.norm != Norm::Manhattan) {
      const double share = centres_.share(kept, absorbed);
      const double added = share * centres_.gap(kept, absorbed) / reachMargin;
      spreads_[kept] = (1 - share) * (spreads_[kept] + added) + share * spreads_[absorbed];
    }
    MemberClusters::merge(kept, absorbed);
  }

 private:
  double widestGap(double gap) const override { return gap; }

  double measure(std::uint32_t a, std::uint32_t b, double enough) override {
    // The far side of one cluster, and the point farthest from it, rule out most pairs of clusters.
    const std::uint32_t outermost = farthest(a, centres_[b]).cluster;
    const double gap = farthest(b, space_.points[outermost]).distance;
    if (gap >= enough || members_[a].size() == 1 || members_[b].size() == 1) return gap;
    return extremePair(space_, members_[a], members_[b], Extreme::Farthest, gap, enough).height;
  }

  Neighbour farthest(std::uint32_t cluster, std::span<const double> from) const {
    Neighbour result{.distance = -1};
    for (const auto member : members_[cluster])
      if (const double gap = gapBetween(space_.norm, from, space_.points[member]); gap > result.distance)
        result = {gap, member};
    return result;
  }
};

} // namespace

Joins completeLinkage(const MetricSpace& space, const Context& context) {
  CompleteClusters clusters(space);
  return mergeClusters(clusters, space.size(), 1, Linkage::Complete, context);
}

} // namespace clusterlab::hierarchy
