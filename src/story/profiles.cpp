#include <algorithm>
#include <cmath>

#include "results/coloring.hpp"
#include "results/meaning.hpp"
#include "story/meaning.hpp"
#include "story/method.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

/// Of a table with a column for each cluster or class.
constexpr std::size_t mostColumns = 30;

ClusterCard cardOf(const Results& results, const data::ClusterProfile& profile, std::size_t cluster) {
  constexpr std::size_t mostTypical = 5;
  const data::Dataset& dataset = *results.document().data;
  const bool isWhole = profile.typical.size() == profile.size && (dataset.hasNames() || profile.size <= workedItems);
  std::vector<std::uint32_t> rows = profile.typical;
  if (isWhole) std::ranges::sort(rows);
  if (!isWhole) rows.resize(std::min(rows.size(), mostTypical));
  const data::Column* label = results::columnNamed(dataset, results.document().display.labelBy);
  std::vector<std::string> names;
  names.reserve(rows.size());
  for (const std::uint32_t row : rows) names.push_back(label != nullptr ? label->cell(row) : dataset.rowName(row));

  const bool hasNames = dataset.hasNames() || label != nullptr;
  const std::span<const std::string> given = results.clusterNames();
  return {cluster < given.size() ? given[cluster] : "",
          say(dataset.isMatrix() ? says::shareOfItems : says::shareOfRows,
              {{"n", profile.size}, {"share", percentOf(profile.share)}}),
          profile.sentence,
          say(isWhole ? (hasNames ? says::members : says::memberRows) : (hasNames ? says::typical : says::typicalRows),
              {{"names", joined(names, ", ")}})};
}

TableCell spreadCell(const data::Trait& trait, const data::Spread& spread, Subject subject) {
  constexpr double telling = 0.5;
  std::string words = spread.count == 0 ? "–" : meanText(trait, spread, 4);
  if (!trait.isCategory && spread.count > 1) words += " ± " + rounded(spread.deviation, 3);
  return {.text = std::move(words),
          .mark = std::abs(spread.difference) >= telling ? Mark::Changed : Mark::None,
          .subject = subject};
}

Table columnsTable(const Results& results, const data::Profiles& found) {
  Table table{say(says::columnsTitle, {{"method", methodTitle(results.document())}}), {{"Column"}, {"All"}}};
  const std::size_t clusters = std::min(found.clusters.size(), mostColumns);
  for (std::size_t cluster = 0; cluster < clusters; ++cluster)
    table.header.push_back(namedClusterCell(results, cluster));
  for (const data::Trait& trait : found.traits) {
    std::vector<TableCell> row{{trait.isClusteredOn ? trait.name : trait.name + " †"},
                               spreadCell(trait, trait.whole, {})};
    for (std::size_t cluster = 0; cluster < clusters; ++cluster) {
      row.push_back(spreadCell(trait, trait.clusters[cluster], {.cluster = cluster}));
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

void addSums(Working& shown, const Results& results, const scores::SumsOfSquares& sums) {
  Table table{results.space()->standardized() ? says::standardSumsTitle : says::sumsTitle,
              {{"Part"}, {"Sum"}, {"Share"}}};
  const auto add = [&](TableCell name, double sum) {
    const Subject subject = name.subject;
    table.rows.push_back(
        {std::move(name), numberCell(sum, subject), {sums.total > 0 ? percentOf(sum / sums.total) : "–"}});
  };
  for (std::size_t cluster = 0; cluster < std::min(sums.within.size(), shownRows); ++cluster) {
    add(clusterCell(say(says::within, {{"cluster", results.clusterName(cluster)}}), cluster), sums.within[cluster]);
  }
  add({says::withinAll}, sums.allWithin());
  add({says::between}, sums.between);
  add({"Total"}, sums.total);
  shown.tables.push_back(std::move(table));
}

} // namespace

TableCell namedClusterCell(const Results& results, std::size_t cluster) {
  return clusterCell(api::clusterName(results.clusterNames(), cluster), cluster);
}

Table crossTable(const Results& results, const api::CrossTable& cross, std::string title) {
  const std::size_t columns = std::min(cross.names.size(), mostColumns);
  Table table{std::move(title), {{"Cluster"}}};
  for (const std::string& name : std::span(cross.names).first(columns)) table.header.push_back({name});
  for (std::size_t cluster = 0; cluster < std::min(cross.counts.size(), shownRows); ++cluster) {
    std::vector<TableCell>& row = table.rows.emplace_back(1, namedClusterCell(results, cluster));
    const std::size_t most = std::ranges::max(cross.counts[cluster]);
    for (const std::size_t count : std::span(cross.counts[cluster]).first(columns)) {
      row.push_back(numberCell(count, {.cluster = cluster}, count == most && count > 0 ? Mark::Best : Mark::None));
    }
  }
  if (columns < cross.names.size()) table.title = say(says::firstColumns, {{"title", table.title}, {"n", columns}});
  return table;
}

ClusterCards profiles(const Results& results) {
  const auto found = results::profiles(results);
  if (!found) return {.working = {.notes = {found.message}}};
  const model::Document& document = results.document();
  ClusterCards page;
  for (std::size_t cluster = 0; cluster < std::min(found->clusters.size(), shownRows); ++cluster) {
    page.clusters.push_back(cardOf(results, found->clusters[cluster], cluster));
  }

  Working& shown = page.working;
  if (!found->traits.empty()) {
    shown.tables.push_back(columnsTable(results, *found));
    shown.notes.emplace_back(says::readingProfiles);
    if (!std::ranges::all_of(found->traits, &data::Trait::isClusteredOn))
      shown.notes.emplace_back(says::notClusteredOn);
    if (found->clusters.size() > mostColumns) shown.notes.emplace_back(says::clustersCutShort);
  }
  shown.notes.insert(shown.notes.end(), found->notes.begin(), found->notes.end());
  if (const auto cross = results::againstClasses(results)) {
    const std::string& classes = document.data->column(data::Role::Class)->name;
    shown.tables.push_back(crossTable(results, *cross, say(says::clustersAgainst, {{"classes", classes}})));
  }
  if (const auto sums = results::sumsOfSquares(results); sums && std::isfinite(sums->total))
    addSums(shown, results, *sums);
  if (results.clusterNames().empty() && !document.settings.clusterNames.empty()) {
    shown.notes.emplace_back(says::namesOfOthers);
    shown.offers.emplace_back(says::useNames, model::ReuseNames{results.fingerprint()});
  }
  return page;
}

} // namespace clusterlab::story
