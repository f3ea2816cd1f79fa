#include "kmeans/sweep.hpp"

#include "kmeans/lloyd.hpp"
#include "kmeans/plus_plus.hpp"

namespace clusterlab::kmeans {

Elbow sweep(const Points& points, const ElbowOptions& options, const Context& context, const OnLevel& onLevel) {
  const Lloyd lloyd(points);
  const std::size_t lastK = distinctPoints(points, options.maxK);
  // The time for a K grows about as K does.
  const auto doneAfter = [&](double k) { return k * (k + 1) / (lastK * (lastK + 1.0)); };
  Elbow curve;
  for (std::size_t k = 1; k <= lastK; ++k) {
    // One cluster has only one fit.
    Options level{k, k == 1 ? 1 : options.restarts, options.seed, options.init, options.maxIterations};
    if (k > 1) {
      // This start is already better than the best fit for K - 1, so the curve cannot rise.
      Random random(options.seed, k, options.restarts);
      const Context waiting = context.stage(doneAfter(k - 1), doneAfter(k - 1));
      level.extraStart = extendByPlusPlus(points, curve.levels.back().centroids, k, random, waiting);
    }
    Result result = fitRestarts(lloyd, level, context.stage(doneAfter(k - 1), doneAfter(k)));
    const Fit& best = result.best;
    curve.levels.push_back({k, best.sse, best.distortion, std::move(result.distortions), best.centroids,
                            std::move(level), result.minima.front().restart});
    if (onLevel) onLevel(curve, best);
  }
  return curve;
}

} // namespace clusterlab::kmeans
