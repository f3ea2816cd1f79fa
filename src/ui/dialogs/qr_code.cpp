#include "ui/dialogs/qr_code.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace clusterlab::ui {

void drawQrCode(Widgets& widgets, Rect box, const std::vector<bool>& code) {
  const auto side = static_cast<std::size_t>(std::sqrt(code.size()));
  // Squares of whole device pixels have sharp edges.
  const float ratio = ImGui::GetIO().DisplayFramebufferScale.x;
  const float square = std::max(1.f, std::floor(ratio * std::min(box.width, box.height) / side)) / ratio;
  const float whole = square * side;
  const float left = std::round(ratio * (box.center().x - whole / 2)) / ratio;
  const float top = std::round(ratio * (box.center().y - whole / 2)) / ratio;
  widgets.fill({left, top, whole, whole}, Color::hex(0xffffff));
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::size_t row = at / side;
    if (code[at]) widgets.fill({left + square * (at % side), top + square * row, square, square}, Color::hex(0));
  }
}

} // namespace clusterlab::ui
