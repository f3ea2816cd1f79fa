#include "kmeans/elbow.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "kmeans/reference.hpp"
#include "kmeans/sweep.hpp"

namespace clusterlab::kmeans {
namespace {

std::optional<std::size_t> verdict(const Elbow& curve, std::size_t count) {
  std::optional<std::size_t> suggested;
  double best = 1;
  for (std::size_t k = 2; k <= curve.levels.size() && 2 * k <= count; ++k) {
    const double lead = curve.reference[k - 1] / curve.levels[k - 1].distortion;
    if (lead <= best * (1.08 + 2 / std::sqrt(count))) continue;
    best = lead;
    suggested = k;
  }
  return suggested;
}

} // namespace

Elbow elbow(const Points& points, const ElbowOptions& options, const Context& context, const OnLevel& onLevel) {
  if (options.maxK == 0 || options.maxK > limits::clusters) {
    fail("The largest K must be from 1 to {}, not {}.", grouped(limits::clusters), grouped(options.maxK));
  }
  Elbow curve = sweep(points, options, context.stage(0, 0.95), onLevel);
  curve.reference = referenceCurve(points, curve.levels.size(), options.seed, context.stage(0.95, 1));
  for (double& share : curve.reference) share *= curve.levels[0].distortion;
  curve.suggested = verdict(curve, points.size());
  return curve;
}

} // namespace clusterlab::kmeans
