#include "data/doubts.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/stretches.hpp"
#include "core/value_range.hpp"
#include "data/number.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

/// Whether the values are 1, 2, 3… up to a few, each of them used, as the codes of categories are. Classes, which
/// stand last, can be more, or just 0 and 1.
bool looksLikeCodes(std::span<const double> values, bool isLast) {
  constexpr int fewCategories = 10, fewClasses = 40;
  std::uint64_t seen = 0;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    if (value < 0 || value > fewClasses || value != std::floor(value)) return false;
    seen |= std::uint64_t{1} << static_cast<int>(value);
  }
  const std::size_t count = std::popcount(seen);
  if (count < 2 || !std::has_single_bit((seen | 1) + 1)) return false;
  if (isLast && count * 5 <= values.size()) return true;
  return seen != 0b11 && count <= fewCategories && count * 2 <= values.size();
}

std::string asListItem(const std::string& name) {
  return name.contains(',') || name.contains('"') ? csvQuoted(name) : name;
}

/// Whether the values are all days from 1995 to 2040 as spreadsheets count them, or are written like 20240131.
bool looksLikeDates(std::span<const double> values) {
  const auto areAll = [&](double first, double last) {
    return std::ranges::all_of(values, [=](double value) {
      return std::isnan(value) || (value >= first && value <= last && value == std::floor(value));
    });
  };
  const auto isRound = [](double value) { return std::fmod(value, 10) == 0; };
  return values.size() > 3 && !std::ranges::all_of(values, isRound) &&
         (areAll(34'700, 51'500) || areAll(19'000'101, 20'991'231));
}

/// Whether the values are whole numbers in order that come in runs, as the IDs of subjects with several rows do.
/// Only a first column can skip numbers, or any table that is sorted by an amount would seem to have them.
bool looksLikeRepeatedIds(std::span<const double> values, bool isFirst) {
  std::size_t runs = 0;
  double last = -HUGE_VAL;
  for (const double value : values) {
    if (value < last || value != std::floor(value)) return false;
    runs += value != std::exchange(last, value);
  }
  return runs >= 3 && runs * 2 <= values.size() && (isFirst || last - values[0] + 1 == runs);
}

/// Notes the features that may be no amounts at all, unless they were asked for by name.
void noteNonAmounts(const Dataset& table, const FeatureSpace& space, std::vector<Note>& notes) {
  const auto leavesOut = [](const std::string& name) { return name.starts_with('-'); };
  if (!std::ranges::all_of(space.wanted, leavesOut)) return;
  std::vector<std::string> codes, dates, ids;
  for (std::size_t feature = 0; feature < space.columns.size(); ++feature) {
    const std::size_t place = space.columns[feature];
    const Column& column = table.columns[place];
    if (space.names[feature] != column.name || !column.hasNumbers()) continue;
    if (looksLikeCodes(column.numbers, place + 1 == table.columns.size()))
      codes.push_back(column.name);
    else if (looksLikeDates(column.numbers))
      dates.push_back(column.name);
    else if (looksLikeRepeatedIds(column.numbers, place == 0))
      ids.push_back(column.name);
  }
  const auto note = [&](std::vector<std::string>& names, fmt::format_string<std::string> sentence) {
    // Where most columns are alike, they are ratings, counts or prices.
    constexpr std::size_t mostNamed = 20;
    if (names.empty() || names.size() * 2 > space.columns.size() || names.size() > mostNamed) return;
    std::vector<std::string> setting;
    setting.reserve(space.wanted.size() + names.size());
    for (const std::string& name : space.wanted) setting.push_back(asListItem(name));
    for (std::string& name : names) setting.push_back(asListItem("-" + std::exchange(name, inQuotes(name))));
    notes.push_back({text<std::string>(sentence, listed(names)),
                     {{names.size() == 1 ? "Leave it out" : "Leave them out", "columns", joined(setting, ",")}}});
  };
  if (space.columns.size() > 2)
    note(codes, "The few different whole numbers in {} may be codes for categories, and not amounts.");
  note(dates, "The numbers in {} may be dates, and not amounts.");
  note(ids, "The numbers in {} repeat in order, so they may be IDs, and not amounts.");
}

/// Whether the value is all nines, as 9999, −99 and 999.9 are, and lies far from the column's other values.
bool looksLikeMissingCode(double code, std::span<const double> values) {
  constexpr double nines[] = {99, 999, 9999, 99'999, 999'999, 9'999'999, 99.9, 99.99, 999.9, 999.99, 9999.9, 9999.99};
  if (code != -9 && !std::ranges::contains(nines, std::abs(code))) return false;
  double least = HUGE_VAL, greatest = -HUGE_VAL;
  for (const double value : values) {
    if (value == code) continue;
    least = std::min(least, value);
    greatest = std::max(greatest, value);
  }
  return least < greatest && ((code < 0 && least >= 0) || std::max(code - greatest, least - code) > greatest - least);
}

void noteMissingCodes(const Dataset& table, const FeatureSpace& space, std::vector<Note>& notes) {
  std::vector<std::string> codes, names;
  for (std::size_t feature = 0; feature < space.columns.size(); ++feature) {
    const std::span<const double> values = space.valuesOf(table, feature);
    const auto [least, greatest] = ValueRange(values);
    for (const double code : {least, greatest}) {
      if (!looksLikeMissingCode(code, values)) continue;
      if (!std::ranges::contains(codes, text("{}", code))) codes.push_back(text("{}", code));
      names.push_back(inQuotes(space.names[feature]));
    }
  }
  if (codes.empty()) return;
  const std::string sentence = text("In {}, {} may stand for a missing value.", listed(names), joined(codes, " or "));
  for (const double code : space.missing.codes) codes.push_back(text("{}", code));
  notes.push_back({sentence, {{"Read as missing", "missing-codes", joined(codes, ",")}}});
}

void noteDashes(const Dataset& table, const FeatureSpace& space, std::vector<Note>& notes) {
  std::vector<std::string> names;
  for (std::size_t feature = 0; feature < space.columns.size(); ++feature) {
    const Column& column = table.columns[space.columns[feature]];
    if (space.names[feature] != column.name || column.texts.empty()) continue;
    const std::vector<std::uint32_t> gaps = placesOfNaN(column.numbers);
    bool hasDash = false;
    inStretches(gaps.size(), 4, [&](std::size_t gap) { hasDash |= isDash(column.texts[gaps[gap]]); });
    if (hasDash && !column.holdsText()) names.push_back(inQuotes(column.name));
  }
  if (names.empty()) return;
  notes.push_back(
      space.missing.dash == Dash::Zero
          ? Note{text("A dash in {} is read as zero.", listed(names)), {{"Read as missing", "dash", "missing"}}}
          : Note{text("A dash in {} is read as a missing value, but in accounts it means zero.", listed(names)),
                 {{"Read as zero", "dash", "zero"}}});
}

} // namespace

std::string leftOutSentence(const Dataset& table, const FeatureSpace& space) {
  constexpr std::size_t mostNamed = 20;
  std::vector<bool> used(table.columns.size());
  for (const std::size_t place : space.columns) used[place] = true;
  std::vector<std::string> parts;
  bool onlyNames = true;
  for (std::size_t place = 0; place < used.size(); ++place) {
    const Column& column = table.columns[place];
    if (used[place]) continue;
    onlyNames = onlyNames && column.role == Role::Name && !column.hasNumbers();
    parts.push_back(column.role == Role::Name    ? text("{} (the names)", inQuotes(column.name))
                    : column.role == Role::Class ? text("{} (the class)", inQuotes(column.name))
                                                 : inQuotes(column.name));
  }
  return onlyNames ? "" : text("Not clustered on: {}.", listed(parts, mostNamed));
}

std::vector<Note> notesOn(const Dataset& dataset, const FeatureSpace& space) {
  std::vector<Note> notes = dataset.origin.notes;
  if (space.columns.empty() || (dataset.picture && space.dropped.empty())) return notes;
  if (std::string leftOut = leftOutSentence(dataset, space); !leftOut.empty()) notes.push_back({std::move(leftOut)});
  noteNonAmounts(dataset, space, notes);
  noteMissingCodes(dataset, space, notes);
  noteDashes(dataset, space, notes);
  const std::size_t onGaps = notes.size();
  for (const std::string& sentence : space.notes) notes.push_back({sentence});
  if (space.filled > 0) {
    notes[onGaps].alternatives = {{"Leave rows out", "missing", "drop"}};
  } else if (!space.dropped.empty() && space.dropped.size() * 10 >= dataset.rows()) {
    notes[onGaps].alternatives = {{"Fill with means", "missing", "mean"}};
  }
  return notes;
}

} // namespace clusterlab::data
