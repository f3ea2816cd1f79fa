#include "hierarchy/measurement.hpp"

#include <iterator>

#include "core/expect.hpp"
#include "hierarchy/fast/extreme_pair.hpp"

namespace clusterlab::hierarchy {
namespace {

/// If a union's centre is midway between those of its parts, an item's weight halves with each merge.
std::vector<double> centreWeights(const Tree& tree, Node node, Linkage linkage) {
  const std::size_t size = tree.sizeOf(node);
  std::vector<double> weights(size, 1.0 / size);
  if (!traitsOf(linkage).halves) return weights;
  std::vector<double> weightOf(node + 1);
  weightOf[node] = 1;
  for (Node parent = node; !tree.isLeaf(parent); --parent)
    weightOf[tree.mergeOf(parent).a] = weightOf[tree.mergeOf(parent).b] = weightOf[parent] / 2;
  std::ranges::transform(members(tree, node), weights.begin(), [&](Node item) { return weightOf[item]; });
  return weights;
}

/// For the linkages that depend on every item, and so need no distances to be looked up.
Measurement ofWholeClusters(const Tree& tree, const Merge& merge, Linkage linkage) {
  if (usesCentres(linkage)) return {{}, centreWeights(tree, merge.a, linkage), centreWeights(tree, merge.b, linkage)};
  const auto a = members(tree, merge.a), b = members(tree, merge.b);
  Measurement result;
  if (std::uint64_t{a.size()} * b.size() <= linkLimit) {
    for (const Node from : a)
      for (const Node to : b) result.links.push_back({from, to});
  } else {
    constexpr std::size_t stride = 39; // shares no factor with the limit, and is near its golden section
    for (std::size_t link = 0; link < linkLimit; ++link)
      result.links.push_back({a[link * a.size() / linkLimit], b[link * stride % linkLimit * b.size() / linkLimit]});
  }
  return result;
}

} // namespace

Measurement measurement(const Points& points, const TreeOptions& options, const Tree& tree, std::size_t merge) {
  expect(tree.items() == points.size() && merge < tree.merges.size());
  const Merge& joined = tree.merges[merge];
  if (!onlyCompares(options.linkage)) return ofWholeClusters(tree, joined, options.linkage);
  std::vector<Node> items = members(tree, joined.a);
  std::ranges::copy(members(tree, joined.b), std::back_inserter(items));
  Points own{points.columns, {}};
  for (const Node item : items) own.append(points[item]);
  const MetricSpace space(std::move(own), options.metric);

  std::vector<std::uint32_t> rows(items.size());
  std::iota(rows.begin(), rows.end(), 0);
  const auto a = std::span(rows).first(tree.sizeOf(joined.a)), b = std::span(rows).subspan(a.size());
  const Join pair = measures(options.linkage, Measure::NearestPair)
                        ? extremePair(space, a, b, Extreme::Nearest, infinity, 0)
                        : extremePair(space, a, b, Extreme::Farthest, -1, infinity);
  return {.links = {{items[pair.a], items[pair.b]}}};
}

Measurement measurement(const DistanceMatrix& distances, const TreeOptions& options, const Tree& tree,
                        std::size_t merge) {
  expect(tree.items() == distances.size && merge < tree.merges.size());
  const Merge& joined = tree.merges[merge];
  if (!onlyCompares(options.linkage)) return ofWholeClusters(tree, joined, options.linkage);
  const auto a = members(tree, joined.a), b = members(tree, joined.b);
  const double sign = measures(options.linkage, Measure::NearestPair) ? 1 : -1;
  ItemLink best{a[0], b[0]};
  for (const Node from : a)
    for (const Node to : b)
      if (sign * distances(from, to) < sign * distances(best.from, best.to)) best = {from, to};
  return {.links = {best}};
}

} // namespace clusterlab::hierarchy
