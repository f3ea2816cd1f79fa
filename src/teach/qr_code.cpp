#include "teach/qr_code.hpp"

#include <qrcodegen.h>

#include <array>
#include <cstdint>

namespace clusterlab::teach {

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

} // namespace clusterlab::teach
