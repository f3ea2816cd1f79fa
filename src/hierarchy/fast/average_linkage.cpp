#include "core/point_columns.hpp"
#include "hierarchy/fast/member_clusters.hpp"
#include "hierarchy/fast/methods.hpp"

namespace clusterlab::hierarchy {
namespace {

/// The distance of two clusters is a weighted mean over their pairs of points. The weights of a cluster sum to 1.
class AverageClusters final : public MemberClusters {
 public:
  AverageClusters(const MetricSpace& space, std::vector<double> sizes, Linkage linkage)
      : MemberClusters(space, std::move(sizes), linkage),
        linkage_(linkage),
        weights_(space.size(), 1),
        columns_(space.norm) {}

  Neighbour nearest(std::uint32_t cluster) override {
    columns_.assign(space_.points, members_[cluster]);
    return MemberClusters::nearest(cluster);
  }

  void merge(std::uint32_t kept, std::uint32_t absorbed) override {
    const double keptShare = centres_.share(absorbed, kept), absorbedShare = centres_.share(kept, absorbed);
    for (const auto member : members_[kept]) weights_[member] *= keptShare;
    for (const auto member : members_[absorbed]) weights_[member] *= absorbedShare;
    MemberClusters::merge(kept, absorbed);
  }

  /// Measures each pair of the clusters that are left once, and merges them in that matrix.
  Joins finishInMatrix(const Context& context) {
    std::vector<std::uint32_t> clusters, points;
    std::vector<double> sizes;
    for (std::uint32_t cluster = 0; cluster < members_.size(); ++cluster) {
      if (members_[cluster].empty()) continue;
      clusters.push_back(cluster);
      sizes.push_back(centres_.size(cluster));
      points.insert(points.end(), members_[cluster].begin(), members_[cluster].end());
    }
    columns_.assign(space_.points, points);

    DistanceMatrix matrix{clusters.size(), {}};
    matrix.condensed.reserve(pairCount(clusters.size()));
    for (std::size_t row = 0, first = 0; row < clusters.size(); ++row) {
      const auto& own = members_[clusters[row]];
      means_.assign(points.size() - first - own.size(), 0);
      for (std::size_t done = 0; done < own.size(); ++done) {
        context.progress(1 -
                         static_cast<double>(pairCount(points.size() - first - done)) / pairCount(points.size() + 1));
        addLengths(own[done], first + own.size());
      }
      first += own.size();
      for (std::size_t later = row + 1, at = 0; later < clusters.size(); at += members_[clusters[later++]].size())
        matrix.condensed.push_back(meanOver(clusters[later], at));
    }

    Joins joins = matrixLinkage(std::move(matrix), std::move(sizes), linkage_, context.stage(1, 1));
    for (Join& join : joins) join = {clusters[join.a], clusters[join.b], join.height};
    return joins;
  }

 private:
  double widestGap(double distance) const override { return gapOf(space_.norm, distance); }

  /// `columns_` holds the members of a.
  double measure(std::uint32_t a, std::uint32_t b, double /*enough*/) override {
    means_.assign(members_[a].size(), 0);
    for (const auto member : members_[b]) addLengths(member, 0);
    return meanOver(a, 0);
  }

  void addLengths(std::uint32_t point, std::size_t first) {
    columns_.addLengths(space_.points[point], weights_[point], first, means_);
  }

  /// The cluster's members have their entries of `means_` from `at` on.
  double meanOver(std::uint32_t cluster, std::size_t at) const {
    double mean = 0;
    for (const auto member : members_[cluster]) mean += weights_[member] * means_[at++];
    return mean;
  }

  Linkage linkage_;
  std::vector<double> weights_;
  PointColumns columns_;
  std::vector<double> means_; ///< for points of `columns_`, the mean distance to one cluster
};

} // namespace

// Every pair of points must be measured at least once. Searches measure some several times, which is cheap only
// while the clusters are small.
Joins averageLinkage(const MetricSpace& space, std::vector<double> sizes, Linkage linkage, const Context& context) {
  AverageClusters clusters(space, std::move(sizes), linkage);
  const std::size_t left = std::min<std::size_t>(space.size() / 12 + 200, 3000);
  Joins joins = mergeClusters(clusters, space.size(), left, linkage, context.stage(0, 0.2));
  const Joins last = clusters.finishInMatrix(context.stage(0.2, 1));
  joins.insert(joins.end(), last.begin(), last.end());
  return joins;
}

} // namespace clusterlab::hierarchy
