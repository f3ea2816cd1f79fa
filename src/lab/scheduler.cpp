#include "lab/scheduler.hpp"

#include <algorithm>
#include <utility>

namespace clusterlab::lab {
namespace {

/// Enough for every view at once, the compared linkages included, and a few earlier settings.
constexpr std::size_t rememberedJobs = 20;

Outcome<jobs::Result> outcomeOf(jobs::Result result) {
  if (auto* failure = std::get_if<jobs::Failure>(&result)) return {standingOf(std::move(*failure))};
  return {{Status::Ready}, std::make_shared<const jobs::Result>(std::move(result))};
}

Standing cancelled() { return {Status::Cancelled, "Cancelled. Run it again, or change a setting."}; }

} // namespace

Scheduler::~Scheduler() { stop(); }

bool Scheduler::isInstant(const jobs::Job& job, double share) const {
  return runner_ == nullptr || jobs::expectedSeconds(job) <= share * instantSeconds;
}

Outcome<jobs::Result> Scheduler::ask(const SharedJob& job, std::string_view doing, double share) {
  auto entry = std::ranges::find_if(entries_, [&](const Entry& known) { return known.job == job; });
  if (entry == entries_.end()) {
    entry = std::ranges::find_if(entries_, [&](const Entry& known) { return *known.job == *job; });
  }
  if (entry == entries_.end()) {
    makeRoom();
    entry = entries_.insert(entries_.end(), {job, {{Status::Running, std::string(doing)}}});
    if (isInstant(*job, share)) entry->outcome = outcomeOf(jobs::run(*job));
  }
  entry->job = job;
  entry->wanted = true;
  entries_.splice(entries_.end(), entries_, entry);
  if (entry->outcome.running()) startNext();
  return entry->outcome;
}

void Scheduler::makeRoom() {
  if (entries_.size() < rememberedJobs) return;
  const auto oldest = std::ranges::find_if(entries_, [](const Entry& entry) { return !entry.outcome.running(); });
  if (oldest != entries_.end()) entries_.erase(oldest);
}

void Scheduler::runErrand(Errand kind, jobs::Job job, std::string doing, Done done) {
  if (isInstant(job)) return done(outcomeOf(jobs::run(job)));
  stopUnlessErrand();
  errands_.push_back({.job = std::make_shared<const jobs::Job>(std::move(job)),
                      .outcome = {{Status::Running, std::move(doing)}},
                      .errand = kind,
                      .done = std::move(done)});
  startNext();
}

bool Scheduler::hasErrand(Errand kind) const { return std::ranges::contains(errands_, kind, &Entry::errand); }

void Scheduler::cancelErrands(Errand kind) {
  if (!hasErrand(kind)) return;
  if (running_ != nullptr && running_->errand == kind) stop();
  while (hasErrand(kind)) endErrand(std::ranges::find(errands_, kind, &Entry::errand), {cancelled()});
  startNext();
}

void Scheduler::endErrand(std::list<Entry>::iterator errand, const Outcome<jobs::Result>& outcome) {
  const Done done = std::move(errand->done);
  errands_.erase(errand);
  done(outcome);
}

void Scheduler::supersede(const std::function<void()>& askAgain, bool keepRunning) {
  if (std::ranges::all_of(entries_, [](const Entry& entry) { return entry.outcome.ready(); })) return;
  for (Entry& entry : entries_) entry.wanted = false;
  paused_ = true;
  askAgain();
  paused_ = false;
  if (running_ != nullptr && !running_->wanted && !keepRunning) stop();
  entries_.remove_if([&](const Entry& entry) { return !entry.wanted && !entry.outcome.ready() && &entry != running_; });
  startNext();
}

void Scheduler::forget() {
  stopUnlessErrand();
  entries_.clear();
}

void Scheduler::startNext() {
  if (paused_ || (running_ != nullptr && running_->wanted)) return;
  const auto waiting =
      std::ranges::find_if(entries_, [](const Entry& entry) { return entry.wanted && entry.outcome.running(); });
  if (errands_.empty() && waiting == entries_.end()) return;
  stop();
  running_ = errands_.empty() ? &*waiting : &errands_.front();
  const SharedJob job = running_->job; // The runner may finish, and the entry go, before it returns.
  runner_->start(++ticket_, *job, *this);
}

void Scheduler::stop() {
  if (running_ == nullptr) return;
  std::exchange(running_, nullptr)->outcome.progress = 0;
  runner_->cancel();
}

void Scheduler::stopUnlessErrand() {
  if (running_ != nullptr && !running_->errand) stop();
}

std::optional<Standing> Scheduler::activity() const {
  if (running_ != nullptr) return running_->outcome;
  for (const Entry& entry : entries_) {
    if (entry.wanted && entry.outcome.canRetry()) return entry.outcome;
  }
  return {};
}

void Scheduler::cancel() {
  if (!errands_.empty()) return cancelErrands(*errands_.front().errand);
  stop();
  for (Entry& entry : entries_) {
    if (entry.outcome.running()) entry.outcome = {cancelled(), entry.outcome.value};
  }
}

void Scheduler::retry() {
  entries_.remove_if([](const Entry& entry) { return entry.outcome.canRetry(); });
}

void Scheduler::progressed(Ticket ticket, double fraction) {
  if (isCurrent(ticket)) running_->outcome.progress = fraction;
}

void Scheduler::partlyFinished(Ticket ticket, jobs::Result result) {
  if (isCurrent(ticket)) running_->outcome.value = outcomeOf(std::move(result)).value;
}

void Scheduler::finished(Ticket ticket, jobs::Result result) {
  if (isCurrent(ticket)) end(outcomeOf(std::move(result)));
}

void Scheduler::broke(Ticket ticket, std::string message) {
  if (isCurrent(ticket)) end({{Status::Failed, std::move(message)}});
}

void Scheduler::end(Outcome<jobs::Result> outcome) {
  Entry* const entry = std::exchange(running_, nullptr);
  if (entry->errand) {
    endErrand(errands_.begin(), outcome);
  } else {
    entry->outcome = std::move(outcome);
  }
  startNext();
}

} // namespace clusterlab::lab
