#include "data/features.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/stretches.hpp"
#include "core/value_range.hpp"
#include "data/coding.hpp"
#include "data/moments.hpp"
#include "data/name_index.hpp"

namespace clusterlab::data {
namespace {

/// At this ratio of standard deviations, the narrow feature has a hundredth of the wide one's weight.
constexpr double widelyDifferent = 10;

[[noreturn]] void failForColumn(const Dataset& table, std::string_view wanted) {
  std::vector<std::string> names;
  names.reserve(table.columns.size());
  for (const Column& column : table.columns) names.push_back(inQuotes(column.name));
  fail("There is no column {}. Give a number from 1 to {}, or one of {}.", inQuotes(wanted), names.size(),
       listed(names, 30));
}

/// Gives the notes on the columns of text.
std::vector<std::string> addFeatures(const Dataset& table, std::span<const std::size_t> chosen, FeatureSpace& space) {
  std::vector<std::string> answers, categories, notes;
  const auto add = [&](std::size_t place, std::string name, std::vector<double> derived) {
    space.columns.push_back(place);
    space.names.push_back(std::move(name));
    space.derived.push_back(std::move(derived));
  };
  for (const std::size_t place : chosen) {
    const Column& column = table.columns[place];
    if (!column.holdsText()) {
      add(place, column.name, reinterpreted(column, space.missing));
      continue;
    }
    for (Column& coded : codedAsNumbers(column, space.columns.size()))
      add(place, std::move(coded.name), std::move(coded.numbers));
    (space.names.back() == column.name ? answers : categories).push_back(inQuotes(column.name));
  }
  if (!answers.empty()) notes.push_back(text("Yes or true counts as 1, and no or false as 0, in {}.", listed(answers)));
  if (!categories.empty()) {
    notes.push_back(text("Each value of {} is a feature: 1 in its own rows, and 0 in the rest.", listed(categories)));
  }
  return notes;
}

void fillWithMeans(const Dataset& table, FeatureSpace& space) {
  std::vector<double> present;
  for (std::size_t feature = 0; feature < space.columns.size(); ++feature) {
    const std::span<const double> values = space.valuesOf(table, feature);
    present.clear();
    std::ranges::copy_if(values, std::back_inserter(present), [](double value) { return !std::isnan(value); });
    if (present.size() == values.size()) continue;
    if (present.empty())
      fail("Column {} has no value to take a mean of. Leave it out.", inQuotes(space.names[feature]));
    const double mean = momentsOf(present).mean;
    space.filled += values.size() - present.size();
    space.derived[feature] = std::vector(values.begin(), values.end());
    std::ranges::replace_if(space.derived[feature], [](double value) { return std::isnan(value); }, mean);
  }
}

/// Parts the rows into those with a value for every feature and those without.
void findCompleteRows(const Dataset& table, FeatureSpace& space) {
  std::vector<std::uint8_t> incomplete(table.rows());
  for (std::size_t feature = 0; feature < space.columns.size(); ++feature) {
    for (const std::uint32_t row : placesOfNaN(space.valuesOf(table, feature))) incomplete[row] = 1;
  }
  space.rows.reserve(incomplete.size());
  inStretches(incomplete.size(), 1,
              [&](std::size_t row) { (incomplete[row] != 0 ? space.dropped : space.rows).push_back(row); });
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
  std::vector<std::string> constant;
  for (std::size_t feature = 0; feature < space.scale.size(); ++feature) {
    // A value is a few deviations from the mean, and that difference must be finite too.
    if (std::isinf(space.scale[feature] * 4)) {
      fail("The values of {} are too far apart to standardise. Divide them by a common factor.",
           inQuotes(space.names[feature]));
    }
    if (space.scale[feature] > 0) continue;
    space.scale[feature] = 1;
    if (space.points.size() > 1) constant.push_back(inQuotes(space.names[feature]));
  }
  if (constant.size() == 1)
    space.notes.push_back(text("Column {} is constant, so it standardises to zeros.", constant[0]));
  if (constant.size() > 1) {
    space.notes.push_back(text("Columns {} are constant, so they standardise to zeros.", listed(constant)));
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

std::span<const double> FeatureSpace::valuesOf(const Dataset& table, std::size_t feature) const {
  return derived[feature].empty() ? table.columns[columns[feature]].numbers : derived[feature];
}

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
  if (wanted.empty()) return dataset.features();
  const NameIndex index(dataset.columns, &Column::name);
  std::vector<std::size_t> chosen;
  std::vector<bool> included(dataset.columns.size()), excluded(dataset.columns.size());
  for (const std::string& each : wanted) {
    const std::string_view name = trimmed(each);
    if (const auto place = index.find(name, included.size())) {
      if (!included[*place]) chosen.push_back(*place);
      included[*place] = true;
    } else if (const auto unwanted =
                   name.starts_with('-') ? index.find(name.substr(1), included.size()) : std::nullopt) {
      excluded[*unwanted] = true;
    } else {
      failForColumn(dataset, name);
    }
  }
  if (chosen.empty()) chosen = dataset.features();
  std::erase_if(chosen, [&](std::size_t place) { return excluded[place]; });
  return chosen;
}

std::vector<Role> rolesWith(const Dataset& dataset, std::span<const std::size_t> features) {
  std::vector<Role> roles;
  roles.reserve(dataset.columns.size());
  for (const Column& column : dataset.columns)
    roles.push_back(column.role == Role::Feature ? Role::Ignored : column.role);
  for (const std::size_t place : features) roles[place] = Role::Feature;
  return roles;
}

FeatureSpace featureSpace(const Dataset& dataset, std::span<const std::string> wanted, bool standardize,
                          const MissingValues& missing) {
  if (dataset.isMatrix()) {
    fail(
        "K-means moves each centroid to the mean of its points, so it needs coordinates, and this data is a matrix of "
        "{}. Use hierarchical clustering, or read the data as points.",
        nameOf(dataset.kind));
  }
  FeatureSpace space{.wanted = {wanted.begin(), wanted.end()}, .missing = missing};
  space.notes = addFeatures(dataset, chooseColumns(dataset, wanted), space);
  if (space.columns.empty()) fail("No column is a feature. Choose at least one column to cluster on.");

  if (missing.action == Missing::Mean) fillWithMeans(dataset, space);
  findCompleteRows(dataset, space);
  if (!space.dropped.empty()) space.notes.insert(space.notes.begin(), droppedNote(space.dropped));
  if (space.filled > 0) {
    space.notes.insert(space.notes.begin(),
                       text("Filled {} with the mean of the column.", counted(space.filled, "missing value")));
  }

  const std::size_t width = space.columns.size();
  space.points = {width, std::vector<double>(space.rows.size() * width)};
  std::vector<double> means, deviations, kept(space.dropped.empty() ? 0 : space.rows.size());
  for (std::size_t feature = 0; feature < width; ++feature) {
    std::span<const double> values = space.valuesOf(dataset, feature);
    if (!space.dropped.empty()) {
      inStretches(kept.size(), 1, [&](std::size_t point) { kept[point] = values[space.rows[point]]; });
      values = kept;
    }
    inStretches(values.size(), 1, [=, to = space.points.values.data()](std::size_t point) {
      to[point * width + feature] = values[point];
    });
    const Moments moments = momentsOf(values);
    means.push_back(moments.mean);
    deviations.push_back(moments.deviation);
  }
  standardize ? standardizeSpace(space, std::move(means), std::move(deviations)) : compareScales(space, deviations);
  return space;
}

} // namespace clusterlab::data
