#include "kmeans/elbow.hpp"

#include "kmeans/fitter.hpp"

namespace clusterlab::kmeans {

LevelFitter::LevelFitter(Items items, const ElbowOptions& options, const Context& context)
    : items_(std::move(items)), options_(options), fitter_(fitterFor(items_, options.variant, context)) {}

std::size_t LevelFitter::distinctItems(std::size_t limit) const { return fitter_->distinctItems(limit); }

Options LevelFitter::nextOptions(const Context& context) const {
  // One cluster has only one fit.
  Options level{k_ + 1, k_ == 0 ? 1 : options_.restarts, options_.seed, options_.init, options_.maxIterations};
  level.variant = options_.variant;
  // This start is already better than the best fit for K - 1, so the curve cannot rise unless a run can.
  if (k_ > 0) fitter_->growStart(level, last_, context);
  return level;
}

ElbowLevel LevelFitter::next(const Context& context) {
  Options level = nextOptions(context.stage(0, 0));
  ++k_;
  Result result = fitter_->fit(level, context);
  last_ = std::move(result.best);
  return {k_,
          last_.cost,
          last_.distortion,
          std::move(result.distortions),
          last_.centroids,
          std::move(level),
          result.minima.front().restart,
          last_.medoids};
}

Options withGrownStart(const Items& items, const Options& options, const Context& context) {
  if (options.hasGivenStart() || options.k < 2) return options;
  LevelFitter levels(items, {{}, options.restarts, options.seed, options.init, options.maxIterations, options.variant},
                     context.stage(0, 0));
  if (levels.distinctItems(options.k) < options.k) return options; // The fit says what is wrong.
  const double smaller = options.k - 1;
  for (std::size_t k = 1; k < options.k; ++k) levels.next(context.stage((k - 1) / smaller, k / smaller));
  return levels.nextOptions(context.stage(1, 1));
}

} // namespace clusterlab::kmeans
