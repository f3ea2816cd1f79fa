#pragma once

#include <array>
#include <map>
#include <type_traits>
#include <utility>

#include "jobs/scheduler.hpp"
#include "results/memo.hpp"
#include "results/results.hpp"

namespace clusterlab::results {

constexpr std::size_t linkageCount = hierarchy::linkageNames.size();

/// The outcome of one part of a result.
template <class Whole, class Part>
jobs::Outcome<Part> partOf(const jobs::Outcome<Whole>& whole, Part Whole::* part) {
  if (!whole) return {whole.status()};
  return {whole.status(), {whole.value, &(*whole.*part)}};
}

/// Tells one job of the cache from the others.
struct Task {
  /// For the progress bar: "Building the tree…". It must be a literal.
  std::string_view doing;
  /// Among those that do the same.
  std::size_t number = 0;
  /// Of a frame's time, for jobs that are asked for together.
  double share = 1;
};

struct Results::Cache {
  /// Nearly everything is made from one earlier result and one number.
  template <class Value>
  using Slot = Memo<Value, Identity, std::size_t>;

  /// All that is made from the items, and goes when they do.
  struct Derived {
    /// By what they are doing, and by `Task::number`.
    std::map<std::pair<std::string_view, std::size_t>, Slot<jobs::Job>> jobs;
    Memo<std::vector<data::Note>> notes;
    Memo<Plane, Identity, std::size_t, std::size_t> plane;
    Memo<std::uint32_t, Identity> fingerprint;
    Memo<std::optional<double>> diagonal;
    Slot<Snapshot> snapshot, finalSnapshot;
    Memo<hierarchy::Cut, Identity, std::size_t, std::optional<double>> cut;
    std::array<Slot<hierarchy::Cut>, linkageCount> comparedCuts;
    Memo<TreeLayout, Identity, std::size_t, std::size_t> layout;
    Memo<hierarchy::TextbookRun, Identity> merging;
    Slot<hierarchy::Measurement> measurement;
  };

  explicit Cache(jobs::Runner* runner) : scheduler(runner) {}

  /// The outcome of the job that `make` makes. It is made again when the key or the items change.
  template <class Make, class Output = std::invoke_result_t<Make>::Output>
  jobs::Outcome<Output> run(Task task, const std::tuple<Identity, std::size_t>& key, const Make& make) {
    const jobs::Outcome<jobs::Job>& job = derived.jobs[{task.doing, task.number}].outcome(key, make);
    if (!job) return {job.status()};
    return jobs::unboxed<Output>(scheduler.ask(job.value, task.doing, task.share));
  }

  void forgetItems() {
    scheduler.forget();
    derived = {};
    items = {};
    space = {};
  }

  jobs::Scheduler scheduler;
  Memo<data::FeatureSpace> space;
  Memo<Items> items;
  Derived derived;
  /// These stand in a key for the settings, the flips, and the kept result or new rows. They rise when those change.
  std::size_t settings = 0;
  std::size_t flips = 0;
  std::size_t others = 0;
};

} // namespace clusterlab::results
