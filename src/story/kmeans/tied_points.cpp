#include <algorithm>
#include <array>

#include "data/words.hpp"
#include "story/kmeans/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

/// Where a point goes unless it is sent elsewhere: it stays if it can, and else takes the lowest.
std::size_t usualCluster(const Assignment& assigned) {
  if (assigned.before && assigned.markOf(*assigned.before) != Mark::None) return *assigned.before;
  std::size_t lowest = 0;
  while (assigned.markOf(lowest) == Mark::None) ++lowest;
  return lowest;
}

/// The run so far from a given start, which a tie-break needs, but with one point sent to another cluster.
model::SetAll sending(const KMeansStep& step, std::size_t sent, std::size_t to) {
  model::Document next = step.document();
  settings::Settings& settings = next.settings;
  settings.tieBreaks = {3};
  for (std::size_t index = 1; index <= step.index; ++index) {
    const KMeansStep earlier(step.results, index);
    for (std::size_t point = 0; point < step.source.size() && earlier.now.kind == kmeans::StepKind::Assign; ++point) {
      const Assignment assigned = earlier.assignmentOf(point);
      const std::size_t cluster = index == step.index && point == sent ? to : assigned.cluster;
      if (cluster == usualCluster(assigned)) continue;
      settings.tieBreaks.append(std::array{1.0 * earlier.now.iteration, point + 1.0, cluster + 1.0});
    }
  }
  if (!settings.hasGivenStart()) {
    const auto start = step.results.snapshot(0);
    if (start->labels) {
      settings.partition = *start->labels;
    } else {
      settings.centroids = {step.source.space.toOriginal(start->centroids)};
    }
  }
  model::SetAll action{.presets = {{"step", text("{}", step.index)}}};
  for (const char* name : {"centroids", "partition", "tie-breaks"})
    action.settings.push_back({name, settingText(next, name)});
  return action;
}

std::string tiedPointName(const KMeansStep& step, std::size_t point) {
  const bool isValue = !step.source.dataset.hasNames() && !step.points().empty();
  return isValue ? coordinates(step.points()[point]) : itemName(step.source, point);
}

} // namespace

std::string tiesSentence(const KMeansStep& step) {
  constexpr std::size_t mostNamed = 3;
  const bool ofMedoids = !step.now.medoids.empty();
  if (!step.isSmall() || (!ofMedoids && step.now.kind != kmeans::StepKind::Assign)) return "";
  const auto centerOf = [&](std::size_t cluster) {
    return ofMedoids ? itemName(step.source, step.now.medoids[cluster]) : step.center(cluster);
  };
  std::string single;
  std::vector<std::string> outcomes;
  for (std::size_t point = 0; point < step.source.size(); ++point) {
    const Assignment assigned = step.assignmentOf(point);
    std::vector<std::string> nearest;
    for (std::size_t cluster = 0; cluster < step.clusters(); ++cluster) {
      if (assigned.markOf(cluster) != Mark::None) nearest.push_back(centerOf(cluster));
    }
    if (nearest.size() < 2) continue;
    const bool stays = !ofMedoids && assigned.before == assigned.cluster;
    const std::initializer_list<Blank> parts{{"point", tiedPointName(step, point)},
                                             {"centers", data::listed(nearest)},
                                             {"center", centerOf(assigned.cluster)}};
    single = say(stays ? says::tieStays : says::tieGoes, parts);
    outcomes.push_back(say(stays ? says::staysWith : says::goesTo, parts));
  }
  if (outcomes.size() < 2) return single;
  return say(says::severalTies, {{"n", outcomes.size()}, {"outcomes", data::listed(outcomes, mostNamed)}});
}

void addTiedPoints(Working& shown, const KMeansStep& step) {
  constexpr std::size_t mostOffers = 4;
  bool isBroken = false;
  std::vector<std::pair<std::size_t, std::size_t>> others;
  for (std::size_t point = 0; point < step.source.size(); ++point) {
    const Assignment assigned = step.assignmentOf(point);
    for (std::size_t cluster = 0; cluster < step.clusters(); ++cluster) {
      if (assigned.markOf(cluster) == Mark::Tied) others.emplace_back(point, cluster);
    }
    isBroken |= !step.document().settings.tieBreaks.empty() && assigned.cluster != usualCluster(assigned);
  }
  if (others.empty()) return;
  shown.notes.emplace_back(isBroken ? says::tiedSent : step.before.cost ? says::tiedStays : says::tiedTakesFirst);
  others.resize(std::min(others.size(), mostOffers));
  for (const auto& [point, cluster] : others) {
    shown.offers.emplace_back(
        say(says::sendInstead, {{"point", tiedPointName(step, point)}, {"centroid", step.center(cluster)}}),
        sending(step, point, cluster));
  }
}

} // namespace clusterlab::story
