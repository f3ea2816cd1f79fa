#include "story/kmeans/step.hpp"

#include <algorithm>
#include <utility>

#include "kmeans/centers.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {

Mark Assignment::markOf(std::size_t centroid) const {
  if (centroid == cluster) return Mark::Best;
  return kmeans::isTied(distances[centroid], distances[cluster]) ? Mark::Tied : Mark::None;
}

std::string KMeansStep::center(std::size_t cluster) const { return centerName(document(), cluster); }

bool KMeansStep::showsSquares() const {
  return document().display.squared && variant().metric == Metric::Euclidean && now.medoids.empty();
}

std::string KMeansStep::figure(double distortion) const {
  return say(costName(document()).figure, {{"value", distortion}});
}

std::vector<std::size_t> KMeansStep::membersOf(std::size_t cluster) const {
  const auto labels = results.snapshot(index)->labels;
  std::vector<std::size_t> members;
  for (std::size_t point = 0; point < labels->size(); ++point) {
    if (std::cmp_equal((*labels)[point], cluster)) members.push_back(point);
  }
  return members;
}

Assignment KMeansStep::assignmentOf(std::size_t point) const {
  const std::size_t cluster = (*results.snapshot(index)->labels)[point];
  Assignment assignment{
      kmeans::distancesToCenters(*results.items(), point, variant().metric, now.centroids, now.medoids), cluster};
  const auto left = std::ranges::find(now.changed, point);
  if (before.cost)
    assignment.before = left == now.changed.end() ? cluster : now.changedFrom[left - now.changed.begin()];
  return assignment;
}

} // namespace clusterlab::story
