#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/lab.hpp"
#include "teach/practice/bookmark.hpp"
#include "teach/practice/verdict.hpp"

namespace clusterlab::teach {

/// A wrong answer, to look at again when the run is over.
struct Mistake {
  std::size_t step = 0;
  /// "Round 2, assign"
  std::string stepTitle;
  std::string prompt;
  story::Subject subject;
  Verdict verdict;
};

/// The exercise like this lab's that belongs to one student. It is presented as the lab is.
model::Document exerciseFor(const model::Document& lab, std::string_view student);

/// Predict, then check: holds a lab's timeline before each step until that step's questions are answered.
/// Each question gets one try. A plain right answer leads on at once; any other waits for `proceed`.
class Practice {
 public:
  /// Gets "answer" for each answer and "score" at the end, with their details as JSON.
  using Listener = std::function<void(std::string_view name, std::string_view json)>;

  Practice(lab::Lab& lab, Listener listener, PracticeMemory memory = {})
      : lab_(lab), listener_(std::move(listener)), memory_(std::move(memory)) {}

  // These three are the reader's actions, and fail if the gate refuses.

  /// Turns practice on. If the run on show cannot be done by hand, it is set aside for exercise `seed`, and the
  /// answer is true.
  bool start(std::uint32_t seed);
  /// Turns it off, and brings back what was set aside.
  void leave();
  void takeExercise(std::uint32_t seed);

  /// Call after the lab may have changed. Takes up another run, and takes the timeline back if it ran ahead.
  void follow();
  void restart();

  /// Why there are no questions although practice is on. Otherwise empty.
  const std::string& obstacle() const { return obstacle_; }
  /// Null unless a run is under way.
  const Question* question() const {
    return at_.next.index < questions_.size() ? &questions_[at_.next.index] : nullptr;
  }
  /// "Round 2, assign · question 1 of 4"
  std::string heading() const;
  /// The last step that may be shown.
  std::size_t reached() const { return at_.next.step - 1; }
  /// Differs from one question to the next.
  std::size_t serial() const { return serial_; }
  Score score() const { return at_.score; }
  const std::vector<Mistake>& mistakes() const { return mistakes_; }

  /// On the latest answer.
  const std::optional<Verdict>& verdict() const { return verdict_; }
  /// The verdict is on the present question.
  bool isWaiting() const { return waiting_; }

  void choose(std::size_t option);
  /// Fails, without counting it, for an answer that cannot be judged.
  void enter(std::span<const std::string> typed);
  void proceed();

 private:
  /// All that decides the questions.
  struct Run {
    std::shared_ptr<const data::Dataset> data;
    settings::Settings settings;
    model::Method method = model::Method::KMeans;
    std::optional<std::size_t> minimum;

    bool operator==(const Run&) const = default;
  };

  Run presentRun() const;
  /// The questions are about what the lab now holds.
  bool isCurrent() const;
  /// The same for the same run, also after a reload.
  std::string runName() const;
  /// Starts the present run, at its bookmark if it has one.
  void takeUp();
  std::vector<Question> questionsOf(std::size_t step) const;
  std::string titleOf(std::size_t step) const;
  /// Judges a bookmark's wrong answer again. One that does not fit the run is passed over.
  void recall(const WrongAnswer& answer);
  void addMistake(std::size_t step, const Question& question, Verdict verdict);
  void record(Verdict verdict, std::vector<std::string> given);
  /// Finds the next question, and passes the steps that have none left.
  void findQuestion();

  void showExercise(std::uint32_t seed, std::shared_ptr<const model::Document> work);

  lab::Lab& lab_;
  Listener listener_;
  PracticeMemory memory_;
  std::optional<Run> run_;
  std::uint32_t dataId_ = 0;
  /// Of `run_`, or empty if that has an obstacle.
  std::string runName_;
  std::string obstacle_;
  Bookmark at_;
  /// Of the next step.
  std::vector<Question> questions_;
  std::vector<Mistake> mistakes_;
  std::size_t serial_ = 0;
  std::optional<Verdict> verdict_;
  bool waiting_ = false;
};

} // namespace clusterlab::teach
