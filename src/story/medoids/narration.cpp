#include "data/words.hpp"
#include "kmeans/medoids.hpp"
#include "story/medoids/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

/// Of the pseudocode.
struct PamLine {
  enum : std::size_t { Choose, Repeat, Try, Swap };
};

std::string_view pamStartMessage(const MedoidStep& step) {
  const settings::Settings& settings = step.document().settings;
  if (!settings.partition.empty()) return says::medoidsOfPartition;
  if (!settings.centroids.empty()) return says::medoidsGiven;
  return step.isGreedyStart() ? says::medoidsGreedy : says::medoidsDrawn;
}

Narration tellPam(const MedoidStep& step) {
  const kmeans::Step& now = step.now;
  if (now.kind == kmeans::StepKind::Start) {
    const std::string medoids = data::listed(step.names(now.medoids), workedClusters);
    return {says::start, say(pamStartMessage(step), {{"medoids", medoids}, {"figure", step.figure()}}),
            PamLine::Choose};
  }
  if (!step.isSwap()) return {says::noSwapTitle, convergedSentence(step), PamLine::Repeat};
  const std::string swap = say(step.source.size() <= kmeans::pamLimit ? says::bestSwap : says::goodSwap,
                               {{"in", step.name(now.point)}, {"out", step.name(step.before.medoids[now.cluster])}});
  return {say(says::swapTitle, {{"n", step.index}}), swap + ' ' + changeOfCost(step, says::swapped, says::swappedLevel),
          PamLine::Swap};
}

} // namespace

Narration narrate(const MedoidStep& step) { return completed(tellPam(step), step); }

} // namespace clusterlab::story
