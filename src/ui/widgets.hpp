#pragma once

#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "plot/scene.hpp"
#include "ui/frame.hpp"
#include "ui/host.hpp"
#include "ui/widgets/options.hpp"

struct ImFont;
struct ImFontConfig;

namespace clusterlab::ui {

using plot::Color;
using plot::Position;
using plot::Rect;

Position pointer();
/// The latest press was not the first of a double click.
bool isSecondClick();

/// What the user did to a control in this frame.
struct Interaction {
  ControlId id = 0;
  bool hovered = false;
  /// The pointer went down on it.
  bool pressed = false;
  /// The pointer went down on it and is still down, wherever it is now.
  bool held = false;
  /// The pointer came up on it.
  bool clicked = false;
  /// By Enter, Space or a screen reader.
  bool activated = false;
  bool focused = false;

  bool chosen() const { return clicked || activated; }
};

/// The one way to put anything on the screen. Each widget fills the rectangle that it is given, and records a Control.
/// A control is known by its parent, role and name, or by `key` in place of a name that changes.
class Widgets {
 public:
  /// Lays out by cutting strips from the top of `rest`, which is as tall as need be.
  using Column = std::function<void(Rect& rest)>;

  /// Makes the ImGui context and loads the typeface.
  Widgets(Host& host, const ImFontConfig* fallbackFont);
  ~Widgets();
  void beginFrame(const FrameInput& input, const plot::Theme& theme);
  FrameOutput& endFrame();

  Host& host() const;
  const FrameInput& input() const;
  const plot::Theme& theme() const;
  /// The part of the lab that the user can see.
  Rect visible() const;
  /// The height of a control: 32, or 44 for a finger.
  float rowHeight() const;

  // Building blocks. `id` and `parent` of a Control are filled in here.

  /// Records something that can be read, and if focusable take keys. A `parent` that is set is kept.
  ControlId record(Control control, std::string_view key = {});
  /// Records a control that the pointer can press. Of two that overlap, the later one gets the pointer.
  Interaction interact(Control control, std::string_view key = {});
  /// The same for a focusable one that may be off, and so is never chosen. `tip` is its tooltip.
  Interaction operate(Control control, bool disabled, std::string_view tip = {}, std::string_view key = {});
  /// Records `control` as the parent of all that `children` records.
  void group(Control control, const std::function<void()>& children, std::string_view key = {});
  /// The id that a control with this role, and this name or key, gets at this place.
  ControlId idOf(std::string_view role, std::string_view key) const;
  /// Uses up one press of the key, named as in Event, if `control` has the focus.
  bool key(ControlId control, std::string_view name);
  /// Whether the key is pressed, and not yet used up.
  bool isPressed(std::string_view name) const;
  /// Uses up an arrow key on `control`, which is choice `index` of `count`, and returns the choice that it leads to.
  std::optional<std::size_t> arrowFrom(ControlId control, std::size_t index, std::size_t count);
  /// Uses up a key that no control has used, unless it is meant for a text field or a dialog.
  bool shortcut(std::string_view name);
  /// Uses up one Scroll or Zoom event over `box`.
  std::optional<Event> take(Event::Kind kind, Rect box);
  /// Whether a mouse is over the part of `box` that is in view, with no menu or dialog in the way.
  bool isUnderPointer(Rect box) const;
  /// The press in progress is void, so a drag must be dropped without effect.
  bool pointerCancelled() const;
  bool focused(ControlId control) const;
  /// The focus was last moved by keyboard.
  bool focusVisible() const;
  void focus(ControlId control);
  /// Asks for another frame.
  void animate();
  /// Keeps a size for the next frame's layout, and asks for that frame if the size has changed.
  void remeasure(float& known, float measured);
  /// Keeps a touch from scrolling the page, in this frame.
  void holdPointer();
  /// Shows `words` by a control while the mouse rests on it, or once the keyboard has reached it.
  void tooltip(const Interaction& over, Rect box, std::string_view words);
  /// The same for anything drawn, while the mouse rests on `box` or after a tap on it.
  void explain(Rect box, std::string_view words);
  /// Explains the word under the pointer, of those that `drawWrapped` puts in `box`, if it has a meaning.
  void explainWords(Rect box, std::string_view words, TextStyle style,
                    const std::function<std::string_view(std::string_view)>& meaningOf);

  // Painting, which records nothing.

  ImDrawList& drawList() const;
  ImFont* font(bool bold) const;
  /// The size to give ImGui for text of `cssSize`, which is also the height of its line.
  static float fontSize(float cssSize) {
    constexpr float lineToEm = 1.326f; // Of Source Sans.
    return std::round(cssSize * lineToEm);
  }
  float textWidth(std::string_view words, TextStyle style = {}) const;
  float wrappedHeight(std::string_view words, float width, TextStyle style = {}) const;
  /// One line, centred from top to bottom, and cut short with an ellipsis where it does not fit.
  void drawText(Rect box, std::string_view words, TextStyle style = {}) const;
  /// Wrapped lines, from the top.
  void drawWrapped(Rect box, std::string_view words, TextStyle style = {}) const;
  void fill(Rect box, Color color, float radius = 0) const;
  void outline(Rect box, Color color, float radius = 0, float thickness = 1) const;
  /// Cuts its room from the left of `row`.
  void drawTickBox(Rect& row, bool checked, bool hovered, bool disabled);
  void drawIcon(Icon icon, Position center, Color color) const;
  void drawClusterMarker(std::size_t cluster, Position at, float radius) const;
  void paint(const plot::Scene& scene) const;
  /// A PNG file with `scale` pixels to each of the scene's. The scene's box must start at (0, 0).
  jobs::Call<std::string> png(const plot::Scene& scene, Color background, float scale) const;

  // Words.

  TextStyle captionStyle() const;
  TextStyle noteStyle() const;
  /// One line. `role` may also be "heading", "status" or "alert".
  void label(Rect box, std::string_view words, TextStyle style = {}, std::string_view role = "text");
  /// Cuts a bold line from the top of `rest`.
  void heading(Rect& rest, std::string_view words);
  /// Cuts as many lines as it needs, and a gap, from the top of `rest`.
  void paragraph(Rect& rest, std::string_view words, TextStyle style = {}, std::string_view role = "text");

  // Controls. Those that hold a value return the new one when the user changes it. None draws its name beside it
  // but the checkbox: use `captioned` for that.

  /// Cuts a caption and a control's row from the top of `rest`, and returns the row.
  Rect captioned(Rect& rest, std::string_view caption);
  float buttonWidth(std::string_view name, const ButtonOptions& options = {}) const;
  bool button(Rect box, std::string_view name, const ButtonOptions& options = {});
  /// Cuts a button of its own width from the left of `row`.
  bool buttonInRow(Rect& row, std::string_view name, const ButtonOptions& options = {});
  /// Cuts a row for that one button from the top of `rest`.
  bool buttonRow(Rect& rest, std::string_view name, const ButtonOptions& options = {});
  std::optional<bool> checkbox(Rect box, std::string_view name, bool checked, const FieldOptions& options = {});
  std::optional<std::size_t> tabs(Rect box, std::string_view name, std::span<const Choice> choices,
                                  std::size_t current);
  float tabsWidth(std::span<const Choice> choices) const;
  std::optional<std::size_t> select(Rect box, std::string_view name, std::span<const Choice> choices,
                                    std::size_t current, const FieldOptions& options = {});
  /// A button that opens a menu. `choices` is called only while it is open.
  std::optional<std::size_t> menu(Rect box, std::string_view name, const std::function<std::vector<Choice>()>& choices,
                                  ButtonOptions options = {});
  std::optional<std::string> textField(Rect box, std::string_view name, std::string_view value,
                                       const FieldOptions& options = {});
  /// A whole number, stepped, or the text that was typed in its place.
  std::optional<std::string> number(Rect box, std::string_view name, std::int64_t value, const NumberRange& range);
  std::optional<std::int64_t> slider(Rect box, std::string_view name, std::int64_t value, const NumberRange& range,
                                     std::string_view valueText = {});
  void progressBar(Rect box, std::string_view name, double fraction);
  GridResult table(Rect box, const GridSource& grid);
  /// The height at which the table needs no scrolling.
  float tableHeight(const GridSource& grid) const;
  /// Gives a table the smaller type, and then the second line in each row, that it needs to fit in `width`.
  void fitAcross(GridSource& grid, float width) const;

  // Messages.

  /// Shows a message until the next press, or an error until it is dismissed.
  void notify(std::string message, bool isError = false);
  /// Takes an error away if the user has pressed anything since it came.
  void dropOldError();
  /// Takes the message away if it starts with these words.
  void retract(std::string_view start);
  /// Runs something that may fail on the user's input, and shows the reason if it does.
  void attempt(const std::function<void()>& action);
  /// Draws the message, if there is one, at the bottom of `area`.
  void drawMessage(Rect area);

  // Containers.

  /// Scrolls when `content` is taller than `box`. Returns the height of the content.
  float scrollArea(Rect box, std::string_view name, const Column& content);
  /// A modal dialog, shown for as long as this is called. Returns false when the user closes it.
  bool dialog(std::string_view title, float width, const Column& content);

  struct State;

 private:
  std::unique_ptr<State> state_;
};

} // namespace clusterlab::ui
