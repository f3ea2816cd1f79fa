#include <array>

#include "story/tree/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

constexpr std::array<std::string_view, 3> treeKeySettings{"k", "linkage", "compare"};
constexpr std::array<std::string_view, 4> treeMoreSettings{"metric", "height", "sideways", "half-heights"};
constexpr std::array<std::string_view, 2> treeCurveSettings{"linkage", "metric"};
constexpr std::array<std::string_view, 5> treePseudocode{
    "start with every item as its own cluster",
    "repeat until one cluster is left:",
    "  merge the closest pair, at level L ← their distance",
    "  work out the new cluster's distances",
    "cut the tree",
};

std::string titleOfTree(const model::Document& document) {
  const std::string linkage = say(says::linkage, {{"linkage", titleOf(document.settings.linkage)}});
  const Metric metric = metricOf(document);
  return metric == Metric::Euclidean ? linkage
                                     : say(says::withMetric, {{"method", linkage}, {"metric", titleOf(metric)}});
}

std::string handWorkObstacleOfTree(const Results& results) {
  const auto items = results.items();
  const std::string obstacle = tooMany(items->size(), workedItems, items->points ? says::points : says::items);
  return obstacle.empty() && !results.merging() ? results.merging().message : obstacle;
}

Problem treeProblem(const Results& results, bool cuts) {
  const settings::Settings& settings = results.document().settings;
  const TreeStep start(results, 0);
  const bool isMatrix = start.source.dataset.isMatrix();
  const std::initializer_list<Blank> parts{{"things", start.things(start.tree.items())},
                                           {"linkage", titleOf(settings.linkage)},
                                           {"metric", titleOf(settings.metric)},
                                           {"height", start.scale.shown(settings.height.value_or(0))},
                                           {"k", settings.k}};
  std::string statement =
      say(isMatrix ? says::problemOfItems : says::problemOfPoints, parts) + ' ' + says::problemMerges;
  if (start.scale.isHalved()) (statement += ' ') += says::problemHalves;
  if (cuts) statement += ' ' + say(settings.height ? start.pick(says::problemCutAt) : says::problemCutInto, parts);
  return {.statement = std::move(statement),
          .tables = {isMatrix ? matrixTable(start, start.pick(says::matrixTitle), start.merging->stages[0])
                              : dataTable(results)},
          .last = start.tree.merges.size() + (cuts ? 1 : 0)};
}

constexpr MethodDescriptor treeDescriptor{
    .name = "Hierarchical clustering",
    .keySettings = treeKeySettings,
    .moreSettings = treeMoreSettings,
    .curveSettings = treeCurveSettings,
    .pseudocode = treePseudocode,
    .title = titleOfTree,
    .steps = *[](const Results& results) { return results.tree()->tree.items() + 1; },
    .narration = *[](const Results& results, std::size_t step) { return narrate(TreeStep(results, step)); },
    .working = *[](const Results& results, std::size_t step) { return work(TreeStep(results, step)); },
    .handWorkObstacle = handWorkObstacleOfTree,
    .questions = *[](const Results& results, std::size_t step) { return ask(TreeStep(results, step)); },
    .problem = treeProblem,
};

} // namespace

const MethodDescriptor& treeMethod() { return treeDescriptor; }

} // namespace clusterlab::story
