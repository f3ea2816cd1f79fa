#pragma once

#include "core/context.hpp"
#include "core/points.hpp"
#include "core/random.hpp"

namespace clusterlab::kmeans {

/// Adds points to at least one centroid until there are K, by greedy k-means++: draws 2 + ln K points, each with a
/// chance in proportion to its squared distance from the centroids so far, and keeps the one that lowers J most.
Points extendByPlusPlus(const Points& points, Points centroids, std::size_t k, Random& random, const Context& context);

} // namespace clusterlab::kmeans
