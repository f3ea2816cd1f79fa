#include <cmath>
#include <numeric>

#include "kmeans/assigner.hpp"
#include "kmeans/block.hpp"
#include "kmeans/float_filter.hpp"

namespace clusterlab::kmeans {
namespace {

/// Few enough points to stay in the cache from being measured to being moved.
constexpr std::size_t chunkSize = 1024;

/// Bounds on a true distance, given one that was computed with rounding and perhaps underflow.
template <class Number>
Number atMost(const Number& distance) {
  return distance * Number(1 + 1e-11) + Number(1e-155);
}
template <class Number>
Number atLeast(const Number& distance) {
  return distance * Number(1 - 1e-11) - Number(1e-155);
}

/// A point's lead is how much nearer its centroid is than the next. A move can shrink it by no more than the way that
/// its centroid went plus the longest way that another did. Each cluster adds up that loss, and a point is measured
/// again only when the loss has used up its lead. The work on a chunk is not inlined, so that a browser soon optimises
/// it.
class BoundsAssigner final : public Assigner {
 public:
  BoundsAssigner(const Points& points, Norm norm, const FloatFilter* filter, Labels start)
      : points_(points), norm_(norm), filter_(filter), labels_(std::move(start)), safeUntil_(points.size()) {
    labels_.resize(points.size(), unassigned);
  }

  void assign(const Points& centroids, Clusters& clusters) override {
    const bool isFirst = losses_.empty();
    addLosses(centroids);
    const std::optional<FloatFilter::FloatRows> rough = filter_ != nullptr ? filter_->convert(centroids) : std::nullopt;
    std::array<std::uint32_t, chunkSize> buffer;
    for (std::size_t begin = 0; begin < labels_.size(); begin += chunkSize) {
      std::span<std::uint32_t> due(buffer.data(), std::min(chunkSize, labels_.size() - begin));
      if (isFirst) {
        std::iota(due.begin(), due.end(), begin);
      } else {
        due = findDue(begin, due);
      }
      if (rough) due = settleByFilter(due, *rough, clusters);
      if (norm_ == Norm::Manhattan) {
        measure<Norm::Manhattan>(due, points_.columns, centroids, clusters);
      } else {
        withColumns(points_.columns,
                    [&](auto columns) { measure<Norm::Euclidean>(due, columns, centroids, clusters); });
      }
    }
  }

  Labels labels() override { return labels_; }

 private:
  void addLosses(const Points& centroids) {
    const std::size_t k = centroids.size();
    losses_.resize(k);
    ways_.resize(k);
    if (!previous_.empty()) {
      double longest = 0;
      double next = 0;
      for (std::size_t cluster = 0; cluster < k; ++cluster) {
        ways_[cluster] = lengthOf(norm_, gapBetween(norm_, previous_[cluster], centroids[cluster]));
        next = std::max(next, std::min(longest, ways_[cluster]));
        longest = std::max(longest, ways_[cluster]);
      }
      for (std::size_t cluster = 0; cluster < k; ++cluster) {
        losses_[cluster] = atMost(losses_[cluster] + ways_[cluster] + (ways_[cluster] == longest ? next : longest));
      }
    }
    previous_ = centroids;
  }

  /// Looks at as many rows as `buffer` has room for.
  [[gnu::noinline]] std::span<std::uint32_t> findDue(std::uint32_t begin, std::span<std::uint32_t> buffer) const {
    const double* safeUntil = safeUntil_.data();
    const double* losses = losses_.data();
    const std::int32_t* labels = labels_.data();
    std::uint32_t* next = buffer.data();
#pragma GCC unroll 4
    for (std::uint32_t row = begin; row < begin + buffer.size(); ++row) {
      *next = row;
      next += safeUntil[row] <= losses[labels[row]];
    }
    return {buffer.data(), next};
  }

  /// Returns the rows that are still in doubt.
  [[gnu::noinline]] std::span<std::uint32_t> settleByFilter(std::span<std::uint32_t> rows,
                                                            const FloatFilter::FloatRows& centroids,
                                                            Clusters& clusters) {
    std::array<FloatFilter::Guess, chunkSize> guesses;
    filter_->guess(centroids, rows, guesses.data());
    const double unit = filter_->unit();
    std::size_t doubtful = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const auto [label, within, beyond] = guesses[index];
      const std::uint32_t row = rows[index];
      const double lead = atLeast(beyond * unit) - atMost(within * unit);
      if (lead <= 0) {
        rows[doubtful++] = row;
        continue;
      }
      if (label != labels_[row]) move(row, label, clusters);
      safeUntil_[row] = atLeast(losses_[label] + lead);
    }
    return rows.first(doubtful);
  }

  template <Norm Kind, class Columns>
  [[gnu::noinline]] void measure(std::span<const std::uint32_t> rows, Columns columns, const Points& centroids,
                                 Clusters& clusters) {
    if (rows.empty()) return;
    PointBlock block(columns);
    const EveryCentroid every{centroids.size()};
    for (std::size_t first = 0; first < rows.size(); first += blockSize) {
      block.gather(points_.values.data(), rows.size() - first, [&](std::size_t lane) { return rows[first + lane]; });
      const Nearest nearest = block.template nearest<Kind>(centroids.values.data(), every);
      const auto length = [](const Lanes& gap) { return Kind == Norm::Manhattan ? gap : sqrt(gap); };
      const auto leads = (atLeast(length(nearest.second)) - atMost(length(nearest.first))).values();
      for (std::size_t lane = 0, count = std::min(blockSize, rows.size() - first); lane < count; ++lane) {
        const std::uint32_t row = rows[first + lane];
        std::int32_t label = nearest.label(lane);
        if (label != labels_[row]) {
          if (leads[lane] <= 0) label = settleTie<Kind>(points_[row], centroids, label, labels_[row]);
          if (label != labels_[row]) move(row, label, clusters);
        }
        safeUntil_[row] = atLeast(losses_[labels_[row]] + leads[lane]);
      }
    }
  }

  void move(std::uint32_t row, std::int32_t to, Clusters& clusters) {
    clusters.move(row, points_[row].data(), std::exchange(labels_[row], to), to);
  }

  const Points& points_;
  Norm norm_;
  const FloatFilter* filter_;
  Labels labels_;
  std::vector<double> safeUntil_; ///< the loss of its cluster at which a point is due
  Points previous_;
  std::vector<double> ways_, losses_;
};

} // namespace

std::unique_ptr<Assigner> boundsAssigner(const Points& points, Norm norm, const FloatFilter* filter,
                                         const Labels& start) {
  return std::make_unique<BoundsAssigner>(points, norm, filter, start);
}

} // namespace clusterlab::kmeans
