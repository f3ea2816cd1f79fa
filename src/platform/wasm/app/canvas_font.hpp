#pragma once

#include <imgui.h>

namespace clusterlab::web {

/// A font of every script that the browser has a typeface for, drawn one glyph at a time on a 2D canvas.
const ImFontConfig& canvasFont();

} // namespace clusterlab::web
