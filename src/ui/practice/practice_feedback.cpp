// What practice says of an answer, and of a whole run once it is over.
#include <algorithm>

#include "story/timeline.hpp"
#include "ui/panels/panels.hpp"
#include "ui/practice/practice_panel.hpp"

namespace clusterlab::ui {

Control PracticePanel::drawJudged(Widgets& widgets, Rect& rest, const teach::Verdict& verdict, bool isBrief) {
  std::string lead = verdict.tied ? "Right, and it is a tie." : "Your last answer was right.";
  if (!verdict.correct) lead = text("Not {}: the answer is {}.", verdict.given, verdict.expected);
  const std::string words = verdict.slip.empty() ? verdict.reason : text("{}\n{}", verdict.reason, verdict.slip);
  const Color color = verdict.correct ? widgets.theme().accent : widgets.theme().danger;
  const TextStyle leadStyle{.bold = true, .color = color};
  const float width = rest.width - markerRoom - 2 * space::gap;
  const float leadHeight = widgets.wrappedHeight(lead, width, leadStyle);
  const Rect box =
      rest.cutTop(leadHeight + (isBrief ? 0 : widgets.wrappedHeight(words, width)) + 2 * space::gap, space::gap);
  widgets.fill(box, color.faded(0.09f), space::radius);
  Rect inside = box.inset(space::gap);
  widgets.drawIcon(verdict.correct ? Icon::Check : Icon::Close, {inside.x + 8, inside.y + 10}, color);
  inside.cutLeft(markerRoom);
  widgets.drawWrapped(inside.cutTop(leadHeight), lead, leadStyle);
  if (!isBrief) widgets.drawWrapped(inside, words);
  return {.role = "text", .name = text("{} {}", lead, words), .box = box};
}

void PracticePanel::drawVerdict(Widgets& widgets, Rect& rest, const std::optional<teach::Verdict>& verdict,
                                bool isBrief) {
  // The live region is always there, so that screen readers speak when it changes.
  Control spoken = verdict ? drawJudged(widgets, rest, *verdict, isBrief) : Control{};
  spoken.role = "status";
  widgets.record(std::move(spoken), "verdict");
}

void PracticePanel::drawMistakes(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const std::vector<teach::Mistake>& mistakes = screen.practice.mistakes();
  widgets.label(rest.cutTop(26), counted(mistakes.size(), "mistake") + " to review", widgets.captionStyle(), "heading");
  for (std::size_t index = 0; index < mistakes.size(); ++index) {
    const teach::Mistake& mistake = mistakes[index];
    const std::string asked = text("{}: {}", mistake.stepTitle, mistake.prompt);
    const auto draw = [&] {
      const ButtonOptions options{
          .look = Look::Quiet, .pressed = reviewed(screen) == &mistake, .help = "Show this step in the plot"};
      const bool canShow = !screen.locks(Part::Timeline) && !isNarrow_;
      const float buttonWidth = canShow ? widgets.buttonWidth("Show", options) : 0;
      const float height = widgets.wrappedHeight(asked, rest.width - buttonWidth, {.bold = true});
      Rect row = rest.cutTop(std::max(height, canShow ? widgets.rowHeight() : 0), space::tight);
      if (canShow && widgets.button(row.cutRight(buttonWidth).cutTop(widgets.rowHeight()), "Show", options)) {
        reviewed_ = index;
        screen.act(model::GoToStep{mistake.step}, Part::Timeline);
      }
      row = row.inset(0, (row.height - height) / 2);
      widgets.drawWrapped(row, asked, {.bold = true});
      widgets.record({.role = "text", .name = asked, .box = row});
      widgets.record(drawJudged(widgets, rest, mistake.verdict));
    };
    widgets.group({.role = "group", .name = text("Mistake {}", index + 1)}, draw);
  }
}

const teach::Mistake* PracticePanel::reviewed(const Screen& screen) const {
  const std::vector<teach::Mistake>& mistakes = screen.practice.mistakes();
  const bool isShown = reviewed_ && *reviewed_ < mistakes.size() &&
                       mistakes[*reviewed_].step == story::timeline(screen.results()).current;
  return isShown ? &mistakes[*reviewed_] : nullptr;
}

void PracticePanel::drawEnding(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  teach::Practice& practice = screen.practice;
  const auto [right, asked] = practice.score();
  drawPrompt(widgets, rest,
             asked == 0 ? "This run has nothing to ask." : text("Finished: {} of {} right.", right, asked), true);
  drawVerdict(widgets, rest, practice.verdict(), true);
  const bool offers = screen.shows(Part::Exercise) && !screen.locks(Part::Exercise);
  const bool hasNext = widgets.host().hasNextProblem();
  if (hasNext && widgets.buttonRow(rest, "Next problem", {.look = Look::Primary})) widgets.host().showNextProblem();
  if (offers && asked > 0)
    widgets.paragraph(
        rest, hasNext ? "Or try another like it, or this one again." : "Try another like it, or this one again.");
  Rect row = rest.cutTop(widgets.rowHeight(), space::pad);
  if (offers) offerExercise(screen, row, {.icon = Icon::Dice, .look = hasNext ? Look::Outlined : Look::Primary});
  if (asked > 0 && widgets.buttonInRow(row, "Start again")) advance(screen, [&practice] { practice.restart(); });
  if (!practice.mistakes().empty()) drawMistakes(screen, rest);
  drawWorking(screen, rest, story::working(screen.results()));
}

} // namespace clusterlab::ui
