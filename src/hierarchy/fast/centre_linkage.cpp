#include "hierarchy/fast/centres.hpp"
#include "hierarchy/fast/merging.hpp"
#include "hierarchy/fast/methods.hpp"

namespace clusterlab::hierarchy {
namespace {

class CentreClusters final : public MergingClusters, Seeker {
 public:
  CentreClusters(const MetricSpace& space, std::vector<double> sizes, Linkage linkage)
      : centres_(space, std::move(sizes), linkage),
        linkage_(linkage),
        looksBack_(!isCrowded(space.size(), space.points.columns)) {}

  Neighbour nearest(std::uint32_t cluster) override { return search(cluster, all); }
  /// Looking only back halves the first searches. The 32 decides which part of a union is kept, and so how its centre
  /// rounds: another number would change the last bits of heights.
  Neighbour nearestOwn(std::uint32_t cluster) override {
    return search(cluster, looksBack_ ? (cluster + 31) / 32 * 32 : all);
  }
  void merge(std::uint32_t kept, std::uint32_t absorbed) override { centres_.merge(kept, absorbed); }

 private:
  Neighbour search(std::uint32_t cluster, std::uint32_t below) {
    limit = below;
    from_ = cluster;
    padding_ = centres_.padding(cluster);
    best_ = {};
    base = infinity;
    slope = 0;
    centres_.search(cluster, *this);
    return best_;
  }

  void consider(std::uint32_t other) override {
    const double own = centres_.size(from_);
    const double distance = centres_.gap(from_, other) * centreFactor(linkage_, own, centres_.size(other));
    if (distance >= best_.distance) return;
    best_ = {distance, other};
    const double reach = distance * reachMargin;
    // Under Ward linkage a cluster is nearer if its gap is below distance / 2 × (1 / own size + 1 / its size).
    const bool isWard = measures(linkage_, Measure::AddedError);
    slope = isWard ? reach / 2 : 0;
    base = (isWard ? slope / own : reach) + padding_;
  }

  Centres centres_;
  Linkage linkage_;
  bool looksBack_;
  std::uint32_t from_ = 0;
  double padding_ = 0;
  Neighbour best_;
};

} // namespace

Joins centreLinkage(const MetricSpace& space, std::vector<double> sizes, Linkage linkage, const Context& context) {
  CentreClusters clusters(space, std::move(sizes), linkage);
  return mergeClusters(clusters, space.size(), 1, linkage, context);
}

} // namespace clusterlab::hierarchy
