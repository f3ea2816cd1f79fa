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

/// Measures every distance.
AssignerFactory plainAssigners(const Points& points);
/// Gives whole boxes of a k-d tree to one centroid (Kanungo and others, 2002). For many points in few columns.
AssignerFactory treeAssigners(const Points& points, const ExactSums& sums);
/// Skips points whose centroid cannot have been overtaken (Hamerly, 2010). For many columns.
AssignerFactory boundsAssigners(const Points& points);

/// The tie rule: whether a point leaves `label` for another centroid, whose squared distance is `least`.
inline bool leaves(std::span<const double> point, std::int32_t label, const Points& centroids, double least) {
  return label == unassigned || squaredDistance(point, centroids[label]) > least;
}

} // namespace clusterlab::kmeans
