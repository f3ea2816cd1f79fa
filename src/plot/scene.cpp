#include "plot/scene.hpp"

#include <numbers>

namespace clusterlab::plot {
namespace {

std::vector<Position> unitOutline(Shape shape) {
  constexpr float arm = 1.25f;
  constexpr float half = 0.45f;
  switch (shape) {
    case Shape::Circle:
      return {};
    case Shape::Square:
      return {{-0.88f, -0.88f}, {0.88f, -0.88f}, {0.88f, 0.88f}, {-0.88f, 0.88f}};
    case Shape::Triangle:
      return {{0, -1.35f}, {1.25f, 0.85f}, {-1.25f, 0.85f}};
    case Shape::Diamond:
      return {{0, -1.3f}, {1.2f, 0}, {0, 1.3f}, {-1.2f, 0}};
    case Shape::InvertedTriangle:
      return {{0, 1.35f}, {-1.25f, -0.85f}, {1.25f, -0.85f}};
    case Shape::Plus:
    case Shape::Cross:
      break;
  }
  std::vector<Position> corners{{-half, -arm}, {half, -arm}, {half, -half}, {arm, -half},
                                {arm, half},   {half, half}, {half, arm},   {-half, arm},
                                {-half, half}, {-arm, half}, {-arm, -half}, {-half, -half}};
  constexpr float sine = std::numbers::sqrt2_v<float> / 2;
  if (shape == Shape::Cross) {
    for (Position& corner : corners) corner = {(corner.x - corner.y) * sine, (corner.x + corner.y) * sine};
  }
  return corners;
}

} // namespace

void Scene::add(Primitive primitive) { primitives.push_back(std::move(primitive)); }

std::optional<std::size_t> Scene::hit(Position at, float reach) const {
  std::optional<std::size_t> found;
  for (const auto& [rect, id] : targets) {
    const float gap = distance(at, rect.clamp(at));
    if (gap < reach || (gap == reach && !found)) {
      reach = gap;
      found = id;
    }
  }
  return found;
}

std::vector<Position> outline(const Marker& marker) {
  std::vector<Position> corners = unitOutline(marker.shape);
  for (Position& corner : corners) corner = marker.at + corner * marker.radius;
  return corners;
}

} // namespace clusterlab::plot
