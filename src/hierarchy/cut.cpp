#include "hierarchy/cut.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/error.hpp"

namespace clusterlab::hierarchy {
namespace {

bool above(double level, double line) { return level > line && !tied(level, line); }

Cut afterMerges(const Tree& tree, std::size_t applied) {
  // From the top down, each node hands its cluster to its branches. One that was handed none is a root.
  const std::size_t items = tree.items();
  Labels labels(items + applied, -1);
  std::vector<Node> roots;
  const auto clusterOf = [&](Node node) {
    if (labels[node] >= 0) return labels[node];
    roots.push_back(node);
    return static_cast<std::int32_t>(roots.size() - 1);
  };
  for (std::size_t merge = applied; merge-- > 0;)
    labels[tree.merges[merge].a] = labels[tree.merges[merge].b] = clusterOf(items + merge);

  Cut cut;
  Labels numbers(items - applied, -1);
  for (Node item = 0; item < items; ++item) {
    const std::int32_t cluster = clusterOf(item);
    if (numbers[cluster] < 0) {
      numbers[cluster] = static_cast<std::int32_t>(cut.roots.size());
      cut.roots.push_back(roots[cluster]);
    }
    labels[item] = numbers[cluster];
  }
  labels.resize(items);
  cut.labels = std::move(labels);
  return cut;
}

} // namespace

Cut cutInto(const Tree& tree, std::size_t clusters) {
  if (clusters < 1 || clusters > tree.items())
    fail("A tree of {} cannot be cut into {}. Choose K from 1 to {}.", counted(tree.items(), "item"),
         counted(clusters, "cluster"), grouped(tree.items()));
  const std::size_t applied = tree.items() - clusters;
  Cut cut = afterMerges(tree, applied);

  double highest = 0;
  for (const Merge& merge : std::span(tree.merges).first(applied)) highest = std::max(highest, merge.height);
  if (clusters == 1) {
    cut.height = std::min(highest * 1.05, std::numeric_limits<double>::max());
    return cut;
  }
  const double next = tree.merges[applied].height;
  cut.height = std::midpoint(highest, next);
  if (applied > 0 && tied(highest, next))
    cut.note = text("This cut splits tied merges at height {}, so another set of {} is just as valid.", rounded(next),
                    counted(clusters, "cluster"));
  else if (next < highest)
    cut.note = text(
        "No height gives {}, because the next merge, at {}, is lower than an earlier one, at {}. "
        "This cut keeps the first {}.",
        counted(clusters, "cluster"), rounded(next), rounded(highest), counted(applied, "merge"));
  return cut;
}

std::size_t clustersAt(const Tree& tree, double height) {
  if (!std::isfinite(height) || height < 0) fail("The height of a cut must be a number from 0 up, not {}.", height);
  const auto stop = std::ranges::find_if(tree.merges, [&](const Merge& merge) { return above(merge.height, height); });
  return tree.merges.end() - stop + 1;
}

Cut cutAt(const Tree& tree, double height) {
  const std::size_t applied = tree.items() - clustersAt(tree, height);
  Cut cut = afterMerges(tree, applied);
  cut.height = height;
  const auto later = std::span(tree.merges).subspan(applied);
  if (!std::ranges::all_of(later, [&](const Merge& merge) { return above(merge.height, height); }))
    cut.note = "A merge below this cut is left out, because it builds on one above the cut.";
  return cut;
}

} // namespace clusterlab::hierarchy
