#pragma once

#include <algorithm>
#include <cmath>
#include <map>

#include "core/points.hpp"

/// The scores, straight from their definitions.
namespace clusterlab::reference {

inline double silhouetteOf(const Points& points, const Labels& labels, std::size_t row) {
  std::map<std::int32_t, double> sums;
  for (std::size_t other = 0; other < points.size(); ++other) {
    sums[labels[other]] += std::sqrt(squaredDistance(points[row], points[other]));
  }
  const auto ownSize = std::ranges::count(labels, labels[row]);
  if (ownSize == 1 || sums.size() == 1) return 0;
  const double a = sums[labels[row]] / (ownSize - 1);
  double b = INFINITY;
  for (const auto& [label, sum] : sums) {
    if (label != labels[row]) b = std::min(b, sum / std::ranges::count(labels, label));
  }
  return a == b ? 0 : (b - a) / std::max(a, b);
}

inline double adjustedRandIndex(const Labels& first, const Labels& second) {
  double pairs[2][2] = {}; // by whether each labelling puts the pair together
  for (std::size_t a = 0; a < first.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) ++pairs[first[a] == first[b]][second[a] == second[b]];
  }
  const auto [neither, onlySecond] = pairs[0];
  const auto [onlyFirst, both] = pairs[1];
  if (onlyFirst + onlySecond == 0) return 1;
  return 2 * (both * neither - onlyFirst * onlySecond) /
         ((both + onlyFirst) * (onlyFirst + neither) + (both + onlySecond) * (onlySecond + neither));
}

} // namespace clusterlab::reference
