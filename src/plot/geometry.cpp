#include "plot/geometry.hpp"

#include <cmath>

namespace clusterlab::plot {

float distance(Position a, Position b) { return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)); }

Position between(Position from, Position to, float fraction) {
  return {std::lerp(from.x, to.x, fraction), std::lerp(from.y, to.y, fraction)};
}

Rect around(Position center, float radius) { return {center.x - radius, center.y - radius, 2 * radius, 2 * radius}; }

Rect spanning(Position a, Position b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x), std::abs(a.y - b.y)};
}

bool overlap(const Rect& a, const Rect& b) { return !a.within(b).empty(); }

} // namespace clusterlab::plot
