#pragma once

#include <optional>

#include "kmeans/kmeans.hpp"

namespace clusterlab::kmeans {

struct ElbowOptions {
  /// Unset is 10, or more where the data has more clusters than that.
  std::optional<std::size_t> maxK;
  std::size_t restarts = 10;
  std::uint64_t seed = 1;
  Init init = Init::PlusPlus;
  std::size_t maxIterations = 300;
  Variant variant;

  bool operator==(const ElbowOptions&) const = default;
};

/// The best fit for one K. A tree's cut has only the first three fields.
struct ElbowLevel {
  std::size_t k = 0;
  double cost = 0;
  double distortion = 0;
  std::vector<double> distortions; ///< J of every run, to show their spread
  Points centroids;
  /// `fit(items, options)` and `replay(items, options, restart)` both give this very fit.
  Options options;
  std::size_t restart = 0;
  std::vector<std::uint32_t> medoids;

  bool operator==(const ElbowLevel&) const = default;
};

/// What the `cost` of a curve's levels is.
enum class CurveQuantity : std::uint8_t {
  SquaredError, ///< SSE about the means, and `distortion` is J = SSE / m
  Distances,    ///< the sum of distances to the medians or medoids, and `distortion` is the same
  PairSquares,  ///< each cluster's squared distances between pairs over its size, which is SSE if they are Euclidean
};

struct Elbow {
  /// From K = 1 to the largest, or to the number of distinct items if that is less. For k-means J never rises.
  std::vector<ElbowLevel> levels;
  /// For each level, `distortion` of evenly spread points with the data's shape. It and the verdict come last.
  std::vector<double> reference;
  std::optional<std::size_t> suggested; ///< absent for "no clear elbow"
  /// If the range is too short, because the data seems to have more clusters: a largest K that would show them.
  std::optional<std::size_t> widerMaxK;
  CurveQuantity quantity = CurveQuantity::SquaredError;
  /// Whether the costs are estimated from a sample, as `PairSquares` of many items are.
  bool sampled = false;

  bool operator==(const Elbow&) const = default;
};

class Fitter;

/// Fits one K after another, from 1.
class LevelFitter {
 public:
  /// Fails if the items cannot be clustered.
  LevelFitter(Items items, const ElbowOptions& options, const Context& context = {});

  std::size_t distinctItems(std::size_t limit) const;
  /// Those of the next level, with its grown start.
  Options nextOptions(const Context& context) const;
  ElbowLevel next(const Context& context);
  /// Those of the last level.
  const Labels& labels() const { return last_.labels; }

 private:
  Items items_;
  ElbowOptions options_;
  std::shared_ptr<const Fitter> fitter_;
  std::size_t k_ = 0;
  Fit last_;
};

/// `options` with the extra start that the curve has for their K, so that they give its fit. This fits each smaller K.
Options withGrownStart(const Items& items, const Options& options, const Context& context = {});

} // namespace clusterlab::kmeans
