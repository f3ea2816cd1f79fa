
#include "data/words.hpp"
#include "story/kmeans/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

/// Of the pseudocode.
struct LloydLine {
  enum : std::size_t { Choose, Repeat, Assign, Move, Relocate };
};

/// A few points by name, and more by their number.
std::string movers(const api::Source& source, std::span<const std::uint32_t> points) {
  if (points.size() > 3 || !source.dataset.hasNames()) return say(says::points, {{"n", points.size()}});
  std::vector<std::string> names;
  for (const std::uint32_t point : points) names.push_back(itemName(source, point));
  return data::listed(names);
}

std::string_view lloydStartMessage(const KMeansStep& step) {
  const settings::Settings& settings = step.document().settings;
  if (step.now.distortion) return settings.partition.empty() ? says::fromRandomPartition : says::fromGivenPartition;
  if (!settings.centroids.names.empty()) return says::fromNamedPoints;
  if (!settings.centroids.empty()) return says::fromGivenCentroids;
  if (step.clusters() == 1) return says::fromOneExample;
  if (step.results.restarts()->minima[step.results.shownMinimum()].restart == settings.restarts) return says::fromFewer;
  return settings.init == kmeans::Init::Random ? says::fromRandomExamples : says::fromPlusPlus;
}

std::string assignSentence(const KMeansStep& step) {
  if (!step.before.distortion) return say(says::firstAssigned, {{"figure", step.figure()}});
  return step.now.changed.empty() ? says::noneChanged : changeOfCost(step, says::changed, says::changedLevel);
}

Narration tellLloyd(const KMeansStep& step) {
  const kmeans::Step& now = step.now;
  const auto title = [&](std::string_view message) { return say(message, {{"round", now.iteration}}); };
  switch (now.kind) {
    case kmeans::StepKind::Start:
      return {says::start,
              say(lloydStartMessage(step), {{"k", step.clusters()},
                                            {"fewer", step.clusters() - 1},
                                            {"center", step.centerWord()},
                                            {"points", data::listed(step.document().settings.centroids.names)},
                                            {"figure", now.cost ? step.figure() : ""}}),
              LloydLine::Choose};
    case kmeans::StepKind::Move: {
      const bool rose = !step.variant().squares() && now.cost > step.before.cost;
      return {title(says::moveTitle), changeOfCost(step, rose ? says::movedUp : says::moved, says::movedLevel),
              LloydLine::Move};
    }
    case kmeans::StepKind::Relocate:
      return {title(says::relocateTitle),
              say(says::relocated, {{"cluster", now.cluster + 1},
                                    {"centroid", step.center(now.cluster)},
                                    {"point", itemName(step.source, now.point)}}),
              LloydLine::Relocate};
    case kmeans::StepKind::Assign:
    case kmeans::StepKind::Swap:
      break;
  }
  if (step.isLast() && step.trace->fit.converged)
    return {title(says::assignTitle), convergedSentence(step), LloydLine::Repeat};
  return {title(says::assignTitle), assignSentence(step), LloydLine::Assign};
}

} // namespace

std::string changeOfCost(const KMeansStep& step, std::string_view changed, std::string_view stayed) {
  // With as many digits as it takes to see the change.
  const double before = *step.before.distortion;
  const double after = *step.now.distortion;
  int digits = 4;
  while (digits <= 10 && rounded(before, digits) == rounded(after, digits)) ++digits;
  return say(digits <= 10 ? changed : stayed, {{"points", movers(step.source, step.now.changed)},
                                               {"center", step.centerWord()},
                                               {"cost", costName(step.document()).phrase},
                                               {"before", rounded(before, digits)},
                                               {"after", rounded(after, digits)},
                                               {"value", after}});
}

std::string convergedSentence(const KMeansStep& step) {
  const Results& results = step.results;
  const kmeans::Fit& fit = step.trace->fit;
  const kmeans::Fit& best = results.restarts()->best;
  const bool isStuck = results.shownMinimum() > 0 && best.distortion < fit.distortion;
  std::string_view message = isStuck ? says::stuck : says::converged;
  std::string points;
  if (!fit.medoids.empty()) {
    message = isStuck ? says::swapsStuck : says::swapsDone;
  } else if (const auto last = results.snapshot(step.index); last && !step.document().settings.partition.empty()) {
    message = last->changed.empty() ? says::refinedNone : says::refined;
    points = movers(step.source, last->changed);
  }
  return say(message, {{"method", nameOf(fit.variant.center)},
                       {"figure", step.figure(fit.distortion)},
                       {"best", step.figure(best.distortion)},
                       {"points", points}});
}

Narration completed(Narration told, const KMeansStep& step) {
  if (const std::string ties = tiesSentence(step); !ties.empty()) told.sentence += ' ' + ties;
  if (const kmeans::Fit& fit = step.trace->fit; step.isLast() && !fit.converged) {
    told.sentence +=
        ' ' + say(fit.cycled ? says::cycled : says::capped, {{"n", step.document().settings.maxIterations}});
  }
  if (step.now.cost) told.readout = costName(step.document()).readout(*step.now.distortion, *step.now.cost);
  return told;
}

Narration narrate(const KMeansStep& step) { return completed(tellLloyd(step), step); }

} // namespace clusterlab::story
