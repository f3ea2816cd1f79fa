#include <algorithm>
#include <new>

#include "core/error.hpp"
#include "ui/widgets/state.hpp"

namespace clusterlab::ui {

void Widgets::notify(std::string message, bool isError) {
  state_->message = std::move(message);
  state_->messageIsError = isError;
  state_->messageFrame = state_->frame;
  animate();
}

void Widgets::dropOldError() {
  if (state_->messageIsError && state_->lastPressFrame > state_->messageFrame) notify("");
}

void Widgets::retract(std::string_view start) {
  if (state_->message.starts_with(start)) notify("");
}

void Widgets::attempt(const std::function<void()>& action) {
  animate();
  try {
    action();
  } catch (const Error& error) {
    notify(error.what(), true);
  } catch (const std::bad_alloc&) {
    notify("There is not enough memory for that. Nothing was changed.", true);
  }
}

void Widgets::drawMessage(Rect area) {
  constexpr float widest = 560;
  State& state = *state_;
  if (state.dialogFrame == state.frame - 1 && state.layer == 0) return; // The dialog shows it, above its backdrop.
  const bool isError = state.messageIsError;
  if (state.message.empty()) {
    record({.role = "status"}, "message");
    return;
  }

  const float margins = rowHeight() + space::wide + space::gap;
  const float width = std::min({textWidth(state.message) + 1 + margins, widest, area.width});
  const float height = wrappedHeight(state.message, width - margins);
  const float boxHeight = std::max(height + space::pad, rowHeight()) + space::gap;
  Rect box{std::round(area.center().x - width / 2), std::max(area.y, area.bottom() - boxHeight), width, boxHeight};
  // It takes the lowest place that covers no control, if there is one.
  const auto coversControl = [&](Rect place) {
    return std::ranges::any_of(state.layers[state.layer].controls, [&](const Control& control) {
      const bool isSmall = control.box.height <= 2 * rowHeight();
      return isSmall && (control.focusable || control.role == "tab") && overlap(control.box, place);
    });
  };
  Rect clear = box;
  while (clear.y >= area.y && coversControl(clear)) clear.y -= space::tight;
  if (clear.y >= area.y) box = clear;
  drawSheet(*this, box);
  outline(box, isError ? theme().danger : theme().accent, space::cardRadius, 1.5f);
  const Rect words{box.x + space::wide, box.center().y - height / 2, width - margins, height};
  drawWrapped(words, state.message);
  record({.role = isError ? "alert" : "status", .name = state.message, .box = words}, "message");
  const Rect close{box.right() - rowHeight() - space::tight, box.y + space::tight, rowHeight(), rowHeight()};
  if (button(close, "Dismiss", {.icon = Icon::Close, .iconOnly = true, .look = Look::Quiet}) ||
      (isError && shortcut("Escape"))) {
    state.message.clear();
  }
}

} // namespace clusterlab::ui
