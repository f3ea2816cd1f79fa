#include <algorithm>

#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void drawActivity(Screen& screen, Rect area) {
  const auto activity = screen.lab.scheduler().activity();
  if (!activity) return;
  // That dialog shows the progress of its own file.
  if (screen.dialog == Dialog::Homework && screen.lab.scheduler().isBusyWith(jobs::FileWork::Save)) return;
  Widgets& widgets = screen.widgets;
  const bool running = activity->running();
  const std::string_view verb = running ? "Cancel" : "Try again";
  const float width = std::min(420.f, area.width - 2 * space::gap);
  const float wordsWidth = width - 3 * space::pad - widgets.buttonWidth(verb);
  const float wordsHeight = widgets.wrappedHeight(activity->message, wordsWidth) + (running ? space::wide : 0);
  const float height = std::max(wordsHeight, widgets.rowHeight()) + 2 * space::pad;
  // At the foot it leaves the plots in sight as they fill in. In a narrow lab, messages have that place.
  const bool narrow = area.width < 1.6f * width;
  const float x = narrow ? area.center().x - width / 2 : area.right() - width;
  const float y = std::max(area.y, area.bottom() - (narrow ? 2 : 1) * height);
  const Rect box{std::round(x), std::round(y), width, height};
  widgets.interact({.role = "group", .name = "Long job", .box = box});

  Rect inside = screen.card(box);
  widgets.outline(box, widgets.theme().outline, space::cardRadius);
  const Rect button =
      inside.cutRight(widgets.buttonWidth(verb), space::pad).inset(0, (inside.height - widgets.rowHeight()) / 2);
  inside = inside.inset(0, (inside.height - wordsHeight) / 2);
  if (running) widgets.progressBar(inside.cutBottom(space::pad), activity->message, activity->progress);
  widgets.paragraph(inside, activity->message, {}, activity->phase == jobs::Phase::Failed ? "alert" : "text");
  if (widgets.button(button, verb, {.key = "job"})) {
    screen.later([&screen, running] { running ? screen.lab.scheduler().cancel() : screen.lab.retry(); });
  }
}

} // namespace clusterlab::ui
