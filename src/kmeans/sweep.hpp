#pragma once

#include "kmeans/elbow.hpp"

namespace clusterlab::kmeans {

/// The levels of an elbow curve, without a reference or a verdict.
Elbow sweep(const Points& points, const ElbowOptions& options, const Context& context, const OnLevel& onLevel = {});

} // namespace clusterlab::kmeans
