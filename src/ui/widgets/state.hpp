#pragma once

#include <imgui.h>

#include <deque>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "ui/widgets.hpp"

namespace clusterlab::ui {

inline ImU32 toImGui(Color color) { return IM_COL32(color.red, color.green, color.blue, color.alpha); }
inline ImVec2 toImGui(Position at) { return {at.x, at.y}; }
inline ImVec2 corner(Rect box) { return {box.x, box.y}; }
inline ImVec2 farCorner(Rect box) { return {box.right(), box.bottom()}; }

/// What the widgets share, and remember from one frame to the next.
struct Widgets::State {
  /// The page, or a menu or dialog above it. Only the top layer takes input.
  struct Layer {
    ControlId id = 0;
    std::vector<Control> controls;
    std::vector<std::pair<ControlId, Rect>> targets;
  };
  struct Draft {
    std::string text;
    bool changed = false;
  };
  using TableCell = std::pair<ControlId, CellPlace>;

  Host& host;
  ImGuiContext* context = nullptr;
  ImFont* regular = nullptr;
  ImFont* semibold = nullptr;
  const plot::Theme* theme = nullptr;

  /// Its events are removed as they are used.
  FrameInput input;
  std::deque<Event> waiting;
  FrameOutput output;
  int frame = 0;

  std::vector<Layer> layers;
  std::size_t layer = 0;
  /// Each overlay that was open in the last frame, and the control that had the focus before it.
  std::vector<std::pair<ControlId, ControlId>> overlays;
  ControlId parent = 0;
  std::unordered_set<ControlId> taken;

  ControlId underPointer = 0;
  ControlId held = 0;
  ControlId lastPressed = 0;
  int lastPressFrame = 0;
  bool cancelled = false;

  ControlId focus = 0;
  bool focusVisible = false;
  bool focusIsDrawn = false;
  bool typing = false;

  /// What scroll areas are bringing into view. It takes them some frames to learn their contents.
  struct Revealing {
    ControlId id = 0;
    int lastFrame = 0;
  } revealing;
  /// Where that is, unclipped, once it has been drawn in this frame.
  std::optional<Rect> boxToReveal;

  Position lastPointer;
  /// The pointer moved, or was pressed, in this frame.
  bool pointerActed = false;
  /// The cell that it last did so on. Another cell that comes to lie under it is not being pointed at.
  TableCell pointedCell;
  /// The last cell to have been typed in. It is drawn even out of view, so that what was typed takes effect.
  TableCell editedCell;

  std::string message;
  bool messageIsError = false;
  int messageFrame = 0;
  int dialogFrame = -1;

  ControlId openMenu = 0;
  /// The last frame that drew its list.
  int menuFrame = 0;
  /// What has asked for a tooltip, and from when on it shows.
  struct Tip {
    ControlId owner = 0;
    double from = 0;
    std::string words;
    Rect anchor;
    int askedInFrame = 0;
    /// It was tapped, so it stays without a pointer over it.
    bool pinned = false;
  } tip;
  std::unordered_map<ControlId, Draft> drafts;
  std::unordered_map<ControlId, Position> scrolls;
  std::unordered_map<ControlId, float> heights;
  std::unordered_map<ControlId, CellPlace> revealed;

  bool onTop() const { return layers[layer].id == (overlays.empty() ? 0 : overlays.back().first); }
  void reveal(ControlId id) { revealing = {id, frame + 3}; }
  /// The id that a control will have, unless a twin takes it first.
  ControlId idOf(std::string_view role, std::string_view key) const;
  /// Removes and returns the first event that matches.
  std::optional<Event> use(const std::function<bool(const Event&)>& matches);
  bool useKey(std::string_view name) {
    return use([name](const Event& event) { return event.kind == Event::Kind::Key && event.text == name; }).has_value();
  }
};

using State = Widgets::State;

/// Draws `content` in a layer above everything so far. Returns false when the user dismisses it.
bool overlay(Widgets& widgets, State& state, ControlId id, const std::function<void()>& content);

/// Draws the frame's tooltip, if it has one that is due.
void drawTip(Widgets& widgets, State& state);

/// The raised sheet behind a menu or dialog.
void drawSheet(Widgets& widgets, Rect box);

/// Draws `content`, clipped to `box` and moved by an offset that the wheel, keys, bars and a finger change.
/// `fixed` is the size of any headers, which cover what scrolls beneath them.
void scroller(Widgets& widgets, State& state, Control control, Position size, Position fixed,
              const std::function<void(Position offset)>& content);

} // namespace clusterlab::ui
