// Controls that hold text or a number.
#include <imgui_internal.h>
#include <misc/cpp/imgui_stdlib.h>

#include <algorithm>

#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

/// Where no real input mirrors the field, ImGui does the typing.
bool typeWithImGui(Widgets& widgets, ControlId id, Rect box, std::string& draft, const FieldOptions& options) {
  ImGui::PushID(static_cast<int>(id));
  if (ImGui::GetActiveID() != ImGui::GetID("##field")) {
    ImGui::SetKeyboardFocusHere();
    widgets.animate(); // It takes effect some frames later, and what is typed before then would be lost.
  }
  ImGui::SetCursorScreenPos(corner(box));
  ImGui::SetNextItemWidth(box.width);
  const float above = options.multiline ? space::gap : (box.height - ImGui::GetFontSize()) / 2;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {space::gap, above});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleColor(ImGuiCol_Text, toImGui(widgets.theme().text));
  ImGui::PushStyleColor(ImGuiCol_InputTextCursor, toImGui(widgets.theme().text));
  ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, toImGui(widgets.theme().accent.faded(0.3f)));
  ImGui::PushStyleColor(ImGuiCol_NavCursor, 0);
  ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, true);
  const ImGuiInputTextFlags flags = options.readOnly ? ImGuiInputTextFlags_ReadOnly : 0;
  const bool typed = options.multiline ? ImGui::InputTextMultiline("##field", &draft, {box.width, box.height}, flags)
                                       : ImGui::InputText("##field", &draft, flags | ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopItemFlag();
  ImGui::PopStyleColor(5);
  ImGui::PopStyleVar();
  ImGui::PopID();
  return typed;
}

void drawContents(const Widgets& widgets, Rect box, std::string_view value, const FieldOptions& options) {
  constexpr std::size_t mostShown = 4000;
  const std::string_view shown = value.empty() ? options.placeholder : value.substr(0, mostShown);
  const TextStyle style{.color = value.empty() || options.disabled ? widgets.theme().mutedText : widgets.theme().text,
                        .align = options.align};
  if (!options.multiline)
    return widgets.drawText(box.inset(options.align == Align::Center ? 0 : space::gap, 0), shown, style);
  ImGui::PushClipRect(corner(box.inset(1)), farCorner(box.inset(1)), true);
  widgets.drawWrapped(box.inset(space::gap), shown, style);
  ImGui::PopClipRect();
}

/// Several cells of a spreadsheet, which a line cannot hold.
bool isBlock(std::string_view pasted) { return pasted.find_first_of("\t\n") != std::string_view::npos; }

struct Typing {
  Interaction use;
  std::optional<std::string> value;
};

/// What is typed is kept as a draft, apart from the value, for as long as the field has the focus.
Typing editField(Widgets& widgets, State& state, Control control, const FieldOptions& options) {
  const Rect box = control.box;
  const std::string value = control.value;
  control.description = options.help;
  control.focusable = !options.disabled;
  if (!options.placeholder.empty()) control.states.emplace_back("placeholder", options.placeholder);
  if (options.multiline) control.flag("multiline", true);
  if (options.readOnly) control.flag("readonly", true);
  if (options.disabled) control.flag("disabled", true);
  Typing result{widgets.interact(std::move(control))};
  const ControlId id = result.use.id;
  const bool active = result.use.focused && !options.disabled;
  if (result.use.hovered && !options.disabled) ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
  if (!active || widgets.focusVisible()) widgets.tooltip(result.use, box, options.help);
  if (active) widgets.outline(box.inset(0.5f), widgets.theme().accent, space::radius, 2);

  State::Draft draft{value};
  const auto kept = state.drafts.extract(id);
  if (kept && kept.mapped().changed) draft = kept.mapped();
  bool typed = false;
  if (active && !state.host.mirrorsControls()) {
    const char* clipboard = !options.multiline && widgets.isPressed("Ctrl+v") ? ImGui::GetClipboardText() : nullptr;
    typed = clipboard != nullptr && isBlock(clipboard);
    if (typed) draft.text = clipboard;
    // ImGui would go on with its own copy of the text.
    if (typed || (kept && kept.mapped().text != draft.text)) ImGui::ClearActiveID();
  }
  while (auto event = state.use([id](const Event& e) { return e.kind == Event::Kind::Text && e.control == id; })) {
    draft.text = std::move(event->text);
    typed = true;
  }
  if (!active) {
    drawContents(widgets, box, value, options);
  } else if (!state.host.mirrorsControls() && !typed) {
    typed = typeWithImGui(widgets, id, box, draft.text, options);
  }
  draft.changed = (draft.changed || typed) && !options.readOnly && !options.disabled;

  if (draft.changed && !options.multiline && widgets.key(id, "Escape")) draft = {value};
  const bool isNeeded = isBlock(draft.text) || widgets.isPressed("Ctrl+s") || widgets.isPressed("Ctrl+e");
  const bool finished = !active || (!options.multiline && draft.changed && (isNeeded || widgets.key(id, "Enter")));
  if (draft.changed && draft.text != value && (finished || (options.live && typed))) {
    result.value = draft.text;
    widgets.animate();
  }
  if (finished && active && !state.host.mirrorsControls()) ImGui::ClearActiveID();
  if (!finished) {
    state.layers[state.layer].controls.back().value = draft.text;
    state.drafts[id] = std::move(draft);
  }
  return result;
}

Control rangeControl(std::string_view role, std::string_view name, Rect box, std::int64_t value,
                     const NumberRange& range) {
  return {.role = role,
          .name = std::string(name),
          .value = std::to_string(value),
          .description = range.help,
          .states = {{"valuenow", std::to_string(value)},
                     {"valuemin", std::to_string(range.least)},
                     {"valuemax", std::to_string(range.most)}},
          .box = box};
}

std::optional<std::int64_t> changed(std::int64_t wanted, std::int64_t value, const NumberRange& range) {
  const std::int64_t allowed = std::max(range.least, std::min(wanted, range.most));
  if (range.disabled || wanted == value || allowed == value) return {};
  return allowed;
}

} // namespace

std::optional<std::string> Widgets::textField(Rect box, std::string_view name, std::string_view value,
                                              const FieldOptions& options) {
  if (!options.bare) {
    fill(box, options.disabled || options.readOnly ? theme().raised : theme().surface, space::radius);
    if (!options.disabled) outline(box, theme().outline, space::radius);
  }
  return editField(*this, *state_,
                   {.role = "textbox", .name = std::string(name), .value = std::string(value), .box = box}, options)
      .value;
}

std::optional<std::string> Widgets::number(Rect box, std::string_view name, std::int64_t value,
                                           const NumberRange& range) {
  fill(box, range.disabled ? theme().raised : theme().surface, space::radius);
  if (!range.disabled) outline(box, theme().outline, space::radius);
  const float side = std::min(box.height, std::floor(box.width / 3));
  const Rect less = box.cutLeft(side);
  const Rect more = box.cutRight(side);
  const Typing typing = editField(*this, *state_, rangeControl("spinbutton", name, box, value, range),
                                  {.help = range.help, .disabled = range.disabled, .align = Align::Center});

  std::int64_t wanted = value;
  const auto stepper = [&](Rect part, Icon icon, std::string_view verb, std::string_view arrow, bool possible) {
    const bool pressed =
        button(part.inset(1), std::string(verb).append(name),
               {.icon = icon, .iconOnly = true, .look = Look::Quiet, .disabled = range.disabled || !possible});
    state_->layers[state_->layer].controls.back().focusable = false; // The arrow keys do its work.
    if (!pressed && !key(typing.use.id, arrow)) return false;
    state_->drafts.erase(typing.use.id);
    if (!state_->host.mirrorsControls()) ImGui::ClearActiveID();
    return true;
  };
  if (stepper(less, Icon::Minus, "Decrease ", "ArrowDown", value > range.least)) --wanted;
  if (stepper(more, Icon::Plus, "Increase ", "ArrowUp", value < range.most)) ++wanted;
  const auto stepped = changed(wanted, value, range);
  return stepped ? std::to_string(*stepped) : typing.value;
}

std::optional<std::int64_t> Widgets::slider(Rect box, std::string_view name, std::int64_t value,
                                            const NumberRange& range, std::string_view valueText) {
  constexpr float knob = 8;
  Control control = rangeControl("slider", name, box, value, range);
  if (!valueText.empty()) control.states.emplace_back("valuetext", valueText);
  const Interaction use = operate(std::move(control), range.disabled, range.help);

  const Rect track = box.inset(knob + 2, box.height / 2 - 2);
  const auto span = static_cast<double>(std::max<std::int64_t>(range.most - range.least, 1));
  const std::int64_t page = std::max<std::int64_t>(1, (range.most - range.least) / 10);
  std::int64_t wanted = value;
  if (use.held && ImGui::IsMousePosValid()) {
    holdPointer();
    wanted = range.least + std::llround(span * (pointer().x - track.x) / std::max(track.width, 1.f));
  }
  if (key(use.id, "ArrowRight") || key(use.id, "ArrowUp")) ++wanted;
  if (key(use.id, "ArrowLeft") || key(use.id, "ArrowDown")) --wanted;
  if (key(use.id, "PageUp")) wanted += page;
  if (key(use.id, "PageDown")) wanted -= page;
  if (key(use.id, "Home")) wanted = range.least;
  if (key(use.id, "End")) wanted = range.most;
  const auto result = changed(wanted, value, range);
  if (result) animate();

  const auto along = [&](std::int64_t at) {
    return track.width * static_cast<float>(static_cast<double>(at - range.least) / span);
  };
  const float filled = along(result.value_or(value));
  const Color ink = range.disabled ? theme().outline : theme().accent;
  fill(track, theme().outline.faded(0.35f), 2);
  fill({track.x, track.y, filled, track.height}, ink, 2);
  if (track.width / span >= space::pad) {
    for (std::int64_t notch = range.least; notch <= range.most; ++notch) {
      drawList().AddCircleFilled({track.x + along(notch), track.center().y}, 3.5f,
                                 toImGui(along(notch) <= filled ? ink : theme().outline));
    }
  }
  const ImVec2 at{track.x + filled, track.center().y};
  drawList().AddCircleFilled(at, knob + 2, toImGui(theme().surface));
  drawList().AddCircleFilled(at, use.hovered ? knob + 1 : knob, toImGui(ink));
  return result;
}

void Widgets::progressBar(Rect box, std::string_view name, double fraction) {
  record(rangeControl("progressbar", name, box, std::llround(100 * fraction), {.most = 100}));
  Rect track = box.inset(0, box.height / 2 - 3);
  fill(track, theme().outline.faded(0.35f), 3);
  track.width *= static_cast<float>(std::clamp(fraction, 0.0, 1.0));
  fill(track, theme().accent, 3);
}

} // namespace clusterlab::ui
