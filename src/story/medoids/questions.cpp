#include <algorithm>
#include <tuple>

#include "kmeans/centers.hpp"
#include "story/medoids/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

struct PossibleSwap {
  double cost = 0;
  std::size_t item = 0;
  std::size_t cluster = 0;
};

/// The few cheapest swaps and the one that is made, in the order of the table.
std::vector<PossibleSwap> shortlist(const MedoidStep& step) {
  constexpr std::size_t most = 4;
  const Points costs = step.swapCosts();
  std::vector<PossibleSwap> all;
  for (std::size_t item = 0; item < costs.size(); ++item) {
    if (std::ranges::contains(step.before.medoids, item)) continue;
    for (std::size_t cluster = 0; cluster < costs.columns; ++cluster)
      all.emplace_back(costs[item][cluster], item, cluster);
  }
  std::ranges::sort(all, {}, [&](const PossibleSwap& swap) {
    return std::tuple(step.markOfSwap(swap.item, swap.cluster, swap.cost) != Mark::Best, swap.cost, swap.item,
                      swap.cluster);
  });
  all.resize(std::min(all.size(), most));
  std::ranges::sort(all, {}, [](const PossibleSwap& swap) { return std::pair(swap.item, swap.cluster); });
  return all;
}

std::string swapName(const MedoidStep& step, const PossibleSwap& swap) {
  return say(says::swapName, {{"in", step.name(swap.item)}, {"out", step.name(step.before.medoids[swap.cluster])}});
}

/// The distances from an item to some others.
std::vector<double> distancesFrom(const MedoidStep& step, std::size_t item, std::span<const std::uint32_t> medoids) {
  Points places{step.points().columns};
  for (const std::uint32_t medoid : medoids) {
    if (!step.points().empty()) places.append(step.points()[medoid]);
  }
  return kmeans::distancesToCenters(*step.results.items(), item, step.variant().metric, places, medoids);
}

Question costQuestion(const MedoidStep& step, const PossibleSwap& swap) {
  std::vector<std::uint32_t> involved = step.before.medoids;
  involved.push_back(swap.item);
  Question question{.kind = Question::Kind::Cost,
                    .prompt = say(says::whichCost, {{"swap", swapName(step, swap)}}),
                    .subject = {swap.item, swap.cluster},
                    .given = {"Distances", {{"From"}}},
                    .fields = {std::string(costName(step.document()).symbol)},
                    .expected = {swap.cost}};
  for (const std::string& name : step.names(involved)) question.given.header.push_back({name});

  std::vector<double> least;
  double withoutMoving = 0;
  double withBoth = 0;
  for (std::size_t item = 0; item < step.source.size(); ++item) {
    std::vector<double> distances = distancesFrom(step, item, involved);
    std::vector<TableCell>& row = question.given.rows.emplace_back(1, TableCell{step.source.nameOf(item)});
    for (const double distance : distances) row.push_back(numberCell(distance, {item}));
    withBoth += std::ranges::min(distances);
    const std::size_t own = kmeans::firstOfNearest(std::span(distances).first(step.clusters()));
    distances[swap.cluster] = distances.back();
    withoutMoving += distances[own];
    question.slack += shownError(least.emplace_back(std::ranges::min(distances)));
  }
  question.slips = {{{*step.before.cost}, says::slipCostBefore},
                    {{swap.cost - *step.before.cost}, says::slipChange},
                    {{withoutMoving}, says::slipNotReassigned},
                    {{withBoth}, says::slipBothMedoids}};
  question.reason = say(says::costIs, {{"sum", sumOf(least)}, {"value", swap.cost}});
  return question;
}

Question swapQuestion(const MedoidStep& step, std::span<const PossibleSwap> swaps) {
  Question question{.kind = Question::Kind::Swap, .prompt = says::whichSwap, .given = swapsTable(step, false)};
  const double before = *step.before.cost;
  const auto add = [&](const std::string& name, Mark mark, double cost, std::string_view slip) {
    const std::string_view reason = !step.isSwap()       ? says::noSwapHelps
                                    : mark == Mark::None ? says::notLeast
                                                         : says::isLeast;
    question.options.push_back({.name = name,
                                .mark = mark,
                                .reason = say(reason, {{"value", cost}, {"before", before}, {"least", *step.now.cost}}),
                                .slip = mark == Mark::None ? std::string(slip) : "",
                                .label = name});
  };
  for (const PossibleSwap& swap : swaps) {
    add(swapName(step, swap), step.markOfSwap(swap.item, swap.cluster, swap.cost), swap.cost,
        swap.cost < before && step.isSwap() ? says::slipFirstGain : says::slipNoGain);
  }
  add(says::noSwapTitle, step.isSwap() ? Mark::None : Mark::Best, before, "");
  return question;
}

} // namespace

std::vector<Question> ask(const MedoidStep& step) {
  const std::vector<PossibleSwap> swaps = step.index > 0 ? shortlist(step) : std::vector<PossibleSwap>();
  if (swaps.empty()) return {};
  // Which swap is worked out says nothing about which is made.
  std::vector<Question> questions{costQuestion(step, swaps[step.index % swaps.size()]), swapQuestion(step, swaps)};
  if (!step.isSwap() || step.clusters() == 1) return questions;

  // A point that changes cluster, or else the medoid that has just given way.
  std::vector<std::uint32_t> points = step.now.changed;
  points.push_back(step.before.medoids[step.now.cluster]);
  const auto isOffMedoids = [&](std::uint32_t point) {
    return std::ranges::min(step.assignmentOf(point).distances) > 0;
  };
  const auto point = std::ranges::find_if(points, isOffMedoids);
  if (point == points.end()) return questions;
  Question& last = questions.emplace_back(assignmentQuestion(step, *point));
  last.given = distancesTable(step);
  last.given.header.pop_back();
  last.given.rows = {last.given.rows[*last.subject.point]};
  last.given.rows[0].pop_back();
  for (TableCell& cell : last.given.rows[0]) cell.mark = Mark::None;
  return questions;
}

} // namespace clusterlab::story
