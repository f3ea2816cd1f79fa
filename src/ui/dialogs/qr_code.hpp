#pragma once

#include <vector>

#include "ui/widgets.hpp"

namespace clusterlab::ui {

/// Dark on light in either theme, in the middle of `box`.
void drawQrCode(Widgets& widgets, Rect box, const std::vector<bool>& code);

} // namespace clusterlab::ui
