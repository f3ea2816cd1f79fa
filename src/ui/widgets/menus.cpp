// Menus, drop-down lists and dialogs.
#include <algorithm>

#include "core/text.hpp"
#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

constexpr float headingHeight = 28;
constexpr float checkWidth = 24;

/// Below its button, or above where there is more room.
Rect placeList(const Widgets& widgets, Rect anchor, Position size) {
  const Rect bounds = widgets.visible().inset(space::tight);
  const float below = bounds.bottom() - anchor.bottom() - space::tight;
  const float above = anchor.y - bounds.y - space::tight;
  const bool downwards = size.y <= below || below >= above;
  Rect box{0, 0, std::min(std::max(size.x, anchor.width), bounds.width), std::min(size.y, std::max(below, above))};
  box.x = std::min(anchor.x, bounds.right() - box.width);
  box.y = downwards ? anchor.bottom() + space::tight : anchor.y - space::tight - box.height;
  return box;
}

void moveThroughList(Widgets& widgets, ControlId focus, std::span<const ControlId> ids) {
  const auto at = static_cast<std::size_t>(std::ranges::find(ids, focus) - ids.begin());
  if (at == ids.size()) return;
  if (widgets.key(focus, "ArrowDown")) widgets.focus(ids[(at + 1) % ids.size()]);
  if (widgets.key(focus, "ArrowUp")) widgets.focus(ids[(at + ids.size() - 1) % ids.size()]);
  if (widgets.key(focus, "Home")) widgets.focus(ids.front());
  if (widgets.key(focus, "End")) widgets.focus(ids.back());
}

/// The open list of a menu or, when there is a `current` entry, of a select.
std::optional<std::size_t> openList(Widgets& widgets, State& state, Rect anchor, std::string_view name,
                                    std::span<const Choice> choices, std::optional<std::size_t> current) {
  const plot::Theme& theme = widgets.theme();
  const TextStyle headingStyle{.size = 12, .bold = true, .color = theme.mutedText};
  state.menuFrame = state.frame;
  const bool hasTicks = !choices.empty() && choices.front().ticked.has_value();
  const float indent = current ? checkWidth : 0;
  Position size{0, 2 * space::tight};
  for (const Choice& choice : choices) {
    const float width =
        std::max(widgets.textWidth(choice.name) + indent, widgets.textWidth(choice.heading, headingStyle));
    size.x = std::max(size.x, width + 3 * space::pad);
    size.y += widgets.rowHeight() + (choice.heading.empty() ? 0 : headingHeight);
  }
  const Rect box = placeList(widgets, anchor, size);
  const std::size_t first = current.value_or(0) < choices.size() ? current.value_or(0) : 0;

  std::optional<std::size_t> picked;
  std::vector<ControlId> ids;
  const auto entry = [&](Rect row, std::size_t index) {
    const Choice& choice = choices[index];
    Control control{
        .role = current ? "option" : "menuitem", .name = choice.name, .description = choice.heading, .box = row};
    control.focusable = state.onTop() ? widgets.focused(state.idOf(control.role, choice.name)) : index == first;
    if (current) control.flag("selected", choice.ticked.value_or(index == current));
    if (choice.disabled) control.flag("disabled", true);
    const Interaction use = widgets.interact(std::move(control));
    ids.push_back(use.id);
    if (use.chosen() && !choice.disabled) picked = index;
    if (use.hovered && !choice.disabled) widgets.fill(row, theme.accentTint, space::radius);
    Rect inside = row.inset(space::gap, 0);
    if (choice.ticked) {
      widgets.drawTickBox(inside, *choice.ticked, use.hovered, choice.disabled);
    } else if (const Rect check = inside.cutLeft(indent); index == current) {
      widgets.drawIcon(Icon::Check, {check.x + space::gap, check.center().y}, theme.accent);
    }
    widgets.drawText(inside, choice.name, {.color = choice.disabled ? theme.outline : theme.text});
  };
  const bool kept = overlay(widgets, state, state.openMenu, [&] {
    drawSheet(widgets, box);
    Control list{.role = current ? "listbox" : "menu", .name = std::string(name), .box = box.inset(space::tight)};
    if (hasTicks) list.flag("multiselectable", true);
    scroller(widgets, state, list, {0, size.y - 2 * space::tight}, {}, [&](Position offset) {
      Rect rest = list.box;
      rest.y -= offset.y;
      for (std::size_t index = 0; index < choices.size(); ++index) {
        if (!choices[index].heading.empty()) {
          widgets.drawText(rest.cutTop(headingHeight).inset(space::gap, 0), choices[index].heading, headingStyle);
        }
        entry(rest.cutTop(widgets.rowHeight()), index);
      }
    });
    moveThroughList(widgets, state.focus, ids);
    if (state.onTop() && state.focus == 0 && state.held == 0) state.openMenu = 0;
  });
  if ((picked && !hasTicks) || !kept) state.openMenu = 0;
  if (state.openMenu == 0) widgets.animate();
  return picked;
}

} // namespace

std::optional<std::size_t> Widgets::menu(Rect box, std::string_view name,
                                         const std::function<std::vector<Choice>()>& choices, ButtonOptions options) {
  State& state = *state_;
  const ControlId id = state.idOf("button", options.key.empty() ? name : options.key);
  options.expanded = state.openMenu == id;
  if (options.icon == Icon::None) options.icon = Icon::Expand;
  if (button(box, name, options) || (!options.disabled && key(id, "ArrowDown"))) state.openMenu = id;
  state.layers[state.layer].controls.back().states.emplace_back("haspopup", "menu");
  if (state.openMenu != id) return {};
  return openList(*this, state, box, name, choices(), std::nullopt);
}

std::optional<std::size_t> Widgets::select(Rect box, std::string_view name, std::span<const Choice> choices,
                                           std::size_t current, const FieldOptions& options) {
  State& state = *state_;
  const std::string shown = current < choices.size() ? choices[current].name : options.placeholder;
  Control control{
      .role = "combobox", .name = std::string(name), .value = shown, .description = options.help, .box = box};
  // A tick can take away the select itself, which must not come back open.
  if (state.openMenu == state.idOf("combobox", name) && state.menuFrame + 1 < state.frame) state.openMenu = 0;
  control.flag("expanded", state.openMenu == state.idOf("combobox", name));
  const Interaction use = operate(std::move(control), options.disabled, options.help);

  const Color ink = options.disabled ? theme().mutedText : theme().text;
  fill(box, use.hovered || options.disabled ? theme().raised : theme().surface, space::radius);
  if (!options.bare && !options.disabled) outline(box, theme().outline, space::radius);
  Rect inside = box.inset(space::gap, 0);
  drawIcon(Icon::Expand, inside.cutRight(space::pad, space::tight).center(), theme().mutedText);
  drawText(inside, shown, {.color = ink});

  if (options.disabled) return {};
  if (use.chosen() || key(use.id, "ArrowDown") || key(use.id, "ArrowUp")) state.openMenu = use.id;
  if (state.openMenu != use.id) return {};
  const auto picked = openList(*this, state, box, name, choices, current);
  return picked == current ? std::nullopt : picked;
}

bool Widgets::dialog(std::string_view title, float width, const Column& content) {
  State& state = *state_;
  const ControlId id = state.idOf("dialog", title);
  const Rect bounds = visible().inset(space::gap);
  const float frame = rowHeight() + space::gap + 2 * space::pad;
  Rect box{0, 0, std::min(width, bounds.width), std::min(state.heights[id] + frame, bounds.height)};
  box.x = std::round(bounds.center().x - box.width / 2);
  // Not centred, or its controls would move from under the pointer whenever its height changed.
  box.y = std::round(bounds.y + std::min(bounds.height * 0.08f, bounds.height - box.height));

  state.dialogFrame = state.frame;
  bool closed = false;
  const bool kept = overlay(*this, state, id, [&] {
    const ImVec2 whole = ImGui::GetIO().DisplaySize;
    fill({0, 0, whole.x, whole.y}, Color::hex(0x0b0e14).faded(0.45f));
    drawSheet(*this, box);
    state.layers[state.layer].targets.emplace_back(id, box);
    group({.role = "dialog", .name = std::string(title), .states = {{"modal", "true"}}, .box = box}, [&] {
      Rect inside = box.inset(space::pad);
      Rect top = inside.cutTop(rowHeight(), space::gap);
      const Rect close = top.cutRight(rowHeight());
      label(top.inset(space::tight, 0), title, {.size = 18, .bold = true}, "heading");
      const float measured = scrollArea(inside.inset(space::tight, 0), text("{}: contents", title), content);
      remeasure(state.heights[id], measured);
      closed = button(close, "Close", {.icon = Icon::Close, .iconOnly = true, .look = Look::Quiet});
      drawMessage(bounds);
    });
  });
  return kept && !closed;
}

} // namespace clusterlab::ui
