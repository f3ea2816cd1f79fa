#include "data/words.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace clusterlab::data {
namespace {

constexpr std::string_view spaces[] = {" ", "\u00a0", "\u2009", "\u200b", "\u202f", "\u3000", "\ufeff"};

constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool isVisibleAscii(char c) { return c > ' ' && c < '\x7f'; }

/// The bytes of the space that the text starts with, or ends with.
std::size_t spaceAt(std::string_view cell, bool atEnd) {
  if (cell.empty() || isVisibleAscii(atEnd ? cell.back() : cell.front())) return 0;
  for (const std::string_view space : spaces) {
    if (atEnd ? cell.ends_with(space) : cell.starts_with(space)) return space.size();
  }
  return 0;
}

} // namespace

std::size_t leadingSpace(std::string_view cell) { return spaceAt(cell, false); }

std::string_view trimmed(std::string_view cell) {
  if (cell.empty() || (isVisibleAscii(cell.front()) && isVisibleAscii(cell.back()))) return cell;
  while (const std::size_t bytes = cell.starts_with('\t') ? 1 : leadingSpace(cell)) cell.remove_prefix(bytes);
  while (const std::size_t bytes = cell.ends_with('\t') ? 1 : spaceAt(cell, true)) cell.remove_suffix(bytes);
  return cell;
}

std::string_view takeLine(std::string_view& lines) {
  const std::string_view line = lines.substr(0, lines.find_first_of("\r\n"));
  lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  return line;
}

std::string lowered(std::string_view cell) {
  std::string result(cell);
  for (char& c : result) c = lower(c);
  return result;
}

bool isOneOf(std::string_view cell, std::string_view choices) {
  for (std::size_t at = 0; at < choices.size(); ++at) {
    std::size_t same = 0;
    while (same < cell.size() && at < choices.size() && choices[at] != '|' && choices[at] == lower(cell[same])) {
      ++same;
      ++at;
    }
    if (same == cell.size() && (at == choices.size() || choices[at] == '|')) return true;
    while (at < choices.size() && choices[at] != '|') ++at;
  }
  return false;
}

std::string inQuotes(std::string_view cell) {
  constexpr std::size_t mostBytes = 40;
  std::size_t length = std::min(cell.size(), mostBytes);
  // Back to the first byte of a letter.
  while (length > 0 && length < cell.size() && (cell[length] & 0xc0) == 0x80) --length;
  std::string shown(cell.substr(0, length));
  std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
  return text("“{}{}”", shown, length < cell.size() ? "…" : "");
}

std::string csvQuoted(std::string_view cell) {
  std::string quoted = "\"";
  for (const char c : cell) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string listed(std::span<const std::string> parts, std::size_t most) {
  if (parts.size() > most) return text("{} and {} more", joined(parts.first(most), ", "), grouped(parts.size() - most));
  if (parts.size() < 2) return joined(parts, "");
  return text("{} and {}", joined(parts.first(parts.size() - 1), ", "), parts.back());
}

} // namespace clusterlab::data
