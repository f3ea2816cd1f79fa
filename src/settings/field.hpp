#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/points.hpp"

namespace clusterlab::settings {

/// A variable that is read and written as text. It refers to the variable, and must not outlive it.
struct Field {
  enum class Type : std::uint8_t { Flag, Whole, Number, Choice, Text };

  Type type = Type::Text;
  /// Ends the sentence "k must be …", with {0} for `min`, {1} for `max` and {2} for the choices.
  std::string_view accepts;
  double min = 0;
  double max = 0;
  std::span<const std::string_view> choices;

  void* variable = nullptr;
  /// Text that `read` takes back exactly. Empty when unset.
  std::string (*write)(const Field&) = nullptr;
  /// Leaves the variable alone when it returns false. Empty text unsets an optional or a list.
  bool (*read)(const Field&, std::string_view) = nullptr;
  bool (*equal)(const void* a, const void* b) = nullptr;
  void (*copy)(void* to, const void* from) = nullptr;
};

/// `Write` takes the value and the field. `Read` takes the text and the field, and gives an optional value.
template <class T, class Write, class Read>
Field bound(T& variable, Field field, Write, Read) {
  field.variable = &variable;
  field.write = [](const Field& self) { return std::string(Write{}(*static_cast<const T*>(self.variable), self)); };
  field.read = [](const Field& self, std::string_view words) {
    auto value = Read{}(words, self);
    if (value) *static_cast<T*>(self.variable) = std::move(*value);
    return value.has_value();
  };
  field.equal = [](const void* a, const void* b) { return *static_cast<const T*>(a) == *static_cast<const T*>(b); };
  field.copy = [](void* to, const void* from) { *static_cast<T*>(to) = *static_cast<const T*>(from); };
  return field;
}

/// Makes "max-k" and "maxK" the same, and "k-means++" and "KMeans++".
std::string folded(std::string_view name);
std::optional<std::size_t> parseChoice(std::string_view words, const Field& field);
std::optional<std::uint64_t> parseWhole(std::string_view words, const Field& field);

/// Reads "true", "false", "1", "0", and empty text as true, like an HTML attribute.
Field flag(bool& variable);
/// A finite number of at least `min`.
Field number(std::optional<double>& variable, double min);
Field words(std::string& variable);
Field words(std::optional<std::string>& variable);
/// Finite numbers separated by commas.
Field numbers(std::vector<double>& variable);
/// Names separated by commas. One that holds a comma is quoted, as in CSV.
Field names(std::vector<std::string>& variable);
/// The same, where a name's place counts and so it may be empty.
Field namesWithGaps(std::vector<std::string>& variable);
/// Like a class attribute, these may also have spaces between them.
Field spacedNames(std::vector<std::string>& variable);
/// Numbers such as clusters or merges: the variable counts them from 0, and the text, "1,1,2", from 1.
Field ordinals(std::vector<std::int32_t>& variable, double max, double min = 1);
/// "2,10;5,8", "(2, 10) (5, 8)" or a point a line.
Field points(Points& variable);
/// "auto", or an answer as a flag takes it.
Field answer(std::optional<bool>& variable);

constexpr std::string_view wholeNumber = "a whole number from {0:.0f} to {1:.0f}";

template <std::integral T>
Field whole(T& variable, double min, double max) {
  const auto write = [](T value, const Field&) { return std::to_string(value); };
  const auto read = [](std::string_view typed, const Field& field) { return parseWhole(typed, field); };
  return bound(variable, {Field::Type::Whole, wholeNumber, min, max}, write, read);
}

Field whole(std::optional<std::size_t>& variable, double min, double max);

/// `choices` names the enum's values in order, and must be static.
template <class Enum>
Field choice(Enum& variable, std::span<const std::string_view> choices) {
  const auto write = [](Enum value, const Field& field) { return field.choices[static_cast<std::size_t>(value)]; };
  const auto read = [](std::string_view typed, const Field& field) {
    return parseChoice(typed, field).transform([](std::size_t index) { return static_cast<Enum>(index); });
  };
  return bound(variable, {.type = Field::Type::Choice, .accepts = "{2}", .choices = choices}, write, read);
}

/// A choice that may be left to the program. `choices` has "auto" before the names of `Values`.
template <const auto& Values, class T>
Field choiceOrAuto(std::optional<T>& variable, std::span<const std::string_view> choices) {
  const auto write = [](const std::optional<T>& value, const Field& field) {
    return field.choices[value ? std::ranges::find(Values, *value) - Values.begin() + 1 : 0];
  };
  const auto read = [](std::string_view typed, const Field& field) -> std::optional<std::optional<T>> {
    const std::optional<std::size_t> index = parseChoice(typed, field);
    if (!index) return {};
    return *index == 0 ? std::optional<T>() : Values[*index - 1];
  };
  return bound(variable, {.type = Field::Type::Choice, .accepts = "{2}", .choices = choices}, write, read);
}

} // namespace clusterlab::settings
