#pragma once

#include "ui/figures/pane.hpp"

// The plots that keep nothing from one frame to the next.
namespace clusterlab::ui {

void drawDistortion(const Pane& pane, Rect box);
void drawElbow(const Pane& pane, Rect box);
void drawGallery(const Pane& pane, Rect box);
void drawSilhouette(const Pane& pane, Rect box);
void drawHeatMap(const Pane& pane, Rect box);
void drawLinkages(const Pane& pane, Rect box);

} // namespace clusterlab::ui
