#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/context.hpp"
#include "core/points.hpp"

namespace clusterlab::kmeans {

enum class Init : std::uint8_t {
  PlusPlus,  ///< greedy k-means++
  Random,    ///< K random examples, all different
  Partition, ///< the means of a random partition
};

struct Options {
  std::size_t k = 3;
  std::size_t restarts = 10;
  std::uint64_t seed = 1;
  Init init = Init::PlusPlus;
  std::size_t maxIterations = 300;
  /// A given start: at most one of these two. It decides K, runs once, and keeps its own cluster numbers.
  Points centroids;
  Labels partition;
  /// Centroids for one more run after the restarts. The elbow sweep grows them from its best fit for K - 1.
  Points extraStart;

  bool hasGivenStart() const { return !centroids.empty() || !partition.empty(); }
  /// That of a given start, or else `k`.
  std::size_t clusterCount() const;
  /// The restarts and the extra start, or 1 for a given start.
  std::size_t runCount() const { return hasGivenStart() ? 1 : restarts + (extraStart.empty() ? 0 : 1); }
  bool operator==(const Options&) const = default;
};

/// Where one run ended. Unless the start was given, clusters are numbered by first appearance.
struct Fit {
  Labels labels;
  Points centroids;           ///< the means of the clusters, none of which is empty
  double sse = 0;             ///< the sum of squared distances to the centroids
  double distortion = 0;      ///< J, which is sse / m
  std::size_t iterations = 0; ///< assignment steps, counting the last, which changed nothing
  bool converged = false;

  bool operator==(const Fit&) const = default;
};

/// One partition that restarts ended in.
struct Minimum {
  Points centroids;
  double sse = 0;
  double distortion = 0;
  bool converged = false;
  std::size_t count = 0;   ///< how many restarts ended here
  std::size_t restart = 0; ///< the first that did: `replay` it to see how

  bool operator==(const Minimum&) const = default;
};

struct Result {
  Fit best;
  std::vector<Minimum> minima;     ///< by rising J, so the first is `best`
  std::vector<double> distortions; ///< J of each restart, in order

  bool operator==(const Result&) const = default;
};

/// Runs every restart and keeps the one with the least J, or the earliest of equally good ones.
Result fit(const Points& points, const Options& options, const Context& context = {});

/// How many different points there are, counting no further than `limit`. K cannot be larger.
std::size_t distinctPoints(const Points& points, std::size_t limit);

/// The nearest centroid of each point, or the lowest of equally near ones.
Labels nearestCentroids(const Points& points, const Points& centroids);

} // namespace clusterlab::kmeans
