#include "hierarchy/agglomerate.hpp"

#include "core/kd_tree.hpp"
#include "hierarchy/checks.hpp"
#include "hierarchy/fast/methods.hpp"
#include "hierarchy/fast/near_edges.hpp"
#include "hierarchy/textbook.hpp"

namespace clusterlab::hierarchy {
namespace {

Joins gapsToLengths(Joins joins, Norm norm) {
  for (Join& join : joins) join.height = lengthOf(norm, join.height);
  return joins;
}

Joins unsquared(Joins joins, Linkage linkage) {
  return needsEuclidean(linkage) ? gapsToLengths(std::move(joins), Norm::Euclidean) : std::move(joins);
}

Joins spanningTree(const MetricSpace& space, const Context& context) {
  if (NearEdges near(space); near.beatsAllPairs()) return boruvka(near, context);
  return prim(space, context);
}

Joins joinDistinct(const MetricSpace& space, std::vector<double> sizes, Linkage linkage, const Context& context) {
  const std::size_t count = space.size(), columns = space.points.columns;
  if (usesMatrix(count, columns, linkage, space.norm))
    return unsquared(linkageInMatrix(space, sizes, linkage, context), linkage);
  if (measures(linkage, Measure::NearestPair)) return gapsToLengths(spanningTree(space, context), space.norm);
  if (measures(linkage, Measure::FarthestPair)) return gapsToLengths(completeLinkage(space, context), space.norm);
  if (usesCentres(linkage)) return unsquared(centreLinkage(space, std::move(sizes), linkage, context), linkage);
  return averageLinkage(space, std::move(sizes), linkage, context);
}

void keepRows(Points& points, std::span<const std::uint32_t> rows) {
  for (std::size_t place = 0; place < rows.size(); ++place)
    if (rows[place] != place) std::ranges::copy(points[rows[place]], points[place].begin());
  points.values.resize(rows.size() * points.columns);
}

/// Puts points that are near each other near each other in memory too, where searches then find them in the cache.
void sortByPlace(Points& points, std::vector<std::uint32_t>& rows, std::vector<double>& counts) {
  KdTree tree(points, 16);
  points = std::move(tree.points);
  const auto reorder = [&]<class Value>(std::vector<Value>& values) {
    std::vector<Value> sorted(values.size());
    std::ranges::transform(tree.order, sorted.begin(), [&](std::uint32_t row) { return values[row]; });
    values = std::move(sorted);
  };
  reorder(rows);
  reorder(counts);
}

[[gnu::noinline]] void rescale(std::span<double> distances, double scale, bool squares) {
  std::uint64_t lost = 0;
  for (double& distance : distances) {
    const double scaled = distance * scale;
    lost |= static_cast<std::uint64_t>(distance > 0) & static_cast<std::uint64_t>(scaled < tinyLength);
    distance = scaled * (squares ? scaled : 1);
  }
  if (lost != 0) failOnRange();
}

/// Puts the distances in a unit in which the linkage's arithmetic cannot overflow, squares them if its formula
/// takes squares, and returns the unit.
double prepare(DistanceMatrix& distances, Linkage linkage) {
  const double largest = check(distances);
  if (onlyCompares(linkage) || (!needsEuclidean(linkage) && largest < 1e300 && largest > 1e-100)) return 1;
  const double unit = unitFor(largest);
  for (std::size_t row = 0; row < distances.size; ++row)
    rescale(distances.after(row), 1 / unit, needsEuclidean(linkage));
  return unit;
}

} // namespace

Tree agglomerate(const Points& points, const TreeOptions& options, const Context& context) {
  check(points, options);
  if (points.size() <= workingLimit || measures(options.linkage, Measure::FormulaOnly)) {
    if (points.size() > mostPointsInMatrix)
      failOnMemory(points.size(), points.columns, options.linkage, traitsOf(options.metric).norm);
    return agglomerate(pairwiseDistances(points, options.metric), options, context);
  }

  MetricSpace space(points, options.metric);
  const bool lengths = measuresLength(options.metric);
  auto [rows, counts, joins] = distinct(lengths ? points : space.points);
  keepRows(space.points, rows);
  if (!measures(options.linkage, Measure::NearestPair) && !countsColumns(space.norm) &&
      isCrowded(space.size(), points.columns))
    sortByPlace(space.points, rows, counts);
  const Joins found = joinDistinct(space, std::move(counts), options.linkage, context);
  joins.reserve(points.size());
  for (const Join& join : found) {
    if (join.height < tinyLength && lengths) failOnRange();
    joins.push_back({rows[join.a], rows[join.b], join.height});
  }
  return treeOf(std::move(joins), options.linkage, space.unit);
}

Tree agglomerate(DistanceMatrix distances, const TreeOptions& options, const Context& context) {
  if (distances.size <= workingLimit) return textbookTree(distances, options);
  const double unit = prepare(distances, options.linkage);
  std::vector<double> sizes(distances.size, 1);
  Joins joins = matrixLinkage(std::move(distances), std::move(sizes), options.linkage, context);
  return treeOf(unsquared(std::move(joins), options.linkage), options.linkage, unit);
}

double expectedSeconds(std::size_t items, std::size_t columns, const TreeOptions& options) {
  const Linkage linkage = options.linkage;
  const double pairs = pairCount(items);
  if (columns == 0 || usesMatrix(items, columns, linkage, traitsOf(options.metric).norm))
    return pairs * (3.5 + columns / 7.0) * 1e-9;
  const double searches = measures(linkage, Measure::NearestPair) ? 1 : usesCentres(linkage) ? 2.5 : 10;
  const double search = isCrowded(items, columns) ? 0.15e-6 * (1U << columns) : items * (4.0 + columns) * 0.05e-9;
  return items * searches * search + (measures(linkage, Measure::MeanOfPairs) ? pairs * 1.3e-9 : 0);
}

} // namespace clusterlab::hierarchy
