#include "teach/exercise/exercise.hpp"

#include <algorithm>
#include <cmath>

#include "core/distances.hpp"
#include "core/error.hpp"
#include "data/matrix.hpp"
#include "files/exports.hpp"
#include "files/link.hpp"
#include "kmeans/centers.hpp"
#include "model/normalise.hpp"
#include "teach/exercise/fairness.hpp"
#include "teach/exercise/sample.hpp"

namespace clusterlab::teach {
namespace {

constexpr std::size_t largestCoordinate = 10;
/// Counting the last, which changes nothing.
constexpr std::size_t fairRounds = 3;

enum Stream : std::uint64_t { ForPoints, ForDistances, ForLinkage, ForOtherKinds, ForTwin };

/// Rounding the distances between points up keeps the triangle inequality.
Sample randomMatrix(Random& random, std::size_t count, std::size_t largest) {
  DistanceMatrix matrix = pairwiseDistances(randomPoints(random, count, largest), Metric::Euclidean);
  for (double& distance : matrix.condensed) distance = std::ceil(distance);
  return {{.distances = std::make_shared<DistanceMatrix>(std::move(matrix))}};
}

/// Whole points in three to five loose groups.
Points randomGroups(Random& random, std::size_t count) {
  const Points centers = randomPoints(random, 3 + random.below(3), 3 * largestCoordinate);
  Points points = randomPoints(random, count, largestCoordinate / 2);
  for (std::size_t at = 0; at < points.values.size(); ++at)
    points.values[at] += centers.values[at % centers.values.size()];
  return points;
}

Sample madeUp(ProblemKind kind, Random& random) {
  const std::size_t rows = traitsOf(kind).rows;
  if (kind == ProblemKind::Dendrogram) return randomMatrix(random, rows, 4 * largestCoordinate);
  return {{std::make_shared<Points>(kind == ProblemKind::ChooseK ? randomGroups(random, rows)
                                                                 : randomPoints(random, rows, largestCoordinate))}};
}

model::Document exerciseOf(const Sample& sample, ProblemKind kind, std::uint32_t seed, settings::Settings settings) {
  model::Document document = sample.document(text("{} exercise {}", traitsOf(kind).title, seed));
  document.settings = std::move(settings);
  document.method = traitsOf(kind).takesLinkage() ? model::Method::Hierarchy : model::Method::KMeans;
  document.display.view = viewOf(document.method);
  if (kind == ProblemKind::Silhouette || kind == ProblemKind::ChooseK) document.display.view = model::View::Elbow;
  if (kind == ProblemKind::Silhouette) document.display.panel = model::Panel::Silhouette;
  normalise(document);
  return document;
}

/// The settings that make the sample a fair problem, if there are any from a random start. `startMoves`
/// says whether the points that change cluster in round 2 of k-means must be starting centroids, or must not.
std::optional<settings::Settings> fairSettings(const ProblemChoice& choice, const Sample& sample, Random& random,
                                               std::optional<bool> startMoves) {
  using enum ProblemKind;
  const ProblemKindTraits& traits = traitsOf(choice.kind);
  const Items& items = sample.items;
  const int decimals = decimalsFor(items);
  settings::Settings settings{.k = choice.kind == Silhouette ? 3U : traits.takesK() ? choice.k : 2};
  kmeans::Options options{.k = settings.k, .variant = {.metric = Metric::Manhattan}};
  const std::vector<std::uint32_t> starts = randomRows(random, settings.k, items.size());
  bool isFair = false;
  if (traits.takesK()) {
    if (choice.kind == KMeans) options.variant = {};
    if (choice.kind == Manhattan) settings.kmeansMetric = Metric::Manhattan;
    settings.centroids.points = options.centroids = chosenRows(*items.points, starts);
    isFair = clearRounds(items, options, decimals) == fairRounds;
    if (isFair && startMoves) {
      isFair = std::ranges::all_of(secondRoundMovers(kmeans::replay(items, options, 0)), [&](std::uint32_t point) {
        return std::ranges::contains(starts, point) == *startMoves;
      });
    }
  } else if (traits.takesLinkage()) {
    settings.linkage = choice.linkage;
    const hierarchy::TextbookRun run = hierarchy::working(*items.distances, treeOptions(settings));
    isFair = hasClearMerges(run, decimals) && (choice.kind == Tree || hasSpacedLevels(run));
  } else if (choice.kind == ChooseK) {
    settings.maxK = mostClustersToChoose;
    isFair = kmeans::distinctPoints(*items.points, items.size()) > mostClustersToChoose + 1;
  } else if (std::ranges::min(matrixOf(items).condensed) > 0) {
    settings.center = options.variant.center = kmeans::Center::Medoid;
    settings.kmeansMetric = Metric::Manhattan;
    options.medoids = starts;
    const kmeans::Fit fit = kmeans::fit(items, options).best;
    // A silhouette is of finished clusters.
    for (const std::uint32_t medoid : choice.kind == Silhouette ? fit.medoids : starts)
      settings.centroids.names.push_back(sample.nameOf(medoid));
    // Real data often has an outlier, which a silhouette can be asked around.
    isFair = choice.kind == Silhouette ? loneItems(fit.labels) <= (sample.isOwn ? 1 : 0)
                                       : loneItems(fit.labels) == 0 && takesOneSwap(items, starts, fit, decimals);
  }
  return isFair ? std::optional(std::move(settings)) : std::nullopt;
}

void check(const ProblemChoice& choice) {
  if (choice.k < 2 || choice.k > mostExerciseClusters)
    fail("An exercise has 2 or {} clusters, not {}.", mostExerciseClusters, choice.k);
  if (needsEuclidean(choice.linkage)) {
    fail("An exercise takes single, complete, average or weighted linkage, since {} linkage needs coordinates.",
         titleOf(choice.linkage));
  }
}

void check(const ProblemKindTraits& traits, const Items& own) {
  constexpr std::size_t mostFeatures = 4;
  const bool needsPoints = traits.takesK() || traits.kind == ProblemKind::ChooseK;
  const std::size_t fewestRows = traits.kind == ProblemKind::ChooseK ? 10 : traits.kind == ProblemKind::Tree ? 5 : 6;
  if (needsPoints && !own.points) fail("{} problems need points, and this data is a matrix.", traits.title);
  if (own.size() < fewestRows)
    fail("{} problems need at least {} rows, and this data has {}.", traits.title, fewestRows, own.size());
  if (traits.showsPoints && own.points && own.points->columns > mostFeatures)
    fail("{} problems take at most {} features, and this data has {}. Choose fewer columns.", traits.title,
         mostFeatures, own.points->columns);
}

} // namespace

model::Document kmeansExercise(std::uint32_t seed, std::size_t k) {
  check({.k = k});
  Random random(seed, ForPoints, k);
  while (true) {
    const Sample sample = madeUp(ProblemKind::KMeans, random);
    kmeans::Options options{.k = k, .centroids = {2}};
    for (std::size_t cluster = 0; cluster < k; ++cluster) options.centroids.append((*sample.items.points)[3 * cluster]);
    const std::size_t rounds = clearRounds(sample.items, options, 2);
    if (rounds == fairRounds || rounds == fairRounds + 1)
      return exerciseOf(sample, ProblemKind::KMeans, seed, {.centroids = {options.centroids}});
  }
}

hierarchy::Linkage exerciseLinkage(std::uint32_t seed) {
  using enum hierarchy::Linkage;
  return std::array{Single, Complete, Average}[Random(seed, ForLinkage).below(3)];
}

model::Document treeExercise(std::uint32_t seed, hierarchy::Linkage linkage) {
  constexpr std::size_t largestItemCoordinate = 22;
  check({.linkage = linkage});
  Random random(seed, ForDistances);
  const settings::Settings settings{.k = 2, .linkage = linkage};
  while (true) {
    const Sample sample = randomMatrix(random, traitsOf(ProblemKind::Tree).rows, largestItemCoordinate);
    std::vector<double> sorted = sample.items.distances->condensed;
    std::ranges::sort(sorted);
    if (sorted.front() == 0 || std::ranges::adjacent_find(sorted) != sorted.end()) continue;
    const hierarchy::TextbookRun run = hierarchy::working(*sample.items.distances, treeOptions(settings));
    if (hasClearMerges(run, 2) && joinsTwoClusters(run)) return exerciseOf(sample, ProblemKind::Tree, seed, settings);
  }
}

model::Document fairExercise(const ProblemChoice& choice, std::uint32_t seed) {
  if (choice.kind != ProblemKind::KMeans) return markedExercise(choice, seed);
  // A long stride, so that neighbouring seeds do not end on the same problem.
  constexpr std::uint32_t stride = 10'007;
  for (;; seed += stride) {
    const results::Results results(kmeansExercise(seed, choice.k));
    if (results.trace()->fit.iterations == fairRounds) return results.document();
  }
}

model::Document markedExercise(const ProblemChoice& choice, std::uint32_t seed, const OwnData* own) {
  if (own == nullptr && choice.kind == ProblemKind::Tree) return treeExercise(seed, choice.linkage);
  check(choice);
  const ProblemKindTraits& traits = traitsOf(choice.kind);
  if (own != nullptr) check(traits, own->items());
  Random random(seed, ForOtherKinds, std::to_underlying(choice.kind));
  constexpr std::size_t mostTries = 20'000;
  // Left to chance, the point that changes cluster is too often a start. A small table has no problems to spare.
  constexpr std::size_t mostChoosyTries = 2'000;
  std::optional<bool> startMoves;
  if (traits.takesK() && (own == nullptr || own->items().size() >= 2 * traits.rows))
    startMoves = random.below(traits.rows) < choice.k;
  for (std::size_t tries = 0; tries < mostTries; ++tries) {
    if (tries == mostChoosyTries) startMoves.reset();
    Sample sample = own != nullptr ? own->draw(random, traits.rows) : madeUp(choice.kind, random);
    if (traits.takesLinkage()) sample = sample.asMatrix();
    if (auto settings = fairSettings(choice, sample, random, startMoves))
      return exerciseOf(sample, choice.kind, seed, std::move(*settings));
  }
  fail(
      "This data gives no fair {} problem: each try had a near tie, a cluster of one, or too few or too many steps. "
      "Add rows, or leave this kind out.",
      traits.title);
}

model::Document twinExercise(const ProblemChoice& choice, std::uint32_t seed) {
  return fairExercise(choice, static_cast<std::uint32_t>(Random(seed, ForTwin).next()));
}

model::Document inPractice(model::Document exercise) {
  exercise.presentation = {.practice = true,
                           .hide = {"tabs", "examples", "undo", "open", "export", "practice", "settings"}};
  exercise.display.step = 0;
  return exercise;
}

std::string practiceLink(model::Document exercise) { return files::toLink(inPractice(std::move(exercise))); }

api::Object describeExercise(const results::Results& results) {
  const settings::Settings& settings = results.document().settings;
  const api::Source source = results.source();
  api::Object described{{"names", source.names()}};
  if (source.dataset.isMatrix()) {
    described.push_back({"distances", data::squareOf(source.dataset.matrix)});
  } else {
    described.push_back({"points", source.space.points});
  }
  if (results.document().method == model::Method::Hierarchy) {
    described.insert(described.end(), {{"linkage", nameOf(settings.linkage)}, {"k", settings.k}});
  }
  if (!settings.centroids.points.empty()) described.push_back({"centroids", settings.centroids.points});
  if (!settings.centroids.names.empty()) described.push_back({"medoids", settings.centroids.names});
  described.push_back({"answer", *files::describeResult(results)});
  return described;
}

} // namespace clusterlab::teach
