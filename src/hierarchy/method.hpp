#pragma once

#include <cstddef>

#include "hierarchy/linkage.hpp"

namespace clusterlab::hierarchy {

// How distinct points are clustered. It follows from the input alone, so that ties fall the same way everywhere.
// The thresholds are where the methods were measured to take equally long.

/// Their matrix takes 1.6 GB, about all that a browser tab can have.
constexpr std::size_t mostPointsInMatrix = 20'000;

/// With more columns, the centres of clusters say too little about their complete or average distance.
constexpr std::size_t mostColumnsWithoutMatrix = 6;

/// Whether a k-d tree finds neighbours sooner than a scan. Each column about doubles its work.
constexpr bool suitsTree(std::size_t points, std::size_t columns) {
  return columns <= 3 || (columns <= 12 && points >= std::size_t{600} << columns);
}

constexpr bool usesMatrix(std::size_t points, std::size_t columns, Linkage linkage) {
  if (linkage == Linkage::Single) return false;
  if (usesCentres(linkage)) return columns >= 16 && points <= 1500;
  return columns > mostColumnsWithoutMatrix || points < std::size_t{300} << columns;
}

/// Whether to make the first sweep without a matrix. That measures every pair twice, but as a rule leaves a matrix of
/// a third the size.
constexpr bool measuresTwice(std::size_t points, std::size_t columns, Linkage linkage) {
  return points > 3000 && columns <= 24 && !canInvert(linkage);
}

} // namespace clusterlab::hierarchy
