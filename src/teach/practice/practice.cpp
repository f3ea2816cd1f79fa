#include "teach/practice/practice.hpp"

#include <cstdlib>
#include <utility>

#include "api/value.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "files/saved_lab.hpp"
#include "jobs/wire.hpp"
#include "story/messages.hpp"
#include "story/timeline.hpp"

namespace clusterlab::teach {

Practice::Run Practice::presentRun() const {
  const model::Document& document = lab_.document();
  Run run{document.data, document.settings, document.method, document.display.minimum};
  if (run.method == model::Method::Hierarchy) { // The cut comes after the last question.
    run.settings.k = 0;
    run.settings.height.reset();
  }
  return run;
}

std::string Practice::runName() const {
  const model::Document bare{.settings = run_->settings,
                             .display = {.view = viewOf(run_->method), .minimum = run_->minimum}};
  // A run that can be done by hand is small enough for the wire's head to hold all its values.
  const jobs::Wire items = jobs::Wire::sending(jobs::Wire::box(*lab_.results().items()));
  return text("{:x}", std::hash<std::string>{}(files::toSavedLab(bare).append(items.head())));
}

bool Practice::isCurrent() const { return run_ == presentRun() && lab_.results().snapshot(); }

void Practice::follow() {
  const model::Document& document = lab_.document();
  if (!document.presentation.practice) {
    if (!runName_.empty()) memory_.write(std::exchange(runName_, {}), "");
    run_.reset();
    obstacle_.clear();
    questions_.clear();
    return;
  }
  if (!isCurrent() || !obstacle_.empty()) takeUp();
  if (question() != nullptr && story::timeline(lab_.results()).current > reached())
    lab_.dispatch(model::GoToStep{reached()});
}

void Practice::restart() {
  memory_.write(runName_, "");
  takeUp();
}

void Practice::takeUp() {
  // A link that was shared in practice goes on from its step. A change to the run starts it again.
  const model::Document& document = lab_.document();
  const bool isOpened = std::exchange(dataId_, document.dataId) != document.dataId || !run_;
  run_ = presentRun();
  obstacle_ = story::handWorkObstacle(lab_.results());
  at_ = {};
  questions_.clear();
  mistakes_.clear();
  verdict_.reset();
  waiting_ = false;
  runName_ = obstacle_.empty() ? runName() : "";
  if (!obstacle_.empty()) return;
  const story::Timeline line = story::timeline(lab_.results());
  if (const std::string kept = memory_.read(runName_); !kept.empty()) {
    at_ = readBookmark(kept);
  } else if (isOpened && !line.atEnd()) {
    at_.next.step = line.current + 1;
  }
  for (const WrongAnswer& answer : at_.wrong) {
    if (answer.place.step > 0 && answer.place.step < line.steps) recall(answer);
  }
  findQuestion();
}

std::vector<Question> Practice::questionsOf(std::size_t step) const {
  return story::methodOf(lab_.document()).questions(lab_.results(), step);
}

std::string Practice::titleOf(std::size_t step) const {
  // The last step of medoids is called "No swap", which is the answer to its question.
  if (run_->method == model::Method::Medoids) return story::say(story::says::swapTitle, {{"n", step}});
  return story::narration(lab_.results(), step).title;
}

void Practice::recall(const WrongAnswer& answer) {
  const auto& [place, given] = answer;
  const std::vector<Question> questions = questionsOf(place.step);
  if (place.index >= questions.size() || given.empty()) return;
  const Question& asked = questions[place.index];
  const std::size_t option = std::strtoul(given[0].c_str(), nullptr, 10);
  try {
    if (option < asked.options.size()) addMistake(place.step, asked, judge(asked, option));
    if (given.size() == asked.fields.size()) addMistake(place.step, asked, judge(asked, given));
  } catch (const Error&) {
    return;
  }
}

void Practice::addMistake(std::size_t step, const Question& question, Verdict verdict) {
  mistakes_.push_back({step, titleOf(step), question.prompt, question.subject, std::move(verdict)});
}

void Practice::findQuestion() {
  ++serial_;
  const std::size_t steps = story::timeline(lab_.results()).steps;
  const bool wasFinished = at_.next.step >= steps;
  for (; at_.next.step < steps; at_.next = {at_.next.step + 1}) {
    questions_ = questionsOf(at_.next.step);
    if (question() != nullptr) return lab_.dispatch(model::GoToStep{reached()});
  }
  questions_.clear();
  lab_.dispatch(model::GoToStep{});
  if (at_.score.asked == 0 || wasFinished) return;
  memory_.write(runName_, toText(at_));
  listener_("score", toJson(api::Object{{"view", model::settingText(lab_.document(), "view")},
                                        {"title", run_->data->title},
                                        {"right", at_.score.right},
                                        {"asked", at_.score.asked}}));
}

std::string Practice::heading() const {
  return text("{} · question {} of {}", titleOf(at_.next.step), at_.next.index + 1, questions_.size());
}

void Practice::choose(std::size_t option) {
  if (!isCurrent() || question() == nullptr || waiting_ || option >= question()->options.size()) return;
  if (const std::optional<model::Action>& action = question()->options[option].follow) {
    lab_.dispatch(*action, {.isReader = true});
    run_ = presentRun();
    runName_ = runName();
  }
  record(judge(*question(), option), {text("{}", option)});
}

void Practice::enter(std::span<const std::string> typed) {
  if (!isCurrent() || question() == nullptr || waiting_ || question()->fields.empty() ||
      typed.size() != question()->fields.size())
    return;
  record(judge(*question(), typed), {typed.begin(), typed.end()});
}

void Practice::record(Verdict verdict, std::vector<std::string> given) {
  ++at_.score.asked;
  if (verdict.correct) {
    ++at_.score.right;
  } else {
    at_.wrong.push_back({at_.next, std::move(given)});
    addMistake(at_.next.step, *question(), verdict);
  }
  Bookmark after = at_;
  ++after.next.index;
  memory_.write(runName_, toText(after));
  listener_("answer", toJson(api::Object{{"kind", story::questionKindNames[std::to_underlying(question()->kind)]},
                                         {"step", at_.next.step},
                                         {"question", question()->prompt},
                                         {"given", verdict.given},
                                         {"expected", verdict.expected},
                                         {"correct", verdict.correct},
                                         {"tied", verdict.tied},
                                         {"slip", verdict.slip.empty() ? api::Value() : api::Value(verdict.slip)},
                                         {"right", at_.score.right},
                                         {"asked", at_.score.asked}}));
  waiting_ = true;
  verdict_ = std::move(verdict);
  if (verdict_->correct && !verdict_->tied) proceed();
}

void Practice::proceed() {
  if (!isCurrent() || !std::exchange(waiting_, false)) return;
  if (!verdict_->correct || verdict_->tied) verdict_.reset(); // It has been read.
  ++at_.next.index;
  findQuestion();
}

} // namespace clusterlab::teach
