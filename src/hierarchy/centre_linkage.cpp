#include "hierarchy/centres.hpp"
#include "hierarchy/merging.hpp"
#include "hierarchy/point_linkage.hpp"

namespace clusterlab::hierarchy {
namespace {

/// The squared distance of two clusters is the gap between their centres, times 2 / (1/|A| + 1/|B|) for Ward.
class CentreClusters final : public Clusters, Seeker {
 public:
  CentreClusters(const MetricSpace& space, std::vector<double> sizes, Linkage linkage)
      : centres_(space, std::move(sizes), linkage), isWard_(linkage == Linkage::Ward) {}

  Neighbour nearest(std::uint32_t cluster) override { return search(cluster, false); }
  Neighbour nearestOwn(std::uint32_t cluster) override { return search(cluster, true); }
  void merge(std::uint32_t kept, std::uint32_t absorbed) override { centres_.merge(kept, absorbed); }

 private:
  Neighbour search(std::uint32_t cluster, bool own) {
    earlierOnly = own;
    from_ = cluster;
    padding_ = centres_.padding(cluster);
    best_ = {};
    base = infinity;
    slope = 0;
    centres_.search(cluster, *this);
    return best_;
  }

  void consider(std::uint32_t other) override {
    const double own = centres_.size(from_), others = centres_.size(other);
    const double distance = centres_.gap(from_, other) * (isWard_ ? 2 * own * others / (own + others) : 1);
    if (distance >= best_.distance) return;
    best_ = {distance, other};
    const double reach = distance * reachMargin;
    slope = isWard_ ? reach / 2 : 0;
    base = (isWard_ ? slope / own : reach) + padding_;
  }

  Centres centres_;
  bool isWard_;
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
