#include "data/read/declarations.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "data/size_checks.hpp"
#include "data/words.hpp"

namespace clusterlab::data {

std::optional<Layout> readArffHeader(std::string_view input) {
  constexpr std::size_t longestComments = 100'000;
  if (!input.substr(0, longestComments).contains('@')) return {};
  Scanner scanner(input, {' ', '.', '\''});
  Record line;
  if (!scanner.next(line) || !lowered(line.cells[0].text.substr(0, 9)).starts_with("@relation")) return {};
  Layout layout{.hasHeader = true};
  std::optional<std::size_t> lastNominal;
  while (scanner.next(line) && !isOneOf(line.cells[0].text, "@data")) {
    const std::string_view declaration = trimmed(scanner.textOf(line));
    if (!isOneOf(declaration.substr(0, 10), "@attribute")) continue;
    const std::size_t brace = declaration.find('{');
    Record parts;
    if (!Scanner(declaration.substr(0, brace).substr(10), scanner.dialect()).next(parts)) continue;
    const bool numeric = parts.cells.size() > 1 && isOneOf(parts.cells[1].text, "numeric|real|integer");
    if (brace != std::string_view::npos) lastNominal = layout.names.size();
    layout.names.push_back(parts.cells[0].content());
    layout.numeric.push_back(numeric);
    layout.roles.push_back(brace == std::string_view::npos ? std::nullopt : std::optional(Role::Ignored));
    checkTableSize(0, layout.names.size());
  }
  if (layout.names.empty()) fail("This ARFF file declares no attributes. It needs an @attribute line for each column.");
  if (lastNominal) layout.roles[*lastNominal] = Role::Class;
  layout.start = line.end;
  if (scanner.next(line) && line.cells[0].text.starts_with('{')) {
    fail("Line {} is in sparse ARFF form. Save the file from Weka as ordinary ARFF or as CSV.", scanner.lineOf(line));
  }
  return layout;
}

std::size_t readOrangeHeader(std::span<const Record> sample, Layout& layout) {
  constexpr std::string_view numericTypes = "c|continuous";
  if (sample.size() < 3 || sample[0].numbers() > 0) return 0;
  const std::vector<Cell>& types = sample[1].cells;
  const auto isType = [&](const Cell& cell) {
    return isOneOf(cell.text, numericTypes) || isOneOf(cell.text, "d|discrete|s|string|t|time") ||
           cell.text.contains(' ');
  };
  const auto isNumericType = [&](const Cell& cell) { return isOneOf(cell.text, numericTypes); };
  const std::size_t width = sample[0].width();
  if (sample[1].width() != width || !std::all_of(types.begin(), types.begin() + width, isType) ||
      std::ranges::none_of(types, isNumericType)) {
    return 0;
  }
  const bool hasFlags = !sample[2].afterGap && sample[2].numbers() == 0;
  for (std::size_t column = 0; column < width; ++column) {
    const std::string_view flag = hasFlags && column < sample[2].cells.size() ? sample[2].cells[column].text : "";
    const bool isText = isOneOf(types[column].text, "s|string");
    std::optional<Role> role;
    if (isOneOf(flag, "c|class")) {
      role = Role::Class;
    } else if (isOneOf(flag, "i|ignore") ||
               (!isText && (isOneOf(flag, "m|meta|w|weight") || !isNumericType(types[column])))) {
      role = Role::Ignored;
    }
    layout.names.push_back(sample[0].cells[column].content());
    layout.roles.push_back(role);
  }
  return hasFlags ? 3 : 2;
}

} // namespace clusterlab::data
