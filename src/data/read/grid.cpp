#include "data/read/grid.hpp"

#include <algorithm>
#include <utility>

#include "data/read/table_steps.hpp"
#include "data/size_checks.hpp"

namespace clusterlab::data {
namespace {

/// How many rows of numbers a matrix may have beyond its items: titles, and a numbered header.
constexpr std::size_t spareRows = 10;
/// How many lines without numbers it may have above it, or below.
constexpr std::size_t mostTextLines = 100;
/// Rows longer than this are counted before they are read.
constexpr std::size_t longRow = 1'000;

enum class Content : std::uint8_t { Values, Names, Nothing };

/// What each column is for. Any beyond these hold values.
std::vector<Content> contentsOf(std::span<const Record> sample, bool spaced) {
  const std::vector<Record> rows = withNumbers(sample);
  std::vector<Content> contents;
  if (rows.empty()) return contents;
  contents.resize(std::ranges::max_element(rows, {}, &Record::size)->size(), Content::Values);
  bool leading = true, named = false;
  for (std::size_t column = 0; column < contents.size(); ++column) {
    const std::size_t numbers = countCells(rows, column, &Cell::isNumber);
    const std::size_t words = countCells(rows, column, column == 0 ? &Cell::isWord : &Cell::isWordInMatrix);
    // Some names can be digits, as in A, B, 1, 2.
    const bool mixedNames =
        leading && (rows[0].cells[0].isBlank() ? words > 0 : words >= 2 && words * 4 >= rows.size());
    leading = leading && countCells(rows, column, &Cell::isFilled) == 0;
    if (leading) contents[column] = Content::Nothing;
    if (mixedNames || (words > numbers && words * 2 >= rows.size()))
      contents[column] = std::exchange(named, true) ? Content::Nothing : Content::Names;
    if (spaced) break; // Without separators, the rows of a triangle do not line up.
  }
  return contents;
}

GridRow rowOf(const Record& record, std::span<const Content> contents) {
  GridRow row{.line = {.begin = record.begin, .end = record.end}};
  row.values.reserve(record.cells.size());
  for (std::size_t column = 0; column < record.cells.size(); ++column) {
    const Cell& cell = record.cells[column];
    const Content content = column < contents.size() ? contents[column] : Content::Values;
    if (content == Content::Names) row.name = cell.content();
    if (content != Content::Values) continue;
    if (row.bad.empty() && cell.isWordInMatrix()) {
      row.bad = cell.content();
      row.badPlace = row.values.size();
    }
    row.values.push_back(cell.number);
  }
  const std::size_t least = row.bad.empty() ? 0 : row.badPlace + 1;
  while (row.values.size() > least && std::isnan(row.values.back())) row.values.pop_back();
  return row;
}

/// PHYLIP starts with the number of items, and wraps long rows onto lines without a name.
bool isPhylip(std::span<const Record> sample) {
  return sample.size() > 2 && sample[0].width() == 1 && sample[0].cells[0].number >= 2 &&
         !sample[1].cells[0].isNumber() && !sample[1].cells[0].isBlank();
}

/// Titles can have a number in them.
bool mayBeTitle(const GridRow& row) {
  return !row.bad.empty() || std::ranges::count_if(row.values, [](double value) { return !std::isnan(value); }) <= 1;
}

/// Whether there are about as many rows as a matrix would have. Fails if that matrix would be past the limit.
bool mayBeMatrix(std::span<const GridRow> rows, std::size_t longest, const Scanner& rest) {
  const std::size_t toCome = rest.countRows(limits::rows);
  const std::size_t count = rows.size() + toCome;
  const bool isLowerTriangle = longest <= rows.size() + spareRows;
  if (isLowerTriangle) longest += toCome;
  if (count > longest + spareRows || count + spareRows < longest) return false;
  const std::vector<double>& last = rows.back().values;
  const std::vector<double>& before = rows[rows.size() - 2].values;
  const bool mayBeNumbered = last.empty() || before.empty() || last[0] == before[0] + 1;
  checkMatrixSize(mayBeNumbered ? longest - 1 : longest);
  return true;
}

} // namespace

std::optional<Grid> readGrid(Scanner scanner, const Context& context) {
  const std::vector<Record> sample = scanner.sample();
  const bool spaced = scanner.dialect().separator == ' ';
  const bool phylip = spaced && isPhylip(sample);
  const std::vector<Content> contents = phylip ? std::vector{Content::Names} : contentsOf(sample, spaced);
  Grid grid{.spaced = spaced};
  Record record;
  if (phylip) scanner.next(record);
  const double promised = phylip ? record.cells[0].number : 0;
  std::size_t longest = 0;
  bool checked = false;
  while (scanner.next(record)) {
    if (record.numbers() == 0 || isTotalsLabel(record.cells[0].text)) {
      std::vector<Record>& lines = grid.rows.empty() ? grid.above : grid.below;
      if (lines.size() == mostTextLines) return {};
      lines.push_back(record);
      continue;
    }
    // The text after a title is the header.
    if (!grid.below.empty() && grid.rows.size() < spareRows && std::ranges::all_of(grid.rows, mayBeTitle)) {
      for (const GridRow& row : grid.rows) grid.above.push_back(row.line);
      grid.above.insert(grid.above.end(), grid.below.begin(), grid.below.end());
      grid.rows.clear();
      grid.below.clear();
    }
    if (phylip && !grid.rows.empty() && record.cells[0].isNumber() && grid.rows.back().values.size() < promised) {
      for (const Cell& cell : record.cells) grid.rows.back().values.push_back(cell.number);
    } else {
      grid.rows.push_back(rowOf(record, contents));
      if (grid.rows.size() <= startsTried) grid.rows.back().line = record;
    }
    longest = std::max(longest, grid.rows.back().values.size());
    if (grid.rows.size() > longest + spareRows) return {};
    // A wide table can be told from a matrix by counting its lines, which saves reading most of them twice.
    const std::size_t tooMany = longest + spareRows;
    if (grid.rows.size() == 2 * spareRows && longest > 10 * spareRows && longest <= longRow && !phylip &&
        scanner.countRows(tooMany) == tooMany)
      return {};
    if (longest <= longRow) continue;
    if (grid.rows.size() > spareRows && !std::exchange(checked, true)) {
      // PHYLIP's lines are not rows, since it wraps them.
      if (phylip) checkMatrixSize(std::min<double>(promised, UINT32_MAX));
      if (!phylip && !mayBeMatrix(grid.rows, longest, scanner)) return {};
    }
    context.progress(static_cast<double>(record.end) / scanner.input().size());
  }
  return grid;
}

} // namespace clusterlab::data
