#pragma once

#include "hierarchy/fast/point_index.hpp"

namespace clusterlab::hierarchy {

/// The sizes and centres of clusters as they merge, in an index. Each coordinate is kept with its rounding error, or
/// residue, so that clusters far from the origin are measured as exactly as those near it.
class Centres {
 public:
  Centres(const MetricSpace& space, std::vector<double> sizes, Linkage linkage);

  double size(std::uint32_t cluster) const { return sizes_[cluster]; }
  std::span<const double> operator[](std::uint32_t cluster) const { return positions_[cluster]; }
  double gap(std::uint32_t a, std::uint32_t b) const {
    double sum = 0;
    for (std::size_t column = 0; column < positions_.columns; ++column) sum += gapTerm(norm_, difference(a, b, column));
    return sum;
  }

  /// Each cluster's weight is 1 / size.
  void search(std::uint32_t cluster, Seeker& seeker) { index_.search(cluster, seeker); }
  /// What a search from this cluster must add to its reach, after `reachMargin`, as the index sees rounded centres.
  double padding(std::uint32_t cluster) const;

  /// The part that `absorbed` has in the centre of the union.
  double share(std::uint32_t kept, std::uint32_t absorbed) const {
    return halves_ ? 0.5 : sizes_[absorbed] / (sizes_[kept] + sizes_[absorbed]);
  }
  void merge(std::uint32_t kept, std::uint32_t absorbed);

 private:
  double difference(std::uint32_t a, std::uint32_t b, std::size_t column) const {
    return (positions_[a][column] - positions_[b][column]) + (residues_[a][column] - residues_[b][column]);
  }

  Norm norm_;
  bool halves_;
  Points positions_, residues_;
  std::vector<double> sizes_;
  PointIndex index_;
};

} // namespace clusterlab::hierarchy
