#include "data/number.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "data/words.hpp"

namespace clusterlab::data {
namespace {

constexpr std::string_view minusSigns[] = {"-", "−", "–", "‐", "‑", "－"};
constexpr std::string_view units[] = {"$", "€", "£", "¥", "₹", "%", "°"};

bool removePrefix(std::string_view& cell, std::span<const std::string_view> prefixes) {
  const auto found = std::ranges::find_if(prefixes, [&](std::string_view each) { return cell.starts_with(each); });
  if (found != prefixes.end()) cell = trimmed(cell.substr(found->size()));
  return found != prefixes.end();
}

void removeUnitSuffix(std::string_view& cell) {
  const auto* found = std::ranges::find_if(units, [&](std::string_view each) { return cell.ends_with(each); });
  if (found != std::end(units)) cell = trimmed(cell.substr(0, cell.size() - found->size()));
}

/// In ASCII with a decimal point and '_' between groups of digits. Empty if it has anything that no number has.
std::string respelled(std::string_view cell, char decimalMark) {
  std::string plain;
  while (!cell.empty()) {
    char c = cell.front();
    std::size_t bytes = 1;
    if (cell.size() >= 3 && cell.starts_with("\xef\xbc")) { // The full-width forms of East Asian keyboards.
      c = static_cast<char>(cell[2] - '\x80' + ' ');
      bytes = 3;
    } else if (const std::size_t space = cell.starts_with("’") || cell.starts_with("−") ? 3 : leadingSpace(cell)) {
      c = cell.starts_with("−") ? '-' : '\'';
      bytes = space;
    }
    if (c == '.' || c == ',' || c == '\'') {
      c = c == decimalMark ? '.' : '_';
    } else if (!isDigit(c) && !std::string_view("eE+-").contains(c)) {
      return {};
    }
    plain += c;
    cell.remove_prefix(bytes);
  }
  return plain;
}

/// Thousands come in threes, as in 1_234_567, or in India's twos before the last three, as in 12_34_567.
bool hasSoundGroups(std::string_view plain) {
  std::string_view whole = plain.substr(0, plain.find_first_of(".eE"));
  if (plain.substr(whole.size()).contains('_') || whole.starts_with('0')) return false;
  const std::size_t first = whole.find('_');
  if (first == 0 || first > 3 || whole.size() - whole.rfind('_') != 4) return false;
  whole = whole.substr(first, whole.size() - 4 - first);
  const std::size_t step = whole.size() == 3 || (whole.size() > 3 && whole[3] == '_') ? 3 : 4;
  if (whole.size() % step != 0 || (step == 3 && first == 3)) return false;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    if ((whole[at] == '_') != (at % step == 0)) return false;
  }
  return true;
}

/// The number of a cell that has nothing but a minus, digits, the decimal mark and an exponent.
std::optional<double> parsePlain(std::string_view cell, char decimalMark) {
  if (cell.empty()) return {};
  double number = 0;
  const char* first = &cell.front();
  const char* end = first + cell.size();
  return readFloat(first, end, decimalMark, number) == end ? std::optional(number) : std::nullopt;
}

} // namespace

const char* readFloat(const char* first, const char* end, char mark, double& number) {
  const fast_float::parse_options options(fast_float::chars_format::general | fast_float::chars_format::no_infnan,
                                          mark);
  const auto [last, error] = fast_float::from_chars_advanced(first, end, number, options);
  return error == std::errc() && last[-1] != ',' ? last : first;
}

std::optional<double> parseNumber(std::string_view cell, char decimalMark) {
  cell = trimmed(cell);
  if (cell.empty() || isLetter(cell.front())) return {};
  if (const std::optional<double> number = parsePlain(cell, decimalMark)) return number;
  const bool inBrackets = cell.starts_with('(') && cell.ends_with(')'); // An accountant's negative.
  if (inBrackets) cell = cell.substr(1, cell.size() - 2);
  removePrefix(cell, units);
  const bool minus = removePrefix(cell, minusSigns);
  if (!minus && cell.starts_with('+')) cell.remove_prefix(1);
  removePrefix(cell, units);
  removeUnitSuffix(cell);
  std::string plain = respelled(cell, decimalMark);
  if (plain.starts_with('-') || cell.ends_with(',') || (plain.contains('_') && !hasSoundGroups(plain))) return {};
  std::erase(plain, '_');
  const std::optional<double> size = parsePlain(plain, '.');
  if (!size || (inBrackets && minus)) return {};
  return minus || inBrackets ? -*size : *size;
}

std::optional<double> parseNumber(std::string_view typed) {
  if (const std::size_t slash = typed.find('/'); slash != std::string_view::npos) {
    const std::optional<double> above = parseNumber(typed.substr(0, slash), '.');
    const std::optional<double> below = parseNumber(typed.substr(slash + 1), '.');
    return above && below && *below != 0 && std::isfinite(*above / *below) ? std::optional(*above / *below)
                                                                           : std::nullopt;
  }
  const std::optional<double> withPoint = parseNumber(typed, '.');
  return withPoint ? withPoint : parseNumber(typed, ',');
}

bool isDash(std::string_view cell) {
  if (cell.empty() || isLetter(cell.front())) return false;
  if (!removePrefix(cell, units)) removeUnitSuffix(cell);
  return isOneOf(cell, "-|--|---|–|—|−");
}

std::optional<bool> parseAnswer(std::string_view cell) {
  if (isOneOf(cell, "yes|true|positive|y|t|p")) return true;
  if (isOneOf(cell, "no|false|negative|n|f")) return false;
  return {};
}

bool isMissing(std::string_view cell) {
  cell = trimmed(cell);
  if (cell.empty()) return true;
  // Nearly all words are ruled out without a comparison, which matters in a column of a million.
  if (isLetter(cell.front())) {
    const char first = cell.front() | ' ';
    if (cell.size() <= 4) return first == 'n' && isOneOf(cell, "na|n/a|n.a.|nan|null|none|nil");
    return cell.size() == 7 && first == 'm' && isOneOf(cell, "missing");
  }
  if (isDigit(cell.front())) return false;
  if (cell.starts_with('#')) return cell.size() > 3 && (cell.ends_with('!') || isOneOf(cell, "#n/a|#name?|#nv"));
  const bool statas = cell.size() == 2 && cell[0] == '.' && cell[1] >= 'a' && cell[1] <= 'z';
  return statas || isOneOf(cell, "<na>|-nan|?|.|..|...|*|\\n") || isDash(cell);
}

} // namespace clusterlab::data
