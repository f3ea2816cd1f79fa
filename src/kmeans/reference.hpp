#pragma once

#include "core/context.hpp"
#include "core/points.hpp"

namespace clusterlab::kmeans {

/// The most points in a reference, unless K is so large that it needs more.
constexpr std::size_t referenceSize = 400;

/// J for K = 1 to `lastK` of points with no clusters, as a share of their J at K = 1. They are spread evenly in a box
/// that has the same variance as `points` along each principal axis (the gap statistic's reference).
std::vector<double> referenceCurve(const Points& points, std::size_t lastK, std::uint64_t seed, const Context& context);

} // namespace clusterlab::kmeans
