#include "data/read/steps.hpp"

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "data/size_checks.hpp"

namespace clusterlab::data {
namespace {

constexpr auto nowhere = std::string_view::npos;
/// How many bytes of other text may stand before the data.
constexpr std::size_t longestIntroduction = 2000;

/// What stands in one pair of innermost brackets.
struct Tuple {
  std::string_view name;
  std::string_view inside;
  std::vector<Cell> cells;
};

std::vector<Cell> cellsOf(std::string_view inside) {
  const char separator = inside.contains(';') ? ';' : inside.contains(',') ? ',' : ' ';
  Scanner scanner(inside, {separator, separator == ';' && inside.contains(',') ? ',' : '.', '\''});
  std::vector<Cell> cells;
  for (Record line; scanner.next(line);)
    cells.insert(cells.end(), line.cells.begin(), line.cells.begin() + line.width());
  return cells;
}

/// The "A1" of "…, A1 = (", or the "New York" of a line that starts "New York: (".
std::string_view nameBefore(std::string_view lead, bool startsLine) {
  lead = trimmed(lead);
  // The name's own cell, in a Markdown table or before a quoted cell of CSV.
  for (const std::string_view border : {"|", ",\"", ";\""}) {
    if (lead.ends_with(border)) lead = trimmed(lead.substr(0, lead.size() - border.size()));
  }
  for (const std::string_view call : {"<- c", "<-c", "= c"}) {
    if (lead.ends_with(call)) lead = trimmed(lead.substr(0, lead.size() - call.size())); // A vector in R.
  }
  while (lead.ends_with('=') || lead.ends_with(':')) lead = trimmed(lead.substr(0, lead.size() - 1));
  const std::size_t stop = lead.find_last_of(",;:{[()]|\t\r\n");
  if (stop != nowhere) startsLine = std::string_view("|\r\n").contains(lead[stop]);
  lead = trimmed(lead.substr(stop + 1));
  if (!startsLine || std::ranges::count(lead, ' ') > 1) lead = lead.substr(lead.rfind(' ') + 1);
  if (lead.size() > 2 && (lead.front() == '"' || lead.front() == '\'') && lead.back() == lead.front()) {
    lead = lead.substr(1, lead.size() - 2);
  }
  return lead == "and" || lead == "array" ? "" : lead;
}

/// Counts the numbers that are no part of a word. Many of them mean a table that happens to have brackets in it.
std::size_t looseNumbers(std::string_view between) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < between.size(); ++at) {
    count += isDigit(between[at]) && (at == 0 || std::string_view(" ,;|\t\r\n\"").contains(between[at - 1]));
  }
  return count;
}

std::vector<Tuple> findTuples(std::string_view input) {
  std::vector<Tuple> tuples;
  std::size_t done = 0;
  std::size_t open = nowhere;
  std::size_t loose = 0;
  for (std::size_t at = 0; at < input.size(); ++at) {
    if (tuples.empty() && open == nowhere && at > longestIntroduction) return {};
    if (std::string_view("([{").contains(input[at])) open = at;
    if (open == nowhere || !std::string_view(")]}").contains(input[at])) continue;
    const std::string_view inside = input.substr(open + 1, at - open - 1);
    const std::string_view lead = input.substr(done, open - done);
    open = nowhere;
    std::vector<Cell> cells = cellsOf(inside);
    // A wrong value, as in (2, 1O), must still reach the table, where it is reported.
    const auto numeric = std::ranges::count_if(cells, [](const Cell& cell) { return cell.isNumber(); });
    if (cells.size() < 2 || numeric == 0) continue;
    const std::string_view name = nameBefore(lead, done == 0);
    if (!tuples.empty()) loose += looseNumbers(lead.substr(0, name.empty() ? nowhere : name.data() - lead.data()));
    if (loose > 3 && loose > tuples.size()) return {};
    const bool mayBeMatrix = tuples.size() < cells.size() && cells.size() <= limits::matrixItems;
    if (!mayBeMatrix) checkTableSize(tuples.size() + 1, tuples.empty() ? 1 : cells.size());
    tuples.push_back({name, inside, std::move(cells)});
    done = at + 1;
  }
  loose += looseNumbers(input.substr(done));
  if (tuples.size() == 1) loose += looseNumbers(input.substr(0, tuples[0].inside.data() - input.data()));
  return loose >= tuples.size() && (tuples.size() < 3 || loose > 3) ? std::vector<Tuple>() : tuples;
}

void appendRow(std::string& table, std::span<const Cell> cells) {
  for (const Cell& cell : cells) table += cell.isNumber() ? text("{}\t", cell.number) : text("{}\t", cell.text);
  table.back() = '\n';
}

std::optional<std::string> tuplesAsTable(std::string_view input) {
  const std::vector<Tuple> tuples = findTuples(input);
  if (tuples.empty()) return {};
  const auto named =
      std::ranges::count_if(tuples, [](const Tuple& tuple) { return !tuple.name.empty() && !parseNumber(tuple.name); });
  const bool withNames = tuples.size() > 1 && static_cast<std::size_t>(named) * 2 > tuples.size();
  std::string table;
  for (const Tuple& tuple : tuples) {
    if (withNames) table += text("{}\t", tuple.name);
    appendRow(table, tuple.cells);
  }
  return table;
}

/// Lines that are all like "A: 2, 10" or "A = 2, 10", where the name is not parted from the numbers as they are.
std::optional<std::string> labelledLines(std::string_view input) {
  std::string table;
  while (!input.empty()) {
    const std::string_view line = trimmed(takeLine(input));
    if (line.empty()) continue;
    const std::size_t sign = std::min(line.find(": "), line.find('='));
    if (sign == nowhere || line.find_first_of(",;|\t") < sign) return {};
    const std::vector<Cell> cells = cellsOf(line.substr(sign + 1));
    if (cells.empty() || !cells[0].isNumber()) return {};
    const std::string_view name = trimmed(line.substr(0, sign));
    if (!parseNumber(name)) table += text("{}\t", name);
    appendRow(table, cells);
  }
  return table.empty() ? std::nullopt : std::optional(table);
}

/// Rows that are parted by something other than line ends: "[0 2; 2 0]" as in MATLAB, or "0, 2 / 2, 0".
std::optional<std::string> runOnRows(std::string_view input) {
  input = trimmed(input.substr(0, input.find_last_not_of("; \r\n") + 1));
  const std::size_t open = input.substr(0, 40).find('[');
  const bool bracketed = open != nowhere && input.find(']') == input.size() - 1;
  if (bracketed) input = input.substr(open + 1, input.size() - open - 2);
  if (!bracketed && input.find_first_of("\r\n") != nowhere) return {};
  const std::size_t end = std::min(input.find(';'), input.find(" / "));
  if (end == nowhere || input.starts_with('(')) return {};
  // "1,5; 2,5" is a list with decimal commas.
  const std::string_view first = trimmed(input.substr(0, end));
  if (!first.contains(' ') && std::ranges::count(first, ',') < 2) return {};
  std::string rows(input);
  std::ranges::replace(rows, input[end] == ';' ? ';' : '/', '\n');
  std::ranges::replace(rows, ',', ' ');
  std::string table;
  Scanner scanner(rows, {' '});
  for (Record line; scanner.next(line);) appendRow(table, line.cells);
  return table;
}

/// "Cluster these: 2, 3, 10 and 30."
std::optional<std::string> listInWords(std::string_view input) {
  input = input.substr(0, input.find_last_not_of(". \r\n") + 1);
  if (input.size() > longestIntroduction || input.find_first_of("\r\n") != nowhere) return {};
  input.remove_prefix(input.find(':') + 1);
  const std::size_t conjunction = input.find(" and ");
  if (conjunction == nowhere) return {};
  std::vector<Cell> cells = cellsOf(input.substr(0, conjunction));
  for (const Cell& cell : cellsOf(input.substr(conjunction + 5))) cells.push_back(cell);
  if (cells.empty() || !std::ranges::all_of(cells, &Cell::isNumber)) return {};
  std::string table;
  appendRow(table, cells);
  return table;
}

/// "A 1100" on each line, or "1100, 0111" on one: every digit is a feature. A leading zero shows that they are no
/// amounts.
std::optional<std::string> bitStrings(std::string_view input) {
  if (input.size() > longestIntroduction) return {};
  std::string words(input);
  std::ranges::replace_if(words, [](char c) { return std::string_view(",;:=").contains(c); }, ' ');
  const bool isOneLine = !words.substr(0, words.find_last_not_of(" \r\n")).contains('\n');
  Scanner scanner(words, {' '});
  std::string table;
  std::size_t rows = 0, length = 0;
  bool leadingZero = false;
  for (Record line; scanner.next(line);) {
    for (const Cell& cell : line.cells) {
      const bool isLast = &cell == &line.cells.back();
      if (cell.isWord() && !isLast) {
        table += text("{}\t", cell.text);
        continue;
      }
      if (rows++ == 0) length = cell.text.size();
      if (cell.isBlank() || cell.text.size() != length || cell.text.find_first_not_of("01") != nowhere ||
          !(isLast || isOneLine))
        return {};
      leadingZero |= cell.text[0] == '0';
      for (const char digit : cell.text) table += {digit, '\t'};
      table.back() = '\n';
    }
  }
  return rows > 1 && length > 2 && leadingZero ? std::optional(table) : std::nullopt;
}

/// Keeps the text of the cells, and drops commands such as \hline and \textbf with their braces.
std::string latexAsTable(std::string_view body) {
  std::string table;
  for (std::size_t at = 0; at < body.size(); ++at) {
    const char c = body[at];
    if (c == '\\' && at + 1 < body.size()) {
      const std::size_t start = ++at;
      while (at < body.size() && isLetter(body[at])) ++at;
      const std::string_view command = body.substr(start, at - start);
      if (command == "end") break;
      if (command.empty()) {
        table += body[at] == '\\' ? '\n' : body[at] == ',' ? ' ' : body[at];
      } else {
        at = isOneOf(command, "cline|cmidrule") ? std::min(body.find('}', at), body.size()) : at - 1;
      }
    } else if (c == '%') {
      at = std::min(body.find('\n', at), body.size());
    } else if (!std::string_view("{}$_").contains(c)) {
      table += c == '&' ? '\t' : std::string_view("\t\r\n~").contains(c) ? ' ' : c;
    }
  }
  return table;
}

} // namespace

std::optional<std::string> printedAsTable(std::string_view input) {
  const std::string_view head = input.substr(0, longestIntroduction);
  for (const std::string_view opening : {"\\begin{tabular}", "\\begin{array}", "matrix}"}) {
    std::size_t start = head.contains("\\begin{") ? head.find(opening) : nowhere;
    if (start == nowhere) continue;
    start += opening.size();
    if (opening.starts_with('\\')) start = std::min(input.find('}', start), input.size()); // The columns' alignment.
    return latexAsTable(input.substr(start));
  }
  for (const auto rewrite : {bitStrings, runOnRows, tuplesAsTable, listInWords, labelledLines}) {
    if (std::optional<std::string> table = rewrite(input)) return table;
  }
  return {};
}

} // namespace clusterlab::data
