#include "ui/figures/pane.hpp"

#include <cmath>

#include "core/text.hpp"

namespace clusterlab::ui {
namespace {

constexpr float zoomStep = 1.5f;

} // namespace

Position pressPosition() {
  const ImVec2 at = ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left];
  return {at.x, at.y};
}

bool pressMoved(const Widgets& widgets) {
  const float slack = widgets.input().coarsePointer ? 8 : 4;
  return ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > slack * slack;
}

std::optional<Zoom> takeZoom(Widgets& widgets, ControlId control, Rect area, Position keyCenter) {
  std::optional<Zoom> zoom;
  while (const auto event = widgets.take(Event::Kind::Zoom, area)) {
    const Zoom before = zoom.value_or(Zoom{});
    zoom = {before.factor * event->amount, event->at, before.shift + event->shift};
  }
  if (widgets.key(control, "+") || widgets.key(control, "=")) return Zoom{zoomStep, keyCenter};
  if (widgets.key(control, "-")) return Zoom{1 / zoomStep, keyCenter};
  if (widgets.key(control, "0")) return Zoom{.fit = true};
  return zoom && std::isnormal(zoom->factor) && zoom->factor > 0 ? zoom : std::nullopt;
}

std::optional<Zoom> takePan(const Widgets& widgets, std::optional<Position>& from) {
  if (!from || from == pointer() || !pressMoved(widgets)) return {};
  return Zoom{.at = pointer(), .shift = pointer() - *std::exchange(from, pointer())};
}

std::optional<Zoom> zoomButtons(Widgets& widgets, Rect& row, std::string_view subject, Position center, bool isZoomed) {
  const float side = widgets.rowHeight();
  // They stay while they have the focus.
  for (const char* verb : {"Fit", "Zoom out of"})
    isZoomed |= widgets.focusVisible() && widgets.focused(widgets.idOf("button", text("{} {}", verb, subject)));
  Rect strip = row.cutRight((isZoomed ? 3 : 1) * side, space::tight);
  const auto button = [&](std::string_view verb, Icon icon) {
    return widgets.button(strip.cutLeft(side), text("{} {}", verb, subject),
                          {.icon = icon, .iconOnly = true, .look = Look::Quiet});
  };
  std::optional<Zoom> zoom;
  if (isZoomed && button("Fit", Icon::Fit)) zoom = {.fit = true};
  if (isZoomed && button("Zoom out of", Icon::Reduce)) zoom = {1 / zoomStep, center};
  if (button("Zoom in on", Icon::Magnify)) zoom = {zoomStep, center};
  return zoom;
}

void keepZoom(const Pane& pane, std::string_view setting, std::vector<double> zoom, std::vector<double>& kept) {
  Screen& screen = pane.screen;
  if (zoom == kept || ImGui::IsMouseDown(ImGuiMouseButton_Left) || screen.lab.isDragging() || screen.lab.isLoading() ||
      pane.locks(setting))
    return;
  kept = std::move(zoom);
  std::string numbers;
  for (const double number : kept) numbers += text("{}{}", numbers.empty() ? "" : ",", number);
  screen.later([&screen, change = model::Set{std::string(setting), numbers}] {
    const bool wasInStep = screen.playback.revision == screen.lab.revision();
    screen.lab.dispatch(change, {true}, screen.reporter());
    if (wasInStep) screen.playback.revision = screen.lab.revision();
  });
}

plot::Range zoomedRange(const plot::Scale& scale, double factor, float at, float shift) {
  const double moved = scale.valueAt(at - shift) - scale.valueAt(at);
  return scale.range.shifted(moved).zoomed(factor, scale.valueAt(at - shift));
}

} // namespace clusterlab::ui
