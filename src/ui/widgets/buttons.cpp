// Buttons, checkboxes and rows of choices.
#include <algorithm>

#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

constexpr float iconWidth = 16;
constexpr float iconGap = 6;
constexpr float nameBelowSize = 12;

Color buttonFill(const plot::Theme& theme, const ButtonOptions& options, bool lit) {
  if (options.look == Look::Primary && !options.disabled) return theme.accent.faded(lit ? 0.86f : 1);
  if (options.pressed.value_or(false)) return theme.accentTint;
  if (lit) return theme.raised;
  return options.look == Look::Quiet ? Color{} : theme.surface;
}

Color buttonInk(const plot::Theme& theme, const ButtonOptions& options) {
  if (options.disabled) return theme.outline.faded(0.8f);
  if (options.look == Look::Primary) return theme.onAccent;
  return options.pressed.value_or(false) ? theme.accent : theme.text;
}

} // namespace

float Widgets::buttonWidth(std::string_view name, const ButtonOptions& options) const {
  if (options.iconOnly) return rowHeight();
  if (options.nameBelow) return std::max(textWidth(name, {.size = nameBelowSize, .bold = true}) + space::gap, 40.f);
  return textWidth(name, {.bold = true}) + (options.icon == Icon::None ? 0 : iconWidth + iconGap) + 2 * space::pad;
}

bool Widgets::button(Rect box, std::string_view name, const ButtonOptions& options) {
  const std::string fullName(options.fullName.empty() ? name : options.fullName);
  Control control{.role = "button", .name = fullName, .description = options.help, .box = box};
  if (options.pressed) control.flag("pressed", *options.pressed);
  if (options.expanded) control.flag("expanded", *options.expanded);
  const std::string_view tip = options.help.empty() && options.iconOnly ? name : options.help;
  const Interaction use = operate(std::move(control), options.disabled, tip, options.key);

  fill(box, buttonFill(theme(), options, use.hovered && !options.disabled), space::radius);
  if (options.pressed.value_or(false)) {
    outline(box, theme().accent, space::radius);
  } else if (options.look == Look::Outlined) {
    outline(box, theme().outline.faded(options.disabled ? 0.3f : 0.6f), space::radius);
  }

  const Color ink = buttonInk(theme(), options);
  if (options.iconOnly) {
    drawIcon(options.icon, box.center(), ink);
  } else if (options.nameBelow) {
    Rect inside = box.inset(0, 2);
    drawText(inside.cutBottom(fontSize(nameBelowSize)).inset(-2, 0), name, {nameBelowSize, true, ink, Align::Center});
    drawIcon(options.icon, inside.center(), ink);
  } else {
    const float wanted = buttonWidth(name, options) - 2 * space::pad;
    const float margin = options.align == Align::Center ? (box.width - wanted) / 2 : space::gap;
    Rect inside = box.inset(std::max(margin, space::tight), 0);
    if (options.icon == Icon::Expand && options.align == Align::Center) {
      drawIcon(options.icon, inside.cutRight(iconWidth).center(), ink);
    } else if (options.icon != Icon::None) {
      drawIcon(options.icon, inside.cutLeft(iconWidth, iconGap).center(), ink);
    }
    drawText(inside, name, {.bold = true, .color = ink});
  }
  return use.chosen();
}

bool Widgets::buttonInRow(Rect& row, std::string_view name, const ButtonOptions& options) {
  return button(row.cutLeft(std::min(row.width, buttonWidth(name, options)), space::gap), name, options);
}

bool Widgets::buttonRow(Rect& rest, std::string_view name, const ButtonOptions& options) {
  Rect row = rest.cutTop(rowHeight(), space::gap);
  return buttonInRow(row, name, options);
}

void Widgets::drawTickBox(Rect& row, bool checked, bool hovered, bool disabled) {
  constexpr float side = 18;
  const Rect square = row.cutLeft(side, space::gap).inset(0, std::floor((row.height - side) / 2));
  const float opacity = disabled ? 0.5f : 1;
  const Color empty = hovered ? theme().raised : theme().surface;
  fill(square, checked ? theme().accent.faded(opacity) : empty, 4);
  if (checked) {
    drawIcon(Icon::Check, square.center(), theme().onAccent);
  } else {
    outline(square, theme().outline.faded(opacity), 4, 1.5f);
  }
}

std::optional<bool> Widgets::checkbox(Rect box, std::string_view name, bool checked, const FieldOptions& options) {
  Control control{.role = "checkbox", .name = std::string(name), .description = options.help, .box = box};
  control.flag("checked", checked);
  const Interaction use = operate(std::move(control), options.disabled, options.help);
  if (input().coarsePointer) explain(box, options.help);

  drawTickBox(box, checked, use.hovered, options.disabled);
  drawText(box, name, {.color = theme().text.faded(options.disabled ? 0.5f : 1)});
  return use.chosen() ? std::optional(!checked) : std::nullopt;
}

float Widgets::tabsWidth(std::span<const Choice> choices) const {
  float width = 0;
  for (const Choice& choice : choices) width += buttonWidth(choice.name);
  return width;
}

std::optional<std::size_t> Widgets::tabs(Rect box, std::string_view name, std::span<const Choice> choices,
                                         std::size_t current) {
  const std::size_t count = choices.size();
  const float spare = (box.width - tabsWidth(choices)) / static_cast<float>(count);
  std::optional<std::size_t> picked;
  std::vector<ControlId> ids;
  fill(box, theme().raised, space::radius + 2);
  group({.role = "tablist", .name = std::string(name), .box = box}, [&] {
    for (std::size_t index = 0; index < count; ++index) {
      const Choice& choice = choices[index];
      const Rect part = box.cutLeft(buttonWidth(choice.name) + spare);
      const bool on = index == current;
      Control control{
          .role = "tab", .name = choice.name, .box = part, .focusable = on || (current >= count && index == 0)};
      control.flag("selected", on);
      if (choice.disabled) control.flag("disabled", true);
      const Interaction use = interact(std::move(control));
      ids.push_back(use.id);
      if (use.chosen()) picked = index;
      if (const auto next = arrowFrom(use.id, index, count)) picked = next;
      if (on) {
        fill(part.inset(2), theme().surface, space::radius);
        outline(part.inset(2), theme().accent, space::radius);
      }
      const Color resting = use.hovered ? theme().text : theme().mutedText;
      const Color ink = (on ? theme().accent : resting).faded(choice.disabled && !on ? 0.5f : 1);
      drawText(part.inset(2, 0), choice.name, {.bold = true, .color = ink, .align = Align::Center});
    }
  });
  if (!picked || choices[*picked].disabled) return {};
  focus(ids[*picked]);
  return picked == current ? std::nullopt : picked;
}

} // namespace clusterlab::ui
