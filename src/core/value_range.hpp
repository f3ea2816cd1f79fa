#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace clusterlab {

bool allFinite(std::span<const double> values);

std::vector<std::uint32_t> placesOfNaN(std::span<const double> values);

/// From the least value to the greatest, widened to take in 0. It passes over NaNs.
struct ValueRange {
  explicit ValueRange(std::span<const double> values);

  double largest() const { return std::max(-least, greatest); }

  double least = 0, greatest = 0;
};

} // namespace clusterlab
