#include <numeric>

#include "core/expect.hpp"
#include "kmeans/block.hpp"
#include "kmeans/filtered_weights.hpp"
#include "kmeans/starts.hpp"
#include "kmeans/summed_tree.hpp"

namespace clusterlab::kmeans {
namespace {

constexpr std::size_t mostTrials = 8;

std::size_t trialCount(std::size_t k) {
  std::size_t trials = 2;
  for (const std::size_t powerOfE : {3, 8, 21, 55, 149, 404}) trials += k >= powerOfE;
  return trials;
}

/// Each point's squared distance to its nearest centroid. One pass over the points serves for each new centroid,
/// because the winner of a pass is only entered into `nearest_` during the next.
template <class Columns>
class Weights {
 public:
  Weights(const Points& points, Columns columns)
      : points_(points),
        columns_(columns),
        count_(points.size()),
        nearest_((count_ + blockSize - 1) / blockSize, Lanes(infinity)),
        totals_{(count_ + weightChunk - 1) / weightChunk, {}} {
    const std::size_t last = (count_ - 1) % blockSize;
    nearest_.back() = Lanes::generate([&](std::size_t lane) { return lane <= last ? infinity : 0; });
  }

  /// Adopts the trial that leaves the least total weight.
  std::span<const double> adoptBest(const Points& trials) {
    weigh(trials);
    double least = infinity;
    for (std::size_t trial = 0; trial < trials.size(); ++trial) {
      const double total = std::accumulate(totals_[trial].begin(), totals_[trial].end(), 0.0);
      if (total >= least) continue;
      least = total_ = total;
      winner_ = trial;
    }
    newest_.assign(trials[winner_].begin(), trials[winner_].end());
    return newest_;
  }

  std::size_t draw(Random& random) const {
    double target = random.uniform() * total_;
    const std::size_t begin = findWeight(totals_[winner_], target) * weightChunk;
    std::array<double, weightChunk> weights{};
    PointBlock block(columns_);
    for (std::size_t row = begin; row < std::min(count_, begin + weightChunk); row += blockSize) {
      block.load(points_.values.data(), row, count_);
      const Lanes nearest = min(nearest_[row / blockSize], block.squaredDistances(newest_.data()));
      std::ranges::copy(nearest.values(), &weights[row - begin]);
    }
    return begin + findWeight(weights, target);
  }

 private:
  void weigh(const Points& trials) {
    const std::size_t count = trials.size();
    totals_.values.resize(count * totals_.columns);
    const double* values = points_.values.data();
    const double* newest = newest_.empty() ? trials.values.data() : newest_.data();
    PointBlock block(columns_);
    for (std::size_t begin = 0; begin < count_; begin += weightChunk) {
      std::array<Lanes, mostTrials> sums;
      std::fill_n(sums.begin(), count, Lanes(0));
      for (std::size_t row = begin, end = std::min(count_, begin + weightChunk); row < end; row += blockSize) {
        block.load(values, row, end);
        const Lanes nearest = min(nearest_[row / blockSize], block.squaredDistances(newest));
        nearest_[row / blockSize] = nearest;
        const double* trial = trials.values.data();
        for (std::size_t index = 0; index < count; ++index, trial += columns_) {
          sums[index] = sums[index] + min(block.squaredDistances(trial), nearest);
        }
      }
      for (std::size_t index = 0; index < count; ++index) totals_[index][begin / weightChunk] = sums[index].sum();
    }
  }

  const Points& points_;
  Columns columns_;
  std::size_t count_;
  std::vector<Lanes> nearest_;
  std::vector<double> newest_;
  Points totals_; ///< a row for each trial, and a column for each chunk
  std::size_t winner_ = 0;
  double total_ = 0;
};

/// The same weights for colours, or any three columns of whole numbers that repeat. Their sums are exact in any order,
/// so each distinct point is measured once, and only in the leaves that a trial can reach.
class TreeWeights {
 public:
  static constexpr std::size_t columns = 3;

  explicit TreeWeights(const SummedTree& tree) : tree_(tree), kd_(tree.kd()) {
    const double beyondAll = squaredDistance(kd_.low(0), kd_.high(0));
    const std::size_t count = tree.placeOf().size();
    nearest_.assign(kd_.order.size(), beyondAll);
    farthest_.assign(kd_.nodes.size(), beyondAll);
    for (std::size_t row = 0; row < count; row += weightChunk)
      totals_.push_back(std::min(weightChunk, count - row) * beyondAll);
    total_ = count * beyondAll;
  }

  std::span<const double> adoptBest(const Points& trials) {
    std::vector<double> gains(trials.size());
    for (std::size_t trial = 0; trial < gains.size() && gains.size() > 1; ++trial)
      gains[trial] = gainOf(trials[trial].data());
    const auto winner = trials[std::ranges::max_element(gains) - gains.begin()];
    adopt(winner.data());
    return winner;
  }

  std::size_t draw(Random& random) const {
    double target = random.uniform() * total_;
    const std::size_t begin = findWeight(totals_, target) * weightChunk;
    std::array<double, weightChunk> weights{};
    for (std::size_t row = begin; row < std::min(tree_.placeOf().size(), begin + weightChunk); ++row) {
      weights[row - begin] = nearest_[tree_.placeOf()[row]];
    }
    return begin + findWeight(weights, target);
  }

 private:
  /// The leaves in which `trial` may be nearer to a point than its centroid is.
  const std::vector<std::uint32_t>& leavesNear(const double* trial) {
    leaves_.clear();
    for (pending_.assign(1, 0); !pending_.empty();) {
      const std::uint32_t node = pending_.back();
      pending_.pop_back();
      const double* low = kd_.low(node).data();
      double gap = 0;
      for (std::size_t column = 0; column < columns; ++column) {
        const double offset = trial[column] - lesser(greater(trial[column], low[column]), low[columns + column]);
        gap += offset * offset;
      }
      if (gap >= farthest_[node]) continue;
      if (const std::uint32_t left = kd_.nodes[node].left; left != 0) {
        pending_.push_back(left + 1);
        pending_.push_back(left);
      } else {
        leaves_.push_back(node);
      }
    }
    return leaves_;
  }

  double distance(std::uint32_t place, const double* trial) const {
    return squaredDistance({&kd_.points.values[place * columns], columns}, {trial, columns});
  }

  double gainOf(const double* trial) {
    double gain = 0;
    for (const std::uint32_t leaf : leavesNear(trial)) {
      for (std::uint32_t place = kd_.nodes[leaf].begin, end = kd_.nodes[leaf].end; place < end; ++place) {
        const double fall = nearest_[place] - distance(place, trial);
        gain += (fall + std::abs(fall)) * static_cast<std::int32_t>(tree_.rowsAt(place, place + 1).size());
      }
    }
    return gain / 2;
  }

  void adopt(const double* centroid) {
    for (const std::uint32_t leaf : leavesNear(centroid)) {
      double farthest = 0;
      for (std::uint32_t place = kd_.nodes[leaf].begin, end = kd_.nodes[leaf].end; place < end; ++place) {
        if (const double fall = nearest_[place] - distance(place, centroid); fall > 0) {
          nearest_[place] -= fall;
          for (const std::uint32_t row : tree_.rowsAt(place, place + 1)) totals_[row / weightChunk] -= fall;
        }
        farthest = greater(farthest, nearest_[place]);
      }
      farthest_[leaf] = farthest;
    }
    for (std::size_t node = kd_.nodes.size(); node-- > 0;) {
      if (const std::uint32_t left = kd_.nodes[node].left; left != 0)
        farthest_[node] = greater(farthest_[left], farthest_[left + 1]);
    }
    total_ = std::accumulate(totals_.begin(), totals_.end(), 0.0);
  }

  const SummedTree& tree_;
  const KdTree& kd_;
  std::vector<double> nearest_;  ///< for each place
  std::vector<double> farthest_; ///< for each node, the greatest of those
  std::vector<double> totals_;   ///< for each chunk of rows
  double total_ = 0;
  std::vector<std::uint32_t> pending_, leaves_;
};

/// Whether the tree shares places, and no sum of squared distances between its points or to `centroids` is rounded.
bool suitsTreeWeights(const SummedTree& tree, const Points& centroids) {
  const KdTree& kd = tree.kd();
  const auto isWhole = [](double value) { return value == std::floor(value); };
  return kd.points.columns == TreeWeights::columns && !tree.placeOf().empty() &&
         squaredDistance(kd.low(0), kd.high(0)) * tree.placeOf().size() < 0x1p51 &&
         std::ranges::all_of(centroids.values, isWhole) && std::ranges::all_of(kd.points.values, isWhole);
}

void extend(auto weights, const Points& points, Points& centroids, std::size_t k, Random& random,
            const Context& context) {
  Points trials{points.columns, {}};
  for (std::size_t next = 0; next < k; ++next) {
    context.progress(static_cast<double>(next) / k);
    trials.values.clear();
    if (next < centroids.size()) {
      trials.append(centroids[next]);
      weights.adoptBest(trials);
      continue;
    }
    for (std::size_t trial = trialCount(k); trial > 0; --trial) trials.append(points[weights.draw(random)]);
    centroids.append(weights.adoptBest(trials));
  }
}

} // namespace

std::size_t findWeight(std::span<const double> weights, double& target) {
  std::size_t found = 0;
  for (std::size_t index = 0; index < weights.size(); ++index) {
    if (weights[index] == 0) continue;
    found = index;
    if (target < weights[index]) break;
    target -= weights[index];
  }
  return found;
}

Points extendByPlusPlus(const Points& points, Shortcuts shortcuts, Points centroids, std::size_t k, Random& random,
                        const Context& context) {
  expect(!centroids.empty() && centroids.columns == points.columns);
  if (centroids.size() >= k) return centroids;
  const auto [tree, filter] = shortcuts;
  constexpr std::size_t filteredColumns = 20; // as measured
  if (filter != nullptr && points.columns >= filteredColumns) {
    extend(FilteredWeights(points, *filter), points, centroids, k, random, context);
  } else if (tree != nullptr && suitsTreeWeights(*tree, centroids)) {
    extend(TreeWeights(*tree), points, centroids, k, random, context);
  } else {
    withColumns(points.columns,
                [&](auto columns) { extend(Weights(points, columns), points, centroids, k, random, context); });
  }
  return centroids;
}

} // namespace clusterlab::kmeans
