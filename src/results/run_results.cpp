#include <algorithm>

#include "jobs/call.hpp"
#include "results/cache.hpp"

// The results of k-means and its relatives.
namespace clusterlab::results {
namespace {

constexpr Task retracing{"Retracing the run…"};

jobs::Call<kmeans::Trace> traceJob(const Items& items, const kmeans::Options& options, std::size_t restart) {
  const auto replay = [](const Context& context, const auto&... run) { return kmeans::replay(run..., context); };
  kmeans::Options asLong = options;
  asLong.restarts = 4;
  return jobs::call(kmeans::expectedSeconds(items, asLong), replay, items, options, restart);
}

} // namespace

jobs::Outcome<kmeans::Options> Results::grownOptions() const {
  if (!document_.settings.grownStart) return {{jobs::Phase::Ready}};
  return cache_->run({"Fitting each smaller K…"}, {Identity(), cache_->settings}, [&] {
    const auto grow = [](const Context& context, const auto&... run) {
      return kmeans::withGrownStart(run..., context);
    };
    const kmeans::Options options = kmeansOptions(document_.settings, *document_.data, *space());
    return jobs::call(kmeans::expectedSeconds(*items(), options) * options.k / 2, grow, *items(), options);
  });
}

kmeans::Options Results::runOptions() const {
  const auto grown = grownOptions();
  return grown ? *grown : kmeansOptions(document_.settings, *document_.data, *space());
}

jobs::Outcome<kmeans::Result> Results::restarts() const {
  const auto all = items();
  if (!all) return {all.status()};
  const auto grown = grownOptions();
  if (!grown.ready()) return {grown.status()};
  const Task running{document_.method == model::Method::Medoids ? "Running k-medoids…" : "Running k-means…"};
  return cache_->run(running, {grown.value, cache_->settings}, [&] {
    const auto fit = [](const Context& context, const auto&... run) { return kmeans::fit(run..., context); };
    const kmeans::Options options = runOptions();
    return jobs::call(kmeans::expectedSeconds(*all, options), fit, *all, options);
  });
}

std::size_t Results::shownMinimum() const {
  const auto result = restarts();
  const std::size_t asked = document_.display.minimum.value_or(1) - 1;
  return result && asked < result->minima.size() ? asked : 0;
}

jobs::Outcome<kmeans::Trace> Results::trace() const {
  if (document_.method == model::Method::Hierarchy) return {{jobs::Phase::Impossible, "A tree has no run to retrace."}};
  if (document_.display.view == model::View::Elbow) {
    const auto sweep = elbow();
    if (!sweep.ready()) return {sweep.status()};
    const std::vector<kmeans::ElbowLevel>& levels = sweep->curve.levels;
    const kmeans::ElbowLevel& level = levels[std::min(document_.settings.k, levels.size()) - 1];
    return cache_->run(retracing, {sweep.value, level.k},
                       [&] { return traceJob(*items(), level.options, level.restart); });
  }
  const auto result = restarts();
  if (!result) return {result.status()};
  const std::size_t restart = result->minima[shownMinimum()].restart;
  return cache_->run(retracing, {result.value, restart}, [&] { return traceJob(*items(), runOptions(), restart); });
}

jobs::Outcome<Snapshot> Results::runSnapshot(std::size_t step) const {
  const auto run = trace();
  if (!run) return {run.status()};
  step = std::min(step, run->steps.size() - 1);
  auto& slot = step + 1 == run->steps.size() ? cache_->derived.finalSnapshot : cache_->derived.snapshot;
  return slot.outcome({run.value, step}, [&] {
    const bool swept = document_.display.view == model::View::Elbow;
    return snapshotOfRun(*run, step, swept ? Labels{} : document_.settings.partition);
  });
}

} // namespace clusterlab::results
