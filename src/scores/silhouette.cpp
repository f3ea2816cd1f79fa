#include "scores/silhouette.hpp"

#include <algorithm>
#include <numeric>

#include "core/distances.hpp"
#include "core/error.hpp"
#include "core/expect.hpp"
#include "kmeans/magnitude.hpp"
#include "scores/block_distances.hpp"
#include "scores/members.hpp"

namespace clusterlab::scores {
namespace {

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

MeanDistances euclideanMeans(BlockDistances block, std::span<const std::size_t> starts, const Context& context) {
  const std::size_t count = starts.back();
  MeanDistances means(count);
  for (std::size_t cluster = 0; cluster + 1 < starts.size(); ++cluster) {
    const std::size_t begin = starts[cluster];
    const std::size_t end = starts[cluster + 1];
    const double neighbours = std::max<std::size_t>(end - begin - 1, 1);
    for (std::size_t first = begin; first < end; first += blockSize) {
      const double left = 1 - static_cast<double>(first) / count;
      context.progress(1 - left * left);
      const std::size_t last = std::min(first + blockSize, end);
      block.load(first, last);
      for (std::size_t other = cluster; other + 1 < starts.size(); ++other) {
        const auto totals = block.sumTo(std::max(first, starts[other]), starts[other + 1]).values();
        for (std::size_t row = first; row < last; ++row) {
          const double total = totals[row - first];
          if (other == cluster) {
            means.own[row] = (total + block.takeSumAt(row)) / neighbours;
          } else {
            means.offer(row, other, total / (starts[other + 1] - starts[other]));
          }
        }
      }
    }
    for (std::size_t row = end; row < count; ++row) means.offer(row, cluster, block.takeSumAt(row) / (end - begin));
  }
  return means;
}

/// Adds each of `distances` to one of `sums`, and gives their total. Not inlined, likewise.
[[gnu::noinline]] double addEach(std::span<const double> distances, double unit, double* sums) {
  double total = 0;
  for (const double distance : distances) {
    total += distance * unit;
    *sums++ += distance * unit;
  }
  return total;
}

/// `after` gives the distances from a place to the later ones, in `unit`s.
MeanDistances anyMeans(const std::function<std::span<const double>(std::size_t)>& after, double unit,
                       std::span<const std::size_t> starts, const Context& context) {
  const std::size_t count = starts.back();
  MeanDistances means(count);
  std::vector<double> toCluster(count);
  for (std::size_t cluster = 0; cluster + 1 < starts.size(); ++cluster) {
    const std::size_t begin = starts[cluster], end = starts[cluster + 1];
    for (std::size_t place = begin; place < end; ++place) {
      const double left = 1 - static_cast<double>(place) / count;
      context.progress(1 - left * left);
      const std::span<const double> distances = after(place);
      for (std::size_t other = cluster; other + 1 < starts.size(); ++other) {
        const std::size_t first = std::max(place + 1, starts[other]);
        const double sum =
            addEach(distances.subspan(first - place - 1, starts[other + 1] - first), unit, toCluster.data() + first);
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

MeanDistances meanDistances(const Items& items, Metric metric, const DistanceMatrix* known, const RowList& rows,
                            std::span<const std::size_t> starts, const Context& context) {
  if (isEuclidean(items, metric)) return euclideanMeans({*items.points, rows, known}, starts, context);
  if (!items.points) known = items.distances.get();
  if (known == nullptr) {
    const MetricSpace space(*items.points, metric);
    LaterLengths lengths(space, rows);
    return anyMeans([&](std::size_t place) { return lengths.after(place); }, space.unit, starts, context);
  }
  ItemDistances stored({.distances = lent(*known)}, metric);
  stored.setTargets(rows);
  std::vector<double> distances;
  const auto after = [&](std::size_t place) {
    distances.resize(rows.size() - place - 1);
    stored.from(rows[place], distances, place + 1);
    return std::span(distances);
  };
  return anyMeans(after, 1, starts, context);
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

Silhouette scored(const Items& items, Metric metric, const DistanceMatrix* known, const Labels& labels,
                  std::size_t limit, const Context& context) {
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

  const MeanDistances means = meanDistances(items, metric, known, rows, starts, context);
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

} // namespace

Silhouette silhouette(const Items& items, Metric metric, const Labels& labels, const Context& context) {
  return scored(items, metric, nullptr, labels, items.size(), context);
}

Silhouette sampledSilhouette(const Items& items, Metric metric, const Labels& labels, std::size_t limit,
                             const Context& context) {
  return scored(items, metric, nullptr, labels, limit, context);
}

Silhouette SilhouetteSeries::next(const Labels& labels) {
  // Looking a distance up takes as long as measuring it in this many columns.
  constexpr std::size_t wide = 48;
  const bool keeps = items_.points && items_.points->columns >= wide && items_.size() <= 2 * limit_;
  if (keeps && !known_ && clusterCountOf(labels) > 1) {
    check(items_, metric_, labels);
    known_ = pairwiseDistances(*items_.points, metric_);
  }
  return scored(items_, metric_, known_ ? &*known_ : nullptr, labels, limit_, {});
}

} // namespace clusterlab::scores
