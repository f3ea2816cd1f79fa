// The cards around the plots, and what they show while there is no result.
#include <algorithm>

#include "core/text.hpp"
#include "story/choose_k.hpp"
#include "story/cost.hpp"
#include "story/timeline.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/symbols.hpp"

namespace clusterlab::ui {
namespace {

using model::Enlarged;

void drawObstacle(Screen& screen, Rect box, const jobs::Status& status) {
  if (status.phase == jobs::Phase::Impossible) drawReason(screen, box, status.message);
}

plot::Figure chartOf(model::View view) {
  if (view == model::View::KMeans) return plot::Figure::Distortion;
  return view == model::View::Elbow ? plot::Figure::Elbow : plot::Figure::Dendrogram;
}

} // namespace

void drawReason(Screen& screen, Rect box, std::string_view reason) {
  Widgets& widgets = screen.widgets;
  const TextStyle style{.size = 16, .color = widgets.theme().mutedText, .align = Align::Center};
  Rect rest = box.inset(std::max(space::wide, (box.width - 360) / 2), 0);
  rest.cutTop(std::max(0.f, (box.height - widgets.wrappedHeight(reason, rest.width, style)) / 2));
  widgets.paragraph(rest, reason, style);
}

bool canEnlarge(const Screen& screen) {
  const model::Presentation& presentation = screen.document().presentation;
  return screen.shows("enlarge") && !screen.locks("enlarge") && !presentation.present && !presentation.practice;
}

void drawEnlargeButton(Screen& screen, Rect inside, Enlarged pane) {
  if (!canEnlarge(screen)) return;
  const bool isEnlarged = screen.document().display.enlarged == pane;
  const std::string value = model::settingText({.display = {.enlarged = pane}}, "enlarge");
  const std::string name =
      isEnlarged ? "Back to all the panes" : text("Enlarge the {}", pane == Enlarged::Working ? "details" : value);
  const ButtonOptions options{.icon = isEnlarged ? Icon::Restore : Icon::Enlarge,
                              .iconOnly = true,
                              .look = isEnlarged ? Look::Outlined : Look::Quiet,
                              .key = "enlarge " + value};
  const float side = screen.widgets.rowHeight();
  if (screen.widgets.button(inside.cutTop(side).cutRight(side), name, options))
    screen.set("enlarge", isEnlarged ? "none" : value);
}

void drawPoints(Screen& screen, Rect box) {
  const Rect inside = screen.card(box, space::gap);
  drawBarePoints(screen, inside);
  drawEnlargeButton(screen, inside, Enlarged::Points);
}

void drawBarePoints(Screen& screen, Rect inside) {
  screen.figures.draw(plot::Figure::Points, inside);
  if (const auto plane = screen.results().plane(); !plane) drawObstacle(screen, inside, plane);
}

void drawPicture(Screen& screen, Rect box) {
  const Rect inside = screen.card(box, space::gap);
  screen.figures.draw(plot::Figure::Picture, inside);
  drawObstacle(screen, inside, screen.results().snapshot());
  drawEnlargeButton(screen, box.inset(2), Enlarged::Working);
}

void drawChart(Screen& screen, Rect box) {
  drawBareChart(screen, screen.card(box, space::gap));
  drawEnlargeButton(screen, box.inset(space::gap, space::tight), Enlarged::Chart);
}

void drawBareChart(Screen& screen, Rect inside) {
  Widgets& widgets = screen.widgets;
  const model::Document& document = screen.document();
  const plot::Figure figure = chartOf(screen.view());
  Rect caption = inside.cutTop(canEnlarge(screen) ? widgets.rowHeight() - space::gap : 24).inset(space::tight, 0);
  if (canEnlarge(screen)) caption.cutRight(widgets.rowHeight());
  // The working has these numbers too, so they show only where it does not.
  const bool isAlone =
      !screen.shows(Part::Working) || screen.hasPicture() || document.display.enlarged == Enlarged::Chart;
  const std::string figures = isAlone ? story::narration(screen.results()).readout : "";
  const Rect numbers =
      caption.cutRight(std::min(caption.width, widgets.textWidth(figures, {.bold = true})), space::gap);
  const std::string title = plot::titleOf(figure, document);
  std::string heading = text("{}, {}", title, story::methodTitle(document));
  if (caption.width < widgets.textWidth(heading, {.bold = true})) heading = title;
  if (caption.width >= widgets.textWidth(heading, {.bold = true})) {
    widgets.label(caption, heading, {.bold = true, .color = widgets.theme().mutedText}, "heading");
  }
  widgets.label(numbers, figures, {.bold = true});
  const std::string_view meaning =
      meaningOfHeading(document, figure == plot::Figure::Dendrogram ? "L" : story::costName(document).symbol);
  if (figure != plot::Figure::Elbow || title == nameOf(figure).title) {
    widgets.explain(numbers, meaning);
    widgets.explain(caption, meaning);
    if (figure != plot::Figure::Dendrogram) widgets.explain(Rect(inside).cutLeft(captionHeight), meaning);
  }

  const jobs::Status status =
      screen.view() == model::View::Elbow ? jobs::Status(screen.results().elbow()) : screen.results().snapshot();
  screen.figures.draw(figure, inside);
  drawObstacle(screen, inside, status);
  if (figure == plot::Figure::Elbow && screen.results().elbow().ready()) {
    if (const story::ScoresByK choice = story::chooseK(screen.results()); choice.scores.empty())
      drawReason(screen, inside, choice.sentence);
  }
}

void drawComparison(Screen& screen, Rect box) {
  const Rect inside = screen.card(box, space::gap);
  screen.figures.draw(plot::Figure::Linkages, inside);
  drawObstacle(screen, inside, screen.results().items());
}

} // namespace clusterlab::ui
