#include "data/read/printed.hpp"

#include <algorithm>
#include <vector>

#include "core/error.hpp"
#include "data/read/steps.hpp"

namespace clusterlab::data {
namespace {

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

std::vector<Cell> cellsOf(std::string_view inside) {
  const char separator = inside.contains(';') ? ';' : inside.contains(',') ? ',' : ' ';
  Scanner scanner(inside, {separator, separator == ';' && inside.contains(',') ? ',' : '.', '\''});
  std::vector<Cell> cells;
  for (Record line; scanner.next(line);)
    cells.insert(cells.end(), line.cells.begin(), line.cells.begin() + line.width());
  return cells;
}

std::size_t looseNumbers(std::string_view between) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < between.size(); ++at) {
    count += isDigit(between[at]) && (at == 0 || std::string_view(" ,;|\t\r\n\"").contains(between[at - 1]));
  }
  return count;
}

void appendRow(std::string& table, std::span<const Cell> cells) {
  for (const Cell& cell : cells) table += cell.isNumber() ? text("{}\t", cell.number) : text("{}\t", cell.text);
  table.back() = '\n';
}

std::optional<std::string> printedAsTable(std::string_view input, std::vector<Note>& notes) {
  const std::string_view head = input.substr(0, longestIntroduction);
  for (const std::string_view opening : {"\\begin{tabular}", "\\begin{array}", "matrix}"}) {
    std::size_t start = head.contains("\\begin{") ? head.find(opening) : nowhere;
    if (start == nowhere) continue;
    start += opening.size();
    if (opening.starts_with('\\')) start = std::min(input.find('}', start), input.size()); // The columns' alignment.
    return latexAsTable(input.substr(start));
  }
  for (const auto rewrite : {bitStrings, runOnRows}) {
    if (std::optional<std::string> table = rewrite(input)) return table;
  }
  if (std::optional<std::string> table = tuplesAsTable(input, notes)) return table;
  if (std::optional<std::string> table = listInWords(input)) return table;
  return labelledLines(input);
}

} // namespace clusterlab::data
