#pragma once

#include "core/random.hpp"
#include "kmeans/fitter.hpp"

namespace clusterlab::kmeans {

class FloatFilter;
class SummedTree;

/// What the points have that saves time. Results are the same without.
struct Shortcuts {
  const SummedTree* tree = nullptr;
  const FloatFilter* filter = nullptr;
};

/// The weights of k-means++ are totalled in chunks, so that a draw looks at the points of only one.
constexpr std::size_t weightChunk = 64;

/// Where a run begins: K centroids, or a partition into K clusters that all have points.
struct Start {
  std::size_t k = 0;
  Points centroids;
  Labels partition;
};

/// What every variant asks of its options, for `count` items that are each called a `noun`.
void checkOptions(const Options& options, std::size_t count, const Fitter& fitter, std::string_view noun);

/// Finds the weight in which `target` falls, and leaves in `target` how far into it. Rounding never picks a zero.
std::size_t findWeight(std::span<const double> weights, double& target);

/// The start of one run. Each (seed, K, restart) has its own random numbers.
Start startOf(const Points& points, Shortcuts shortcuts, const Options& options, std::size_t restart,
              const Context& context);

/// Adds points to at least one centroid until there are K, by greedy k-means++: draws 2 + ln K points, each with a
/// chance in proportion to its squared distance from the centroids so far, and keeps the one that lowers J most.
Points extendByPlusPlus(const Points& points, Shortcuts shortcuts, Points centroids, std::size_t k, Random& random,
                        const Context& context);

} // namespace clusterlab::kmeans
