#include <algorithm>
#include <cmath>

#include "kmeans/centers.hpp"
#include "kmeans/medoids.hpp"
#include "story/medoids/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

TableCell itemCell(const MedoidStep& step, std::size_t item) {
  return {.text = step.source.nameOf(item), .subject = {.point = item}};
}

Table greedyTable(const MedoidStep& step) {
  const auto choices = kmeans::greedyStart(*step.results.items(), step.variant().metric, step.clusters());
  Table table{says::greedyTitle, {{"Add"}}};
  for (std::size_t turn = 1; turn <= choices.size(); ++turn)
    table.header.push_back({say(says::asMedoid, {{"n", turn}})});
  for (std::size_t item = 0; item < step.source.size(); ++item) {
    std::vector<TableCell>& row = table.rows.emplace_back(1, itemCell(step, item));
    for (const auto& [taken, costs] : choices) {
      const Mark mark = item == taken                               ? Mark::Best
                        : kmeans::isTied(costs[item], costs[taken]) ? Mark::Tied
                                                                    : Mark::None;
      row.push_back(std::isinf(costs[item]) ? TableCell{"–"} : numberCell(costs[item], {item}, mark));
    }
  }
  return table;
}

bool hasTie(const Table& table) {
  return std::ranges::any_of(table.rows,
                             [](const auto& row) { return std::ranges::contains(row, Mark::Tied, &TableCell::mark); });
}

} // namespace

Table swapsTable(const MedoidStep& step, bool marked) {
  const Points costs = step.swapCosts();
  Table table{say(says::swapsTitle, {{"value", *step.before.cost}}), {{"Bring in"}}};
  for (std::size_t cluster = 0; cluster < step.clusters(); ++cluster) {
    table.header.push_back(
        clusterCell(say(says::inPlaceOf, {{"out", step.name(step.before.medoids[cluster])}}), cluster));
  }
  for (std::size_t item = 0; item < costs.size(); ++item) {
    if (std::ranges::contains(step.before.medoids, item)) continue;
    std::vector<TableCell>& row = table.rows.emplace_back(1, itemCell(step, item));
    for (std::size_t cluster = 0; cluster < step.clusters(); ++cluster) {
      const double cost = costs[item][cluster];
      row.push_back(numberCell(cost, {item, cluster}, marked ? step.markOfSwap(item, cluster, cost) : Mark::None));
    }
  }
  return table;
}

Working work(const MedoidStep& step) {
  Working shown;
  if (step.isSmall()) {
    if (step.index > 0 && step.clusters() < step.source.size()) shown.tables.push_back(swapsTable(step, true));
    if (step.index == 0 && step.isGreedyStart()) shown.tables.push_back(greedyTable(step));
    if (!shown.tables.empty() && hasTie(shown.tables[0])) shown.notes.emplace_back(says::swapsTie);
    if (hasTie(shown.tables.emplace_back(distancesTable(step)))) shown.notes.emplace_back(says::tiedTakesEarlier);
  }
  shown.tables.push_back(centroidsTable(step));
  addClosingNotes(shown, step);
  // Medoids have no list of starts to go back by.
  if (step.document().settings.hasGivenStart()) shown.offers.emplace_back(says::ownStarts, model::StartFrom{}, "init");
  if (step.isLast()) shown.notes.emplace_back(says::whyMedoids);
  if (step.source.dataset.kind == data::Kind::Similarities) shown.notes.emplace_back(says::fromSimilarities);
  return shown;
}

} // namespace clusterlab::story
