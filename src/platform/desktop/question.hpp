#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "ui/widgets.hpp"

namespace clusterlab::desktop {

constexpr float questionWidth = 440;

/// A row of buttons at the right of `row`, and the one that was pressed. The first is the safe answer: it stands out,
/// at the far right, and comes first for the keyboard.
inline std::optional<std::string_view> answer(ui::Widgets& widgets, ui::Rect row,
                                              std::initializer_list<std::string_view> names) {
  constexpr float leastWidth = 84;
  std::optional<std::string_view> pressed;
  ui::ButtonOptions options{.look = ui::Look::Primary};
  for (const std::string_view name : names) {
    const ui::Rect box = row.cutRight(std::max(leastWidth, widgets.buttonWidth(name, options)), ui::space::gap);
    if (widgets.button(box, name, options)) pressed = name;
    options.look = ui::Look::Outlined;
  }
  return pressed;
}

} // namespace clusterlab::desktop
