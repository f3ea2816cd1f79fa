#include "data/features.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/error.hpp"
#include "data/moments.hpp"
#include "data/number.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

/// At this ratio of standard deviations, the narrow feature has a hundredth of the wide one's weight.
constexpr double widelyDifferent = 10;

std::optional<std::size_t> findColumn(const Dataset& table, std::string_view wanted) {
  const auto& columns = table.columns;
  auto found = std::ranges::find(columns, wanted, &Column::name);
  if (found == columns.end()) {
    found = std::ranges::find(columns, lowered(wanted), [](const Column& column) { return lowered(column.name); });
  }
  if (found != columns.end()) return found - columns.begin();
  const double number = std::ranges::all_of(wanted, isDigit) ? parseNumber(wanted).value_or(0) : 0;
  if (number >= 1 && number <= columns.size()) return static_cast<std::size_t>(number) - 1;
  return {};
}

[[noreturn]] void failForColumn(const Dataset& table, std::string_view wanted) {
  std::vector<std::string> names;
  names.reserve(table.columns.size());
  for (const Column& column : table.columns) names.push_back(inQuotes(column.name));
  fail("There is no column {}. Give a number from 1 to {}, or one of {}.", inQuotes(wanted), names.size(),
       listed(names, 30));
}

/// Parts the rows into those with a value in every chosen column and those without.
void findCompleteRows(const Dataset& table, FeatureSpace& space) {
  std::vector<bool> incomplete(table.rows());
  for (const std::size_t place : space.columns) {
    const Column& column = table.columns[place];
    for (const double& number : column.numbers) {
      if (!std::isnan(number)) continue;
      const std::size_t row = &number - column.numbers.data();
      if (column.isBad(row)) {
        fail(
            "Row {}, column {}: {} is not a finite number. Correct the cell, empty it to leave the row out, or leave "
            "the column out.",
            row + 1, inQuotes(column.name), inQuotes(column.texts[row]));
      }
      incomplete[row] = true;
    }
  }
  space.rows.resize(incomplete.size());
  std::iota(space.rows.begin(), space.rows.end(), 0);
  if (!std::ranges::contains(incomplete, true)) return;
  const auto isIncomplete = [&](std::uint32_t row) { return incomplete[row]; };
  std::ranges::copy_if(space.rows, std::back_inserter(space.dropped), isIncomplete);
  std::erase_if(space.rows, isIncomplete);
}

std::string droppedNote(std::span<const std::uint32_t> dropped) {
  constexpr std::size_t shown = 20;
  std::vector<std::string> numbers;
  for (const std::uint32_t row : dropped.first(std::min(dropped.size(), shown))) numbers.push_back(text("{}", row + 1));
  if (dropped.size() > shown) numbers.push_back(text("{} more", grouped(dropped.size() - shown)));
  return text("Left out {} with a missing value: {} {}.", counted(dropped.size(), "row"),
              dropped.size() == 1 ? "row" : "rows", listed(numbers, numbers.size()));
}

void standardizeSpace(FeatureSpace& space, std::vector<double> means, std::vector<double> deviations) {
  space.mean = std::move(means);
  space.scale = std::move(deviations);
  for (std::size_t feature = 0; feature < space.scale.size(); ++feature) {
    // A value is a few deviations from the mean, and that difference must be finite too.
    if (std::isinf(space.scale[feature] * 4)) {
      fail("The values of {} are too far apart to standardise. Divide them by a common factor.",
           inQuotes(space.names[feature]));
    }
    if (space.scale[feature] > 0) continue;
    space.scale[feature] = 1;
    if (space.points.size() < 2) continue;
    space.notes.push_back(text("Column {} is constant, so it standardises to zeros.", inQuotes(space.names[feature])));
  }
  space.points = space.fromOriginal(std::move(space.points));
}

void compareScales(FeatureSpace& space, std::span<const double> deviation) {
  // A few points say little about a column's scale.
  if (space.points.size() < 4) return;
  const std::size_t widest = std::ranges::max_element(deviation) - deviation.begin();
  std::size_t narrowest = widest;
  for (std::size_t feature = 0; feature < deviation.size(); ++feature) {
    if (deviation[feature] > 0 && deviation[feature] < deviation[narrowest]) narrowest = feature;
  }
  space.suggestStandardizing = deviation[widest] > widelyDifferent * deviation[narrowest];
  if (!space.suggestStandardizing) return;
  space.notes.push_back(
      text("The scales differ widely: the standard deviation of {} is {} and that of {} is {}. "
           "Standardise to give each feature the same weight.",
           inQuotes(space.names[widest]), rounded(deviation[widest], 3), inQuotes(space.names[narrowest]),
           rounded(deviation[narrowest], 3)));
}

} // namespace

Points FeatureSpace::toOriginal(Points clustered) const {
  for (std::size_t row = 0; standardized() && row < clustered.size(); ++row) {
    const std::span<double> point = clustered[row];
    for (std::size_t at = 0; at < std::min(point.size(), mean.size()); ++at)
      point[at] = mean[at] + scale[at] * point[at];
  }
  return clustered;
}

Points FeatureSpace::fromOriginal(Points original) const {
  for (std::size_t row = 0; standardized() && row < original.size(); ++row) {
    const std::span<double> point = original[row];
    for (std::size_t at = 0; at < std::min(point.size(), mean.size()); ++at)
      point[at] = (point[at] - mean[at]) / scale[at];
  }
  return original;
}

std::vector<std::size_t> chooseColumns(const Dataset& dataset, std::span<const std::string> wanted) {
  std::vector<std::size_t> chosen;
  std::vector<std::size_t> excluded;
  for (const std::string& each : wanted) {
    const std::string_view name = trimmed(each);
    if (const auto place = findColumn(dataset, name)) {
      if (!std::ranges::contains(chosen, *place)) chosen.push_back(*place);
    } else if (const auto unwanted = name.starts_with('-') ? findColumn(dataset, name.substr(1)) : std::nullopt) {
      excluded.push_back(*unwanted);
    } else {
      failForColumn(dataset, name);
    }
  }
  if (chosen.empty()) chosen = dataset.features();
  for (const std::size_t place : excluded) std::erase(chosen, place);
  return chosen;
}

FeatureSpace featureSpace(const Dataset& dataset, std::span<const std::string> wanted, bool standardize) {
  if (dataset.isMatrix()) {
    fail(
        "K-means moves each centroid to the mean of its points, so it needs coordinates, and this data is a matrix of "
        "{}. Use hierarchical clustering, or read the data as points.",
        nameOf(dataset.kind));
  }
  FeatureSpace space{.columns = chooseColumns(dataset, wanted)};
  if (space.columns.empty()) fail("No column is a feature. Choose at least one column of numbers.");

  findCompleteRows(dataset, space);
  if (!space.dropped.empty()) space.notes.push_back(droppedNote(space.dropped));

  const std::size_t width = space.columns.size();
  space.points = {width, std::vector<double>(space.rows.size() * width)};
  std::vector<double> means, deviations, kept;
  for (std::size_t feature = 0; feature < width; ++feature) {
    const Column& column = dataset.columns[space.columns[feature]];
    std::span<const double> values = column.numbers;
    if (!space.dropped.empty()) {
      kept.clear();
      for (const std::uint32_t row : space.rows) kept.push_back(values[row]);
      values = kept;
    }
    for (std::size_t point = 0; point < values.size(); ++point)
      space.points.values[point * width + feature] = values[point];
    const Moments moments = momentsOf(values);
    means.push_back(moments.mean);
    deviations.push_back(moments.deviation);
    space.names.push_back(column.name);
  }
  standardize ? standardizeSpace(space, std::move(means), std::move(deviations)) : compareScales(space, deviations);
  return space;
}

} // namespace clusterlab::data
