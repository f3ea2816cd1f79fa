#include <array>

#include "data/words.hpp"
#include "story/medoids/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

constexpr std::array<std::string_view, 2> pamKeySettings{"k", "restarts"};
constexpr std::array<std::string_view, 7> pamMoreSettings{"center",      "kmeans-metric", "centroids", "partition",
                                                          "grown-start", "seed",          "voronoi"};
constexpr std::array<std::string_view, 4> pamCurveSettings{"center", "kmeans-metric", "restarts", "seed"};

constexpr std::array<std::string_view, 4> pamPseudocode{
    "choose K of the items as medoids; each item joins its nearest",
    "repeat until no swap lowers the total distance:",
    "  work out the total for each swap of a medoid with another item",
    "  make the swap with the least total",
};

Problem pamProblem(const Results& results, bool /*cuts*/) {
  const MedoidStep start(results, 0);
  const bool isMatrix = start.source.dataset.isMatrix();
  const std::initializer_list<Blank> parts{{"k", start.clusters()},
                                           {"n", start.source.size()},
                                           {"metric", titleOf(start.variant().metric)},
                                           {"medoids", data::listed(start.names(start.now.medoids), workedClusters)}};
  return {.statement = say(isMatrix ? says::problemMedoidsOfItems : says::problemMedoidsOfPoints, parts) + ' ' +
                       say(start.isGreedyStart() ? says::problemGreedy : says::problemFromMedoids, parts) + ' ' +
                       says::problemSwaps,
          .tables = {dataTable(results)},
          .first = 0,
          .last = start.trace->steps.size() - 1};
}

constexpr MethodDescriptor pamDescriptor{
    .name = "K-medoids",
    .keySettings = pamKeySettings,
    .moreSettings = pamMoreSettings,
    .curveSettings = pamCurveSettings,
    .pseudocode = pamPseudocode,
    .title = titleOfRun,
    .steps = *[](const Results& results) { return results.trace()->steps.size(); },
    .narration = *[](const Results& results, std::size_t step) { return narrate(MedoidStep(results, step)); },
    .working = *[](const Results& results, std::size_t step) { return work(MedoidStep(results, step)); },
    .handWorkObstacle = handWorkObstacleOfRun,
    .questions = *[](const Results& results, std::size_t step) { return ask(MedoidStep(results, step)); },
    .problem = pamProblem,
};

} // namespace

const MethodDescriptor& medoidsMethod() { return pamDescriptor; }

} // namespace clusterlab::story
