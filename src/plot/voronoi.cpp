#include "plot/voronoi.hpp"

namespace clusterlab::plot {
namespace {

/// The part of a convex polygon that is no farther from `own` than from `rival`.
std::vector<Position> nearerPart(const std::vector<Position>& corners, Position own, Position rival) {
  const Position middle = between(own, rival, 0.5f);
  const auto beyond = [&](Position at) {
    return (double{at.x} - middle.x) * (rival.x - own.x) + (double{at.y} - middle.y) * (rival.y - own.y);
  };
  std::vector<Position> kept;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Position from = corners[index];
    const Position to = corners[(index + 1) % corners.size()];
    const double start = beyond(from);
    const double end = beyond(to);
    if (start <= 0) kept.push_back(from);
    if (start * end < 0) kept.push_back(between(from, to, static_cast<float>(start / (start - end))));
  }
  return kept;
}

} // namespace

std::vector<Position> voronoiCell(std::span<const Position> sites, std::size_t site, Rect area) {
  std::vector<Position> corners{
      {area.x, area.y}, {area.right(), area.y}, {area.right(), area.bottom()}, {area.x, area.bottom()}};
  for (std::size_t rival = 0; rival < sites.size(); ++rival) {
    if (rival < site && sites[rival] == sites[site]) return {};
    corners = nearerPart(corners, sites[site], sites[rival]);
  }
  return corners;
}

} // namespace clusterlab::plot
