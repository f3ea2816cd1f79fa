#pragma once

#include <vector>

#include "core/points.hpp"

namespace clusterlab::data {

/// For each column.
struct Moments {
  std::vector<double> mean;
  /// With n − 1, as in R. Exactly zero for a constant column.
  std::vector<double> deviation;
};

/// Right for values as large as 1e300 or as small as 1e-300, whose squares a double cannot hold.
Moments momentsOf(const Points& points);

/// A power of two near `magnitude`. Dividing by it changes no digits, and makes values safe to square.
double unitFor(double magnitude);

} // namespace clusterlab::data
