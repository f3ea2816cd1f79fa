#pragma once

#include <cstdint>
#include <vector>

#include "hierarchy/distance_rows.hpp"
#include "hierarchy/linkage.hpp"

namespace clusterlab::hierarchy {

/// Clusters and the distances between them, squared if the linkage uses centres.
struct ClusterMatrix {
  DistanceMatrix distances;
  std::vector<double> sizes;
  std::vector<std::uint32_t> items; ///< one of each cluster
};

/// Rows of a matrix that have merged, while the matrix stays as it was. A group goes by its first row.
/// The distance of two groups is pooled from those between their rows, which needs a linkage that cannot invert.
class RowGroups {
 public:
  RowGroups(DistanceRows& distances, const std::vector<double>& sizes, Linkage linkage);

  std::uint32_t groupOf(std::uint32_t row) const { return groupOf_[row]; }

  /// Whether the distance of two groups is that of their nearest rows.
  bool nearestRowsDecide(std::uint32_t a, std::uint32_t b) const {
    return linkage_ == Linkage::Single || readsFor(a, b) == 1;
  }
  /// How many entries of the matrix `distance` reads.
  std::size_t readsFor(std::uint32_t a, std::uint32_t b) const {
    return groups_[a].rows.size() * groups_[b].rows.size();
  }
  double distance(std::uint32_t a, std::uint32_t b) const;
  void merge(std::uint32_t a, std::uint32_t b, double height);

  /// Leaves `clusters` with one row for each group. It reads each old row once, and may write over them.
  void collapseInto(ClusterMatrix& clusters) &&;

 private:
  struct Group {
    std::vector<std::uint32_t> rows; ///< empty once absorbed
    double size = 0;
    double heights = 0; ///< the sum over the merges that made it
  };

  template <class Pool>
  class Collapse;

  DistanceRows& distances_;
  Linkage linkage_;
  std::vector<std::uint32_t> groupOf_;
  std::vector<Group> groups_;
  std::vector<double> weights_; ///< for each row: its size under Ward linkage, else its share of its group
};

} // namespace clusterlab::hierarchy
