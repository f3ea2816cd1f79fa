// Going through a lecture's steps and scenes.
#include "model/scenes.hpp"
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

/// The scene that the lab is at, or null. Its caption outlasts changes to it, but would be wrong over other data.
const model::LectureScene* sceneOnShow(const model::Document& document) {
  if (!document.presentation.scene) return nullptr;
  const model::LectureScene& scene = document.scenes[*document.presentation.scene - 1];
  const data::Dataset& kept = *scene.lab->data;
  return kept.title == document.data->title && kept.kind == document.data->kind ? &scene : nullptr;
}

std::string captionOf(const model::Document& document) {
  if (const model::LectureScene* scene = sceneOnShow(document)) return scene->caption;
  return document.presentation.present ? "" : text("This lab has {}.", counted(document.scenes.size(), "scene"));
}

} // namespace

std::string captionOnShow(const model::Document& document) {
  const model::LectureScene* scene = sceneOnShow(document);
  return scene != nullptr ? scene->caption : "";
}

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
  const bool isChanged = hasChangedScene(document);
  const std::string place = document.presentation.scene ? text("{}{} / {}", *document.presentation.scene,
                                                               isChanged ? "*" : "", document.scenes.size())
                                                        : "";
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
                    .name = text("Scene {} of {}{}", *document.presentation.scene, document.scenes.size(),
                                 isChanged ? ", changed" : ""),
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
  constexpr std::string_view update = "Update scene";
  const bool canUpdate = sceneOnShow(screen.document()) != nullptr && hasChangedScene(screen.document()) &&
                         screen.shows("present") && screen.document().presentation.lock.empty();
  // A phone has no room for the button beside the caption.
  const bool isStacked = canUpdate && rest.width < 600;
  const float updateWidth = canUpdate ? widgets.buttonWidth(update) : 0;
  const float width = rest.width - 2 * widgets.rowHeight() - buttons - 2 * space::pad - (isStacked ? 0 : updateWidth);
  const float words = widgets.wrappedHeight(captionOf(screen.document()), width, style);
  const float below = isStacked ? widgets.rowHeight() + space::tight : 0;
  Rect bar = rest.cutTop(std::max(words, widgets.rowHeight()) + space::gap + below, space::gap);
  widgets.fill(bar, widgets.theme().accentTint, space::cardRadius);
  Rect lowerRow = bar.cutBottom(below).cutTop(widgets.rowHeight()).inset(space::tight, 0);
  Rect caption{bar.x + space::pad, std::round(bar.center().y - words / 2), width, words};
  drawCaption(screen, caption, style);
  Rect row = bar.inset(space::tight, std::round((bar.height - widgets.rowHeight()) / 2));
  drawLectureButtons(screen, row);
  const ButtonOptions options{.help = "Keep the lab as it now stands. Otherwise the change goes when you move on"};
  if (canUpdate && widgets.button((isStacked ? lowerRow : row).cutRight(updateWidth), update, options))
    screen.act(model::UpdateScene{});
}

void startPresenting(Screen& screen) {
  const model::Document& document = screen.document();
  const bool isOver = document.presentation.scene == document.scenes.size() && !hasChangedScene(document) &&
                      !document.presentation.practice && !story::lectureForward(screen.results());
  model::SetAll action{{{"present", "true"}}};
  if (isOver && !screen.locks("scene")) action.settings.push_back(model::showScene(0));
  screen.act(action);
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

void handlePresenterArrows(Screen& screen) {
  const model::Presentation& presentation = screen.document().presentation;
  if (!presentation.present || presentation.practice) return;
  while (screen.widgets.shortcut("ArrowRight")) go(screen, story::lectureForward);
  while (screen.widgets.shortcut("ArrowLeft")) go(screen, story::lectureBack);
}

} // namespace clusterlab::ui
