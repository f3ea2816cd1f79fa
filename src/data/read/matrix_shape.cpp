#include "data/read/matrix_shape.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "data/matrix.hpp"
#include "data/read/layout.hpp"
#include "data/read/placement.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

/// The rows that may be a matrix, with the names around them.
struct Candidate {
  std::span<const GridRow> rows;
  /// The first value of each row is its item's number.
  bool numbered = false;
  std::vector<std::string> rowNames;
  std::vector<std::string> header;
  /// Where the header is in the text.
  std::optional<std::size_t> headerAt;
};

std::vector<std::string> namesIn(const Record& line) {
  std::vector<std::string> names;
  for (const Cell& cell : line.cells) {
    if (!cell.isBlank()) names.push_back(cell.content());
  }
  return names;
}

bool contains(std::span<const std::string> names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

/// How many of the first few rows have their name in the header, as a share.
double namesShared(std::span<const std::string> rowNames, std::span<const std::string> header) {
  std::size_t shared = 0;
  const std::size_t tried = std::min<std::size_t>(rowNames.size(), 20);
  for (const std::string& name : rowNames.first(tried)) {
    shared += std::ranges::any_of(header, [&](const std::string& other) {
      return other.size() == name.size() && lowered(other) == lowered(name);
    });
  }
  return tried == 0 ? 0 : static_cast<double>(shared) / tried;
}

void findHeader(Candidate& candidate, std::span<const Record> above) {
  double best = 0;
  for (const Record& line : above) {
    std::vector<std::string> names = namesIn(line);
    const bool fits = names.size() + 1 >= candidate.rows.size() && names.size() <= candidate.rows.size() + 2;
    const double score = (fits ? 1 : 0) + 2 * namesShared(candidate.rowNames, names);
    if (names.size() < 2 || line.filled() < 2 || score == 0 || score < best) continue;
    if (std::ranges::none_of(std::span(line.cells).subspan(1),
                             [](const Cell& cell) { return cell.isWord() || cell.isNumber(); }))
      continue;
    best = score;
    candidate.header = std::move(names);
    candidate.headerAt = line.begin;
  }
}

std::vector<double> numbersOf(const GridRow& row) {
  std::vector<double> numbers = row.values;
  std::erase_if(numbers, [](double number) { return std::isnan(number); });
  return numbers;
}

/// The rows after the first `skip`, or nothing if those skipped look like part of the data.
std::optional<Candidate> candidateAt(const Grid& grid, std::size_t skip, bool numbered) {
  Candidate candidate{.rows = std::span(grid.rows).subspan(skip), .numbered = numbered};
  for (const GridRow& row : candidate.rows) {
    if (!numbered) {
      if (!row.name.empty() || !candidate.rows[0].name.empty()) candidate.rowNames.push_back(row.name);
      continue;
    }
    const double expected =
        candidate.rowNames.size() + (candidate.rows[0].values.empty() ? 0 : candidate.rows[0].values[0]);
    if (row.values.empty() || row.values[0] != expected || !row.name.empty()) return {};
    candidate.rowNames.push_back(text("{}", expected));
  }
  if (candidate.rowNames.size() != candidate.rows.size()) candidate.rowNames.clear();
  findHeader(candidate, grid.above);
  for (std::size_t at = 0; at < skip; ++at) {
    const GridRow& row = grid.rows[at];
    const std::vector<double> numbers = numbersOf(row);
    const bool numberedHeader = at + 1 == skip && numbers.size() > 1 && numbers.size() + 2 >= candidate.rows.size() &&
                                numbers[0] <= 2 && numbers.back() == numbers[0] + numbers.size() - 1 &&
                                std::ranges::is_sorted(numbers);
    if (numberedHeader) {
      candidate.header.clear();
      for (const double number : numbers) candidate.header.push_back(text("{}", number));
      candidate.headerAt = row.line.begin;
    } else if (numbers.size() > 1 || (candidate.headerAt && *candidate.headerAt < row.line.begin)) {
      return {};
    }
  }
  // The last row of an upper triangle, or the first of a lower one, can be just its number.
  while (numbered && !candidate.rows.empty() && candidate.rows.back().values.size() == 1) {
    candidate.rows = candidate.rows.first(candidate.rows.size() - 1);
    candidate.rowNames.pop_back();
  }
  return candidate.rows.empty() ? std::nullopt : std::optional(std::move(candidate));
}

/// The name of the item that a triangle without a diagonal has no row of numbers for.
std::string missingName(const Candidate& candidate, const Grid& grid, bool first) {
  const std::vector<Record>& lines = first ? grid.above : grid.below;
  const Record* line = lines.empty() ? nullptr : first ? &lines.back() : &lines.front();
  if (candidate.numbered) return text("{}", candidate.rows[0].values[0] + (first ? -1.0 : candidate.rows.size()));
  if (line && line->begin != candidate.headerAt && line->filled() > 0) {
    std::vector<std::string> words = namesIn(*line);
    while (words.size() > 1 && (isMissing(words.back()) || isOneOf(words.back(), "x"))) words.pop_back();
    std::string name = joined(words, " ");
    if (candidate.header.empty() || contains(candidate.header, words[0]) || candidate.headerAt < line->begin)
      return name;
  }
  for (std::size_t at = candidate.header.size(); at-- > 0;) {
    if (!contains(candidate.rowNames, candidate.header[at])) return candidate.header[at];
  }
  return first ? "1" : text("{}", candidate.rows.size() + 1);
}

std::vector<std::string> itemNames(const Candidate& candidate, const Grid& grid, const Placement& placement) {
  std::vector<std::string> names = candidate.rowNames;
  if (names.empty()) return candidate.header.size() == placement.size() ? candidate.header : names;
  if (names[0].starts_with("[1,]")) return {};
  if (names.size() < placement.size()) {
    const bool first = placement.form == Form::LowerWithoutDiagonal;
    names.insert(first ? names.begin() : names.end(), missingName(candidate, grid, first));
  }
  for (std::size_t item = 0; item < names.size(); ++item) {
    if (names[item].empty()) names[item] = text("{}", item + 1);
  }
  return names;
}

/// Where each item's column is, if the header lists the rows' names in another order.
std::vector<std::size_t> columnOrder(const Candidate& candidate) {
  const std::size_t size = candidate.rowNames.size();
  if (size == 0 || candidate.header.size() < size) return {};
  std::vector<std::string> header = candidate.header;
  if (header.size() == size + 1)
    std::erase_if(header, [&](const std::string& name) { return !contains(candidate.rowNames, name); });
  if (header.size() != size || header == candidate.rowNames) return {};
  std::vector<std::size_t> order;
  std::vector<bool> used(size);
  for (const std::string& name : candidate.rowNames) {
    const std::size_t place = std::ranges::find(header, name) - header.begin();
    if (place == size || used[place]) return {};
    used[place] = true;
    order.push_back(place);
  }
  return order;
}

/// The kind of matrix that the numbers are, even if with mistakes, or Points.
Kind recognise(const Candidate& candidate, const Placement& placement, const Evidence& evidence) {
  const std::size_t size = placement.size();
  const bool labelled = namesShared(candidate.rowNames, candidate.header) >= 0.5 && !(candidate.numbered && size < 3);
  const bool otherHeader = !labelled && !candidate.header.empty();
  if (size < (labelled ? 2 : 3) || evidence.absent * 5 > pairCount(size)) return Kind::Points;
  const bool triangle = evidence.isTriangle();
  const bool mostlySymmetric = evidence.agreeing >= evidence.differing;
  if (placement.form == Form::SquareWithoutDiagonal)
    return labelled && !candidate.numbered && evidence.differing == 0 ? Kind::Distances : Kind::Points;
  if (placement.form == Form::LowerWithoutDiagonal || placement.form == Form::UpperWithoutDiagonal) {
    return size > 3 || (!otherHeader && evidence.absent == 0) ? Kind::Distances : Kind::Points;
  }
  if (evidence.diagonalCells == 0) return mostlySymmetric || labelled ? Kind::Distances : Kind::Points;
  if (evidence.diagonalZeros * 3 >= size * 2) {
    const bool exact = evidence.diagonalZeros == size;
    const bool plausible = size > 4
                               ? exact || mostlySymmetric
                               : exact && (evidence.differing == 0 || (!otherHeader && (mostlySymmetric || size > 3)));
    return (labelled || triangle || plausible) && evidence.greatest > 0 ? Kind::Distances : Kind::Points;
  }
  const bool topped = evidence.constantDiagonal > 0 && evidence.greatest <= evidence.constantDiagonal &&
                      evidence.least < evidence.constantDiagonal;
  if (topped && (labelled || (mostlySymmetric && (evidence.constantDiagonal == 1 || (!triangle && size > 3)))))
    return Kind::Similarities;
  return labelled && !candidate.numbered &&
                 (triangle
                      ? namesShared(candidate.rowNames, candidate.header) == 1 && candidate.header.size() >= size &&
                            contains(candidate.header, candidate.rowNames.back()) &&
                            contains(candidate.header, candidate.rowNames.front())
                      : mostlySymmetric)
             ? Kind::Distances
             : Kind::Points;
}

void noteSkipped(Dataset& matrix, const Scanner& scanner, const Grid& grid, const Candidate& candidate) {
  std::vector<Record> skipped;
  const auto consider = [&](const Record& line) {
    const std::string_view content = trimmed(scanner.textOf(line));
    const bool names = content.starts_with(matrix.items.front()) || content.starts_with(matrix.items.back()) ||
                       (line.filled() > 0 && contains(matrix.items, namesIn(line)[0]));
    if (line.begin != candidate.headerAt && !names) skipped.push_back(line);
  };
  for (const Record& line : grid.above) consider(line);
  for (const GridRow* row = grid.rows.data(); row != candidate.rows.data(); ++row) consider(row->line);
  for (const Record& line : grid.below) consider(line);
  if (!skipped.empty()) matrix.origin.notes.push_back(skippedNote(scanner, skipped, skipped.size()));
}

Dataset build(const Scanner& scanner, const Grid& grid, const Candidate& candidate, const Placement& placement,
              const Evidence& evidence, Kind kind) {
  std::vector<std::string> items = itemNames(candidate, grid, placement);
  for (const GridRow& row : candidate.rows) {
    if (row.bad.empty()) continue;
    fail("Line {}, value {}: {} is not a finite number. Every cell of a matrix needs one.", scanner.lineOf(row.line),
         row.badPlace + (candidate.numbered ? 0 : 1), inQuotes(row.bad));
  }
  const bool triangle = evidence.isTriangle();
  if (triangle && evidence.diagonalCells != 0 && evidence.diagonalCells != placement.size()) {
    std::size_t item = 0;
    while (!std::isnan(placement.at(item, item))) ++item;
    fail("Line {} is too short for its place in the triangle. Give it a value for each item, and one for the diagonal.",
         scanner.lineOf(candidate.rows[item].line));
  }
  const double unit = kind == Kind::Similarities && evidence.constantDiagonal > 0 ? evidence.constantDiagonal : 1;
  const auto cell = [&](std::size_t row, std::size_t column) { return placement.at(row, column) / unit; };
  DistanceMatrix values = condense(placement.size(), cell, kind, items);
  Dataset matrix = fromMatrix(std::move(values), std::move(items), kind);
  matrix.origin.chosen.header = candidate.headerAt.has_value();
  std::vector<std::string>& notes = matrix.origin.notes;
  if (triangle) notes.emplace_back("One triangle was given, and the other mirrors it.");
  if (!triangle && evidence.single > 0)
    notes.push_back(text("Took {} from the other side of the diagonal.", counted(evidence.single, "missing value")));
  if (unit != 1) notes.push_back(text("The similarities were divided by their diagonal, {}.", unit));
  noteSkipped(matrix, scanner, grid, candidate);
  return matrix;
}

/// Tries each way to place the rows. If `insist`, any in which they fit will do.
std::optional<Dataset> tryForms(const Scanner& scanner, const Grid& grid, const Candidate& candidate,
                                std::optional<Kind> wanted, bool insist) {
  for (const Form form : {Form::FromTheLeft, Form::FromTheRight, Form::LowerWithoutDiagonal, Form::UpperWithoutDiagonal,
                          Form::SquareWithoutDiagonal}) {
    Placement placement{candidate.rows, form, candidate.numbered ? 1U : 0U};
    if (!placement.fits()) continue;
    if (form == Form::FromTheLeft) placement.columnOrder = columnOrder(candidate);
    const Evidence evidence = placement.weigh();
    const Kind kind = recognise(candidate, placement, evidence);
    const bool triangle = evidence.isTriangle();
    const bool willDo =
        insist && evidence.absent == 0 &&
        (form == Form::FromTheLeft ? !triangle || evidence.constantDiagonal == 1 || evidence.diagonalZeros > 0
                                   : form != Form::FromTheRight && evidence.differing == 0);
    if (kind != Kind::Points || willDo)
      return build(scanner, grid, candidate, placement, evidence, wanted.value_or(kind));
  }
  return {};
}

} // namespace

std::optional<Dataset> readMatrix(const Scanner& scanner, const ReadOptions& options, const Context& context) {
  const std::optional<Grid> grid = readGrid(scanner, context);
  for (const bool insist : {false, true}) {
    for (std::size_t skip = 0; grid && skip < std::min<std::size_t>(grid->rows.size(), 8) && (!insist || options.kind);
         ++skip) {
      for (const bool numbered : {false, true}) {
        const std::optional<Candidate> candidate = candidateAt(*grid, skip, numbered);
        if (!candidate) continue;
        if (auto matrix = tryForms(scanner, *grid, *candidate, options.kind, insist)) return matrix;
      }
    }
  }
  if (!options.kind) return {};
  const std::string shape = grid && !grid->rows.empty()
                                ? text("{} of numbers, the last with {}", counted(grid->rows.size(), "row"),
                                       counted(grid->rows.back().values.size(), "value"))
                                : "no such shape";
  fail(
      "A matrix of {} must be a square or a triangle, with one row for each item, but this data has {}. Read it as "
      "points.",
      nameOf(*options.kind), shape);
}

} // namespace clusterlab::data
