#include "scores/assign.hpp"

#include <numeric>

#include "core/distances.hpp"
#include "core/expect.hpp"
#include "core/kd_tree.hpp"
#include "core/simd.hpp"
#include "core/value_range.hpp"
#include "kmeans/float_filter.hpp"
#include "kmeans/magnitude.hpp"
#include "scores/members.hpp"

namespace clusterlab::scores {
namespace {

// The new rows, the clustered points and the centres are rows of one space, in that order, so that they share a unit.

struct NearestRow {
  double length = infinity;
  std::uint32_t place = 0; ///< among the targets
};

RowList rowsFrom(std::size_t first, std::size_t count) {
  RowList rows(count);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

/// Calls `use(first, place, lengths)` with those from each target in turn to `rows` from place `first` on, block by
/// block.
void measureAll(const MetricSpace& space, std::span<const std::uint32_t> rows, const RowList& targets,
                const Context& context,
                const std::function<void(std::size_t, std::uint32_t, std::span<const double>)>& use) {
  const std::size_t blockRows = std::clamp<std::size_t>(4096 / space.points.columns, 16, 512);
  PointColumns columns(space.norm);
  std::vector<double> lengths;
  for (std::size_t first = 0; first < rows.size(); first += blockRows) {
    const std::size_t count = std::min(blockRows, rows.size() - first);
    columns.assign(space.points, rows.subspan(first, count));
    for (std::uint32_t place = 0; place < targets.size(); ++place) {
      lengths.assign(count, 0);
      columns.addLengths(space.points[targets[place]], 1, 0, lengths);
      use(first, place, lengths);
    }
    context.progress(static_cast<double>(first + count) / rows.size());
  }
}

std::vector<NearestRow> nearestByScan(const MetricSpace& space, const RowList& rows, const RowList& targets,
                                      const Context& context) {
  std::vector<NearestRow> nearest(rows.size());
  measureAll(space, rows, targets, context, [&](std::size_t row, std::uint32_t place, auto lengths) {
    for (const double length : lengths) {
      if (length < nearest[row].length) nearest[row] = {length, place};
      ++row;
    }
  });
  return nearest;
}

double lengthBetween(const MetricSpace& space, std::size_t a, std::size_t b) {
  return lengthOf(space.norm, space.gap(a, b));
}

/// Measures only to the target that the filter finds, unless it is in doubt.
std::vector<NearestRow> nearestByFilter(const MetricSpace& space, std::size_t newCount, const RowList& targets,
                                        const Context& context) {
  constexpr std::size_t batch = 64;
  const kmeans::FloatFilter filter(space.points, ValueRange(space.points.values).largest());
  const auto rough = filter.convert(chosenRows(space.points, targets)).value();
  std::vector<NearestRow> nearest(newCount);
  RowList doubtful;
  for (std::size_t first = 0; first < newCount; first += batch) {
    context.progress(0.8 * first / newCount);
    const RowList rows = rowsFrom(first, std::min(batch, newCount - first));
    std::array<kmeans::FloatFilter::Guess, batch> guesses;
    filter.guess(rough, rows, guesses.data());
    for (const std::uint32_t row : rows) {
      const auto [place, within, beyond] = guesses[row - first];
      nearest[row] = {lengthBetween(space, row, targets[place]), static_cast<std::uint32_t>(place)};
      if (within >= beyond) doubtful.push_back(row);
    }
  }
  for (std::size_t at = 0; const NearestRow& found : nearestByScan(space, doubtful, targets, context.stage(0.8, 1)))
    nearest[doubtful[at++]] = found;
  return nearest;
}

/// Not inlined, because a browser optimises a function only between calls.
[[gnu::noinline]] NearestRow nearestInTree(const KdTree& tree, Norm norm, std::span<const double> point,
                                           std::vector<NearestRow>& pending) {
  const auto gapTo = [&](std::span<const double> low, std::span<const double> high) {
    double gap = 0;
    for (std::size_t column = 0; column < point.size(); ++column)
      gap += gapTerm(norm, point[column] - lesser(greater(point[column], low[column]), high[column]));
    return gap;
  };
  const auto bound = [&](std::uint32_t node) { return NearestRow{gapTo(tree.low(node), tree.high(node)), node}; };
  NearestRow best;
  for (pending = {bound(0)}; !pending.empty();) {
    const auto [least, index] = pending.back();
    pending.pop_back();
    if (least >= best.length) continue;
    if (const KdNode& node = tree.nodes[index]; node.isLeaf()) {
      for (std::uint32_t at = node.begin; at < node.end; ++at)
        if (const double gap = gapTo(tree.points[at], tree.points[at]); gap < best.length) best = {gap, at};
    } else {
      const NearestRow left = bound(node.left), right = bound(node.left + 1);
      pending.push_back(left.length <= right.length ? right : left);
      pending.push_back(left.length <= right.length ? left : right);
    }
  }
  return {lengthOf(norm, best.length), tree.order[best.place]};
}

std::vector<NearestRow> nearestOf(const MetricSpace& space, std::size_t newCount, const RowList& targets,
                                  const Context& context) {
  // Each column about doubles the work of a k-d tree.
  const std::size_t columns = space.points.columns;
  if (countsColumns(space.norm) || newCount < 100) return nearestByScan(space, rowsFrom(0, newCount), targets, context);
  if (columns > 16 || targets.size() < std::size_t{32} << columns) {
    return space.norm == Norm::Manhattan ? nearestByScan(space, rowsFrom(0, newCount), targets, context)
                                         : nearestByFilter(space, newCount, targets, context);
  }
  const KdTree tree(chosenRows(space.points, targets), 16);
  std::vector<NearestRow> nearest(newCount), pending;
  // Rows that are near each other visit the same nodes, which are then in the cache.
  for (std::size_t done = 0;
       const std::uint32_t row : KdTree(chosenRows(space.points, rowsFrom(0, newCount)), 64).order) {
    nearest[row] = nearestInTree(tree, space.norm, space.points[row], pending);
    if (++done % 1024 == 0) context.progress(static_cast<double>(done) / newCount);
  }
  return nearest;
}

/// For each cluster, the medoid of a sample of its members.
RowList centralMembers(const MetricSpace& space, std::size_t firstPoint, const Labels& labels) {
  RowList central;
  for (const RowList& members : membersByLabel(labels)) {
    const RowList some = sampleOfEach({members}, 100).front();
    NearestRow best;
    for (const std::uint32_t candidate : some) {
      double sum = 0;
      for (const std::uint32_t other : some) sum += lengthBetween(space, firstPoint + candidate, firstPoint + other);
      if (sum < best.length) best = {sum, candidate};
    }
    central.push_back(firstPoint + best.place);
  }
  return central;
}

/// How far from each centre a row can be before it is far. A cluster of one row has no spread to go by, so each reaches
/// at least as far as the average row is from its centre.
std::vector<double> reachesOf(const MetricSpace& space, std::size_t firstPoint, const Labels& labels,
                              const RowList& centers) {
  std::vector<double> reaches(centers.size());
  double sum = 0;
  for (std::size_t row = 0; row < labels.size(); ++row) {
    const double length = lengthBetween(space, firstPoint + row, centers[labels[row]]);
    reaches[labels[row]] = std::max(reaches[labels[row]], length);
    sum += length;
  }
  for (double& reach : reaches) reach = farFactor * std::max(reach, sum / labels.size());
  return reaches;
}

} // namespace

AssignedRows assignRows(const Points& newRows, const Points& points, const Labels& labels, const Points& centers,
                        Metric metric, const Context& context) {
  const std::size_t newCount = newRows.size(), clusterCount = clusterCountOf(labels);
  if (newCount == 0) return {};
  const bool byCenters = !centers.empty();
  expect(newRows.columns == points.columns && labels.size() == points.size() && !labels.empty());
  expect(!byCenters || (centers.columns == points.columns && centers.size() == clusterCount));
  kmeans::checkMagnitudes(newRows, "New row");
  Points all{points.columns, {}};
  all.values.reserve(newRows.values.size() + points.values.size() + centers.values.size());
  for (const Points* part : {&newRows, &points, &centers}) all.append(part->values);
  const MetricSpace space(std::move(all), metric);

  const RowList middles =
      byCenters ? rowsFrom(newCount + points.size(), clusterCount) : centralMembers(space, newCount, labels);
  expect(middles.size() == clusterCount);
  const std::vector<double> reaches = reachesOf(space, newCount, labels, middles);
  std::vector<std::uint8_t> isReached(newCount);
  measureAll(space, rowsFrom(0, newCount), middles, context.stage(0, 0.2),
             [&](std::size_t row, std::uint32_t place, auto lengths) {
               for (const double reach = reaches[place]; const double length : lengths)
                 isReached[row++] |= length <= reach;
             });

  const Context searching = context.stage(0.2, 1);
  const std::vector<NearestRow> nearest =
      byCenters ? nearestByScan(space, rowsFrom(0, newCount), middles, searching)
                : nearestOf(space, newCount, rowsFrom(newCount, points.size()), searching);
  AssignedRows result{Labels(newCount), std::vector<double>(newCount)};
  for (std::uint32_t row = 0; row < newCount; ++row) {
    result.labels[row] = byCenters ? static_cast<std::int32_t>(nearest[row].place) : labels[nearest[row].place];
    result.distances[row] = nearest[row].length * space.unit;
    if (isReached[row] == 0) result.farRows.push_back(row);
  }
  return result;
}

} // namespace clusterlab::scores
