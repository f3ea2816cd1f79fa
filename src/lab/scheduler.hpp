#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string_view>

#include "lab/outcome.hpp"
#include "lab/runner.hpp"

namespace clusterlab::lab {

using SharedJob = std::shared_ptr<const jobs::Job>;

/// What a job is for that the user ordered, rather than one that the view needs.
enum class Errand : std::uint8_t { Load, Save };

/// Runs small jobs at once and large ones in turn through the runner, and remembers the latest outcomes by job.
class Scheduler final : public Listener {
 public:
  using Done = std::function<void(const Outcome<jobs::Result>&)>;

  /// A job that should take no longer than this does not go to the runner.
  static constexpr double instantSeconds = 0.025;

  explicit Scheduler(Runner* runner) : runner_(runner) {}
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  ~Scheduler();

  /// Starts the job unless it is known. `doing` is the message while it runs. A job that is one of several asked for
  /// together has only its `share` of the instant.
  Outcome<jobs::Result> ask(const SharedJob& job, std::string_view doing, double share = 1);

  /// Runs a job ahead of those that were asked for, whatever happens to the document.
  void runErrand(Errand kind, jobs::Job job, std::string doing, Done done);
  void cancelErrands(Errand kind);
  bool hasErrand(Errand kind) const;

  /// Calls `askAgain`, then drops the unfinished jobs that it did not ask for. With `keepRunning`, the running one
  /// goes on until another needs the runner.
  void supersede(const std::function<void()>& askAgain, bool keepRunning);
  /// Drops all but the errands, and so lets go of their inputs.
  void forget();

  std::optional<Standing> activity() const;
  /// The errands like the one that is running, or else all the other jobs.
  void cancel();
  void retry();

  void progressed(Ticket ticket, double fraction) override;
  void partlyFinished(Ticket ticket, jobs::Result result) override;
  void finished(Ticket ticket, jobs::Result result) override;
  void broke(Ticket ticket, std::string message) override;

 private:
  struct Entry {
    SharedJob job;
    Outcome<jobs::Result> outcome;
    /// Asked for since the document last changed.
    bool wanted = true;
    std::optional<Errand> errand;
    Done done;
  };

  bool isInstant(const jobs::Job& job, double share = 1) const;
  bool isCurrent(Ticket ticket) const { return running_ != nullptr && ticket == ticket_; }
  void makeRoom();
  void startNext();
  void stop();
  void stopUnlessErrand();
  void end(Outcome<jobs::Result> outcome);
  void endErrand(std::list<Entry>::iterator errand, const Outcome<jobs::Result>& outcome);

  Runner* runner_;
  /// The least recently asked for comes first.
  std::list<Entry> entries_;
  /// In the order in which they run.
  std::list<Entry> errands_;
  Entry* running_ = nullptr;
  Ticket ticket_ = 0;
  /// While `supersede` finds out which jobs are wanted, none may push out the running one.
  bool paused_ = false;
};

} // namespace clusterlab::lab
