#include "ui/practice/practice_panel.hpp"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "data/words.hpp"
#include "story/timeline.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

using story::Question;

bool isShort(const story::Table& table) { return table.rows.size() <= 6; }

/// The moment of the click picks the problem.
std::uint32_t freshSeed() {
  constexpr double seeds = 9999;
  return static_cast<std::uint32_t>(1 + std::fmod(ImGui::GetTime(), 1) * seeds);
}

/// The problem's title, over the place in it if a question is open; the score; and the way out.
void drawProblemTitle(Screen& screen, Rect& rest, const std::string& place) {
  Widgets& widgets = screen.widgets;
  constexpr float line = 20;
  const bool canLeave = screen.shows(Part::Practice) && !screen.locks(Part::Practice);
  Rect block = rest.cutTop(place.empty() && !canLeave ? line : 2 * line, space::tight);
  const Rect close = canLeave ? block.cutRight(widgets.rowHeight(), space::tight) : Rect{};
  Rect row = block.cutTop(place.empty() ? block.height : line);
  const auto [right, asked] = screen.practice.score();
  const std::string score = asked == 0 || place.empty() ? "" : text("{} of {} right", right, asked);
  const TextStyle style{.size = 14, .bold = true, .color = widgets.theme().mutedText};
  const Rect scoreBox = row.cutRight(widgets.textWidth(score, style) + 1, space::gap);
  const std::string& data = screen.document().data->title;
  const std::string method = story::methodTitle(screen.document());
  const bool namesMethod = data::lowered(data).starts_with(data::lowered(method) + " exercise");
  std::string title = namesMethod ? data : text("{}, {}", data.empty() ? "Practice" : data, method);
  TextStyle fitting = style;
  if (widgets.textWidth(title, style) > row.width) fitting.size = 12;
  if (widgets.textWidth(title, fitting) > row.width) title = method; // The answers depend on that part.
  widgets.label(row, title, fitting, "heading");
  if (!score.empty()) widgets.label(scoreBox, score, style);
  if (!place.empty()) widgets.label(block, place, {.size = 14, .bold = true, .color = widgets.theme().accent});
  const ButtonOptions options{.icon = Icon::Close, .iconOnly = true, .look = Look::Quiet};
  if (canLeave && widgets.button(close.inset(0, (close.height - close.width) / 2), "Leave practice", options))
    togglePractice(screen);
}

/// A cluster's points side by side, which takes fewer lines.
story::Table onItsSide(const story::Table& table) {
  story::Table turned{table.title, {table.header[0]}};
  for (std::size_t column = 1; column < table.header.size(); ++column) turned.rows.push_back({table.header[column]});
  for (const std::vector<story::TableCell>& row : table.rows) {
    turned.header.push_back(row[0]);
    for (std::size_t column = 1; column < row.size(); ++column) turned.rows[column - 1].push_back(row[column]);
  }
  return turned;
}

const story::PossibleAnswer* optionAt(const Question& question, const story::Subject& cell) {
  const auto found = std::ranges::find_if(question.options, [&](const story::PossibleAnswer& option) {
    return cell.otherNode &&
           std::minmax(option.subject.node, option.subject.otherNode) == std::minmax(cell.node, cell.otherNode);
  });
  return found == question.options.end() ? nullptr : &*found;
}

} // namespace

void togglePractice(Screen& screen) {
  screen.later([&screen] {
    if (screen.document().presentation.practice) return screen.practice.leave();
    const bool isOwnWork = screen.document().example.name.empty() && screen.document().data->rows() > 0;
    if (!screen.practice.start(freshSeed())) return;
    screen.givenData.add(screen.document().data);
    if (isOwnWork)
      screen.widgets.notify("Here is an exercise to do by hand. Your data comes back when you leave practice.");
  });
}

void PracticePanel::advance(Screen& screen, std::function<void()> change) {
  screen.widgets.animate();
  screen.later([this, change = std::move(change)] {
    try {
      change();
      refusal_.clear();
      wantsFocus_ = true;
    } catch (const Error& error) {
      refusal_ = error.what();
    }
  });
}

void PracticePanel::offerExercise(Screen& screen, Rect& row, const ButtonOptions& options) {
  const auto take = [&screen] {
    screen.practice.takeExercise(freshSeed());
    screen.givenData.add(screen.document().data);
  };
  if (screen.widgets.buttonInRow(row, "New exercise", options))
    advance(screen, [&screen, take] { screen.widgets.attempt(take); });
}

void PracticePanel::drawPrompt(Widgets& widgets, Rect& rest, const std::string& words, bool takesFocus) {
  const TextStyle style{.size = 17, .bold = true};
  const Rect box = rest.cutTop(widgets.wrappedHeight(words, rest.width, style), space::gap);
  const ControlId id = widgets.record({.role = "status", .name = words, .box = box, .focusable = true}, "question");
  widgets.drawWrapped(box, words, style);
  if (takesFocus && std::exchange(wantsFocus_, false)) widgets.focus(id);
}

void PracticePanel::drawOptions(Screen& screen, Rect& rest, const Question& question) {
  Widgets& widgets = screen.widgets;
  float widest = 0;
  for (const story::PossibleAnswer& option : question.options) {
    widest = std::max(widest, widgets.buttonWidth(option.label) + markerRoom + space::gap);
  }
  const float columns = std::clamp<float>(std::floor((rest.width + space::gap) / widest), 1, question.options.size());
  const float width = std::floor((rest.width + space::gap) / columns) - space::gap;
  Rect row;
  for (std::size_t index = 0; index < question.options.size(); ++index) {
    if (row.width < width) row = rest.cutTop(std::max(widgets.rowHeight(), 40.f), space::gap);
    const Rect box = row.cutLeft(width, space::gap);
    const std::string digit = text("{}", index + 1);
    const ButtonOptions options{.fullName = question.options[index].label, .key = text("{} {}", serial_, digit)};
    const std::optional<std::size_t> cluster = question.options[index].subject.cluster;
    const bool isClicked = question.kind == Question::Kind::Assign && screen.figures.clickedCentroid() == index;
    if (widgets.button(box, "", options) || widgets.shortcut(digit) || isClicked) {
      advance(screen, [&screen, index] { screen.practice.choose(index); });
    }
    Rect inside = box.inset(space::pad, 0);
    if (cluster) widgets.drawClusterMarker(*cluster, {inside.cutLeft(markerRoom).x + 7, inside.center().y}, 6.5f);
    widgets.drawText(inside, question.options[index].label, {.bold = true});
  }
}

void PracticePanel::drawFields(Screen& screen, Rect& rest, const Question& question) {
  Widgets& widgets = screen.widgets;
  const std::size_t count = question.fields.size();
  typed_.resize(count);
  Rect row = rest.cutTop(captionHeight + widgets.rowHeight(), space::gap);
  const float buttonWidth = widgets.buttonWidth("Check");
  const float width = std::min(140.f, std::floor((row.width - buttonWidth) / static_cast<float>(count)) - space::gap);
  const auto idOf = [&](std::size_t field) { return widgets.idOf("textbox", question.fields[field]); };
  std::optional<std::size_t> entered;
  for (std::size_t field = 0; field < count; ++field) {
    Rect box = row.cutLeft(width, space::gap);
    widgets.drawText(box.cutTop(captionHeight), question.fields[field], widgets.captionStyle());
    if (widgets.key(idOf(field), "Enter")) entered = field;
    if (auto typed = widgets.textField(box, question.fields[field], typed_[field], {.live = true})) {
      typed_[field] = std::move(*typed);
    }
  }
  if (std::exchange(wantsFocus_, false)) widgets.focus(idOf(0));
  const bool checked =
      widgets.button(row.cutBottom(widgets.rowHeight()).cutLeft(buttonWidth), "Check", {.look = Look::Primary});
  if (entered && *entered + 1 < count && typed_[*entered + 1].empty()) {
    widgets.focus(idOf(*entered + 1));
  } else if (entered || checked) {
    advance(screen, [this, &screen] { screen.practice.enter(typed_); });
  }
  if (!refusal_.empty()) widgets.paragraph(rest, refusal_, {.color = widgets.theme().danger}, "alert");
}

void PracticePanel::drawGiven(Screen& screen, Rect& rest, const Question& question) {
  if (question.given.rows.empty()) return;
  if (question.kind != Question::Kind::Pair) {
    const bool turns = isNarrow_ && question.kind == Question::Kind::Move && isShort(question.given);
    drawTable(screen, rest, turns ? onItsSide(question.given) : question.given);
    return;
  }
  if (screen.practice.isWaiting()) {
    story::Table marked = question.given;
    for (std::vector<story::TableCell>& row : marked.rows) {
      for (story::TableCell& cell : row) {
        if (const story::PossibleAnswer* option = optionAt(question, cell.subject)) cell.mark = option->mark;
      }
    }
    drawTable(screen, rest, marked);
    return;
  }
  // Each pair is a button once, under the diagonal, though its other cell can be clicked too.
  const auto buttonName = [&](CellPlace place, const story::TableCell& cell) {
    const story::PossibleAnswer* option = place.row > place.column ? optionAt(question, cell.subject) : nullptr;
    return option != nullptr ? text("{}: {}", option->name, cell.text) : "";
  };
  const story::TableCell* clicked = drawTable(screen, rest, question.given, buttonName);
  if (const story::PossibleAnswer* option = clicked != nullptr ? optionAt(question, clicked->subject) : nullptr) {
    advance(screen, [&screen, index = option - question.options.data()] { screen.practice.choose(index); });
  }
}

void PracticePanel::drawQuestion(Screen& screen, Rect& rest, const Question& question) {
  Widgets& widgets = screen.widgets;
  teach::Practice& practice = screen.practice;
  const bool waiting = practice.isWaiting();
  drawPrompt(widgets, rest, question.prompt, !waiting && question.fields.empty());
  // Above the fields, a short table stays in sight of a phone's keyboard. But there the feedback needs its place.
  const bool givenFirst = !question.fields.empty() && isShort(question.given) && !(isNarrow_ && waiting);
  if (givenFirst) drawGiven(screen, rest, question);
  if (!waiting && question.kind != Question::Kind::Pair && !question.options.empty())
    drawOptions(screen, rest, question);
  if (!waiting && !question.fields.empty()) {
    // Each question has fields of its own, so that nothing typed is carried over.
    const auto fields = [&] { drawFields(screen, rest, question); };
    widgets.group({.role = "group", .name = question.prompt}, fields, text("{}", serial_));
  }
  drawVerdict(widgets, rest, practice.verdict(), isNarrow_ && !waiting);
  if (waiting) {
    if (widgets.buttonRow(rest, "Continue", {.look = Look::Primary}))
      advance(screen, [&practice] { practice.proceed(); });
    if (std::exchange(wantsFocus_, false)) widgets.focus(widgets.idOf("button", "Continue"));
  }
  if (!givenFirst) drawGiven(screen, rest, question);

  if (practice.reached() == 0) return;
  const ButtonOptions options{.icon = showsWorking_ ? Icon::Expand : Icon::Collapsed,
                              .look = Look::Quiet,
                              .expanded = showsWorking_,
                              .align = Align::Left};
  if (widgets.buttonRow(rest, "Working of the last step", options)) showsWorking_ = !showsWorking_;
  if (showsWorking_) drawWorking(screen, rest, story::working(screen.results()));
}

float PracticePanel::draw(Screen& screen, Rect box, bool isNarrow) {
  Widgets& widgets = screen.widgets;
  teach::Practice& practice = screen.practice;
  isNarrow_ = isNarrow;
  if (std::exchange(serial_, practice.serial()) != practice.serial()) {
    typed_.clear();
    refusal_.clear();
    reviewed_.reset();
  }
  const auto content = [&](Rect& rest) {
    const auto offer = [&](Look look) {
      if (screen.locks(Part::Exercise)) return;
      Rect row = rest.cutTop(widgets.rowHeight(), space::gap);
      offerExercise(screen, row, {.icon = Icon::Dice, .look = look});
    };
    rest = rest.inset(space::tight); // Room for focus rings.
    drawProblemTitle(screen, rest, practice.question() != nullptr ? practice.heading() : "");
    if (!practice.obstacle().empty()) {
      drawPrompt(widgets, rest, "Say what happens next, and the lab checks each answer.", true);
      offer(Look::Primary);
      widgets.paragraph(rest, "Practice needs other data or settings. " + practice.obstacle(), widgets.noteStyle());
    } else if (practice.question() == nullptr) {
      drawEnding(screen, rest);
    } else if (story::timeline(screen.results()).current < practice.reached()) {
      if (widgets.buttonRow(rest, "Back to the question", {.look = Look::Primary})) {
        advance(screen, [&screen] { screen.lab.dispatch(model::GoToStep{screen.practice.reached()}); });
      }
      drawWorking(screen, rest, story::working(screen.results()));
    } else {
      drawQuestion(screen, rest, *practice.question());
      if (screen.shows(Part::Exercise) && practice.score().asked == 0) offer(Look::Quiet);
    }
  };
  return widgets.scrollArea(screen.card(box, space::gap), "Practice", content) + 2 * space::gap;
}

} // namespace clusterlab::ui
