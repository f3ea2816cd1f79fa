#pragma once

#include <string>

#include "plot/scene.hpp"

struct ImDrawList;

namespace clusterlab::ui {

class Widgets;

void drawMarker(ImDrawList& list, plot::Shape shape, plot::Position at, float radius, plot::Color color);

void paint(const plot::Scene& scene, Widgets& widgets);

/// A PNG file with `scale` pixels to each of the scene's. The scene's box must start at (0, 0).
std::string png(const plot::Scene& scene, plot::Color background, float scale, Widgets& widgets);

} // namespace clusterlab::ui
