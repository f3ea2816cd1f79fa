// Going through a lecture's steps and scenes.
#include "story/lecture.hpp"
#include "ui/lecture/lecture.hpp"

namespace clusterlab::ui {
namespace {

using Move = std::optional<model::SetAll> (*)(const results::Results&);

bool canMove(const Screen& screen, Move move) {
  if (screen.document().presentation.practice) return false;
  const auto action = move(screen.results());
  return action && screen.allows(*action);
}

/// It is worked out once the frame is drawn, so that each of several quick presses counts.
void go(Screen& screen, Move move) {
  screen.later([&screen, move] {
    if (!canMove(screen, move)) return;
    screen.playback.playing = false;
    screen.widgets.notify("");
    screen.lab.dispatch(move(screen.results()).value_or(model::SetAll{}), {true}, screen.reporter());
  });
}

std::string captionOf(const model::Document& document) {
  if (const auto place = document.presentation.scene) {
    // A caption outlasts changes to its scene, but would be wrong over other data.
    const model::LectureScene& scene = document.scenes[*place - 1];
    if (scene.lab->data->title == document.data->title) return scene.caption;
  }
  return document.presentation.present ? "" : text("This lab has {}.", counted(document.scenes.size(), "scene"));
}

} // namespace

void drawCaption(Screen& screen, Rect& rest, TextStyle style) {
  const std::string caption = captionOf(screen.document());
  if (caption.empty()) return;
  const Rect box = rest.cutTop(screen.widgets.wrappedHeight(caption, rest.width, style), space::gap);
  screen.widgets.record({.role = "status", .name = caption, .box = box}, "caption");
  screen.widgets.drawWrapped(box, caption, style);
}

void drawLectureButtons(Screen& screen, Rect& row) {
  Widgets& widgets = screen.widgets;
  const model::Document& document = screen.document();
  const std::string place =
      document.presentation.scene ? text("{} / {}", *document.presentation.scene, document.scenes.size()) : "";
  const TextStyle style{.size = 14, .color = widgets.theme().mutedText, .align = Align::Center};
  Rect box = row.cutRight(2 * row.height + (place.empty() ? 0 : widgets.textWidth(place, style) + space::tight));
  const auto button = [&](Rect where, std::string_view name, Icon icon, Move move) {
    const ButtonOptions options{
        .icon = icon, .iconOnly = true, .look = Look::Quiet, .disabled = !canMove(screen, move)};
    if (widgets.button(where, name, options)) go(screen, move);
  };
  button(box.cutLeft(row.height), "Previous", Icon::Back, story::lectureBack);
  const Rect next = box.cutRight(row.height);
  if (!place.empty()) {
    widgets.drawText(box, place, style);
    widgets.record({.role = "text",
                    .name = text("Scene {} of {}", *document.presentation.scene, document.scenes.size()),
                    .box = box},
                   "scene");
  }
  button(next, "Next", Icon::Forward, story::lectureForward);
}

void drawSceneBar(Screen& screen, Rect& rest) {
  if (screen.document().scenes.empty() || !screen.shows("scene") || screen.document().presentation.practice) return;
  Widgets& widgets = screen.widgets;
  constexpr float buttons = 64;
  const TextStyle style{.size = 16};
  const float width = rest.width - 2 * widgets.rowHeight() - buttons - 2 * space::pad;
  const float words = widgets.wrappedHeight(captionOf(screen.document()), width, style);
  const Rect bar = rest.cutTop(std::max(words, widgets.rowHeight()) + space::gap, space::gap);
  widgets.fill(bar, widgets.theme().accentTint, space::cardRadius);
  Rect caption{bar.x + space::pad, std::round(bar.center().y - words / 2), width, words};
  drawCaption(screen, caption, style);
  Rect row = bar.inset(space::tight, std::round((bar.height - widgets.rowHeight()) / 2));
  drawLectureButtons(screen, row);
}

void handleLectureKeys(Screen& screen) {
  Widgets& widgets = screen.widgets;
  const model::Document& document = screen.document();
  const bool presents = document.presentation.present;
  // Anywhere else these keys scroll.
  if (!presents && document.scenes.empty()) return;
  while (widgets.shortcut("PageDown")) go(screen, story::lectureForward);
  while (widgets.shortcut("PageUp")) go(screen, story::lectureBack);
}

} // namespace clusterlab::ui
