#pragma once

#include <imgui.h>

#include <optional>

#include "plot/canvas.hpp"
#include "ui/screen.hpp"

namespace clusterlab::ui {

/// What each pane of a plot is given, for one frame.
struct Pane {
  Screen& screen;
  Widgets& widgets;
  plot::Memory& memory;
  /// Lit in this frame, and to be lit in the next.
  const plot::Highlight& lit;
  plot::Highlight& pointedAt;

  plot::Canvas canvas(Rect box) const { return {results(), widgets.theme(), box, memory, lit}; }
  const model::Document& document() const { return screen.document(); }
  const results::Results& results() const { return screen.results(); }
  /// In practice everything is locked, since a stray click would start the exercise again.
  bool inPractice() const { return document().presentation.practice; }
  bool locks(auto partOrSetting) const { return inPractice() || screen.locks(partOrSetting); }
  bool allows(const model::Action& action, Part through) const {
    return !inPractice() && screen.allows(action, through);
  }
  /// How far from a mark a press may land and still mean it.
  float reach() const { return widgets.input().coarsePointer ? 16 : 7; }
};

// The plots that keep nothing from one frame to the next.
void drawDistortion(const Pane& pane, Rect box);
void drawElbow(const Pane& pane, Rect box);
void drawGallery(const Pane& pane, Rect box);
void drawSilhouette(const Pane& pane, Rect box);
void drawHeatMap(const Pane& pane, Rect box);
void drawDataMap(const Pane& pane, Rect box);
void drawProfiles(const Pane& pane, Rect box);
void drawPicture(const Pane& pane, Rect box);
void drawLinkages(const Pane& pane, Rect box);

Position pressPosition();
/// The press in progress, or the one that just ended, has moved too far to be a click.
bool pressMoved(const Widgets& widgets);

/// Magnifies by `factor` about `at`, then moves by `shift`.
struct Zoom {
  float factor = 1;
  Position at;
  Position shift;
  /// Show everything instead.
  bool fit = false;
};

/// What Ctrl+wheel or a pinch over `area`, or the keys + - and 0 on `control`, ask for.
std::optional<Zoom> takeZoom(Widgets& widgets, ControlId control, Rect area, Position keyCenter);
/// How far the pointer has dragged since `from`, if that is set, which then follows it.
std::optional<Zoom> takePan(const Widgets& widgets, std::optional<Position>& from);
/// Cuts the buttons that do the same from the right of `row`. Their names end in `subject`. Those that lead back show
/// only while it is zoomed.
std::optional<Zoom> zoomButtons(Widgets& widgets, Rect& row, std::string_view subject, Position center, bool isZoomed);
/// Once a gesture is over, puts a zoom that differs from `kept` into that and into the setting, for links and scenes.
void keepZoom(const Pane& pane, std::string_view setting, std::vector<double> zoom, std::vector<double>& kept);
/// The range that `scale` shows after a zoom about the pixel `at` and a move by `shift` pixels.
plot::Range zoomedRange(const plot::Scale& scale, double factor, float at, float shift);

} // namespace clusterlab::ui
