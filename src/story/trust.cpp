#include <algorithm>

#include "data/words.hpp"
#include "model/cluster_names.hpp"
#include "results/meaning.hpp"
#include "story/meaning.hpp"
#include "story/method.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

/// "seed 2", for each setting of the method that is not at its default.
void addUnusualSettings(std::vector<std::string>& parts, const model::Document& document) {
  constexpr std::size_t longestValue = 24;
  const settings::SettingsTable table = settingsTable(document);
  const auto add = [&](std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
      const settings::Setting& setting = settingNamed(table, name);
      if (setting.equals(settingNamed(model::defaultSettings(), name))) continue;
      const std::string value = setting.get();
      const bool showsValue = setting.field.type != settings::Field::Type::Flag && value.size() <= longestValue;
      parts.push_back(data::lowered(setting.title) + (showsValue ? ' ' + value : ""));
    }
  };
  if (document.method == model::Method::Hierarchy) {
    add({"metric", "ties"});
  } else {
    add({"kmeans-metric", "init", "restarts", "seed", "grown-start", "centroids", "partition", "tie-breaks", "minimum",
         "max-iterations"});
  }
  add({"missing", "missing-codes", "dash"});
}

/// Enough to tell two results apart, with a title such as "Ward linkage, K = 3, standardised".
model::KeptOrigin originOf(const Results& results) {
  constexpr std::size_t mostKeptColumns = 100;
  const model::Document& document = results.document();
  std::vector<std::string> parts{methodTitle(document),
                                 text("K = {}", results.snapshot(results::lastStep)->sizes.size())};
  addUnusualSettings(parts, document);
  if (document.settings.standardize) parts.emplace_back("standardised");
  std::vector<std::string> columns;
  if (const std::vector<std::size_t>& places = results.space()->columns; places.size() > mostKeptColumns) {
    parts.push_back("on " + counted(places.size(), "feature"));
  } else {
    for (const std::size_t place : places) columns.push_back(document.data->columns[place].name);
    columns.erase(std::ranges::unique(columns).begin(), columns.end());
  }
  return {joined(parts, ", "), std::move(columns), results.fingerprint()};
}

/// ", with Age", for the columns that only `one` has.
std::string columnsOnlyOf(const model::KeptOrigin& one, const model::KeptOrigin& other, std::string_view word) {
  std::vector<std::string> own = one.columns;
  std::erase_if(own, [&](const std::string& name) { return std::ranges::contains(other.columns, name); });
  return own.empty() || other.columns.empty() ? "" : text(", {} {}", word, data::listed(own, 3));
}

std::string_view agreementInWords(double index) {
  if (index > 1 - 1e-12) return says::sameClusters;
  return index >= 0.8 ? says::agreeClosely : index >= 0.4 ? says::agreeInPart : says::agreeLittle;
}

} // namespace

Working stability(const Results& results) {
  if (!results.document().display.stability) {
    return {.notes = {says::aboutStability}, .offers = {{says::measureStability, model::Set{"stability", "true"}}}};
  }
  const auto found = results::stability(results);
  if (!found) return {.notes = {found.message}};

  Table table{say(says::stabilityTitle, {{"method", methodTitle(results.document())}, {"n", found->resamples}}),
              {{"Cluster"}, {"Mean Jaccard"}, {"Reading"}, {"Dissolved"}}};
  std::vector<std::string> doubtful;
  for (std::size_t cluster = 0; cluster < found->jaccards.size(); ++cluster) {
    const double jaccard = found->jaccards[cluster];
    const scores::StabilityRating rating = scores::ratingOf(jaccard);
    if (!rating.isStable) doubtful.push_back(results.clusterName(cluster));
    if (cluster >= shownRows) continue;
    table.rows.push_back({namedClusterCell(results, cluster),
                          {fixed(jaccard, 2), jaccard},
                          {.text = std::string(rating.word), .mark = rating.isStable ? Mark::None : Mark::Changed},
                          {say(says::times, {{"n", found->dissolved[cluster]}})}});
    for (TableCell& cell : table.rows.back()) cell.subject.cluster = cluster;
  }
  const std::string_view verdict = doubtful.empty()                            ? says::allStable
                                   : doubtful.size() == found->jaccards.size() ? says::noneStable
                                                                               : says::someUnstable;
  Working shown{{std::move(table)}, {say(verdict, {{"clusters", data::listed(doubtful)}}), says::readingJaccard}};
  if (found->sampled > 0) shown.notes.push_back(say(says::resamplesSmaller, {{"n", found->sampled}}));
  return shown;
}

Working comparison(const Results& results) {
  const auto last = results.snapshot(results::lastStep);
  if (!last) return {.notes = {last.message}};
  const model::Display& display = results.document().display;
  const model::KeepResult keep{last->labels, results.space().value, originOf(results)};
  if (display.kept.empty()) return {.notes = {says::aboutKeeping}, .offers = {{says::keep, keep}}};

  Working shown{.offers = {{says::keepInstead, keep}, {says::forgetKept, model::KeepResult{}}}};
  const auto cross = results::againstKept(results);
  if (!cross) {
    shown.notes.push_back(cross.message);
    return shown;
  }
  const model::KeptOrigin& kept = display.keptOrigin;
  const std::string now =
      keep.origin.title + columnsOnlyOf(keep.origin, kept, "with") + columnsOnlyOf(kept, keep.origin, "without");
  const std::initializer_list<Blank> parts{{"now", now}, {"kept", kept.title}, {"index", rounded(cross->agreement, 2)}};
  shown.tables.push_back(crossTable(results, *cross, say(says::againstKept, parts)));
  const std::span<const std::string> names = namesOf(results.document(), kept.fingerprint);
  for (std::size_t cluster = 0; TableCell& cell : std::span(shown.tables[0].header).subspan(1)) {
    const bool isNamed = cluster < names.size() && !names[cluster].empty();
    cell.text = isNamed ? names[cluster] : say(says::keptCluster, {{"cluster", cell.text}});
    ++cluster;
  }
  shown.notes.push_back(say(
      now == kept.title && cross->agreement > 1 - 1e-12 ? says::justKept : agreementInWords(cross->agreement), parts));
  return shown;
}

Working assignment(const Results& results) {
  const model::SharedData& rows = results.document().newRows;
  if (!rows) return {};
  Working shown{.offers = {{says::putAway, model::UseNewRows{}}}};
  const auto found = results::assigned(results);
  if (!found) {
    shown.notes.push_back(found.message);
    return shown;
  }

  const auto& [labels, distances, farRows] = found->clusters;
  Table table{say(says::newRowsTitle, {{"file", rows->title.empty() ? "The new rows" : data::inQuotes(rows->title)},
                                       {"method", methodTitle(results.document())}}),
              {{"Row"}, {"Cluster"}, {"Distance"}, {"Flag"}}};
  for (std::size_t point = 0; point < std::min(labels.size(), shownRows); ++point) {
    const bool isFar = std::ranges::binary_search(farRows, point);
    table.rows.push_back({{rows->rowName(found->rows[point])},
                          namedClusterCell(results, labels[point]),
                          numberCell(distances[point]),
                          isFar ? TableCell{.text = says::far, .mark = Mark::Changed} : TableCell{}});
  }
  shown.tables.push_back(std::move(table));
  shown.notes.emplace_back(results.document().method == model::Method::Hierarchy ? says::joinsNearestRow
                                                                                 : says::joinsNearestCenter);
  if (!farRows.empty()) shown.notes.push_back(say(says::farRows, {{"n", farRows.size()}}));
  shown.notes.insert(shown.notes.end(), found->notes.begin(), found->notes.end());
  if (labels.size() > shownRows)
    shown.notes.push_back(say(says::newRowsCutShort, {{"shown", shownRows}, {"n", labels.size()}}));
  return shown;
}

} // namespace clusterlab::story
