#pragma once

#include <algorithm>

#include "hierarchy/linkage.hpp"

namespace clusterlab::hierarchy {

/// The distance from the union of clusters A and B to a cluster C, by the formulas of Lance and Williams.
/// A linkage that uses centres takes and gives squared distances.
struct LanceWilliams {
  double between; ///< d(A, B)
  double sizeOfA;
  double sizeOfB;

  double operator()(Linkage linkage, double toA, double toB, double sizeOfC) const {
    const double size = sizeOfA + sizeOfB;
    switch (linkage) {
      case Linkage::Single:
        return std::min(toA, toB);
      case Linkage::Complete:
        return std::max(toA, toB);
      case Linkage::Average:
        return (sizeOfA * toA + sizeOfB * toB) / size;
      case Linkage::Weighted:
        return (toA + toB) / 2;
      case Linkage::Ward:
        return ((sizeOfA + sizeOfC) * toA + (sizeOfB + sizeOfC) * toB - sizeOfC * between) / (size + sizeOfC);
      case Linkage::Centroid:
        return (sizeOfA * toA + sizeOfB * toB - sizeOfA * sizeOfB / size * between) / size;
      case Linkage::Median:
        break;
    }
    return (toA + toB) / 2 - between / 4;
  }
};

} // namespace clusterlab::hierarchy
