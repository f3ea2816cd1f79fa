#include "settings/field.hpp"

#include <array>
#include <cmath>

#include "core/text.hpp"
#include "data/number.hpp"
#include "data/words.hpp"

namespace clusterlab::settings {
namespace {

using Names = std::vector<std::string>;

/// An attribute may run over several lines.
std::string_view trimmed(std::string_view value) {
  constexpr std::string_view blanks = " \t\r\n";
  value.remove_prefix(std::min(value.find_first_not_of(blanks), value.size()));
  return value.substr(0, value.find_last_not_of(blanks) + 1);
}

/// The stretches between any of the separators, without the empty ones.
std::vector<std::string_view> pieces(std::string_view value, std::string_view separators) {
  std::vector<std::string_view> found;
  for (std::size_t start = value.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = value.find_first_of(separators, start);
    found.push_back(value.substr(start, end - start));
    start = value.find_first_not_of(separators, end);
  }
  return found;
}

std::optional<Names> parseNames(std::string_view value, bool keepsGaps = false) {
  Names names;
  while (!(value = trimmed(value)).empty()) {
    std::string name;
    // Each turn reads one quoted stretch; two in a row stand for a quote within the name.
    for (bool first = true; value.starts_with('"'); first = false) {
      const std::size_t close = value.find('"', 1);
      if (close == std::string_view::npos) return std::nullopt;
      name += first ? value.substr(1, close - 1) : value.substr(0, close);
      value.remove_prefix(close + 1);
    }
    const std::string_view rest = value.substr(0, value.find(','));
    name += trimmed(rest);
    value.remove_prefix(std::min(rest.size() + 1, value.size()));
    if (keepsGaps || !name.empty()) names.push_back(std::move(name));
  }
  while (!names.empty() && names.back().empty()) names.pop_back();
  return names;
}

std::string quotedIfNeeded(std::string_view name) {
  const bool isPlain = !name.contains(',') && !name.starts_with('"') && name == trimmed(name);
  return isPlain ? std::string(name) : data::csvQuoted(name);
}

std::optional<Points> parsePoints(std::string_view value) {
  Points points;
  for (const std::string_view point : pieces(value, ";\r\n)]")) {
    const std::vector<std::string_view> cells = pieces(point, ", \t([");
    if (cells.empty()) continue;
    if (!points.empty() && cells.size() != points.columns) return std::nullopt;
    points.columns = cells.size();
    for (const std::string_view cell : cells) {
      const std::optional<double> number = data::parseNumber(cell, '.');
      if (!number) return std::nullopt;
      points.values.push_back(*number);
    }
  }
  return points;
}

std::optional<bool> parseFlag(std::string_view typed) {
  const std::string word = folded(typed);
  if (word.empty() || word == "true" || word == "yes" || word == "1") return true;
  return word == "false" || word == "no" || word == "0" ? std::optional(false) : std::nullopt;
}

constexpr auto writeNames = [](Names list, const Field&) {
  for (std::string& name : list) name = quotedIfNeeded(name);
  return joined(list, ",");
};

/// Of an optional variable, which empty text unsets.
template <class T>
std::optional<std::optional<T>> orUnset(std::string_view typed, std::optional<T> parsed) {
  return parsed || trimmed(typed).empty() ? std::optional<std::optional<T>>(parsed) : std::nullopt;
}

} // namespace

std::string folded(std::string_view name) {
  std::string letters = data::lowered(trimmed(name));
  std::erase(letters, '-');
  return letters;
}

std::optional<std::size_t> parseChoice(std::string_view words, const Field& field) {
  const auto found = std::ranges::find(field.choices, folded(words), folded);
  return found == field.choices.end() ? std::nullopt : std::optional<std::size_t>(found - field.choices.begin());
}

std::optional<std::uint64_t> parseWhole(std::string_view words, const Field& field) {
  const std::optional<double> value = data::parseNumber(trimmed(words), '.');
  if (!value || *value != std::floor(*value) || *value < field.min || *value > field.max) return {};
  return static_cast<std::uint64_t>(*value);
}

Field flag(bool& variable) {
  return bound(
      variable, {Field::Type::Flag, "true or false"}, [](bool on, const Field&) { return on ? "true" : "false"; },
      [](std::string_view typed, const Field&) { return parseFlag(typed); });
}

Field answer(std::optional<bool>& variable) {
  static constexpr std::array<std::string_view, 3> choices{"auto", "yes", "no"};
  const auto write = [](std::optional<bool> given, const Field&) { return choices[given ? 2 - *given : 0]; };
  const auto read = [](std::string_view typed, const Field&) {
    return folded(typed) == "auto" ? orUnset<bool>("", {}) : orUnset(typed, parseFlag(typed));
  };
  return bound(variable, {.type = Field::Type::Choice, .accepts = "{2}", .choices = choices}, write, read);
}

Field whole(std::optional<std::size_t>& variable, double min, double max) {
  const auto write = [](std::optional<std::size_t> value, const Field&) { return value ? text("{}", *value) : ""; };
  const auto read = [](std::string_view typed, const Field& field) { return orUnset(typed, parseWhole(typed, field)); };
  return bound(variable, {Field::Type::Whole, wholeNumber, min, max}, write, read);
}

Field number(std::optional<double>& variable, double min) {
  const auto write = [](std::optional<double> value, const Field&) { return value ? text("{}", *value) : ""; };
  const auto read = [](std::string_view typed, const Field& field) {
    const std::optional<double> value = data::parseNumber(trimmed(typed));
    return orUnset(typed, value >= field.min ? value : std::nullopt);
  };
  return bound(variable, {Field::Type::Number, "a number of at least {0}", min, HUGE_VAL}, write, read);
}

Field words(std::string& variable) {
  return bound(
      variable, {}, [](const std::string& value, const Field&) { return value; },
      [](std::string_view typed, const Field&) { return std::optional(typed); });
}

Field words(std::optional<std::string>& variable) {
  const auto write = [](const std::optional<std::string>& value, const Field&) { return value.value_or(""); };
  const auto read = [](std::string_view typed, const Field&) {
    return orUnset(typed, typed.empty() ? std::nullopt : std::optional<std::string>(typed));
  };
  return bound(variable, {}, write, read);
}

Field numbers(std::vector<double>& variable) {
  const auto write = [](const std::vector<double>& all, const Field&) {
    std::string list;
    for (const double value : all) list += text("{}{}", list.empty() ? "" : ",", value);
    return list;
  };
  const auto read = [](std::string_view typed, const Field& field) -> std::optional<std::vector<double>> {
    std::vector<double> all;
    for (const std::string_view piece : pieces(typed, ",; ")) {
      const std::optional<double> value = data::parseNumber(piece, '.');
      if (!value || all.size() == field.max) return {};
      all.push_back(*value);
    }
    return all;
  };
  return bound(variable, {Field::Type::Text, "up to {1:.0f} numbers with commas between them", 0, 100}, write, read);
}

Field names(Names& variable) {
  const auto read = [](std::string_view typed, const Field&) { return parseNames(typed); };
  return bound(variable, {.accepts = "names with commas between them"}, writeNames, read);
}

Field namesWithGaps(Names& variable) {
  const auto read = [](std::string_view typed, const Field&) { return parseNames(typed, true); };
  return bound(variable, {.accepts = "names with commas between them"}, writeNames, read);
}

Field spacedNames(Names& variable) {
  const auto read = [](std::string_view typed, const Field&) {
    const std::vector<std::string_view> found = pieces(typed, ", \t\r\n");
    return std::optional(Names(found.begin(), found.end()));
  };
  return bound(variable, {}, writeNames, read);
}

Field ordinals(std::vector<std::int32_t>& variable, double max, double min) {
  const auto write = [](const std::vector<std::int32_t>& indexes, const Field&) {
    std::string list;
    for (const std::int32_t index : indexes) list += text("{}{}", list.empty() ? "" : ",", index + 1);
    return list;
  };
  const auto read = [](std::string_view typed, const Field& field) -> std::optional<std::vector<std::int32_t>> {
    std::vector<std::int32_t> indexes;
    for (const std::string_view piece : pieces(typed, ",; \t\r\n[]")) {
      const std::optional<std::uint64_t> place = parseWhole(piece, field);
      if (!place) return {};
      indexes.push_back(static_cast<std::int32_t>(*place) - 1);
    }
    return indexes;
  };
  return bound(variable, {Field::Type::Text, "whole numbers from {0:.0f} to {1:.0f}, such as 1,1,2", min, max}, write,
               read);
}

Field points(Points& variable) {
  const auto write = [](const Points& all, const Field&) {
    std::string list;
    for (std::size_t at = 0; at < all.values.size(); ++at) {
      list += text("{}{}", at == 0 ? "" : at % all.columns == 0 ? ";" : ",", all.values[at]);
    }
    return list;
  };
  const auto read = [](std::string_view typed, const Field&) { return parsePoints(typed); };
  return bound(variable, {.accepts = "points with equally many coordinates, such as 2,10;5,8"}, write, read);
}

} // namespace clusterlab::settings
