#pragma once

#include "kmeans/elbow.hpp"
#include "kmeans/lloyd.hpp"

namespace clusterlab::kmeans {

/// Fits the K after the last of `levels`, and appends its level. Returns the best fit.
Fit addLevel(std::vector<ElbowLevel>& levels, const Lloyd& lloyd, const ElbowOptions& options, const Context& context);

/// The part of a sweep up to `lastK` that one K takes.
Context stageOfLevel(const Context& sweep, std::size_t k, std::size_t lastK);

} // namespace clusterlab::kmeans
