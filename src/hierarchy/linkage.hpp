#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "core/metric.hpp"

namespace clusterlab::hierarchy {

enum class Linkage { Single, Complete, Average, Weighted, Ward, Centroid, Median };

/// In the order of the enum.
constexpr std::array<std::string_view, 7> linkageNames{"single", "complete", "average", "weighted",
                                                       "ward",   "centroid", "median"};

constexpr std::string_view nameOf(Linkage linkage) { return linkageNames[static_cast<std::size_t>(linkage)]; }

/// The name as it stands in a sentence.
constexpr std::string_view titleOf(Linkage linkage) { return linkage == Linkage::Ward ? "Ward" : nameOf(linkage); }

/// Single and complete linkage take the distance of one pair of items, with no arithmetic.
constexpr bool onlyCompares(Linkage linkage) { return linkage <= Linkage::Complete; }

/// Average and weighted linkage take a mean over all pairs of items.
constexpr bool takesMeans(Linkage linkage) { return linkage == Linkage::Average || linkage == Linkage::Weighted; }

/// Ward, centroid and median linkage measure between the clusters' centres, which needs Euclidean distances.
constexpr bool usesCentres(Linkage linkage) { return linkage >= Linkage::Ward; }

/// For those, the squared distance of two clusters is that of their centres times this.
constexpr double centreFactor(Linkage linkage, double sizeOfA, double sizeOfB) {
  return linkage == Linkage::Ward ? 2 * sizeOfA * sizeOfB / (sizeOfA + sizeOfB) : 1;
}

/// Whether a merge can be lower than an earlier one.
constexpr bool canInvert(Linkage linkage) { return linkage >= Linkage::Centroid; }

constexpr bool allows(Linkage linkage, Metric metric) { return !usesCentres(linkage) || metric == Metric::Euclidean; }

} // namespace clusterlab::hierarchy
