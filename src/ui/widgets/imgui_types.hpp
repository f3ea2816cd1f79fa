#pragma once

#include <imgui.h>

#include "plot/geometry.hpp"
#include "plot/theme.hpp"

namespace clusterlab::ui {

inline ImU32 toImGui(plot::Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }
inline ImVec2 toImGui(plot::Position at) { return {at.x, at.y}; }
inline ImVec2 corner(plot::Rect box) { return {box.x, box.y}; }
inline ImVec2 farCorner(plot::Rect box) { return {box.right(), box.bottom()}; }

} // namespace clusterlab::ui
