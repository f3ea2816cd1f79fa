#include "lab/snapshot.hpp"

#include <algorithm>
#include <utility>

namespace clusterlab::lab {
namespace {

constexpr std::int32_t alone = -1;

Snapshot snapshotOf(Labels labels, std::size_t clusters) {
  if (labels.empty()) return {};
  std::vector<std::size_t> sizes(clusters);
  for (const std::int32_t label : labels) ++sizes[label];
  return {std::make_shared<const Labels>(std::move(labels)), std::move(sizes)};
}

} // namespace

Snapshot snapshotOfRun(const kmeans::Trace& trace, std::size_t step, const Labels& partition) {
  const kmeans::Step& shown = trace.steps[step];
  Snapshot snapshot = snapshotOf(kmeans::labelsAt(trace, step), shown.centroids.size());
  snapshot.centroids = shown.centroids;
  snapshot.isFinal = step + 1 == trace.steps.size();
  if (!snapshot.isFinal || partition.empty()) {
    snapshot.changed = shown.changed;
    snapshot.changedFrom = shown.changedFrom;
    return snapshot;
  }
  for (std::uint32_t point = 0; point < partition.size(); ++point) {
    if (partition[point] == trace.fit.labels[point]) continue;
    snapshot.changed.push_back(point);
    snapshot.changedFrom.push_back(partition[point]);
  }
  return snapshot;
}

Labels colorNodes(const hierarchy::Tree& tree, const hierarchy::Cut& cut) {
  const auto largerFirst = [&](const hierarchy::Merge& merge) {
    return 2 * tree.sizeOf(merge.a) < merge.size ? std::pair(merge.b, merge.a) : std::pair(merge.a, merge.b);
  };
  Labels colors(tree.root() + 1, alone);
  std::int32_t used = 0;
  for (const hierarchy::Node root : cut.roots) colors[root] = used++;

  const std::size_t belowCut = tree.items() - cut.roots.size();
  for (std::size_t merge = belowCut; merge < tree.merges.size(); ++merge) {
    colors[tree.nodeOf(merge)] = colors[largerFirst(tree.merges[merge]).first];
  }
  for (std::size_t merge = belowCut; merge-- > 0;) {
    const auto [larger, smaller] = largerFirst(tree.merges[merge]);
    if (!tree.isLeaf(larger)) colors[larger] = colors[tree.nodeOf(merge)];
    if (!tree.isLeaf(smaller)) colors[smaller] = used++;
  }
  return colors;
}

Snapshot snapshotOfTree(const hierarchy::Tree& tree, const Labels& nodeColors, std::size_t merges) {
  Labels labels = nodeColors;
  std::fill_n(labels.begin(), tree.items(), alone);
  for (std::size_t merge = merges; merge-- > 0;) {
    labels[tree.merges[merge].a] = labels[tree.merges[merge].b] = labels[tree.nodeOf(merge)];
  }
  labels.resize(tree.items());
  return {.labels = std::make_shared<const Labels>(std::move(labels)),
          .merge = merges == 0 ? std::nullopt : std::optional(merges - 1)};
}

Snapshot snapshotOfCut(const hierarchy::Cut& cut) {
  Snapshot snapshot = snapshotOf(cut.labels, cut.roots.size());
  snapshot.merge = cut.labels.size() - 2;
  snapshot.isFinal = true;
  return snapshot;
}

} // namespace clusterlab::lab
