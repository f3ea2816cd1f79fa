#include "scores/silhouette.hpp"

#include <algorithm>
#include <numeric>

#include "core/distances.hpp"
#include "core/error.hpp"
#include "core/expect.hpp"
#include "kmeans/block.hpp"
#include "kmeans/magnitude.hpp"
#include "scores/members.hpp"

namespace clusterlab::scores {
namespace {

using kmeans::Lanes;
using kmeans::PointBlock;

/// For each point, its mean distance to the rest of its cluster and to the nearest other one.
struct MeanDistances {
  explicit MeanDistances(std::size_t count) : own(count), other(count, infinity), nearest(count) {}

  void offer(std::size_t place, std::size_t cluster, double mean) {
    if (mean >= other[place]) return;
    other[place] = mean;
    nearest[place] = cluster;
  }

  std::vector<double> own, other;
  std::vector<std::uint32_t> nearest;
};

// In both of these, cluster c is places `starts[c]` to `starts[c + 1] - 1`. Each pair is measured once, and counts for
// both its points.

template <class Columns>
MeanDistances euclideanMeans(const Points& points, Columns columns, std::span<const std::size_t> starts,
                             const Context& context) {
  const std::size_t count = points.size();
  const double* values = points.values.data();
  MeanDistances means(count);
  std::vector<Lanes> toCluster(count, Lanes(0)); // from each later point to the cluster in hand
  PointBlock block(columns);

  for (std::size_t cluster = 0; cluster + 1 < starts.size(); ++cluster) {
    const std::size_t begin = starts[cluster];
    const std::size_t end = starts[cluster + 1];
    const double neighbours = std::max<std::size_t>(end - begin - 1, 1);
    for (std::size_t first = begin; first < end; first += blockSize) {
      const double left = 1 - static_cast<double>(first) / count;
      context.progress(1 - left * left);
      const std::size_t last = std::min(first + blockSize, end);
      block.load(values, first, last);
      const Lanes present = Lanes::generate([&](std::size_t lane) { return first + lane < last ? 1.0 : 0.0; });
      for (std::size_t other = cluster; other + 1 < starts.size(); ++other) {
        Lanes sums(0);
        for (std::size_t row = std::max(first, starts[other]), stop = starts[other + 1]; row < stop; ++row) {
          const Lanes distances = sqrt(block.squaredDistances(values + row * columns)) * present;
          sums = sums + distances;
          if (row >= last) toCluster[row] = toCluster[row] + distances;
        }
        const auto totals = sums.values();
        for (std::size_t row = first; row < last; ++row) {
          const double total = totals[row - first];
          if (other == cluster) {
            means.own[row] = (total + toCluster[row].sum()) / neighbours;
          } else {
            means.offer(row, other, total / (starts[other + 1] - starts[other]));
          }
        }
      }
    }
    for (std::size_t row = end; row < count; ++row) {
      means.offer(row, cluster, std::exchange(toCluster[row], Lanes(0)).sum() / (end - begin));
    }
  }
  return means;
}

MeanDistances anyMeans(ItemDistances distances, const RowList& rows, std::span<const std::size_t> starts,
                       const Context& context) {
  const std::size_t count = rows.size();
  distances.setTargets(rows);
  MeanDistances means(count);
  std::vector<double> fromPlace(count), toCluster(count);
  for (std::size_t cluster = 0; cluster + 1 < starts.size(); ++cluster) {
    const std::size_t begin = starts[cluster], end = starts[cluster + 1];
    for (std::size_t place = begin; place < end; ++place) {
      const double left = 1 - static_cast<double>(place) / count;
      context.progress(1 - left * left);
      distances.from(rows[place], std::span(fromPlace).subspan(place + 1), place + 1);
      for (std::size_t other = cluster; other + 1 < starts.size(); ++other) {
        double sum = 0;
        for (std::size_t later = std::max(place + 1, starts[other]); later < starts[other + 1]; ++later) {
          sum += fromPlace[later];
          toCluster[later] += fromPlace[later];
        }
        if (other == cluster) {
          means.own[place] = (sum + toCluster[place]) / std::max<std::size_t>(end - begin - 1, 1);
        } else {
          means.offer(place, other, sum / (starts[other + 1] - starts[other]));
        }
      }
    }
    for (std::size_t later = end; later < count; ++later)
      means.offer(later, cluster, std::exchange(toCluster[later], 0) / (end - begin));
  }
  return means;
}

bool isEuclidean(const Items& items, Metric metric) { return items.points && metric == Metric::Euclidean; }

MeanDistances meanDistances(const Items& items, Metric metric, const RowList& rows, std::span<const std::size_t> starts,
                            const Context& context) {
  if (!isEuclidean(items, metric)) return anyMeans(ItemDistances(items, metric), rows, starts, context);
  const Points grouped = chosenRows(*items.points, rows);
  return kmeans::withColumns(grouped.columns,
                             [&](auto columns) { return euclideanMeans(grouped, columns, starts, context); });
}

void check(const Items& items, Metric metric, const Labels& labels) {
  expect(items.points ? items.points->isRectangular() : items.distances->condensed.size() == pairCount(items.size()));
  if (labels.size() != items.size()) {
    const char* noun = items.points ? "point" : "item";
    fail("There are {} for {}. Give one for each {}.", counted(labels.size(), "label"), counted(items.size(), noun),
         noun);
  }
  if (!isEuclidean(items, metric)) return;
  kmeans::checkMagnitudes(*items.points);
  kmeans::checkSpread(*items.points);
}

} // namespace

Silhouette sampledSilhouette(const Items& items, Metric metric, const Labels& labels, std::size_t limit,
                             const Context& context) {
  check(items, metric, labels);
  const std::vector<RowList> whole = membersByLabel(labels), chosen = sampleOfEach(whole, limit);
  RowList rows;
  std::vector<std::size_t> starts{0};
  for (const RowList& members : chosen) {
    rows.insert(rows.end(), members.begin(), members.end());
    starts.push_back(rows.size());
  }
  Silhouette result{.values = std::vector<double>(rows.size())};
  if (items.size() > limit) {
    result.sample = rows;
    std::ranges::sort(result.sample);
  }
  if (chosen.size() < 2) return result;

  const MeanDistances means = meanDistances(items, metric, rows, starts, context);
  result.own = result.other = result.values;
  result.neighbors.resize(rows.size());
  double total = 0;
  for (std::size_t cluster = 0; cluster < chosen.size(); ++cluster) {
    double sum = 0;
    for (std::size_t place = starts[cluster]; place < starts[cluster + 1]; ++place) {
      const std::size_t at = result.sample.empty()
                                 ? rows[place]
                                 : std::ranges::lower_bound(result.sample, rows[place]) - result.sample.begin();
      const double a = result.own[at] = means.own[place];
      const double b = result.other[at] = means.other[place];
      if (!std::isfinite(a) || !std::isfinite(b))
        fail("The distances are too large to add up. Divide the values by a constant.");
      result.neighbors[at] = labels[chosen[means.nearest[place]].front()];
      if (chosen[cluster].size() > 1 && a != b) sum += result.values[at] = (b - a) / std::max(a, b);
    }
    // Each cluster counts by its whole size.
    total += sum * (static_cast<double>(whole[cluster].size()) / chosen[cluster].size());
  }
  result.mean = total / items.size();
  return result;
}

Silhouette silhouette(const Items& items, Metric metric, const Labels& labels, const Context& context) {
  return sampledSilhouette(items, metric, labels, items.size(), context);
}

} // namespace clusterlab::scores
