#pragma once

#include <cstdint>

#include "plot/geometry.hpp"
#include "plot/theme.hpp"

namespace clusterlab::ui {

/// The spacing scale, in CSS pixels.
namespace space {
constexpr float tight = 4;
constexpr float gap = 8;
constexpr float pad = 12;
constexpr float wide = 16;
constexpr float radius = 6;
constexpr float cardRadius = 10;
} // namespace space

/// Of the line that names a control, above it.
constexpr float captionHeight = 20;

using plot::Align;

struct TextStyle {
  /// In CSS pixels.
  float size = 15;
  bool bold = false;
  /// The theme's text colour, if left out.
  plot::Color color;
  Align align = Align::Left;
};

enum class Icon : std::uint8_t {
  None,
  Undo,
  Redo,
  First,
  Back,
  Play,
  Pause,
  Forward,
  Last,
  Expand,
  Collapsed,
  Close,
  Plus,
  Minus,
  Check,
  Menu,
  Brush,
  Move,
  Erase,
  Trash,
  Fit,
  Target,
  Dice,
  Folder,
  QrCode,
  Enlarge,
  Restore,
  Magnify,
  Reduce,
};

} // namespace clusterlab::ui
