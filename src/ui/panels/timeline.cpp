#include "story/timeline.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "teach/practice/practice.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/symbols.hpp"

namespace clusterlab::ui {
namespace {

constexpr std::array speeds{0.5, 1.0, 2.0, 4.0};
/// Below this width the sentence goes under the controls.
constexpr float sideBySideWidth = 660;
constexpr float roomyWidth = 1000;
constexpr float stepTitleHeight = 18;

/// In practice the timeline ends at the step whose questions are open.
story::Timeline reachable(Screen& screen) {
  story::Timeline line = story::timeline(screen.results());
  if (screen.practice.question() != nullptr) line.steps = std::min(line.steps, screen.practice.reached() + 1);
  return line;
}

bool hasStepControls(Screen& screen) {
  return screen.shows(Part::Timeline) && screen.document().showsSteps() && !screen.leadsWithClusters();
}

float controlsWidth(const Widgets& widgets, float width) {
  return 4 * widgets.rowHeight() + (width >= roomyWidth ? 300.f : 140.f);
}
TextStyle sentenceStyle(float width) { return {.size = width >= roomyWidth ? 17.f : 15.f}; }

void goTo(Screen& screen, const story::Timeline& line, std::size_t step) {
  screen.playback.playing = false;
  screen.act(line.goTo(step), Part::Timeline);
}

void togglePlaying(Screen& screen) {
  if (std::exchange(screen.playback.playing, false)) return;
  if (reachable(screen).atEnd()) screen.act(model::GoToStep{0}, Part::Timeline);
  startPlaying(screen);
}

/// A long run plays faster, so that the whole of it takes half a minute or so.
double secondsPerStep(const Playback& playback, const story::Timeline& line) {
  return std::min(1.2, 30.0 / static_cast<double>(std::max<std::size_t>(line.steps, 1))) / speeds[playback.speed];
}

void drawStepControls(Screen& screen, Rect row) {
  Widgets& widgets = screen.widgets;
  const story::Timeline line = reachable(screen);
  const bool off = line.steps < 2 || screen.locks(Part::Timeline);
  const auto stepButton = [&](std::string_view name, Icon icon, bool possible, std::size_t step) {
    const ButtonOptions options{.icon = icon, .iconOnly = true, .look = Look::Quiet, .disabled = off || !possible};
    if (widgets.button(row.cutLeft(row.height), name, options)) goTo(screen, line, step);
  };
  const bool playing = screen.playback.playing;
  stepButton("First step", Icon::First, line.current > 0, 0);
  stepButton("Step back", Icon::Back, line.current > 0, line.current - 1);
  const ButtonOptions play{.icon = playing ? Icon::Pause : Icon::Play,
                           .iconOnly = true,
                           .look = Look::Primary,
                           .disabled = off,
                           .key = "play"};
  if (widgets.button(row.cutLeft(44), playing ? "Pause" : "Play", play)) togglePlaying(screen);
  stepButton("Step forward", Icon::Forward, !line.atEnd(), line.current + 1);
  stepButton("Last step", Icon::Last, !line.atEnd(), line.steps);

  const bool roomy = row.width > 150;
  const Rect speedBox = row.cutRight(roomy ? 60 : 0);
  const NumberRange range{0, std::max<std::int64_t>(static_cast<std::int64_t>(line.steps) - 1, 0), off};
  if (const auto step =
          widgets.slider(row.inset(roomy ? space::tight : 0, 0), "Step", static_cast<std::int64_t>(line.current), range,
                         story::narration(screen.results()).title)) {
    goTo(screen, line, static_cast<std::size_t>(*step));
  }
  if (!roomy || screen.playback.nextStepAt == 0) return; // The speed matters once something has played.
  const std::array<Choice, 4> names{{{"½×"}, {"1×"}, {"2×"}, {"4×"}}};
  if (const auto speed = widgets.select(speedBox, "Speed", names, screen.playback.speed,
                                        {.help = "How fast the steps play", .bare = true})) {
    screen.playback.speed = *speed;
  }
}

/// What the card says: the step, or to a newcomer what all this is.
story::Narration wordsOf(const Screen& screen) {
  if (!screen.greets) return story::narration(screen.results());
  return {"Clustering finds the groups in data.",
          text("Press Play to watch k-means find them, or {} the plot to add points.",
               screen.widgets.input().coarsePointer ? "tap" : "click")};
}

float wordsHeight(const Widgets& widgets, const story::Narration& narration, float width, TextStyle style) {
  return (narration.title.empty() ? 0 : stepTitleHeight) + widgets.wrappedHeight(narration.sentence, width, style);
}

} // namespace

float timelineHeight(Screen& screen, float width) {
  const Widgets& widgets = screen.widgets;
  const bool controls = hasStepControls(screen);
  if (screen.view() == model::View::Data || screen.leadsWithClusters()) return 0;
  if (!controls && !screen.shows(Part::Sentence)) return 0;
  if (!screen.shows(Part::Sentence)) return widgets.rowHeight() + 2 * space::gap;
  const bool beside = controls && width >= sideBySideWidth;
  const TextStyle style = sentenceStyle(width);
  const float wordsWidth = width - 2 * space::pad - (beside ? controlsWidth(widgets, width) + space::wide : 0);
  // Room for a long sentence, so that the panes keep still from step to step.
  const float usual = controls ? stepTitleHeight + 2 * Widgets::fontSize(style.size) : 0;
  const float words = std::max(usual, wordsHeight(widgets, wordsOf(screen), wordsWidth, style));
  return words + 2 * space::gap + (controls && !beside ? widgets.rowHeight() + space::tight : 0);
}

void drawTimeline(Screen& screen, Rect box) {
  Widgets& widgets = screen.widgets;
  const story::Narration narration = wordsOf(screen);
  const bool beside = box.width >= sideBySideWidth && screen.shows(Part::Sentence);
  Rect inside = screen.card(box, space::gap).inset(space::tight, 0);
  if (hasStepControls(screen)) {
    const Rect row = beside ? inside.cutLeft(controlsWidth(widgets, box.width), space::wide)
                                  .inset(0, std::floor((inside.height - widgets.rowHeight()) / 2))
                            : inside.cutTop(widgets.rowHeight(), space::tight);
    widgets.group({.role = "group", .name = "Timeline", .box = row}, [&] { drawStepControls(screen, row); });
  }
  if (!screen.shows(Part::Sentence)) return;

  const TextStyle style = sentenceStyle(box.width);
  // The greeting's title is a sentence, so no colon follows it.
  const std::string spoken =
      screen.greets ? text("{} {}", narration.title, narration.sentence) : story::spoken(narration);
  widgets.record({.role = "status", .name = spoken, .box = inside}, "sentence");
  if (beside) inside.cutTop(std::floor((inside.height - wordsHeight(widgets, narration, inside.width, style)) / 2));
  if (!narration.title.empty()) {
    widgets.drawText(inside.cutTop(stepTitleHeight), narration.title,
                     {.size = screen.greets ? style.size : 14, .bold = true, .color = widgets.theme().accent});
  }
  drawWithSymbols(screen, inside, narration.sentence, style);
}

void startPlaying(Screen& screen) {
  screen.later([&screen] {
    Playback& playback = screen.playback;
    playback.playing = !screen.locks(Part::Timeline);
    playback.revision = screen.lab.revision();
    playback.nextStepAt = ImGui::GetTime() + secondsPerStep(playback, reachable(screen));
  });
}

void runPlayback(Screen& screen) {
  Widgets& widgets = screen.widgets;
  Playback& playback = screen.playback;
  const story::Timeline line = reachable(screen);
  if (line.steps > 0 && hasStepControls(screen) && !screen.locks(Part::Timeline)) {
    if (widgets.shortcut("ArrowLeft") && line.current > 0) goTo(screen, line, line.current - 1);
    if (widgets.shortcut("ArrowRight")) goTo(screen, line, line.current + 1);
    if (widgets.shortcut("Home")) goTo(screen, line, 0);
    if (widgets.shortcut("End")) goTo(screen, line, line.steps);
    if (widgets.shortcut(" ")) togglePlaying(screen);
  }
  if (!playback.playing) return;
  widgets.animate();
  const bool waiting = line.steps == 0 && screen.results().snapshot().running();
  playback.playing = playback.revision == screen.lab.revision() && (waiting || !line.atEnd());
  const double late = ImGui::GetTime() - playback.nextStepAt;
  if (!playback.playing || waiting || late < 0) return;
  constexpr double longestFrame = 0.1;
  const double due = std::min(late, longestFrame) / secondsPerStep(playback, line);
  goTo(screen, line, line.current + 1 + static_cast<std::size_t>(due));
  startPlaying(screen);
}

} // namespace clusterlab::ui
