#pragma once

#include <memory>

#include "core/metric.hpp"
#include "kmeans/clusters.hpp"

namespace clusterlab::kmeans {

class FloatFilter;
class SummedTree;

/// The assignment step of one run. Assigners differ only in speed: each gives every point the centroid at the least
/// `gapBetween`. A tied point stays where it is if it can, and otherwise takes the lowest.
class Assigner {
 public:
  virtual ~Assigner() = default;
  /// Tells `clusters` of every point that moves.
  virtual void assign(const Points& centroids, Clusters& clusters) = 0;
  virtual Labels labels() = 0;
};

// `start` has a run's first labels, and is empty unless it starts from a partition. All else must outlive the assigner.

/// Gives whole boxes of a k-d tree to one centroid (Kanungo and others, 2002). For many points in few columns.
std::unique_ptr<Assigner> treeAssigner(const Points& points, Norm norm, const SummedTree& tree, const Labels& start);
/// Skips points whose centroid cannot have been overtaken (Hamerly, 2010). For everything else. `filter` may be null.
std::unique_ptr<Assigner> boundsAssigner(const Points& points, Norm norm, const FloatFilter* filter,
                                         const Labels& start);

/// The Manhattan distance, or the square of the Euclidean one.
inline double gapBetween(Norm norm, std::span<const double> a, std::span<const double> b) {
  if (norm != Norm::Manhattan) return squaredDistance(a, b);
  double sum = 0;
  for (std::size_t column = 0; column < a.size(); ++column) sum += std::abs(a[column] - b[column]);
  return sum;
}

/// Manhattan distances tie over whole regions, where rounding must not decide. So they tie as `isTied` says.
std::int32_t settleManhattanTie(std::span<const double> point, const Points& centroids, std::int32_t nearest,
                                std::int32_t own);

/// The tie rule: the cluster of a point that was in `own`, given the first centroid at the least gap.
template <Norm Kind>
std::int32_t settleTie(std::span<const double> point, const Points& centroids, std::int32_t nearest, std::int32_t own) {
  if (Kind == Norm::Manhattan) return settleManhattanTie(point, centroids, nearest, own);
  const bool leaves =
      own == unassigned || squaredDistance(point, centroids[nearest]) < squaredDistance(point, centroids[own]);
  return leaves ? nearest : own;
}

} // namespace clusterlab::kmeans
