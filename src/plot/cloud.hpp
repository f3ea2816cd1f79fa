#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "plot/geometry.hpp"
#include "plot/theme.hpp"

namespace clusterlab::plot {

/// Points too many to draw one by one. A painter uploads each list once, and knows it again by its address.
struct Cloud {
  /// x and y of each point, near zero so that floats hold them well.
  std::shared_ptr<const std::vector<float>> positions;
  /// The cluster of each point, or null to draw them all in the theme's muted colour.
  std::shared_ptr<const std::vector<std::int32_t>> labels;
  /// A point is drawn at position * scale + offset.
  Position scale;
  Position offset;
  float radius = 1;
  float opacity = 1;
  const Theme* theme = nullptr;
};

} // namespace clusterlab::plot
