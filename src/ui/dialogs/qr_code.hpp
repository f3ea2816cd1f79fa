#pragma once

#include <string>
#include <vector>

#include "ui/widgets.hpp"

namespace clusterlab::ui {

/// Its squares row by row, with the light border that scanners need. Empty if the code would be too fine for a
/// phone at the back of a room.
std::vector<bool> qrCode(const std::string& address);

/// Dark on light in either theme, in the middle of `box`.
void drawQrCode(Widgets& widgets, Rect box, const std::vector<bool>& code);

} // namespace clusterlab::ui
