#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "ui/control.hpp"

namespace clusterlab::ui {

/// Input other than the pointer, which the platform gives straight to ImGui.
struct Event {
  enum class Kind {
    /// `control` (0 for none) took the focus; `amount` is 1 when that should show, as after Tab.
    Focus,
    /// `control` was pressed without a pointer: by Enter, Space or a screen reader.
    Activate,
    /// `text` is the new contents of `control`.
    Text,
    /// `text` names a key as the DOM does, after any of "Ctrl+" (also for Command) and "Shift+". Letters are lower
    /// case.
    Key,
    /// The wheel turned by `shift` pixels, with the pointer at `at`. Positive is down or right.
    Scroll,
    /// Ctrl+wheel or a pinch: magnify by `amount` about `at`, and move by `shift`.
    Zoom,
    /// The pointer's press is void: a second finger landed, or the page began to scroll.
    CancelPointer,
  };

  Kind kind;
  ControlId control = 0;
  std::string text;
  plot::Position at;
  plot::Position shift;
  float amount = 0;
};

/// The size, pixel ratio and time of a frame are ImGui's.
struct FrameInput {
  std::vector<Event> events;
  /// The part of the lab that the user can see, where dialogs and messages go. Empty means all of it.
  plot::Rect visible;
  bool prefersDark = false;
  bool reducedMotion = false;
  /// Controls grow to fit a finger.
  bool coarsePointer = false;
};

struct FrameOutput {
  std::vector<Control> controls;
  /// The height that the stacked panes of a narrow lab need. A lower box must scroll.
  float minimumHeight = 0;
  /// A control that asks for the focus now, or 0.
  ControlId wantsFocus = 0;
  /// It was not pressed, so it may need scrolling into view.
  bool revealsFocus = false;
  /// A Key, Scroll or Zoom event was used, so the page must not act on it too.
  bool usedEvent = false;
  /// The pointer is dragging something, so a touch must not scroll the page.
  bool holdsPointer = false;
  /// Something is moving or settling: draw another frame. Otherwise none is needed until the next input or result.
  bool animating = false;
  bool dark = false;
  /// The lab is being presented, so it would like the whole screen.
  bool presenting = false;
};

/// How much a presented lab of this size is magnified. The platform divides the size and the pointer's place by it,
/// and multiplies the pixel ratio, just as a browser's zoom does.
inline float presentingZoom(float width, float height) { return std::max(1.f, std::min(width / 880, height / 495)); }

} // namespace clusterlab::ui
