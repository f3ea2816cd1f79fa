#pragma once

#include "plot/scene.hpp"

struct ImDrawList;

namespace clusterlab::ui {

class Host;

void drawMarker(ImDrawList& list, plot::Shape shape, plot::Position at, float radius, plot::Color color);

/// Draws the scene at `scale` times its size, within its box.
void paint(const plot::Scene& scene, ImDrawList& list, Host& host, float scale = 1);

} // namespace clusterlab::ui
