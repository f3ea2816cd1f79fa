#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "ui/widgets/style.hpp"

namespace clusterlab::ui {

enum class Look : std::uint8_t { Outlined, Primary, Quiet };

struct ButtonOptions {
  Icon icon = Icon::None;
  /// The name is then a tooltip.
  bool iconOnly = false;
  /// The name goes under the icon in small type, which needs a finger's row.
  bool nameBelow = false;
  Look look = Look::Outlined;
  bool disabled = false;
  /// Set for a button that stays on, such as a tool.
  std::optional<bool> pressed;
  /// Set for a button that opens a section or a menu.
  std::optional<bool> expanded;
  Align align = Align::Center;
  /// A tooltip, which screen readers get too.
  std::string help;
  /// For screen readers, where the name makes sense only in its place.
  std::string fullName;
  /// Keeps the focus on a button whose name changes.
  std::string key;
};

/// One entry of a menu, a list or a row of choices.
struct Choice {
  std::string name;
  /// A heading that starts a group above this entry.
  std::string heading;
  bool disabled = false;
  /// Set in a list where any number of entries can be on. It stays open while they are ticked.
  std::optional<bool> ticked;
};

struct FieldOptions {
  std::string placeholder;
  std::string help;
  /// Report every keystroke. Otherwise only Enter and leaving the field are reported.
  bool live = false;
  bool multiline = false;
  bool readOnly = false;
  bool disabled = false;
  /// No outline until it has the focus, as in a table.
  bool bare = false;
  Align align = Align::Left;
};

struct NumberRange {
  std::int64_t least = 0;
  std::int64_t most = 0;
  bool disabled = false;
  std::string help;
};

struct GridCell {
  std::string text;
  plot::Color fill;
  plot::Color color;
  /// Singled out, as the least distance is: bold and ringed.
  bool marked = false;
  /// Shows that cluster's marker before the text.
  std::optional<std::size_t> cluster;
  /// A text field with this name, if there is one.
  std::string fieldName;
  /// A button with this name, if there is one. It shows `icon` after the text.
  std::string buttonName;
  Icon icon = Icon::None;
  Align align = Align::Right;
  /// A tooltip, which screen readers get too.
  std::string_view help;
};

struct CellPlace {
  std::size_t row = 0;
  std::size_t column = 0;
  bool operator==(const CellPlace&) const = default;
};

/// Row 0 and column 0 are headers and stay in view. Only the cells in view are asked for, so any size will do.
struct GridSource {
  std::string name;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::function<GridCell(std::size_t row, std::size_t column)> cell;
  /// The table, and any area around it, scrolls to this cell whenever it changes.
  std::optional<CellPlace> reveal;
  /// The field that takes the focus in this frame.
  std::optional<CellPlace> focus;
  /// Of a row that has no controls and one line of text.
  float rowHeight = 27;
  float textSize = 15;
  bool wraps = false;
};

struct GridResult {
  std::optional<CellPlace> hovered;
  std::optional<CellPlace> clicked;
  /// A field was given the contents `text`.
  std::optional<CellPlace> edited;
  std::string text;
  /// Enter was pressed in this field of the last row.
  std::optional<CellPlace> enteredLast;
};

} // namespace clusterlab::ui
