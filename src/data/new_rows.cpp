#include "data/new_rows.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "data/coding.hpp"
#include "data/moments.hpp"
#include "data/name_index.hpp"
#include "data/size_checks.hpp"

namespace clusterlab::data {
namespace {

/// "Annual income", "annual_income" and R's "Annual.Income" have the same key.
std::string keyOf(std::string_view name) {
  std::string key = lowered(trimmed(name));
  std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '.'; });
  return key;
}

/// Pairs each column that was clustered on with the other table's.
std::vector<std::pair<const Column*, const Column*>> matchColumns(const Dataset& table, const FeatureSpace& space,
                                                                  const Dataset& other) {
  std::vector<std::string> names, lacking;
  const NameIndex index(other.columns, &Column::name, keyOf);
  std::vector<std::pair<const Column*, const Column*>> pairs;
  for (std::size_t feature = 0; feature < space.columns.size(); ++feature) {
    if (feature > 0 && space.columns[feature] == space.columns[feature - 1]) continue;
    const Column& column = table.columns[space.columns[feature]];
    if (const auto place = index.find(column.name))
      pairs.emplace_back(&column, &other.columns[*place]);
    else
      lacking.push_back(inQuotes(column.name));
  }
  if (lacking.empty()) return pairs;
  for (const Column& column : other.columns) names.push_back(inQuotes(column.name));
  fail("The new rows have no {} {}, which the clusters were found on. They have {}.",
       lacking.size() == 1 ? "column" : "columns", listed(lacking, 20), listed(names, 20));
}

/// The features that the text of `old` gave, for the cells of `column`.
std::vector<Column> codedLike(const Column& old, const Column& column, std::vector<std::string>& notes) {
  const Categories known = categoriesOf(old), found = categoriesOf(column);
  const bool isAnswer = holdsAnswers(old);
  const NameIndex index(known.names, std::identity(), keyOf);
  // Each value that was found is coded once, and the first row is for a missing one.
  Points codes{isAnswer ? 1 : known.names.size()};
  checkTableSize(column.numbers.size(), codes.columns);
  codes.values.assign(codes.columns, known.names.size() == 1 ? 0 : noNumber);
  std::vector<std::string> strange;
  for (const std::string& name : found.names) {
    checkTableSize(codes.size(), codes.columns);
    std::vector<double> code(codes.columns);
    if (!isAnswer) {
      const auto place = index.find(name);
      place ? void(code[*place] = 1) : strange.push_back(inQuotes(name));
    } else if (isMissing(name)) {
      code[0] = codes[0][0];
    } else if (parseAnswer(name) || isOneOf(name, "0|1")) {
      code[0] = parseAnswer(name).value_or(name == "1");
    } else {
      fail("Column {} of the new rows has {}, where yes or no is needed.", inQuotes(column.name), inQuotes(name));
    }
    codes.append(code);
  }
  if (!strange.empty()) {
    notes.push_back(text("No row that was clustered has {} in {}, so that counts as none of its values.",
                         listed(strange), inQuotes(column.name)));
  }
  std::vector<Column> coded(codes.columns);
  for (std::size_t feature = 0; feature < coded.size(); ++feature) {
    for (const std::int32_t label : found.labels) coded[feature].numbers.push_back(codes[label + 1][feature]);
  }
  return coded;
}

/// Names each row, and the columns that it has no value in. `columns` has the name of each column of `aligned`.
std::string incompleteNote(const Dataset& other, const Dataset& aligned, std::span<const std::string> columns,
                           std::span<const std::uint32_t> dropped) {
  constexpr std::size_t mostNamed = 10;
  // In a short table, a clustered column of text can pass for the names.
  const Column* names = other.column(Role::Name);
  const bool isNamed = names != nullptr && !std::ranges::contains(columns, inQuotes(names->name));
  std::vector<std::string> rows;
  for (const std::uint32_t row : dropped.first(std::min(dropped.size(), mostNamed))) {
    std::vector<std::string> empty;
    for (std::size_t at = 0; at < columns.size(); ++at) {
      if (std::isnan(aligned.columns[at].numbers[row]) && (empty.empty() || empty.back() != columns[at]))
        empty.push_back(columns[at]);
    }
    const std::string name = isNamed ? names->cell(row) : "";
    rows.push_back(text("{} lacks {}", name.empty() ? text("row {}", row + 1) : name, listed(empty, 3)));
  }
  if (dropped.size() > mostNamed) rows.push_back(text("and {} more", grouped(dropped.size() - mostNamed)));
  return text("Left out {} with a missing value: {}.", counted(dropped.size(), "row"), joined(rows, "; "));
}

} // namespace

NewRows placeRows(const Dataset& table, const FeatureSpace& space, const Dataset& other) {
  if (table.isMatrix()) fail("The clusters are of a matrix, which has no columns to match new rows by.");
  if (other.isMatrix()) fail("The new rows were read as a matrix. Give a table with the columns that were clustered.");
  NewRows placed;
  // A column of plain numbers for each feature.
  Dataset aligned;
  std::vector<std::string> names;
  for (const auto& [old, column] : matchColumns(table, space, other)) {
    if (old->holdsText()) {
      std::ranges::move(codedLike(*old, *column, placed.notes), std::back_inserter(aligned.columns));
    } else {
      std::vector<double> numbers = reinterpreted(*column, space.missing);
      if (numbers.empty()) numbers = column->numbers;
      aligned.columns.push_back({.numbers = std::move(numbers)});
    }
    while (names.size() < aligned.columns.size()) names.push_back(inQuotes(column->name));
  }
  std::size_t filled = 0;
  for (std::size_t feature = 0; space.missing.action == Missing::Mean && feature < space.columns.size(); ++feature) {
    const double mean = momentsOf(space.valuesOf(table, feature)).mean;
    for (double& number : aligned.columns[feature].numbers) {
      if (!std::isnan(number)) continue;
      number = mean;
      ++filled;
    }
  }
  if (filled > 0) {
    placed.notes.push_back(
        text("Filled {} with the mean of the rows that were clustered.", counted(filled, "missing value")));
  }
  FeatureSpace own = featureSpace(aligned);
  if (!own.dropped.empty()) placed.notes.push_back(incompleteNote(other, aligned, names, own.dropped));
  placed.points = space.fromOriginal(std::move(own.points));
  placed.rows = std::move(own.rows);
  placed.dropped = std::move(own.dropped);
  return placed;
}

} // namespace clusterlab::data
