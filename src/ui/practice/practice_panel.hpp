#pragma once

#include <string>
#include <vector>

#include "teach/practice/practice.hpp"
#include "ui/screen.hpp"

namespace clusterlab::ui {

/// What the Practice button does.
void togglePractice(Screen& screen);

/// The card that asks the questions of `Screen::practice`, and takes the answers.
class PracticePanel {
 public:
  /// Returns the height that it would like. A narrow one shares a phone's screen with the plot, so it says less.
  float draw(Screen& screen, Rect box, bool isNarrow);
  /// The mistake whose step the reader has asked to see, or null.
  const teach::Mistake* reviewed(const Screen& screen) const;

 private:
  static constexpr float markerRoom = 22;

  /// Cuts a tinted box from the top of `rest`, and returns it as a control. If it is brief, the reason is only spoken.
  static Control drawJudged(Widgets& widgets, Rect& rest, const teach::Verdict& verdict, bool isBrief = false);
  static void drawVerdict(Widgets& widgets, Rect& rest, const std::optional<teach::Verdict>& verdict, bool isBrief);
  void drawMistakes(Screen& screen, Rect& rest);
  void drawQuestion(Screen& screen, Rect& rest, const story::Question& question);
  void drawOptions(Screen& screen, Rect& rest, const story::Question& question);
  void drawFields(Screen& screen, Rect& rest, const story::Question& question);
  void drawGiven(Screen& screen, Rect& rest, const story::Question& question);
  void drawEnding(Screen& screen, Rect& rest);
  void offerExercise(Screen& screen, Rect& row, const ButtonOptions& options);
  void drawPrompt(Widgets& widgets, Rect& rest, const std::string& words, bool takesFocus);
  /// Makes the change after the frame, and moves the focus on to what it brings.
  void advance(Screen& screen, std::function<void()> change);

  /// The question that `typed_` and `refusal_` belong to.
  std::size_t serial_ = 0;
  std::vector<std::string> typed_;
  std::string refusal_;
  std::optional<std::size_t> reviewed_;
  bool isNarrow_ = false;
  bool wantsFocus_ = false;
  bool showsWorking_ = false;
};

} // namespace clusterlab::ui
