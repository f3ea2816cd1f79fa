#pragma once

#include "hierarchy/distance_rows.hpp"
#include "hierarchy/joins.hpp"

namespace clusterlab::hierarchy {

/// The least entries of a matrix, in rising order. None is above `ceiling`, and all that are below it are here.
struct ShortEdges {
  Joins edges;
  double ceiling = 0;
};

/// A few for each row, found in one pass. The matrix must have entries.
ShortEdges shortEdges(DistanceRows& rows);

} // namespace clusterlab::hierarchy
