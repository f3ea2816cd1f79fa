#include <array>

#include "story/kmeans/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

constexpr std::array<std::string_view, 3> lloydKeySettings{"k", "restarts", "init"};
constexpr std::array<std::string_view, 9> lloydMoreSettings{
    "center", "kmeans-metric", "centroids", "partition", "grown-start", "seed", "max-iterations", "squared", "voronoi"};
constexpr std::array<std::string_view, 5> lloydCurveSettings{"center", "kmeans-metric", "restarts", "init", "seed"};

constexpr std::array<std::string_view, 5> pseudocodeWith(std::string_view move) {
  return {"choose K starting centroids μ₁, μ₂, …",
          "repeat until no point changes cluster:", "  assign: c⁽ⁱ⁾ ← the centroid nearest to x⁽ⁱ⁾", move,
          "  a μ with no points ← the worst-served point"};
}

constexpr auto ofMeans = pseudocodeWith("  move: each μ ← the mean of its points");
constexpr auto ofMedians = pseudocodeWith("  move: each μ ← the median of its points");

Problem lloydProblem(const Results& results, bool /*cuts*/) {
  constexpr std::size_t mostPicturedSteps = 12;
  const KMeansStep start(results, 0);
  const std::vector<kmeans::Step>& steps = start.trace->steps;
  const Labels* partition = results.snapshot(0)->labels.get();
  const std::initializer_list<Blank> parts{{"method", nameOf(start.variant().center)},
                                           {"k", start.clusters()},
                                           {"n", start.points().size()},
                                           {"metric", titleOf(start.variant().metric)},
                                           {"center", start.centerWord()}};
  const std::string task = say(partition != nullptr ? says::problemFromClusters : says::problemFromCentroids, parts);
  // Unless it starts from a partition, the start is all in the problem.
  Problem posed{
      task + ' ' + say(start.variant().squares() ? says::problemRounds : says::problemRoundsOfDistances, parts),
      {dataTable(results, partition)},
      partition == nullptr,
      partition != nullptr ? 0U : 1U,
      steps.size() - 1};
  if (partition == nullptr) posed.tables.push_back(centroidsTable(start));
  for (std::size_t step = 0; step < posed.last && steps.size() <= mostPicturedSteps; ++step) {
    if (steps[step].kind == kmeans::StepKind::Assign) posed.pictured.push_back(step);
  }
  return posed;
}

constexpr MethodDescriptor described(std::string_view name, std::span<const std::string_view> pseudocode) {
  return {
      .name = name,
      .keySettings = lloydKeySettings,
      .moreSettings = lloydMoreSettings,
      .curveSettings = lloydCurveSettings,
      .pseudocode = pseudocode,
      .title = titleOfRun,
      .steps = *[](const Results& results) { return results.trace()->steps.size(); },
      .narration = *[](const Results& results, std::size_t step) { return narrate(KMeansStep(results, step)); },
      .working = *[](const Results& results, std::size_t step) { return work(KMeansStep(results, step)); },
      .handWorkObstacle = handWorkObstacleOfRun,
      .questions = *[](const Results& results, std::size_t step) { return ask(KMeansStep(results, step)); },
      .problem = lloydProblem,
  };
}

} // namespace

std::string_view nameOf(kmeans::Center center) {
  constexpr std::array names{"k-means", "k-medians", "k-medoids"};
  return names[std::to_underlying(center)];
}

std::string titleOfRun(const model::Document& document) {
  const auto [center, metric] = variantOf(document.settings, *document.data);
  return say(metric == settings::usualMetric(center) ? "{method}" : says::withMetric,
             {{"method", nameOf(center)}, {"metric", titleOf(metric)}});
}

std::string handWorkObstacleOfRun(const Results& results) {
  constexpr std::size_t workedFeatures = 4;
  const Points& points = results.space()->points;
  const std::size_t items = results.items()->size();
  if (items > workedPoints) return tooMany(items, workedPoints, points.empty() ? says::items : says::points);
  if (points.columns > workedFeatures && results.document().method == model::Method::KMeans) {
    return tooMany(points.columns, workedFeatures, says::features);
  }
  return tooMany(results.document().settings.k, workedClusters, says::clusters);
}

const MethodDescriptor& kmeansMethod(kmeans::Center center) {
  static constexpr MethodDescriptor means = described("K-means", ofMeans);
  static constexpr MethodDescriptor medians = described("K-medians", ofMedians);
  return center == kmeans::Center::Median ? medians : means;
}

} // namespace clusterlab::story
