#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "plot/geometry.hpp"

namespace clusterlab::ui {

using ControlId = std::uint32_t;

/// What a widget records while it is drawn. The browser mirrors the list as DOM elements, in this order.
struct Control {
  /// An ARIA role, or "text" for plain words.
  std::string_view role;
  std::string name;
  /// What a field, a list or a slider holds.
  std::string value;
  std::string description;
  /// ARIA attributes without their prefix, such as {"checked", "true"} or {"valuenow", "3"}.
  std::vector<std::pair<std::string_view, std::string>> states;
  /// In the lab's own coordinates. Empty for what can be read but is not on the screen.
  plot::Rect box;
  /// Whether Tab stops here.
  bool focusable = false;
  /// A finger drags on it at once. Elsewhere one that sets off up or down scrolls the page.
  bool takesSwipes = false;
  /// The same in every frame.
  ControlId id = 0;
  /// An earlier control, or 0.
  ControlId parent = 0;

  /// Adds a state that is either true or false.
  void flag(std::string_view state, bool on) { states.emplace_back(state, on ? "true" : "false"); }
  bool operator==(const Control&) const = default;
};

} // namespace clusterlab::ui
