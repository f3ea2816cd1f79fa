// Recording controls, and handing each the input that is meant for it.
#include <imgui_internal.h>

#include <algorithm>

#include "ui/widgets/state.hpp"

namespace clusterlab::ui {

ControlId Widgets::State::idOf(std::string_view role, std::string_view key) const {
  return ImHashData(key.data(), key.size(), ImHashData(role.data(), role.size(), parent + layers[layer].id));
}

std::optional<Event> Widgets::State::use(const std::function<bool(const Event&)>& matches) {
  const auto found = std::ranges::find_if(input.events, matches);
  if (found == input.events.end()) return {};
  Event event = std::move(*found);
  input.events.erase(found);
  output.usedEvent = true;
  return event;
}

ControlId Widgets::record(Control control, std::string_view key) {
  State& state = *state_;
  control.id = state.idOf(control.role, key.empty() ? control.name : key);
  while (control.id == 0 || !state.taken.insert(control.id).second) control.id += 2;
  if (control.parent == 0) control.parent = state.parent;
  state.focusIsDrawn |= control.id == state.focus;
  if (control.id == state.revealing.id && control.id == state.focus) state.boxToReveal = control.box;
  const ImVec2 low = drawList().GetClipRectMin();
  const ImVec2 high = drawList().GetClipRectMax();
  control.box = control.box.within({low.x, low.y, high.x - low.x, high.y - low.y});
  if (control.box.empty()) control.box = {};
  return state.layers[state.layer].controls.emplace_back(std::move(control)).id;
}

Interaction Widgets::interact(Control control, std::string_view key) {
  State& state = *state_;
  const bool focusable = control.focusable;
  const bool isPressable = control.role != "textbox" && control.role != "spinbutton" && control.role != "application" &&
                           control.role != "slider" && control.role != "group" && control.role != "table";
  // Whoever has just clicked a control on the page means Space for the timeline.
  const bool takesSpace = state.focusVisible || state.layer > 0;
  const ControlId id = record(std::move(control), key);
  State::Layer& layer = state.layers[state.layer];
  layer.targets.emplace_back(id, layer.controls.back().box);

  const bool over = state.underPointer == id;
  const bool mine = state.held == id;
  const bool down = ImGui::IsMouseDown(ImGuiMouseButton_Left);
  Interaction result{.id = id,
                     .hovered = over && (mine || (state.held == 0 && !state.input.coarsePointer)),
                     .pressed = mine && ImGui::IsMouseClicked(ImGuiMouseButton_Left),
                     .held = mine && down,
                     .clicked = mine && over && !down};
  if (result.pressed && focusable) focus(id);
  result.focused = focused(id);
  result.activated =
      state.use([id](const Event& event) { return event.kind == Event::Kind::Activate && event.control == id; }) ||
      (isPressable && (this->key(id, "Enter") || (takesSpace && this->key(id, " "))));
  return result;
}

Interaction Widgets::operate(Control control, bool disabled, std::string_view tip, std::string_view key) {
  const Rect box = control.box;
  control.focusable = true;
  if (disabled) control.flag("disabled", true);
  Interaction use = interact(std::move(control), key);
  tooltip(use, box, tip);
  if (disabled) use.clicked = use.activated = false;
  return use;
}

void Widgets::group(Control control, const std::function<void()>& children, std::string_view key) {
  const ControlId outer = std::exchange(state_->parent, record(std::move(control), key));
  children();
  state_->parent = outer;
}

bool Widgets::key(ControlId control, std::string_view name) {
  if (control != state_->focus || !state_->useKey(name)) return false;
  if (!state_->typing) state_->focusVisible = true;
  return true;
}

bool Widgets::isPressed(std::string_view name) const {
  return std::ranges::any_of(state_->input.events, [name](const Event& event) {
    return event.kind == Event::Kind::Key && event.text == name;
  });
}

std::optional<std::size_t> Widgets::arrowFrom(ControlId control, std::size_t index, std::size_t count) {
  if (!focusVisible()) return {}; // Whoever has just clicked a choice means the arrows for the timeline.
  if (key(control, "ArrowRight") || key(control, "ArrowDown")) return (index + 1) % count;
  if (key(control, "ArrowLeft") || key(control, "ArrowUp")) return (index + count - 1) % count;
  return {};
}

bool Widgets::shortcut(std::string_view name) {
  // A field has its own undo for what has been typed in it.
  const auto draft = state_->drafts.find(state_->focus);
  const bool isUndo = name.ends_with("+z") || name.ends_with("+y");
  const bool isForField =
      !name.starts_with("Ctrl+") || (isUndo && draft != state_->drafts.end() && draft->second.changed);
  return state_->onTop() && !(state_->typing && isForField) && state_->useKey(name);
}

std::optional<Event> Widgets::take(Event::Kind kind, Rect box) {
  if (!state_->onTop()) return {};
  return state_->use([&](const Event& event) { return event.kind == kind && box.contains(event.at); });
}

bool Widgets::isUnderPointer(Rect box) const {
  return state_->onTop() && !state_->input.coarsePointer && ImGui::IsMouseHoveringRect(corner(box), farCorner(box));
}

ControlId Widgets::idOf(std::string_view role, std::string_view key) const { return state_->idOf(role, key); }
bool Widgets::pointerCancelled() const { return state_->cancelled; }
bool Widgets::focused(ControlId control) const { return control != 0 && state_->focus == control; }
bool Widgets::focusVisible() const { return state_->focusVisible; }
void Widgets::holdPointer() { state_->output.holdsPointer = true; }

void Widgets::focus(ControlId control) {
  state_->focus = state_->output.wantsFocus = control;
  state_->output.revealsFocus = state_->held == 0;
  if (state_->held == 0) state_->reveal(control);
  animate();
}

} // namespace clusterlab::ui
