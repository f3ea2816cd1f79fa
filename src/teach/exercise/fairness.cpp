#include "teach/exercise/fairness.hpp"

#include <algorithm>
#include <utility>

#include "kmeans/centers.hpp"
#include "kmeans/medoids.hpp"
#include "kmeans/trace.hpp"
#include "teach/exercise/sample.hpp"

namespace clusterlab::teach {
namespace {

/// The winner of every comparison leads by ten in the last place of an answer, so that rounded working finds it.
bool hasClearLeast(std::vector<double> values, int decimals) {
  std::ranges::sort(values);
  return values.size() < 2 || values[1] - values[0] >= lastPlace(decimals - 1);
}

} // namespace

std::ptrdiff_t loneItems(const Labels& labels) {
  return std::ranges::count_if(labels, [&](std::int32_t label) { return std::ranges::count(labels, label) == 1; });
}

std::size_t clearRounds(const Items& items, const kmeans::Options& options, int decimals) {
  if (kmeans::distinctPoints(*items.points, items.size()) < items.size()) return 0;
  const kmeans::Trace trace = kmeans::replay(items, options, 0);
  for (const kmeans::Step& step : trace.steps) {
    if (step.kind == kmeans::StepKind::Relocate) return 0;
    for (std::size_t point = 0; point < items.size(); ++point) {
      if (!hasClearLeast(kmeans::distancesToCenters(items, point, options.variant.metric, step.centroids, {}),
                         decimals))
        return 0;
    }
  }
  return trace.fit.converged && loneItems(trace.fit.labels) == 0 ? trace.fit.iterations : 0;
}

bool takesOneSwap(const Items& items, std::span<const std::uint32_t> starts, const kmeans::Fit& fit, int decimals) {
  std::vector<double> after = kmeans::swapCosts(items, fit.variant.metric, fit.medoids).values;
  after.push_back(fit.cost);
  return fit.iterations == 2 && hasClearLeast(std::move(after), decimals) &&
         hasClearLeast(kmeans::swapCosts(items, fit.variant.metric, starts).values, decimals);
}

bool hasClearMerges(const hierarchy::TextbookRun& run, int decimals) {
  return std::ranges::all_of(
      run.stages, [&](const hierarchy::Stage& stage) { return hasClearLeast(stage.distances.condensed, decimals); });
}

bool joinsTwoClusters(const hierarchy::TextbookRun& run) {
  for (std::size_t merge = 0; merge < run.steps.size(); ++merge) {
    const auto& members = run.stages[merge].members;
    const auto [first, second] = run.steps[merge].pair;
    if (members[first].size() > 1 && members[second].size() > 1) return true;
  }
  return false;
}

bool hasSpacedLevels(const hierarchy::TextbookRun& run) {
  double below = 0;
  for (const hierarchy::MergeStep& step : run.steps) {
    if (step.level - std::exchange(below, step.level) < run.steps.back().level / 50) return false;
  }
  return true;
}

} // namespace clusterlab::teach
