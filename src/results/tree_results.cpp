#include <algorithm>
#include <utility>

#include "api/findings.hpp"
#include "core/distances.hpp"
#include "jobs/call.hpp"
#include "results/cache.hpp"
#include "results/costs.hpp"

namespace clusterlab::results {
namespace {

/// Finding the pair that a merge measured happens within a frame.
constexpr double mostMeasuredTerms = 5e6;
constexpr std::size_t mostWorkedColumns = 1000;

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
  api::TreeResult result;
  /// Without flips.
  TreeLayout layout;
  Labels lines;
  std::vector<double> errorSums;
  /// For the working, if the points are so wide that measuring them would hold up a frame.
  DistanceMatrix distances;
};

jobs::Outcome<Results::LaidOutTree> Results::treeBy(hierarchy::Linkage linkage, bool compared) const {
  const auto all = items();
  if (!all) return {all.status()};
  const auto make = [&] {
    const auto build = [](const Context& context, const Items& of, const hierarchy::TreeOptions& how, bool scored) {
      LaidOutTree built{api::scoredTree(of, how, scored, context)};
      if (!scored && of.points && of.points->columns > mostWorkedColumns && of.size() <= hierarchy::workingLimit)
        built.distances = pairwiseDistances(*of.points, how.metric);
      built.layout = layOut(built.result.tree);
      built.lines = linesOfDescent(built.result.tree);
      if (measures(how.linkage, hierarchy::Measure::AddedError))
        built.errorSums = hierarchy::errorSums(built.result.tree);
      return built;
    };
    hierarchy::TreeOptions options = treeOptions(document_);
    if (std::exchange(options.linkage, linkage) != linkage) options.ties.clear();
    return jobs::call(costs::tree(*all, options, compared), build, *all, options, compared);
  };
  const std::tuple key(Identity(), cache_->settings);
  if (!compared) return cache_->run({"Building the tree…"}, key, make);
  return cache_->run({"Comparing linkages…", static_cast<std::size_t>(linkage), 1.0 / linkageCount}, key, make);
}

jobs::Outcome<Results::LaidOutTree> Results::laidOutTree() const { return treeBy(document_.settings.linkage, false); }

jobs::Outcome<api::TreeResult> Results::tree() const { return partOf(laidOutTree(), &LaidOutTree::result); }

jobs::Outcome<std::vector<double>> Results::errorSums() const { return partOf(laidOutTree(), &LaidOutTree::errorSums); }

hierarchy::HeightScale Results::heightScale() const {
  const auto diagonal = cache_->derived.diagonal.get({}, [this] { return api::similarityDiagonal(*document_.data); });
  return heightScaleFor(document_.settings.linkage, document_.settings.halfHeights, *diagonal);
}

jobs::Outcome<hierarchy::Cut> Results::cut() const {
  const auto built = laidOutTree();
  if (!built) return {built.status()};
  const hierarchy::Tree& whole = built->result.tree;
  const std::optional<double> height = document_.settings.height;
  const std::size_t k = height ? 0 : std::min(document_.settings.k, whole.items());
  return cache_->derived.cut.outcome({built.value, k, height}, [&] {
    const hierarchy::LeafOrder& leaves = built->layout.leaves;
    return height ? hierarchy::cutAt(whole, *height, leaves) : hierarchy::cutInto(whole, k, leaves);
  });
}

jobs::Outcome<TreeLayout> Results::layout() const {
  const auto built = laidOutTree();
  if (!built) return {built.status()};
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

jobs::Outcome<hierarchy::LeafOrder> Results::leafOrder() const { return partOf(layout(), &TreeLayout::leaves); }

jobs::Outcome<DistanceMatrix> Results::leafDistances(std::span<const std::size_t> places) const {
  const auto leaves = leafOrder();
  if (!leaves) return {leaves.status()};
  return cache_->run({"Measuring distances…"}, {leaves.value, places.size()}, [&] {
    const auto measure = [](const Context&, const auto&... arguments) { return distancesAmong(arguments...); };
    std::vector<hierarchy::Node> chosen;
    chosen.reserve(places.size());
    for (const std::size_t place : places) chosen.push_back(leaves->order[place]);
    const double seconds = costs::allPairs(chosen.size(), space()->points.columns);
    return jobs::call(seconds, measure, *items(), chosen, document_.settings.metric);
  });
}

jobs::Outcome<hierarchy::TextbookRun> Results::merging() const {
  const auto built = laidOutTree();
  if (!built) return {built.status()};
  return cache_->derived.merging.outcome({built.value}, [&] {
    if (built->distances.size > 0) return hierarchy::working(built->distances, treeOptions(document_));
    return items()->visit([&](const auto& all) { return hierarchy::working(all, treeOptions(document_)); });
  });
}

jobs::Outcome<hierarchy::Measurement> Results::measurement() const {
  const auto built = tree();
  if (!built) return {built.status()};
  const std::size_t step = document_.display.step.value_or(lastStep);
  if (step == 0 || step > built->tree.merges.size()) return {{jobs::Phase::Impossible, "This step merges nothing."}};
  const hierarchy::Merge& merge = built->tree.merges[step - 1];
  const double columns = std::max<std::size_t>(space()->points.columns, 1);
  if (columns * built->tree.sizeOf(merge.a) * built->tree.sizeOf(merge.b) > mostMeasuredTerms) {
    return {{jobs::Phase::Impossible, "These clusters are too large to measure between."}};
  }
  return cache_->derived.measurement.outcome({built.value, step}, [&] {
    return items()->visit(
        [&](const auto& all) { return hierarchy::measurement(all, treeOptions(document_), built->tree, step - 1); });
  });
}

std::vector<Compared> Results::comparison() const {
  const auto shown = cut();
  std::vector<Compared> all;
  for (std::size_t index = 0; shown && index < linkageCount; ++index) {
    const auto linkage = static_cast<hierarchy::Linkage>(index);
    if (!hierarchy::allows(linkage, treeOptions(document_).metric)) continue;
    const auto built = treeBy(linkage, true);
    Compared& compared =
        all.emplace_back(linkage, partOf(built, &LaidOutTree::result), partOf(built, &LaidOutTree::layout),
                         jobs::Outcome<hierarchy::Cut>{built.status()});
    if (!compared.tree) continue;
    const std::size_t k = shown->roots.size();
    compared.cut = cache_->derived.comparedCuts[index].outcome(
        {compared.tree.value, k}, [&] { return hierarchy::cutInto(compared.tree->tree, k, compared.layout->leaves); });
  }
  return all;
}

jobs::Outcome<Snapshot> Results::treeSnapshot(std::size_t step) const {
  const auto groups = cut();
  if (!groups) return {groups.status()};
  const auto built = laidOutTree();
  const hierarchy::Tree& whole = built->result.tree;
  if (step > whole.merges.size()) {
    return cache_->derived.finalSnapshot.outcome({groups.value, 0}, [&] { return snapshotOfCut(whole, groups.value); });
  }
  return cache_->derived.snapshot.outcome({groups.value, step},
                                          [&] { return snapshotOfTree(whole, built->lines, *groups, step); });
}

} // namespace clusterlab::results
