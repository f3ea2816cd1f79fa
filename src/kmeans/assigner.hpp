#pragma once

#include <functional>
#include <memory>

#include "kmeans/clusters.hpp"

namespace clusterlab::kmeans {

/// The assignment step of one run. Assigners differ only in speed: each gives every point the centroid at the least
/// `squaredDistance`. A tied point stays where it is if it can, and otherwise takes the lowest.
class Assigner {
 public:
  virtual ~Assigner() = default;
  /// Tells `clusters` of every point that moves.
  virtual void assign(const Points& centroids, Clusters& clusters) = 0;
  virtual Labels labels() = 0;
};

/// Makes the assigner of a run from its first labels, which are empty unless it starts from a partition.
/// It holds whatever all runs on the same points can share, and refers to those points.
using AssignerFactory = std::function<std::unique_ptr<Assigner>(const Labels& start)>;

/// Gives whole boxes of a k-d tree to one centroid (Kanungo and others, 2002). For many points in few columns.
AssignerFactory treeAssigners(const Points& points, const ExactSums& sums);
/// Skips points whose centroid cannot have been overtaken (Hamerly, 2010). For everything else.
AssignerFactory boundsAssigners(const Points& points, Magnitudes magnitudes);

/// The tie rule: a point leaves its cluster only for one whose centroid is strictly nearer.
inline bool isNearer(std::span<const double> point, const Points& centroids, std::int32_t rival, std::int32_t own) {
  return own == unassigned || squaredDistance(point, centroids[rival]) < squaredDistance(point, centroids[own]);
}

} // namespace clusterlab::kmeans
