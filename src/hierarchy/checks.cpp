#include "hierarchy/checks.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"

namespace clusterlab::hierarchy {

void check(const Points& points, const Options& options) {
  if (points.empty()) fail("There are no points to cluster. Add some first.");
  if (!allows(options.linkage, options.metric))
    fail("The {} linkage needs Euclidean distance. For {} distance, use single, complete, average or weighted linkage.",
         options.linkage == Linkage::Ward ? "Ward" : nameOf(options.linkage), nameOf(options.metric));
}

double check(const DistanceMatrix& distances) {
  if (distances.size == 0) fail("The distance matrix has no items to cluster.");
  if (distances.condensed.size() != pairCount(distances.size))
    fail("{} need {}, not {}.", counted(distances.size, "item"), counted(pairCount(distances.size), "distance"),
         grouped(distances.condensed.size()));
  double largest = 0;
  for (std::size_t a = 0; a < distances.size; ++a)
    for (std::size_t b = a + 1; b < distances.size; ++b) {
      const double distance = distances(a, b);
      if (!std::isfinite(distance) || distance < 0)
        fail("The distance between items {} and {} is {}. It must be a finite number from 0 up.", a + 1, b + 1,
             distance);
      largest = std::max(largest, distance);
    }
  return largest;
}

double checkedHeight(double height) {
  if (!std::isfinite(height)) fail("The clusters are too far apart to measure. Divide the values by a constant.");
  return height;
}

} // namespace clusterlab::hierarchy
