#include "data/read/candidate.hpp"

#include <algorithm>
#include <ranges>

#include "core/text.hpp"

namespace clusterlab::data {
namespace {

bool isFiller(std::string_view name) { return !Cell{name}.isWordInMatrix(); }

std::vector<std::string> namesIn(Record line) {
  line.dropBlanks();
  return line.contents();
}

/// The name on a line that has no numbers, without the dashes that may follow it.
std::string nameOn(const Record& line) {
  std::vector<std::string> words = namesIn(line);
  while (words.size() > 1 && isFiller(words.back())) words.pop_back();
  return joined(words, " ");
}

/// The share of the first few rows that have their name in the header.
double namesShared(std::span<const std::string> rowNames, std::span<const std::string> header) {
  constexpr std::size_t mostTried = 20;
  const std::size_t tried = std::min(rowNames.size(), mostTried);
  std::size_t shared = 0;
  for (const std::string& name : rowNames.first(tried)) {
    shared += !name.empty() && std::ranges::contains(header, lowered(name), lowered);
  }
  return tried == 0 ? 0 : static_cast<double>(shared) / tried;
}

void findHeader(Candidate& candidate, std::span<const Record> above) {
  double best = 0;
  for (const Record& line : above) {
    std::vector<std::string> names = namesIn(line);
    if (names.size() < 2 || std::all_of(names.begin() + 1, names.end(), isFiller)) continue;
    const bool fits = names.size() + 1 >= candidate.rows.size() && names.size() <= candidate.rows.size() + 2;
    const double score = (fits ? 1 : 0) + 2 * namesShared(candidate.rowNames, names);
    if (score == 0 || score < best) continue;
    best = score;
    candidate.header = std::move(names);
    candidate.headerAt = line.begin;
  }
}

/// The first values are names if they count up, or if the header has them too.
bool nameRowsByNumber(Candidate& candidate, const GridRow* above) {
  const GridRow& first = candidate.rows[0];
  for (const GridRow& row : candidate.rows) {
    const std::size_t place = candidate.rowNames.size();
    if (row.values.empty() || row.name != first.name) return false;
    const bool inHeader = above && std::ranges::contains(above->values, row.values[0]);
    if (!inHeader && row.values[0] != first.values[0] + place) return false;
    candidate.rowNames.push_back(text("{}", row.values[0]));
  }
  // The last row of an upper triangle can be just its number.
  if (candidate.rows.back().values.size() == 1) {
    candidate.rows = candidate.rows.first(candidate.rows.size() - 1);
    candidate.rowNames.pop_back();
  }
  return !candidate.rows.empty();
}

/// The names in a header that has numbers among them. None if the line could as well be a row.
std::vector<std::string> namesWithNumbers(const GridRow& line, const Candidate& candidate, bool spaced) {
  std::vector<std::string> names = namesIn(line.line);
  if (Record words; spaced && Scanner(line.line.cells[0].text, {' '}).next(words) && words.size() > 1) {
    // The scanner took the names before the first number for one.
    names.erase(names.begin());
    std::ranges::move(words.contents(), std::inserter(names, names.begin()));
  }
  std::vector<double> numbers = line.values;
  std::erase_if(numbers, [](double number) { return std::isnan(number); });
  const std::size_t rows = candidate.rows.size();
  const auto skips = [](double a, double b) { return b != a + 1; };
  if (numbers.size() > 1 && numbers.size() >= rows && numbers.size() <= names.size() && numbers[0] <= 2 &&
      std::ranges::adjacent_find(numbers, skips) == numbers.end()) {
    return {names.end() - numbers.size(), names.end()};
  }
  const bool fits = names.size() >= rows && names.size() <= rows + 2;
  const bool hasWords = !line.bad.empty() || names.size() > line.line.filled();
  const auto isInHeaderOnce = [&](const std::string& name) { return std::ranges::count(names, name) == 1; };
  const bool namesTheRows =
      !candidate.headerAt && candidate.numbered && std::ranges::all_of(candidate.rowNames, isInHeaderOnce);
  return fits && (hasWords || namesTheRows) ? names : std::vector<std::string>();
}

} // namespace

std::optional<Candidate> candidateAt(const Grid& grid, std::size_t skip, bool numbered) {
  Candidate candidate{.rows = std::span(grid.rows).subspan(skip), .numbered = numbered};
  if (numbered && !nameRowsByNumber(candidate, skip > 0 ? &grid.rows[skip - 1] : nullptr)) return {};
  if (!numbered && std::ranges::any_of(candidate.rows, [](const GridRow& row) { return !row.name.empty(); })) {
    for (const GridRow& row : candidate.rows) candidate.rowNames.push_back(row.name);
  }
  findHeader(candidate, grid.above);
  for (const GridRow& row : std::span(grid.rows).first(skip)) {
    if (candidate.headerAt && *candidate.headerAt < row.line.begin && row.line.numbers() < 2) return {};
    std::vector<std::string> names = namesWithNumbers(row, candidate, grid.spaced);
    const bool isTitle = row.line.numbers() < 2 && namesShared(candidate.rowNames, names) < 0.5;
    if (isTitle && (grid.spaced || names.empty())) continue;
    if (names.empty()) return {};
    candidate.header = std::move(names);
    candidate.headerAt = row.line.begin;
  }
  return candidate;
}

bool Candidate::isLabelled() const { return namesShared(rowNames, header) >= 0.5; }

std::vector<std::size_t> Candidate::columnOrder() const {
  const std::size_t size = rowNames.size();
  if (size == 0 || header.size() < size || std::ranges::equal(std::span(header).last(size), rowNames)) return {};
  std::vector<std::string> columns = header;
  if (columns.size() == size + 1)
    std::erase_if(columns, [&](const std::string& name) { return !std::ranges::contains(rowNames, name); });
  if (columns.size() != size) return {};
  std::vector<std::size_t> order;
  for (const std::string& name : rowNames) {
    const std::size_t place = std::ranges::find(columns, name) - columns.begin();
    if (place == size || std::ranges::contains(order, place)) return {};
    order.push_back(place);
  }
  return order;
}

std::optional<std::string> Candidate::extraItem(const Grid& grid, Form form) const {
  const bool first = form == Form::LowerWithoutDiagonal;
  if (numbered) return text("{}", rows[0].values[0] + (first ? -1.0 : rows.size()));
  const std::vector<Record>& lines = first ? grid.above : grid.below;
  const Record* line = lines.empty() ? nullptr : first ? &lines.back() : &lines.front();
  if (line && line->filled() > 0 && (!headerAt || (first && line->begin > headerAt))) return nameOn(*line);
  for (const std::string& name : std::views::reverse(header)) {
    if (!std::ranges::contains(rowNames, name)) return name;
  }
  return {};
}

std::vector<std::string> Candidate::itemNames(const Grid& grid, const Placement& placement) const {
  if (rowNames.empty()) return header.size() == placement.size() ? header : rowNames;
  if (rowNames[0] == "[1,]") return {};
  std::vector<std::string> names = rowNames;
  if (names.size() < placement.size()) {
    const bool first = placement.form == Form::LowerWithoutDiagonal;
    names.insert(first ? names.begin() : names.end(), extraItem(grid, placement.form).value_or(""));
  }
  for (std::size_t item = 0; item < names.size(); ++item) {
    if (names[item].empty()) names[item] = text("{}", item + 1);
  }
  return names;
}

std::vector<Record> Candidate::unusedLines(const Grid& grid, std::span<const std::string> items) const {
  std::vector<Record> lines = grid.above;
  for (const GridRow* row = grid.rows.data(); row != rows.data(); ++row) lines.push_back(row->line);
  lines.insert(lines.end(), grid.below.begin(), grid.below.end());
  std::erase_if(
      lines, [&](const Record& line) { return line.begin == headerAt || std::ranges::contains(items, nameOn(line)); });
  return lines;
}

} // namespace clusterlab::data
