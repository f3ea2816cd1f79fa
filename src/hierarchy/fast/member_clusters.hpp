#pragma once

#include "hierarchy/fast/centres.hpp"
#include "hierarchy/fast/merging.hpp"

namespace clusterlab::hierarchy {

/// Clusters whose distance is measured between their members. It is never less than that of their centres, so only
/// clusters with near centres need to be measured.
class MemberClusters : public MergingClusters, Seeker {
 public:
  MemberClusters(const MetricSpace& space, std::vector<double> sizes, Linkage linkage);

  Neighbour nearest(std::uint32_t cluster) override;
  void merge(std::uint32_t kept, std::uint32_t absorbed) override;

 protected:
  /// The distance, or any value from `enough` up if it is at least that.
  virtual double measure(std::uint32_t a, std::uint32_t b, double enough) = 0;
  /// The widest gap that the centres of two clusters at this distance can have.
  virtual double widestGap(double distance) const = 0;

  const MetricSpace& space_;
  Centres centres_;
  std::vector<std::vector<std::uint32_t>> members_; ///< empty once absorbed
  std::vector<double> spreads_; ///< what each cluster is sure to add to the gap of two centres, or 0

 private:
  void consider(std::uint32_t other) override;

  std::uint32_t from_ = 0;
  bool collecting_ = false;
  std::vector<Neighbour> found_; ///< with the gaps between centres
};

} // namespace clusterlab::hierarchy
