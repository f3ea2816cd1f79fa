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

struct Results::Cache {
  /// All that is made from the items, and goes when they do.
  struct Derived {
    Memo<jobs::Job> projectionJob, restartsJob, traceJob, elbowJob, silhouetteJob, treeJob;
    std::array<Memo<jobs::Job>, linkageCount> comparedJobs;
    Memo<Plane> plane;
    Memo<Snapshot> snapshot, finalSnapshot;
    Memo<data::Summary> clusters;
    Memo<hierarchy::Cut> cut;
    std::array<Memo<hierarchy::Cut>, linkageCount> comparedCuts;
    Memo<hierarchy::LeafOrder> leafOrder;
    Memo<Labels> nodeColors;
    Memo<hierarchy::Working> merging;
    Memo<hierarchy::Measurement> measurement;
  };

  explicit Cache(Runner* runner) : scheduler(runner) {}

  /// The outcome of the job that `make` makes from the inputs.
  template <class Make, class Output = std::invoke_result_t<Make>::Output>
  Outcome<Output> run(Memo<jobs::Job>& memo, Inputs inputs, std::string_view doing, const Make& make,
                      double share = 1) {
    const Outcome<jobs::Job>& job = memo.get(std::move(inputs), make);
    if (!job) return {waitingOn(job)};
    const Outcome<jobs::Result> result = scheduler.ask(job.value, doing, share);
    if (!result) return {waitingOn(result)};
    return {waitingOn(result), {result.value, std::get_if<Output>(result.value.get())}};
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
  /// These stand for the settings and the flips among the inputs of a memo, and rise whenever those change.
  std::uint64_t settings = 0;
  std::uint64_t flips = 0;
};

} // namespace clusterlab::lab
