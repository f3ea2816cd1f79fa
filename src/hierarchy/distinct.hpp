#pragma once

#include <vector>

#include "core/points.hpp"
#include "hierarchy/joins.hpp"

namespace clusterlab::hierarchy {

/// Equal points merge first under every linkage. Setting them aside spares the searches from crowds of ties.
struct Distinct {
  std::vector<std::uint32_t> rows; ///< where each distinct point first appears, ascending
  std::vector<double> counts;      ///< how often it appears
  Joins repeats;                   ///< each later appearance with the first, at height 0
};

Distinct distinct(const Points& points);

} // namespace clusterlab::hierarchy
