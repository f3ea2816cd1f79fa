#include "ui/dialogs/qr_code.hpp"

#include <imgui.h>
#include <qrcodegen.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace clusterlab::ui {

std::vector<bool> qrCode(const std::string& address) {
  constexpr int largestVersion = 20; // 97 squares a side, for 858 characters.
  constexpr int border = 4;
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_FOR_VERSION(largestVersion)> scratch{}, code{};
  if (!qrcodegen_encodeText(address.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW, 1, largestVersion,
                            qrcodegen_Mask_AUTO, true)) {
    return {};
  }
  std::vector<bool> squares;
  const int side = qrcodegen_getSize(code.data());
  for (int y = -border; y < side + border; ++y) {
    for (int x = -border; x < side + border; ++x) squares.push_back(qrcodegen_getModule(code.data(), x, y));
  }
  return squares;
}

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
