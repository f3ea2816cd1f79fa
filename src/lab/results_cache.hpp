#pragma once

#include <array>
#include <type_traits>
#include <utility>

#include "lab/memo.hpp"
#include "lab/results.hpp"
#include "lab/scheduler.hpp"

namespace clusterlab::lab {

constexpr std::size_t linkageCount = hierarchy::linkageNames.size();

/// The standing of an input, for a result that cannot do without it.
inline Standing waitingOn(const Standing& input) { return input; }

/// The outcome of one part of a result.
template <class Whole, class Part>
Outcome<Part> partOf(const Outcome<Whole>& whole, Part Whole::* part) {
  if (!whole) return {waitingOn(whole)};
  return {waitingOn(whole), {whole.value, &(*whole.*part)}};
}

struct Results::Cache {
  /// Nearly everything is made from one earlier result and one number.
  template <class Value>
  using Slot = Memo<Value, Identity, std::size_t>;

  /// All that is made from the items, and goes when they do.
  struct Derived {
    Slot<jobs::Job> projectionJob, classesJob, summaryJob, restartsJob, traceJob, elbowJob, draggedElbowJob,
        silhouetteJob, treeJob;
    std::array<Slot<jobs::Job>, linkageCount> comparedJobs;
    Memo<Plane, Identity, std::size_t, std::size_t> plane;
    Slot<Snapshot> snapshot, finalSnapshot;
    Memo<hierarchy::Cut, Identity, std::size_t, std::optional<double>> cut;
    std::array<Slot<hierarchy::Cut>, linkageCount> comparedCuts;
    Memo<TreeLayout, Identity, std::size_t, std::size_t> layout;
    Memo<hierarchy::Working, Identity> merging;
    Slot<hierarchy::Measurement> measurement;
  };

  explicit Cache(Runner* runner) : scheduler(runner) {}

  /// The outcome of the job that `make` makes.
  template <class Make, class Output = std::invoke_result_t<Make>::Output>
  Outcome<Output> run(Slot<jobs::Job>& slot, const std::tuple<Identity, std::size_t>& key, std::string_view doing,
                      const Make& make, double share = 1) {
    const Outcome<jobs::Job>& job = slot.outcome(key, make);
    if (!job) return {waitingOn(job)};
    const Outcome<jobs::Result> result = scheduler.ask(job.value, doing, share);
    if (!result) return {waitingOn(result)};
    return {waitingOn(result), {result.value, &jobs::outputOf<std::invoke_result_t<Make>>(*result)}};
  }

  void forgetItems() {
    scheduler.forget();
    derived = {};
    items = {};
    space = {};
  }

  Scheduler scheduler;
  Memo<data::FeatureSpace> space;
  Memo<jobs::Items> items;
  Derived derived;
  /// These stand for the settings and the flips in a key, and rise whenever those change.
  std::size_t settings = 0;
  std::size_t flips = 0;
};

} // namespace clusterlab::lab
