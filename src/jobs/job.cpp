#include "jobs/job.hpp"

#include <algorithm>
#include <new>

#include "core/error.hpp"
#include "data/reader.hpp"
#include "hierarchy/euclidean.hpp"
#include "scores/agreement.hpp"

namespace clusterlab::jobs {
namespace {

/// Enough for the chart, and few enough that dragging a point among a thousand still sweeps every K in a frame.
constexpr std::size_t elbowSilhouetteLimit = 2'000;

struct Performer {
  const Context& context;
  const OnPartial& onPartial;

  Result operator()(const ReadJob& job) const {
    data::Dataset dataset = data::readTable(*job.contents, job.options, context);
    if (!job.title.empty()) dataset.title = job.title;
    return dataset;
  }

  Result operator()(const KMeansJob& job) const { return kmeans::fit(*job.points, job.options, context); }
  Result operator()(const TraceJob& job) const {
    return kmeans::replay(*job.points, job.options, job.restart, context);
  }
  Result operator()(const ElbowJob& job) const { return perform(job, context, onPartial); }

  Result operator()(const SilhouetteJob& job) const {
    return job.limit ? scores::sampledSilhouette(*job.points, job.labels, *job.limit, context)
                     : scores::silhouette(*job.points, job.labels, context);
  }

  Result operator()(const TreeJob& job) const { return perform(job, context); }
  Result operator()(const CallJob& job) const { return job.function(job.input, context); }

  Result operator()(const ProjectionJob& job) const {
    return job.items.points ? data::principalComponents(*job.items.points)
                            : data::classicalScaling(*job.items.distances);
  }
};

struct Estimator {
  static constexpr double secondsPerTerm = 0.4e-9;
  static constexpr double secondsPerByte = 10e-9;
  static constexpr double usualRounds = 10;
  /// The cophenetic correlation samples the items beyond these.
  static constexpr std::size_t scoredItems = 10'000;

  /// A distance costs a term for each column, and a few more to do something with it.
  static double distances(double count, std::size_t columns) { return count * (columns + 2) * secondsPerTerm; }
  static double allPairs(double items, std::size_t columns) { return distances(items * items / 2, columns); }

  static double lloyd(const Points& points, double k, double runs) {
    return distances(points.size() * k * usualRounds * runs, points.columns);
  }

  double operator()(const ReadJob& job) const { return job.contents->size() * secondsPerByte; }

  double operator()(const CallJob& job) const { return job.seconds; }

  double operator()(const KMeansJob& job) const {
    return lloyd(*job.points, job.options.clusterCount(), job.options.runCount());
  }

  double operator()(const TraceJob& job) const { return lloyd(*job.points, job.options.clusterCount(), 4); }

  double operator()(const ElbowJob& job) const {
    const Points& points = *job.points;
    const double levels = std::min(job.options.maxK, points.size());
    return lloyd(points, (levels + 1) / 2, levels * (job.options.restarts + 1)) +
           levels * allPairs(std::min(points.size(), elbowSilhouetteLimit), points.columns);
  }

  double operator()(const SilhouetteJob& job) const {
    const std::size_t size = job.points->size();
    return allPairs(std::min(size, job.limit.value_or(size)), job.points->columns) + distances(size, 10);
  }

  double operator()(const TreeJob& job) const {
    const std::size_t columns = job.items.points ? job.items.points->columns : 0;
    const double scoring =
        job.cophenetic ? 2 * allPairs(std::min<std::size_t>(job.items.size(), scoredItems), columns) : 0;
    return hierarchy::expectedSeconds(job.items.size(), columns, job.options) + scoring;
  }

  double operator()(const ProjectionJob& job) const {
    constexpr double passes = 50;
    if (job.items.distances) return passes * allPairs(job.items.size(), 0);
    const std::size_t columns = job.items.points->columns;
    return distances((job.items.size() + passes * columns) * (columns + 4.0), columns);
  }
};

} // namespace

ElbowResult perform(const ElbowJob& job, const Context& context, const OnPartial& onPartial) {
  ElbowResult result;
  const auto score = [&](const kmeans::Elbow& soFar, const kmeans::Fit& fit) {
    const scores::Silhouette silhouette = job.silhouettes
                                              ? scores::sampledSilhouette(*job.points, fit.labels, elbowSilhouetteLimit)
                                              : scores::Silhouette{};
    result.silhouettes.push_back(silhouette.mean);
    result.sampled |= !silhouette.sample.empty();
    if (!job.classes.empty()) result.agreements.push_back(scores::adjustedRandIndex(fit.labels, job.classes));
    if (!onPartial) return;
    result.curve = soFar;
    onPartial(result);
  };
  result.curve = kmeans::elbow(*job.points, job.options, context, score);
  return result;
}

TreeResult perform(const TreeJob& job, const Context& context) {
  // The share of the progress bar that building takes.
  const double split = job.cophenetic ? 0.7 : 1;
  const Context building = context.stage(0, split);
  const Context scoring = context.stage(split, 1);
  TreeResult result;
  if (const SharedPoints& points = job.items.points) {
    result.tree = hierarchy::agglomerate(*points, job.options, building);
    if (job.cophenetic) result.cophenetic = scores::cophenetic(result.tree, *points, job.options.metric, scoring);
  } else {
    const DistanceMatrix& distances = *job.items.distances;
    result.tree = hierarchy::agglomerate(distances, job.options, building);
    result.note = hierarchy::euclideanNote(distances, job.options.linkage);
    if (job.cophenetic) result.cophenetic = scores::cophenetic(result.tree, distances, scoring);
  }
  return result;
}

Failure currentFailure() {
  constexpr const char* exhausted =
      "There is not enough memory for this. Use fewer rows or columns; on points, k-means and single or Ward linkage "
      "need the least.";
  try {
    throw;
  } catch (const Error& error) {
    return {error.what()};
  } catch (const std::bad_alloc&) {
    return {exhausted, true};
  } catch (const std::length_error&) {
    return {exhausted, true};
  }
}

Result run(const Job& job, const Context& context, const OnPartial& onPartial) {
  try {
    return std::visit(Performer{context, onPartial}, job);
  } catch (...) {
    return currentFailure();
  }
}

double expectedSeconds(const Job& job) { return std::visit(Estimator{}, job); }

} // namespace clusterlab::jobs
