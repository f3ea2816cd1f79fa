// Where things go in practice: the figure, and the question in place of all that would give its answer away.
#include <algorithm>

#include "story/timeline.hpp"
#include "ui/layout.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float lowestPanel = 400;

bool hasChart(const Screen& screen) { return screen.view() == model::View::Hierarchy && screen.shows(Part::Chart); }
bool hasPoints(const Screen& screen) {
  return screen.shows(Part::Points) && !(hasChart(screen) && screen.document().data->isMatrix());
}

} // namespace

float PaneLayout::drawPractice(Screen& screen, Rect rest, bool stacked) {
  const story::Question* question = screen.practice.question();
  if (question != nullptr && story::timeline(screen.results()).current == screen.practice.reached()) {
    screen.figures.highlight(question->subject);
  }
  if (const teach::Mistake* mistake = practicePanel_.reviewed(screen)) screen.figures.highlight(mistake->subject);
  const float timeline = timelineHeight(screen, rest.width);
  const float below = timeline > 0 ? timeline + space::gap : 0;

  if (stacked) {
    // The figure leaves a phone's screen room for the question and its feedback, and a tree for its matrix too.
    const float figure = std::round(std::min(0.62f * rest.width, 320.f));
    if (hasChart(screen)) {
      drawChart(screen, rest.cutTop(std::round(0.6f * figure), space::gap));
    } else if (hasPoints(screen)) {
      drawPoints(screen, rest.cutTop(figure, space::gap));
    }
    const float wanted = practicePanel_.draw(screen, rest.cutTop(std::max(practiceHeight_, 100.f), space::gap), true);
    screen.widgets.remeasure(practiceHeight_, wanted);
    if (hasChart(screen) && hasPoints(screen)) drawPoints(screen, rest.cutTop(figure, space::gap));
    if (timeline > 0) drawTimeline(screen, rest.cutTop(timeline, space::gap));
    drawSettingsStrip(screen, rest);
    return rest.y;
  }

  const float strip = keySettingCount(screen) == 0 ? 0 : stripHeight_ + space::gap;
  const float needed = std::max(lowestPanel, strip + lowestPlot) + below;
  const float top = rest.y;
  rest.height = std::max(rest.height, needed);
  const Rect timelineBox = rest.cutBottom(timeline, below - timeline);
  const bool hasFigure = hasPoints(screen) || hasChart(screen);
  Rect left = hasFigure ? rest.cutLeft(std::floor((rest.width - space::gap) / 2), space::gap) : Rect{};
  drawSettingsStrip(screen, hasFigure ? left : rest);
  if (hasChart(screen) && hasPoints(screen) && left.height >= 2 * lowestPlot) {
    drawPoints(screen, left.cutTop(std::round(left.height / 2), space::gap));
  }
  if (hasFigure) hasChart(screen) ? drawChart(screen, left) : drawPoints(screen, left);
  practicePanel_.draw(screen, rest, false);
  if (timeline > 0) drawTimeline(screen, timelineBox);
  return top + needed + space::gap;
}

} // namespace clusterlab::ui
