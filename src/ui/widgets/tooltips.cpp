// One tooltip at a time, for whatever the mouse rests on, the keyboard has reached or a finger has tapped.
#include <algorithm>
#include <cmath>

#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

constexpr double restingSeconds = 0.45;

void ask(State& state, ControlId owner, Rect anchor, std::string_view words, double delay) {
  if (state.tip.owner != owner) state.tip = {owner, ImGui::GetTime() + delay};
  state.tip.words = words;
  state.tip.anchor = anchor;
  state.tip.askedInFrame = state.frame;
}

} // namespace

void Widgets::tooltip(const Interaction& over, Rect box, std::string_view words) {
  State& state = *state_;
  if (words.empty() || !state.onTop()) return;
  // The keyboard's tooltip comes first only until the mouse moves.
  const bool isOwner = state.tip.owner == over.id;
  if (over.focused && state.focusVisible && (state.revealing.id == over.id || (isOwner && !state.pointerActed))) {
    ask(state, over.id, box, words, 0);
  } else if (over.hovered && !state.input.coarsePointer && (isOwner || state.pointerActed)) {
    ask(state, over.id, box, words, restingSeconds);
    if (over.held) state.tip.from = HUGE_VAL;
  }
}

void Widgets::explain(Rect box, std::string_view words) {
  State& state = *state_;
  if (words.empty() || !state.onTop() || !ImGui::IsMouseHoveringRect(corner(box), farCorner(box))) return;
  const ControlId owner = state.idOf("tooltip", words);
  if (!state.input.coarsePointer) {
    const bool isPointedAt = state.tip.owner == owner || state.pointerActed;
    if (isPointedAt && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ask(state, owner, box, words, restingSeconds);
    return;
  }
  constexpr float slack = 8;
  const bool isTap = ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !state.cancelled &&
                     ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < slack * slack;
  if (!isTap) return;
  ask(state, owner, box, words, 0);
  state.tip.pinned = true;
}

void drawTip(Widgets& widgets, State& state) {
  constexpr float widest = 280;
  State::Tip& tip = state.tip;
  if (tip.askedInFrame != state.frame && (!tip.pinned || state.lastPressFrame == state.frame)) tip = {};
  if (tip.owner == 0 || tip.from == HUGE_VAL) return;
  if (ImGui::GetTime() < tip.from) return widgets.animate();

  const TextStyle style{.size = 14};
  const Rect bounds = widgets.visible().inset(space::tight);
  const float width = std::min({widgets.textWidth(tip.words, style) + 1, widest, bounds.width - 2 * space::gap});
  Rect box{0, tip.anchor.bottom() + space::tight, width + 2 * space::gap,
           widgets.wrappedHeight(tip.words, width, style) + space::gap};
  box.x = std::round(std::max(bounds.x, std::min(tip.anchor.center().x - box.width / 2, bounds.right() - box.width)));
  // A finger hides what is below it.
  const float above = tip.anchor.y - space::tight - box.height;
  if (box.bottom() > bounds.bottom() || (tip.pinned && above >= bounds.y)) box.y = above;
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(corner(box), farCorner(box), toImGui(state.theme->text), space::radius);
  list.AddText(state.regular, Widgets::fontSize(style.size), corner(box.inset(space::gap, space::tight)),
               toImGui(state.theme->surface), tip.words.c_str(), nullptr, width);
  // It has no box, so that what lies under it can still be pressed.
  state.layers.back().controls.push_back({.role = "tooltip", .name = tip.words, .id = state.idOf("tooltip", "")});
}

} // namespace clusterlab::ui
