#pragma once

#include "data/dataset.hpp"

namespace clusterlab::data {

/// The upper triangle of a square matrix. Fails, naming the cells, unless it is symmetric up to rounding and, for
/// distances, has a zero diagonal and nothing negative.
DistanceMatrix condense(const Points& square, Kind kind = Kind::Distances);

} // namespace clusterlab::data
