#include <algorithm>
#include <bit>
#include <utility>

#include "lab/results_cache.hpp"

namespace clusterlab::lab {
namespace {

/// Seven trees are built together, but those of a thousand points should still follow a drag.
constexpr double comparedShare = 1.0 / 3;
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

Outcome<jobs::TreeResult> Results::treeBy(hierarchy::Linkage linkage, bool compared) {
  const auto all = items();
  if (!all) return {waitingOn(all)};
  Cache::Derived& derived = cache_->derived;
  Memo<jobs::Job>& memo = compared ? derived.comparedJobs[std::to_underlying(linkage)] : derived.treeJob;
  const auto make = [&] {
    hierarchy::Options options = treeOptions(document_);
    if (std::exchange(options.linkage, linkage) != linkage) options.ties.clear();
    return jobs::TreeJob{*all, std::move(options), compared};
  };
  const Inputs inputs{{}, {cache_->settings}};
  return compared ? cache_->run(memo, inputs, "Comparing linkages…", make, comparedShare)
                  : cache_->run(memo, inputs, "Building the tree…", make);
}

Outcome<jobs::TreeResult> Results::tree() { return treeBy(document_.settings.linkage, false); }

Outcome<hierarchy::Cut> Results::cut() {
  const auto built = tree();
  if (!built) return {waitingOn(built)};
  const std::optional<double> height = document_.settings.height;
  const std::size_t k = height ? 0 : std::min(document_.settings.k, built->tree.items());
  return cache_->derived.cut.get({{built.value}, {k, std::bit_cast<std::uint64_t>(height.value_or(0))}}, [&] {
    return height ? hierarchy::cutAt(built->tree, *height) : hierarchy::cutInto(built->tree, k);
  });
}

Outcome<hierarchy::LeafOrder> Results::leafOrder() {
  const auto built = tree();
  if (!built) return {waitingOn(built)};
  const bool keepsSecret = document_.presentation.practice && merging();
  const std::size_t step = keepsSecret ? document_.display.step.value_or(lastStep) : lastStep;
  return cache_->derived.leafOrder.get({{built.value}, {cache_->flips, step}}, [&] {
    if (step < built->tree.merges.size()) return orderSoFar(built->tree, merging()->stages[step]);
    const std::vector<std::int32_t>& flipped = document_.display.flipped;
    return hierarchy::leafOrder(built->tree, std::vector<std::uint32_t>(flipped.begin(), flipped.end()));
  });
}

Outcome<Labels> Results::nodeColors() {
  const auto groups = cut();
  if (!groups) return {waitingOn(groups)};
  return cache_->derived.nodeColors.get({{groups.value}}, [&] { return colorNodes(tree()->tree, *groups); });
}

Outcome<hierarchy::Working> Results::merging() {
  const auto built = tree();
  if (!built) return {waitingOn(built)};
  return cache_->derived.merging.get({{built.value}}, [&] {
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
  return cache_->derived.measurement.get({{built.value}, {step}}, [&] {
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
    Compared& compared = all.emplace_back(linkage, treeBy(linkage, true));
    compared.cut = {waitingOn(compared.tree)};
    if (!compared.tree) continue;
    const std::size_t k = shown->roots.size();
    compared.cut = cache_->derived.comparedCuts[index].get({{compared.tree.value}, {k}},
                                                           [&] { return hierarchy::cutInto(compared.tree->tree, k); });
  }
  return all;
}

Outcome<Snapshot> Results::treeSnapshot(std::size_t step) {
  const auto built = tree();
  const auto groups = cut();
  if (!groups) return {waitingOn(groups)};
  if (step > built->tree.merges.size()) {
    return cache_->derived.finalSnapshot.get({{groups.value}}, [&] { return snapshotOfCut(*groups); });
  }
  const auto colors = nodeColors();
  if (!colors) return {waitingOn(colors)};
  return cache_->derived.snapshot.get({{colors.value}, {step}},
                                      [&] { return snapshotOfTree(built->tree, *colors, step); });
}

} // namespace clusterlab::lab
