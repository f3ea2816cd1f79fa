#include "data/coding.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/stretches.hpp"
#include "core/value_range.hpp"
#include "data/moments.hpp"
#include "data/number.hpp"
#include "data/words.hpp"

namespace clusterlab::data {

Categories categoriesOf(const Column& column, std::size_t most) {
  Categories categories;
  std::unordered_map<std::string, std::int32_t> numbers;
  categories.labels.reserve(column.numbers.size());
  inStretches(column.numbers.size(), 16, [&](std::size_t row) {
    if (numbers.size() > most) return;
    std::string name = column.cell(row);
    // Other signs for a missing number, such as "None" and "-", can well be categories.
    if (name.empty() || name == "NA" || name == "?") return categories.labels.push_back(-1);
    const auto [entry, isNew] = numbers.try_emplace(name, numbers.size());
    if (isNew) categories.names.push_back(std::move(name));
    categories.labels.push_back(entry->second);
  });
  return numbers.size() > most ? Categories() : std::move(categories);
}

std::vector<std::size_t> commonestFirst(std::span<const std::int32_t> labels) {
  std::vector<double> counts(labels.empty() ? 0 : std::ranges::max(labels) + 1);
  for (const std::int32_t label : labels) {
    if (label >= 0) ++counts[label];
  }
  return placesOfGreatest(counts, counts.size() - std::ranges::count(counts, 0));
}

double numberAt(const Column& column, std::size_t row, const MissingValues& missing) {
  const double number = column.numbers[row];
  if (std::isnan(number)) return missing.dash == Dash::Zero && isDash(column.cell(row)) ? 0 : number;
  return !missing.codes.empty() && std::ranges::contains(missing.codes, number) ? noNumber : number;
}

std::vector<double> numbersAt(const Column& column, std::span<const std::uint32_t> rows, const MissingValues& missing) {
  std::vector<double> numbers(rows.size());
  for (std::size_t at = 0; at < rows.size(); ++at) numbers[at] = numberAt(column, rows[at], missing);
  return numbers;
}

std::vector<double> reinterpreted(const Column& column, const MissingValues& missing) {
  std::vector<double> values;
  if (column.texts.empty() && missing.codes.empty()) return values;
  const auto look = [&](std::size_t row) {
    if (column.isBad(row)) {
      fail(
          "Row {}, column {}: {} is not a finite number. Correct the cell, empty it to leave the row out, or leave "
          "the column out.",
          row + 1, inQuotes(column.name), inQuotes(column.texts[row]));
    }
    const double number = numberAt(column, row, missing);
    if (std::isnan(number) == std::isnan(column.numbers[row])) return;
    if (values.empty()) values = column.numbers;
    values[row] = number;
  };
  if (missing.codes.empty()) {
    std::ranges::for_each(placesOfNaN(column.numbers), look);
  } else {
    for (std::size_t row = 0; row < column.numbers.size(); ++row) look(row);
  }
  return values;
}

bool holdsAnswers(const Column& column) {
  const auto fits = [](std::string_view cell) { return parseAnswer(cell) || isMissing(cell); };
  return !column.hasNumbers() && std::ranges::all_of(column.texts.all(), fits) && column.holdsText();
}

std::vector<Column> codedAsNumbers(const Column& column, std::size_t others) {
  const std::size_t rows = column.numbers.size();
  const Categories categories = categoriesOf(column);
  // With one value, such as an x or a "yes" in some rows, an empty cell is the other.
  const double blank = categories.names.size() == 1 ? 0 : noNumber;
  if (holdsAnswers(column)) {
    Column coded{.name = column.name};
    for (const std::string_view cell : column.texts.all()) {
      const std::optional<bool> answer = parseAnswer(cell);
      coded.numbers.push_back(answer ? *answer : blank);
    }
    return {std::move(coded)};
  }
  const std::uint64_t width = others + categories.names.size();
  if (width > limits::columns || width * rows > limits::values) {
    fail("Column {} has {}, too many to make a feature of each. Leave the column out.", inQuotes(column.name),
         counted(categories.names.size(), "different value"));
  }
  std::vector<Column> columns;
  for (const std::string& name : categories.names) {
    const auto own = static_cast<std::int32_t>(columns.size());
    Column& coded = columns.emplace_back(Column{.name = text("{}={}", column.name, name)});
    for (const std::int32_t label : categories.labels) coded.numbers.push_back(label < 0 ? blank : label == own);
  }
  return columns;
}

} // namespace clusterlab::data
