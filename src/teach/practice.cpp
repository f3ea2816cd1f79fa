#include "teach/practice.hpp"

#include <cstdio>
#include <utility>

#include "core/text.hpp"
#include "jobs/wire.hpp"
#include "lab/saved_lab.hpp"
#include "lab/timeline.hpp"

namespace clusterlab::teach {
namespace {

/// As many coordinates as the working writes out.
constexpr std::size_t workedFeatures = 4;

bool hasSteps(lab::View view) { return view == lab::View::KMeans || view == lab::View::Hierarchy; }

} // namespace

std::string handWorkObstacle(lab::Lab& lab) {
  const lab::Document& document = lab.document();
  if (!hasSteps(document.display.view)) return "Only k-means and the hierarchy have steps to work through.";
  const auto items = lab.items();
  if (!items) return items.message;
  const auto tooMany = [](std::size_t count, std::size_t most, std::string_view noun) {
    return text("{} are too many to work through by hand. The most is {}.", counted(count, noun), most);
  };
  if (document.display.view == lab::View::Hierarchy) {
    if (items->size() > lab::workedItems)
      return tooMany(items->size(), lab::workedItems, items->points ? "point" : "item");
  } else if (items->points) {
    if (items->size() > lab::workedPoints) return tooMany(items->size(), lab::workedPoints, "point");
    if (items->points->columns > workedFeatures) return tooMany(items->points->columns, workedFeatures, "feature");
    if (document.settings.k > lab::workedClusters) return tooMany(document.settings.k, lab::workedClusters, "cluster");
  }
  if (const auto snapshot = lab.snapshot(); !snapshot) return snapshot.message;
  return lab.showsTree() && !lab.merging() ? lab.merging().message : "";
}

Practice::Run Practice::presentRun() const {
  const lab::Document& document = lab_.document();
  Run run{document.data, document.settings, document.display.view, document.display.minimum};
  if (run.view == lab::View::Hierarchy) { // The cut comes after the last question.
    run.settings.k = 0;
    run.settings.height.reset();
  }
  return run;
}

std::string Practice::runName() const {
  const lab::Document bare{.settings = run_->settings, .display = {.view = run_->view, .minimum = run_->minimum}};
  const jobs::Wire items = jobs::Wire::sending(jobs::Wire::box(*lab_.items())); // So few all fit in its head.
  return text("{:x}", std::hash<std::string>{}(lab::toSavedLab(bare).append(items.head())));
}

bool Practice::isCurrent() const { return run_ == presentRun() && lab_.snapshot(); }

void Practice::follow() {
  const lab::Document& document = lab_.document();
  if (!document.presentation.practice) {
    if (!runName_.empty()) bookmarks_.write(std::exchange(runName_, {}), "");
    run_.reset();
    obstacle_.clear();
    questions_.clear();
    return;
  }
  // The other views show the final clusters.
  if (!hasSteps(document.display.view)) {
    lab_.dispatch(lab::Show{document.data->isMatrix() ? lab::View::Hierarchy : lab::View::KMeans});
  }
  if (!isCurrent() || !obstacle_.empty()) takeUp();
  if (question() != nullptr && lab::timeline(lab_).current > reached_) lab_.dispatch(lab::GoToStep{reached_});
}

void Practice::restart() {
  bookmarks_.write(runName_, "");
  takeUp();
}

void Practice::takeUp() {
  run_ = presentRun();
  obstacle_ = handWorkObstacle(lab_);
  reached_ = index_ = 0;
  questions_.clear();
  score_ = {};
  verdict_.reset();
  waiting_ = false;
  runName_ = obstacle_.empty() ? runName() : "";
  if (!obstacle_.empty()) return;
  std::sscanf(bookmarks_.read(runName_).c_str(), "%zu %zu %zu %zu", &reached_, &index_, &score_.right, &score_.asked);
  findQuestion();
}

void Practice::findQuestion() {
  ++serial_;
  const std::size_t steps = lab::timeline(lab_).steps;
  for (; reached_ + 1 < steps; ++reached_, index_ = 0) {
    questions_ = (run_->view == lab::View::KMeans ? kmeansQuestions : treeQuestions)(lab_, reached_ + 1);
    if (question() != nullptr) return lab_.dispatch(lab::GoToStep{reached_});
  }
  questions_.clear();
  lab_.dispatch(lab::GoToStep{});
  if (score_.asked == 0) return;
  bookmarks_.write(runName_, "");
  listener_("score", toJson(jobs::Object{{"view", run_->view == lab::View::KMeans ? "kmeans" : "hierarchy"},
                                         {"title", run_->data->title},
                                         {"right", score_.right},
                                         {"asked", score_.asked}}));
}

std::string Practice::heading() const {
  return text("{} · question {} of {}", lab::narration(lab_, reached_ + 1).title, index_ + 1, questions_.size());
}

void Practice::choose(std::size_t option) {
  if (!isCurrent() || question() == nullptr || waiting_ || option >= question()->options.size()) return;
  if (const std::optional<lab::Action>& action = question()->options[option].follow) {
    lab_.dispatch(*action);
    run_ = presentRun();
    runName_ = runName();
  }
  record(judge(*question(), option));
}

void Practice::enter(std::span<const std::string> typed) {
  if (!isCurrent() || question() == nullptr || waiting_ || question()->fields.empty() ||
      typed.size() != question()->fields.size())
    return;
  record(judge(*question(), typed));
}

void Practice::record(Verdict verdict) {
  ++score_.asked;
  score_.right += verdict.correct ? 1 : 0;
  bookmarks_.write(runName_, text("{} {} {} {}", reached_, index_ + 1, score_.right, score_.asked));
  listener_("answer", toJson(jobs::Object{{"kind", questionKindNames[std::to_underlying(question()->kind)]},
                                          {"step", reached_ + 1},
                                          {"question", question()->prompt},
                                          {"given", verdict.given},
                                          {"expected", verdict.expected},
                                          {"correct", verdict.correct},
                                          {"tied", verdict.tied},
                                          {"slip", verdict.slip.empty() ? jobs::Value() : jobs::Value(verdict.slip)},
                                          {"right", score_.right},
                                          {"asked", score_.asked}}));
  waiting_ = true;
  verdict_ = std::move(verdict);
  if (verdict_->correct && !verdict_->tied) proceed();
}

void Practice::proceed() {
  if (!isCurrent() || !std::exchange(waiting_, false)) return;
  if (!verdict_->correct || verdict_->tied) verdict_.reset(); // It has been read.
  ++index_;
  findQuestion();
}

} // namespace clusterlab::teach
