#include <algorithm>
#include <utility>

#include "jobs/call.hpp"
#include "lab/results_cache.hpp"

namespace clusterlab::lab {
namespace {

/// Finding the pair that a merge measured happens within a frame.
constexpr double mostMeasuredTerms = 5e6;

/// A matrix has its own distances, whatever metric the data before it was given.
hierarchy::Options treeOptions(const Document& document) {
  hierarchy::Options options = jobs::treeOptions(document.settings);
  if (document.data->isMatrix()) options.metric = Metric::Euclidean;
  return options;
}

/// The clusters of a stage in the order of their earliest items, which says nothing about the merges to come.
hierarchy::LeafOrder orderSoFar(hierarchy::Tree tree, const hierarchy::Stage& stage) {
  hierarchy::Node joined = stage.nodes.front();
  for (std::size_t row = 1; row < stage.nodes.size(); ++row) {
    const std::size_t merge = tree.items() - stage.nodes.size() + row - 1;
    tree.merges[merge] = {joined, stage.nodes[row], 0, tree.sizeOf(joined) + tree.sizeOf(stage.nodes[row])};
    joined = tree.nodeOf(merge);
  }
  return hierarchy::leafOrder(tree);
}

} // namespace

/// With all that takes a walk over the whole tree, so that cutting and stepping are quick.
struct Results::LaidOutTree {
  jobs::TreeResult result;
  /// Without flips.
  TreeLayout layout;
  Labels lines;
};

Outcome<Results::LaidOutTree> Results::treeBy(hierarchy::Linkage linkage, bool compared) {
  const auto all = items();
  if (!all) return {waitingOn(all)};
  const auto make = [&] {
    const auto build = [](const Context& context, const jobs::TreeJob& job) {
      LaidOutTree built{jobs::perform(job, context)};
      built.layout = layOut(built.result.tree);
      built.lines = linesOfDescent(built.result.tree);
      return built;
    };
    jobs::TreeJob job{*all, treeOptions(document_), compared};
    if (std::exchange(job.options.linkage, linkage) != linkage) job.options.ties.clear();
    return jobs::call(jobs::expectedSeconds(job), build, job);
  };
  Cache::Derived& derived = cache_->derived;
  const std::tuple key(Identity(), cache_->settings);
  if (!compared) return cache_->run(derived.treeJob, key, "Building the tree…", make);
  return cache_->run(derived.comparedJobs[std::to_underlying(linkage)], key, "Comparing linkages…", make,
                     1.0 / linkageCount);
}

Outcome<Results::LaidOutTree> Results::laidOutTree() { return treeBy(document_.settings.linkage, false); }

Outcome<jobs::TreeResult> Results::tree() { return partOf(laidOutTree(), &LaidOutTree::result); }

Outcome<hierarchy::Cut> Results::cut() {
  const auto built = laidOutTree();
  if (!built) return {waitingOn(built)};
  const hierarchy::Tree& whole = built->result.tree;
  const std::optional<double> height = document_.settings.height;
  const std::size_t k = height ? 0 : std::min(document_.settings.k, whole.items());
  return cache_->derived.cut.outcome({built.value, k, height}, [&] {
    const hierarchy::LeafOrder& leaves = built->layout.leaves;
    return height ? hierarchy::cutAt(whole, *height, leaves) : hierarchy::cutInto(whole, k, leaves);
  });
}

Outcome<TreeLayout> Results::layout() {
  const auto built = laidOutTree();
  if (!built) return {waitingOn(built)};
  const hierarchy::Tree& whole = built->result.tree;
  const std::vector<std::int32_t>& flipped = document_.display.flipped;
  const bool keepsSecret = document_.presentation.practice && merging();
  const std::size_t step = keepsSecret ? document_.display.step.value_or(lastStep) : lastStep;
  const bool isGrowing = step < whole.merges.size();
  if (!isGrowing && flipped.empty()) return partOf(built, &LaidOutTree::layout);
  return cache_->derived.layout.outcome({built.value, cache_->flips, step}, [&] {
    if (isGrowing) return rearranged(built->layout, whole, orderSoFar(whole, merging()->stages[step]));
    return rearranged(built->layout, whole,
                      hierarchy::leafOrder(whole, std::vector<std::uint32_t>(flipped.begin(), flipped.end())));
  });
}

Outcome<hierarchy::LeafOrder> Results::leafOrder() { return partOf(layout(), &TreeLayout::leaves); }

Outcome<hierarchy::Working> Results::merging() {
  const auto built = tree();
  if (!built) return {waitingOn(built)};
  return cache_->derived.merging.outcome({built.value}, [&] {
    const auto all = items();
    const hierarchy::Options options = treeOptions(document_);
    return all->points ? hierarchy::working(*all->points, options) : hierarchy::working(*all->distances, options);
  });
}

Outcome<hierarchy::Measurement> Results::measurement() {
  const auto built = tree();
  if (!built) return {waitingOn(built)};
  const std::size_t step = document_.display.step.value_or(lastStep);
  if (step == 0 || step > built->tree.merges.size()) return {{Status::Impossible, "This step merges nothing."}};
  const hierarchy::Merge& merge = built->tree.merges[step - 1];
  const double columns = std::max<std::size_t>(space()->points.columns, 1);
  if (columns * built->tree.sizeOf(merge.a) * built->tree.sizeOf(merge.b) > mostMeasuredTerms) {
    return {{Status::Impossible, "These clusters are too large to measure between."}};
  }
  return cache_->derived.measurement.outcome({built.value, step}, [&] {
    const auto all = items();
    const hierarchy::Options options = treeOptions(document_);
    return all->points ? hierarchy::measurement(*all->points, options, built->tree, step - 1)
                       : hierarchy::measurement(*all->distances, options, built->tree, step - 1);
  });
}

std::vector<Compared> Results::comparison() {
  const auto shown = cut();
  std::vector<Compared> all;
  for (std::size_t index = 0; shown && index < linkageCount; ++index) {
    const auto linkage = static_cast<hierarchy::Linkage>(index);
    if (!hierarchy::allows(linkage, treeOptions(document_).metric)) continue;
    const auto built = treeBy(linkage, true);
    Compared& compared =
        all.emplace_back(linkage, partOf(built, &LaidOutTree::result), partOf(built, &LaidOutTree::layout),
                         Outcome<hierarchy::Cut>{waitingOn(built)});
    if (!compared.tree) continue;
    const std::size_t k = shown->roots.size();
    compared.cut = cache_->derived.comparedCuts[index].outcome(
        {compared.tree.value, k}, [&] { return hierarchy::cutInto(compared.tree->tree, k, compared.layout->leaves); });
  }
  return all;
}

Outcome<Snapshot> Results::treeSnapshot(std::size_t step) {
  const auto groups = cut();
  if (!groups) return {waitingOn(groups)};
  const auto built = laidOutTree();
  const hierarchy::Tree& whole = built->result.tree;
  if (step > whole.merges.size()) {
    return cache_->derived.finalSnapshot.outcome({groups.value, 0}, [&] { return snapshotOfCut(whole, groups.value); });
  }
  return cache_->derived.snapshot.outcome({groups.value, step},
                                          [&] { return snapshotOfTree(whole, built->lines, *groups, step); });
}

} // namespace clusterlab::lab
