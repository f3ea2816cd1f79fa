#include "teach/exercise.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/random.hpp"
#include "data/matrix.hpp"
#include "files/exports.hpp"
#include "files/link.hpp"
#include "kmeans/centers.hpp"
#include "model/update.hpp"

namespace clusterlab::teach {
namespace {

constexpr std::size_t pointCount = 8;
constexpr std::size_t itemCount = 6;
constexpr std::size_t largestCoordinate = 10;
/// Of the points that a matrix is measured between.
constexpr std::size_t largestItemCoordinate = 22;
/// The winner of every comparison leads by this much, so that working to two decimals always finds it.
constexpr double leastLead = 0.1;

enum Stream : std::uint64_t { ForPoints, ForDistances, ForLinkage };

Points drawPoints(Random& random, std::size_t count, std::size_t largest) {
  Points points{2};
  for (std::size_t index = 0; index < 2 * count; ++index) points.values.push_back(random.below(largest + 1));
  return points;
}

std::vector<std::string> letters(char first, std::size_t count) {
  std::vector<std::string> names(count);
  for (std::string& name : names) name = first++;
  return names;
}

bool hasClearLeast(std::vector<double> distances) {
  std::ranges::sort(distances);
  return distances.size() < 2 || distances[1] - distances[0] >= leastLead;
}

bool isGoodRun(const Points& points, const kmeans::Trace& trace) {
  if (trace.fit.iterations < 3 || trace.fit.iterations > 4) return false;
  for (const kmeans::Step& step : trace.steps) {
    if (step.kind == kmeans::StepKind::Relocate) return false;
    for (std::size_t point = 0; point < points.size(); ++point) {
      if (!hasClearLeast(kmeans::distancesToCenters({lent(points)}, point, Metric::Euclidean, step.centroids, {})))
        return false;
    }
  }
  const Labels& labels = trace.fit.labels;
  return std::ranges::all_of(labels, [&](std::int32_t label) { return std::ranges::count(labels, label) > 1; });
}

/// Some merge must join two clusters, since a tree that only takes in one item after another teaches less.
bool isGoodTree(const hierarchy::TextbookRun& working) {
  bool joinsClusters = false;
  for (std::size_t merge = 0; merge < working.steps.size(); ++merge) {
    const hierarchy::Stage& stage = working.stages[merge];
    const auto [first, second] = working.steps[merge].pair;
    if (!hasClearLeast(stage.distances.condensed)) return false;
    joinsClusters = joinsClusters || (stage.members[first].size() > 1 && stage.members[second].size() > 1);
  }
  return joinsClusters;
}

/// Rounding the distances between points up keeps the triangle inequality.
DistanceMatrix drawDistances(Random& random) {
  while (true) {
    DistanceMatrix matrix = pairwiseDistances(drawPoints(random, itemCount, largestItemCoordinate), Metric::Euclidean);
    for (double& distance : matrix.condensed) distance = std::ceil(distance);
    std::vector<double> sorted = matrix.condensed;
    std::ranges::sort(sorted);
    if (sorted.front() > 0 && std::ranges::adjacent_find(sorted) == sorted.end()) return matrix;
  }
}

model::Document documentOf(data::Dataset dataset, std::string title) {
  dataset.title = std::move(title);
  return model::update({}, model::Load{model::shared(std::move(dataset))});
}

} // namespace

model::Document kmeansExercise(std::uint32_t seed, std::size_t k) {
  if (k < 2 || k > mostExerciseClusters) fail("An exercise has 2 or {} clusters, not {}.", mostExerciseClusters, k);
  Random random(seed, ForPoints, k);
  while (true) {
    const Points points = drawPoints(random, pointCount, largestCoordinate);
    if (kmeans::distinctPoints(points, pointCount) < pointCount) continue;
    kmeans::Options options{.k = k, .centroids = {points.columns}};
    for (std::size_t cluster = 0; cluster < k; ++cluster) options.centroids.append(points[3 * cluster]);
    if (!isGoodRun(points, kmeans::replay(points, options, 0))) continue;
    return model::update(
        documentOf(data::fromPoints(points, letters('A', pointCount)), text("K-means exercise {}", seed)),
        model::StartFrom{options.centroids});
  }
}

hierarchy::Linkage exerciseLinkage(std::uint32_t seed) {
  using enum hierarchy::Linkage;
  return std::array{Single, Complete, Average}[Random(seed, ForLinkage).below(3)];
}

model::Document treeExercise(std::uint32_t seed, hierarchy::Linkage linkage) {
  if (needsEuclidean(linkage)) {
    fail("An exercise takes single, complete, average or weighted linkage, since {} linkage needs coordinates.",
         titleOf(linkage));
  }
  Random random(seed, ForDistances);
  const settings::Settings settings{.k = 2, .linkage = linkage};
  DistanceMatrix matrix = drawDistances(random);
  while (!isGoodTree(hierarchy::working(matrix, treeOptions(settings)))) matrix = drawDistances(random);
  // The working uses A, B and C for any clusters.
  model::Document document =
      documentOf(data::fromMatrix(matrix, letters('P', itemCount)), text("Tree exercise {}", seed));
  document.settings = settings;
  return document;
}

model::Document fairExercise(const ProblemChoice& choice, std::uint32_t seed) {
  if (choice.kind == ProblemKind::Tree) return treeExercise(seed, choice.linkage);
  if (choice.kind != ProblemKind::KMeans) fail("Only k-means and tree problems can be made so far.");
  while (results::Results(kmeansExercise(seed, choice.k)).trace()->fit.iterations != 3) ++seed;
  return kmeansExercise(seed, choice.k);
}

std::string practiceLink(model::Document exercise) {
  exercise.presentation = {.practice = true,
                           .hide = {"tabs", "examples", "undo", "open", "export", "practice", "settings", "exercise"}};
  exercise.display.step = 0;
  return files::toLink(exercise);
}

api::Object describeExercise(const results::Results& results) {
  const settings::Settings& settings = results.document().settings;
  const api::Source source = results.source();
  if (!source.dataset.isMatrix()) {
    return {{"names", source.names()},
            {"points", source.space.points},
            {"centroids", settings.centroids.points},
            {"answer", *files::describeResult(results)}};
  }
  return {{"names", source.names()},
          {"distances", data::squareOf(source.dataset.matrix)},
          {"linkage", nameOf(settings.linkage)},
          {"k", settings.k},
          {"answer", *files::describeResult(results)}};
}

} // namespace clusterlab::teach
