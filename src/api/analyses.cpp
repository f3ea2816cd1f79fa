#include "api/analyses.hpp"

#include "core/text.hpp"
#include "hierarchy/euclidean.hpp"
#include "scores/agreement.hpp"
#include "scores/elbow.hpp"
#include "scores/silhouette.hpp"
#include "scores/verdict.hpp"

namespace clusterlab::api {
namespace {

ElbowResult scored(const std::function<kmeans::Elbow(const scores::OnLevel&)>& sweep, const Items& items, Metric metric,
                   const Labels& classes, bool silhouettes, const OnElbow& onLevel) {
  ElbowResult result;
  scores::SilhouetteSeries series(items, metric, silhouetteSample);
  result.curve = sweep([&](const kmeans::Elbow& soFar, const Labels& labels) {
    const scores::Silhouette silhouette = silhouettes ? series.next(labels) : scores::Silhouette{};
    result.silhouettes.push_back(silhouette.mean);
    result.sampled |= !silhouette.sample.empty();
    if (!classes.empty()) result.agreements.push_back(scores::adjustedRandIndex(labels, classes));
    if (!onLevel) return;
    result.curve = soFar;
    onLevel(result);
  });
  if (!result.curve.suggested && !result.curve.widerMaxK)
    result.silhouettePeak = scores::findSilhouettePeak(result.silhouettes);
  return result;
}

} // namespace

ElbowResult scoredElbow(const Items& items, const kmeans::ElbowOptions& options, const Labels& classes,
                        bool silhouettes, const Context& context, const OnElbow& onLevel) {
  return scored([&](const scores::OnLevel& score) { return scores::elbow(items, options, context, score); }, items,
                options.variant.metric, classes, silhouettes, onLevel);
}

ElbowResult scoredCuts(const Items& items, const hierarchy::Tree& tree, Metric metric, std::optional<std::size_t> maxK,
                       const Labels& classes, bool silhouettes, const Context& context, const OnElbow& onLevel) {
  return scored(
      [&](const scores::OnLevel& score) { return scores::elbowOfCuts(items, tree, metric, maxK, context, score); },
      items, metric, classes, silhouettes, onLevel);
}

std::string verdictOf(const ElbowResult& result) {
  const kmeans::Elbow& curve = result.curve;
  std::string verdict = "There is no clear elbow.";
  if (curve.suggested) {
    verdict = text("The elbow is at K = {}.", *curve.suggested);
  } else if (const auto k = result.silhouettePeak) {
    verdict = text("There is no clear elbow, but the silhouette has a clear peak at K = {}, where it is {}.", *k,
                   rounded(result.silhouettes[*k - 1].value_or(0), 2));
  }
  if (curve.widerMaxK)
    verdict += text(" The range is too short: there seem to be more than {}. Raise the largest K to {}.",
                    counted(curve.levels.size(), "cluster"), *curve.widerMaxK);
  return verdict;
}

TreeResult scoredTree(const Items& items, const hierarchy::TreeOptions& options, bool cophenetic,
                      const Context& context) {
  // The share of the progress bar that building takes.
  const double split = cophenetic ? 0.7 : 1;
  const Context building = context.stage(0, split);
  const Context scoring = context.stage(split, 1);
  TreeResult result;
  if (const SharedPoints& points = items.points) {
    result.tree = hierarchy::agglomerate(*points, options, building);
    if (cophenetic) result.cophenetic = scores::cophenetic(result.tree, *points, options.metric, scoring);
  } else {
    const DistanceMatrix& distances = *items.distances;
    result.tree = hierarchy::agglomerate(distances, options, building);
    result.note = hierarchy::euclideanNote(distances, options.linkage);
    if (cophenetic) result.cophenetic = scores::cophenetic(result.tree, distances, scoring);
  }
  return result;
}

} // namespace clusterlab::api
