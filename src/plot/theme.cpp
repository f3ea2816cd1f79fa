#include "plot/theme.hpp"

#include <cmath>

namespace clusterlab::plot {
namespace {
constexpr auto hex = Color::hex;
}

Color between(Color from, Color to, float fraction) {
  const auto mix = [fraction](float a, float b) { return static_cast<std::uint8_t>(std::lerp(a, b, fraction)); };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue), mix(from.alpha, to.alpha)};
}

// The cluster colours start from Okabe and Ito's colour-blind-safe set, adjusted for contrast on each surface.
const Theme& lightTheme() {
  static constexpr Theme theme{
      .page = hex(0xf3f5f8),
      .surface = hex(0xffffff),
      .raised = hex(0xebeff4),
      .rule = hex(0xdde2ea),
      .outline = hex(0x828c9b),
      .text = hex(0x1b2330),
      .mutedText = hex(0x566173),
      .accent = hex(0x3b4fd8),
      .onAccent = hex(0xffffff),
      .accentTint = hex(0xe7eafd),
      .highlight = hex(0xffefb0),
      .danger = hex(0xb3261e),
      .clusters = {hex(0x0072b2), hex(0xd55e00), hex(0x009e73), hex(0xc2639b), hex(0xb88400), hex(0x5b3fa8),
                   hex(0x3a9bd1), hex(0x8c2d3c), hex(0x6b7a1e), hex(0x5c6470)},
  };
  return theme;
}

const Theme& darkTheme() {
  static constexpr Theme theme{
      .page = hex(0x11151c),
      .surface = hex(0x1a202a),
      .raised = hex(0x283040),
      .rule = hex(0x303949),
      .outline = hex(0x738095),
      .text = hex(0xe9edf4),
      .mutedText = hex(0xa4afc0),
      .accent = hex(0x9aa8ff),
      .onAccent = hex(0x11151c),
      .accentTint = hex(0x2a3260),
      .highlight = hex(0x54470f),
      .danger = hex(0xff9a90),
      .clusters = {hex(0x4aa8e8), hex(0xf58840), hex(0x2fc79b), hex(0xe591c1), hex(0xe9c740), hex(0xa08af0),
                   hex(0xa5def5), hex(0xe8697d), hex(0xaabd52), hex(0xaab2bf)},
  };
  return theme;
}

} // namespace clusterlab::plot
