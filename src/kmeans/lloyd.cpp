#include "kmeans/lloyd.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "kmeans/block.hpp"
#include "kmeans/recorder.hpp"

namespace clusterlab::kmeans {
namespace {

Magnitudes checkPoints(const Points& points) {
  if (points.empty()) fail("There are no points to cluster. Add some first.");
  const Magnitudes magnitudes = checkMagnitudes(points);
  checkSpread(points);
  return magnitudes;
}

Method fastestFor(const Points& points) {
  if (points.columns <= 3) return points.size() >= 4'000 ? Method::Tree : Method::Plain;
  return Method::Bounds;
}

AssignerFactory assignersFor(const Points& points, const ExactSums& sums, Method method) {
  if (method == Method::Fastest) method = fastestFor(points);
  if (method == Method::Tree) return treeAssigners(points, sums);
  return method == Method::Bounds ? boundsAssigners(points) : plainAssigners(points);
}

double sumOfSquares(const Points& points, const Labels& labels, const Points& centroids) {
  return withColumns(points.columns, [&](auto columns) {
    Lanes sums(0);
    for (std::size_t first = 0; first < labels.size(); first += blockSize) {
      const std::size_t count = std::min(blockSize, labels.size() - first);
      std::array<double, blockSize> squares{};
      for (std::size_t lane = 0; lane < count; ++lane) {
        squares[lane] = squaredDistance({&points.values[(first + lane) * columns], columns},
                                        {&centroids.values[labels[first + lane] * columns], columns});
      }
      sums = sums + Lanes::generate([&](std::size_t lane) { return squares[lane]; });
    }
    return sums.sum();
  });
}

/// Sends each centroid without points to the point that is then worst served. Returns whether there was one.
bool relocateEmpty(const Points& points, Assigner& assigner, const Clusters& clusters, Points& centroids,
                   Recorder& recorder) {
  std::vector<double> distances;
  for (std::size_t cluster = 0; cluster < centroids.size(); ++cluster) {
    if (!clusters.isEmpty(cluster)) continue;
    if (distances.empty()) {
      const Labels labels = assigner.labels();
      distances.resize(labels.size());
      for (std::size_t row = 0; row < labels.size(); ++row) {
        distances[row] = squaredDistance(points[row], centroids[labels[row]]);
      }
    }
    const std::size_t worst = std::ranges::max_element(distances) - distances.begin();
    if (distances[worst] == 0) {
      fail("Some points are too close together to tell apart, so they cannot fill {} clusters. Lower K.",
           centroids.size());
    }
    std::ranges::copy(points[worst], centroids[cluster].begin());
    recorder.relocated(centroids, cluster, worst);
    for (std::size_t row = 0; row < distances.size(); ++row) {
      distances[row] = std::min(distances[row], squaredDistance(points[row], points[worst]));
    }
  }
  return !distances.empty();
}

void numberByFirstAppearance(Fit& fit, std::span<Step> steps) {
  Labels numbers(fit.centroids.size(), unassigned);
  for (std::size_t row = 0, next = 0; next < numbers.size(); ++row) {
    if (numbers[fit.labels[row]] == unassigned) numbers[fit.labels[row]] = static_cast<std::int32_t>(next++);
  }
  const auto renumber = [&](Labels& labels, Points& centroids) {
    for (std::int32_t& label : labels) label = numbers[label];
    const Points old = centroids;
    for (std::size_t row = 0; row < numbers.size(); ++row) std::ranges::copy(old[row], centroids[numbers[row]].begin());
  };
  renumber(fit.labels, fit.centroids);
  for (Step& step : steps) {
    renumber(step.changedFrom, step.centroids);
    if (step.kind == StepKind::Relocate) step.cluster = numbers[step.cluster];
  }
}

} // namespace

Lloyd::Lloyd(const Points& points, Method method)
    : points_(points), sums_(points, checkPoints(points)), assigners_(assignersFor(points, sums_, method)) {}

Fit Lloyd::run(const Options& options, std::size_t restart, const Context& context, std::vector<Step>* steps) const {
  constexpr double startShare = 0.2;
  Start start = startOf(points_, options, restart, context.stage(0, startShare));
  Recorder recorder(points_, steps);
  Clusters clusters(sums_, start.k, recorder.log());
  const std::unique_ptr<Assigner> assigner = assigners_(start.partition);

  Fit fit{.centroids = std::move(start.centroids)};
  if (!start.partition.empty()) {
    for (std::uint32_t row = 0; row < start.partition.size(); ++row) {
      clusters.move(row, points_[row].data(), unassigned, start.partition[row]);
    }
    fit.centroids = {points_.columns, std::vector<double>(start.k * points_.columns)};
    clusters.moveCentroids(fit.centroids);
  }
  recorder.started(fit.centroids, !start.partition.empty());

  // A round that relocates a centroid is never the last, even at the cap, since its cluster is still empty.
  for (bool relocated = false; relocated || fit.iterations < options.maxIterations;) {
    // The number of rounds is not known in advance, so progress only approaches 1.
    context.progress(1 - (1 - startShare) * 30 / (30.0 + fit.iterations));
    ++fit.iterations;
    assigner->assign(fit.centroids, clusters);
    recorder.assigned(fit.centroids);
    fit.converged = !clusters.changed();
    if (fit.converged) break;
    clusters.moveCentroids(fit.centroids);
    recorder.moved(fit.centroids, clusters);
    relocated = relocateEmpty(points_, *assigner, clusters, fit.centroids, recorder);
  }

  fit.labels = assigner->labels();
  fit.sse = sumOfSquares(points_, fit.labels, fit.centroids);
  fit.distortion = fit.sse / points_.size();
  recorder.finish(fit.sse);
  if (!start.keepsNumbers) numberByFirstAppearance(fit, steps != nullptr ? *steps : std::span<Step>{});
  return fit;
}

} // namespace clusterlab::kmeans
