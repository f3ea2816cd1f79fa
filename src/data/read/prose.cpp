// The questions that an exercise sheet prints under its data.
#include <algorithm>

#include "data/read/printed.hpp"
#include "data/read/steps.hpp"

namespace clusterlab::data {
namespace {

/// Whether the line is a sentence, and could not well be a row. One that `continues` others needs fewer words.
bool isProse(std::string_view line, bool continues) {
  // "(b)", "b)" or "2."
  const std::string_view first = line.substr(0, line.find_first_of(" \t"));
  const bool isItem = first.size() < 6 && (first.ends_with(')') || first.ends_with('.'));
  const bool isRemark = line.starts_with('(') || line.starts_with('[') || (isItem && first.ends_with(')'));
  if (isItem) line = trimmed(line.substr(first.size()));
  if (line.empty() || startsAsComment(line) || line.find_first_of("\t|\"") != nowhere) return false;
  const bool hasStop = std::string_view(".?!:").contains(line.back()) || line.contains(". (");
  std::size_t words = 0;
  bool inBrackets = false, expectsValue = !continues, endsInValue = false, hasEquation = false;
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find(' '));
    line = trimmed(line.substr(word.size()));
    inBrackets |= word.contains('(');
    const std::size_t comma = word.find_first_of(",;");
    const bool isMissingValue = word.size() == 1 && line.empty() && isMissing(word);
    const bool isValue =
        !inBrackets && (isMissingValue || (!word.ends_with('.') && parseNumber(word.substr(0, comma))));
    // Cells are values side by side, or have no space after their separator.
    if ((isValue && expectsValue && !isRemark && !hasEquation) || (!inBrackets && comma < word.size() - 1))
      return false;
    words += word.size() > 1 && isLetter(word[1]) && !isMissing(word);
    expectsValue = isValue || comma != nowhere;
    endsInValue = isValue && !hasEquation;
    hasEquation |= word == "=" && words > 1;
    inBrackets &= !word.contains(')');
  }
  return !endsInValue && words >= (isRemark || (hasStop && continues) ? 1 : hasStop ? 2 : 4);
}

} // namespace

std::string_view withoutClosingProse(std::string_view input, std::vector<Note>& notes) {
  const std::size_t tail = input.size() - std::min(input.size(), 2 * longestIntroduction);
  std::size_t start = nowhere;
  for (std::string_view rest = input.substr(tail); !rest.empty();) {
    const std::size_t at = input.size() - rest.size();
    const std::string_view line = trimmed(takeLine(rest));
    if (!line.empty()) start = isProse(line, start != nowhere) ? std::min(start, at) : nowhere;
  }
  if (start == nowhere) return input;
  const std::size_t numbersAbove = looseNumbers(input.substr(tail, start - tail));
  if (numbersAbove < 3 || numbersAbove <= looseNumbers(input.substr(start))) return input;
  const Scanner scanner(input, {'\t'}, start);
  const std::vector<Record> lines = scanner.sample();
  notes.push_back(skippedNote(scanner, lines, lines.size()));
  return input.substr(0, start);
}

} // namespace clusterlab::data
