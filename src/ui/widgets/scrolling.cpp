#include <algorithm>

#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

constexpr float barWidth = 10;
constexpr float keyStep = 40;

Position limited(Position offset, Position most) {
  return {std::clamp(offset.x, 0.f, most.x), std::clamp(offset.y, 0.f, most.y)};
}

/// The wheel or a swipe is left to the page when this area cannot move that way.
Position wheelShift(State& state, Rect box, Position offset, Position most) {
  Position shift;
  const auto movesThis = [&](const Event& event) {
    return event.kind == Event::Kind::Scroll && box.contains(event.at) && limited(offset + event.shift, most) != offset;
  };
  while (const auto event = state.use(movesThis)) shift = shift + event->shift;
  return shift;
}

Position keyShift(Widgets& widgets, ControlId id, Rect box, Position most) {
  const auto pressed = [&](std::string_view name) { return widgets.key(id, name) ? 1.f : 0.f; };
  return {keyStep * (pressed("ArrowRight") - pressed("ArrowLeft")),
          keyStep * (pressed("ArrowDown") - pressed("ArrowUp")) +
              (box.height - keyStep) * (pressed("PageDown") - pressed("PageUp")) +
              most.y * (pressed("End") - pressed("Home"))};
}

Position shiftToShow(Rect wanted, Rect view) {
  const auto along = [](float before, float after) {
    return before < 0 ? before : std::min(std::max(after, 0.f), before);
  };
  return {along(wanted.x - view.x, wanted.right() - view.right()),
          along(wanted.y - view.y, wanted.bottom() - view.bottom())};
}

/// Draws one scroll bar, and returns how far dragging it has moved the content.
float bar(Widgets& widgets, State& state, ControlId id, Rect box, bool upright, float offset, float most) {
  if (most <= 0 || box.empty()) return 0; // A track of no length would divide by zero.
  const float track = upright ? box.height : box.width;
  const float length = std::min(track / 2, 28.f) + (track - std::min(track / 2, 28.f)) * track / (track + most);
  const float start = (track - length) * offset / most;
  const Rect thumb = upright ? Rect{box.right() - barWidth, box.y + start, barWidth, length}
                             : Rect{box.x + start, box.bottom() - barWidth, length, barWidth};
  state.layers[state.layer].targets.emplace_back(id, thumb);
  const bool held = state.held == id;
  widgets.fill(thumb.inset(2.5f), widgets.theme().outline.faded(held || state.underPointer == id ? 1 : 0.6f), barWidth);
  if (!held || ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return 0;
  widgets.holdPointer();
  const ImVec2 moved = ImGui::GetIO().MouseDelta;
  return (upright ? moved.y : moved.x) * most / (track - length);
}

} // namespace

void scroller(Widgets& widgets, State& state, Control control, Position size, Position fixed,
              const std::function<void(Position offset)>& content) {
  const Rect box = control.box;
  const Position most{std::max(0.f, std::floor(size.x - box.width)), std::max(0.f, std::floor(size.y - box.height))};
  const bool scrolls = most != Position{};
  control.focusable = control.focusable && scrolls;
  const ControlId id = widgets.interact(std::move(control)).id;
  Position offset = limited(state.scrolls[id], most);

  const bool revealsOutside = state.boxToReveal.has_value();
  const ControlId outer = std::exchange(state.parent, id);
  ImGui::PushClipRect(corner(box), farCorner(box), true);
  content({std::round(offset.x), std::round(offset.y)});
  ImGui::PopClipRect();
  state.parent = outer;

  const Position before = offset;
  const auto move = [&](Position shift) { offset = limited(offset + shift, most); };
  move({bar(widgets, state, id + 1, box, false, offset.x, most.x),
        bar(widgets, state, id + 3, box, true, offset.y, most.y)});
  if (state.boxToReveal && !revealsOutside) {
    Rect& wanted = *state.boxToReveal;
    move(shiftToShow(wanted, {box.x + fixed.x, box.y + fixed.y, box.width - fixed.x, box.height - fixed.y}));
    // An area around this one must show it where it now is, and clear of the header.
    wanted = {wanted.x + before.x - offset.x, wanted.y + before.y - offset.y - fixed.y, wanted.width,
              wanted.height + fixed.y};
  }
  if (scrolls && state.onTop()) {
    move(wheelShift(state, box, offset, most));
    move(keyShift(widgets, id, box, most));
  }
  state.scrolls[id] = offset;
  if (offset != before) widgets.animate();
}

float Widgets::scrollArea(Rect box, std::string_view name, const Column& content) {
  constexpr float endless = 1e6;
  State& state = *state_;
  const ControlId id = state.idOf("group", name);
  const float known = state.heights[id];
  float height = 0;
  const Control area{.role = "group", .name = std::string(name), .box = box};
  scroller(*this, state, area, {0, known}, {}, [&](Position offset) {
    const float top = box.y - offset.y;
    Rect rest{box.x, top, box.width - (known >= box.height + 1 ? barWidth + 2 : 0), endless};
    content(rest);
    height = std::round(rest.y - top);
  });
  remeasure(state.heights[id], height);
  return height;
}

} // namespace clusterlab::ui
