#include "kmeans/filtered_weights.hpp"

#include <numeric>

#include "kmeans/block.hpp"
#include "kmeans/starts.hpp"

namespace clusterlab::kmeans {
namespace {

/// More than underflow can move a sum of squared distances.
constexpr double underflow = 1e-300;

/// The total weight if each point's squared distance to a trial were the least of its range, and if it were the most.
[[gnu::noinline]] SimdPair totalsWithin(std::span<const FloatFilter::GapRange> ranges, const double* nearest,
                                        double squareUnit) {
  SimdPair totals{};
  for (const auto [least, most] : ranges) {
    const SimdPair gaps = SimdPair{least, most} * squareUnit, weights{*nearest, *nearest};
    totals += gaps < weights ? gaps : weights;
    ++nearest;
  }
  return totals;
}

/// Lowers the weights of up to eight rows to their squared distances from `trial`.
[[gnu::noinline]] void lower(const Points& points, std::span<const std::uint32_t> rows, std::span<const double> trial,
                             double* nearest) {
  std::array<const double*, blockSize> values;
  for (std::size_t lane = 0; lane < blockSize; ++lane)
    values[lane] = points[rows[std::min(lane, rows.size() - 1)]].data();
  Lanes sums(0);
  for (std::size_t column = 0; column < trial.size(); ++column) {
    const Lanes difference =
        Lanes::generate([&](std::size_t lane) { return values[lane][column]; }) - Lanes(trial[column]);
    sums = sums + difference * difference;
  }
  const auto gaps = sums.values();
  for (std::size_t lane = 0; lane < rows.size(); ++lane) nearest[rows[lane]] = lesser(nearest[rows[lane]], gaps[lane]);
}

} // namespace

FilteredWeights::FilteredWeights(const Points& points, const FloatFilter& filter) : points_(points), filter_(filter) {
  now_.totals.resize((points.size() + weightChunk - 1) / weightChunk);
  now_.nearest.resize(now_.totals.size() * weightChunk);
  std::fill_n(now_.nearest.begin(), points.size(), infinity);
}

std::span<const double> FilteredWeights::adoptBest(const Points& trials) {
  const std::size_t count = points_.size();
  filter_.bound(filter_.convert(trials).value(), ranges_);
  const auto rangesOf = [&](std::size_t trial) {
    return std::span(ranges_).subspan(trial * (ranges_.size() / trials.size()), count);
  };

  std::vector<double> lowest(trials.size());
  double enough = infinity;
  for (std::size_t trial = 0; trial < trials.size(); ++trial) {
    const SimdPair totals = totalsWithin(rangesOf(trial), now_.nearest.data(), filter_.unit() * filter_.unit());
    lowest[trial] = totals[0];
    enough = std::min(enough, totals[1] * (1 + 1e-8) + underflow);
  }
  Weighing best{.total = infinity};
  std::size_t winner = 0;
  for (std::size_t trial = 0; trial < trials.size(); ++trial) {
    if (lowest[trial] > enough) continue;
    if (Weighing next = with(trials[trial], rangesOf(trial)); next.total < best.total) {
      best = std::move(next);
      winner = trial;
    }
  }
  now_ = std::move(best);
  return trials[winner];
}

FilteredWeights::Weighing FilteredWeights::with(std::span<const double> trial,
                                                std::span<const FloatFilter::GapRange> ranges) const {
  Weighing next = now_;
  const double squareUnit = filter_.unit() * filter_.unit();
  std::vector<std::uint32_t> rows(ranges.size());
  std::size_t count = 0;
  for (std::uint32_t row = 0; row < ranges.size(); ++row) {
    rows[count] = row;
    count += ranges[row].least * squareUnit <= next.nearest[row] + underflow;
  }
  for (std::size_t first = 0; first < count; first += blockSize)
    lower(points_, std::span(rows).subspan(first, std::min(blockSize, count - first)), trial, next.nearest.data());

  for (const double* weights = next.nearest.data(); double& total : next.totals) {
    Lanes sums(0);
    for (const double* end = weights + weightChunk; weights != end; weights += blockSize)
      sums = sums + Lanes::generate([&](std::size_t lane) { return weights[lane]; });
    total = sums.sum();
  }
  next.total = std::accumulate(next.totals.begin(), next.totals.end(), 0.0);
  return next;
}

std::size_t FilteredWeights::draw(Random& random) const {
  double target = random.uniform() * now_.total;
  const std::size_t begin = findWeight(now_.totals, target) * weightChunk;
  return begin + findWeight(std::span(now_.nearest).subspan(begin, weightChunk), target);
}

} // namespace clusterlab::kmeans
