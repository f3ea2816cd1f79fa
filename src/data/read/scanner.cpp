#include "data/read/scanner.hpp"

#include <algorithm>
#include <functional>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "data/csv_writer.hpp"

namespace clusterlab::data {
namespace {

/// Room for the widest table, and for empty cells after it.
constexpr std::size_t mostCells = 2 * limits::columns;

/// The records of a sample. Split at the wrong separator, a wide one is a single cell, so bytes are limited too.
constexpr std::size_t usualSample = 100;
constexpr std::size_t leastSample = 8;
constexpr std::size_t sampleBytes = 10 * sampleCells;

constexpr bool isLineEnd(char c) { return c == '\n' || c == '\r'; }

/// A rule of a Markdown or ASCII table, or the fence of a code block.
bool isRuled(std::string_view line) {
  if (line.starts_with("```")) return true;
  return line.find_first_not_of("-=_+|: \t") == std::string_view::npos &&
         (line.contains("--") || line.contains("==") || line.contains("__") || line.contains("-|"));
}

/// "#1, 2, 3" and "#N/A, 2, 3" may be data; "# 1, 2, 3" and "#note" are not.
bool isComment(const Record& record, std::string_view line, const Dialect& dialect) {
  if (!record.hasCommentMark()) return false;
  if (record.size() == dialect.namedWidth && record.numbers() == dialect.namedNumbers && dialect.separator != ' ')
    return false;
  line = trimmed(line);
  return record.numbers() == 0 || line.size() < 2 || line[0] != '#' || line[1] == ' ' || line[1] == '\t' ||
         line[1] == '#';
}

/// A quotation mark inside quotes is doubled, or in ARFF's single quotes follows a backslash.
bool escapesQuote(std::string_view text, std::size_t at, char quote) {
  return (text[at] == quote || (quote == '\'' && text[at] == '\\')) && at + 1 < text.size() && text[at + 1] == quote;
}

/// The decimal mark of a cell without quotes, which cannot be the separator.
char plainMark(const Dialect& dialect) { return dialect.decimalMark == dialect.separator ? '\0' : dialect.decimalMark; }

/// Like readFloat, for text that ends in a line end, and without codes such as "007". It is twice as quick for a number
/// of up to 15 digits: those and the power of ten are exact doubles, so their quotient is correctly rounded.
const char* readDecimal(const char* first, const char* end, char mark, double& number) {
  constexpr std::ptrdiff_t exactDigits = 15;
  static constexpr double powers[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
  const bool negative = *first == '-';
  const char* start = first + negative;
  const char* at = start;
  std::uint64_t digits = 0;
  for (; isDigit(*at); ++at) digits = digits * 10 + (*at - '0');
  const std::ptrdiff_t whole = at - start;
  if (whole == 0 || whole > exactDigits || ((whole > 1) & (*start == '0'))) return first;
  std::ptrdiff_t decimals = 0;
  if (*at == mark) {
    for (++at; isDigit(*at) && whole + decimals < exactDigits; ++at, ++decimals) digits = digits * 10 + (*at - '0');
    if (decimals == 0) return first;
  }
  if (*at >= '0' && (isDigit(*at) || *at == 'e' || *at == 'E')) return readFloat(first, end, mark, number);
  number = static_cast<double>(static_cast<std::int64_t>(digits)) / powers[decimals] * (1 - 2 * negative);
  return at;
}

/// Hand-made files mix the marks, and "1,5" can mean only one thing.
double numberIn(std::string_view cell, const Dialect& dialect) {
  constexpr std::size_t longestNumber = 500;
  if (cell.empty() || isLetter(cell.front()) || cell.size() > longestNumber) return noNumber;
  if (const auto number = parseNumber(cell, dialect.decimalMark)) return *number;
  return parseNumber(cell, dialect.decimalMark == '.' ? ',' : '.').value_or(noNumber);
}

} // namespace

bool Cell::isCode() const {
  const bool suspect = (text.size() > 1 && text[0] == '0' && isDigit(text[1])) || std::abs(number) >= 1e15;
  return suspect && std::ranges::all_of(text, isDigit);
}

std::string Cell::content() const {
  // The apostrophe that CsvWriter puts before a formula is no part of the text.
  const std::string_view shown = text.substr(text.starts_with('\'') && looksLikeFormula(text.substr(1)) ? 1 : 0);
  if (quote == 0 || !shown.contains(quote)) return std::string(shown);
  std::string plain;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    at += escapesQuote(shown, at, quote);
    plain += shown[at];
  }
  return plain;
}

std::size_t Record::width() const {
  return std::find_if(cells.rbegin(), cells.rend(), std::mem_fn(&Cell::isFilled)).base() - cells.begin();
}

std::size_t Record::filled() const { return std::ranges::count_if(cells, &Cell::isFilled); }

std::size_t Record::numbers() const { return std::ranges::count_if(cells, &Cell::isNumber); }

std::vector<std::string> Record::contents(std::size_t most) const {
  std::vector<std::string> all(std::min(most, cells.size()));
  std::ranges::transform(std::span(cells).first(all.size()), all.begin(), &Cell::content);
  return all;
}

bool Record::hasCommentMark() const { return !cells.empty() && cells[0].quote == 0 && startsAsComment(cells[0].text); }

void Record::dropBlanks() { std::erase_if(cells, std::mem_fn(&Cell::isBlank)); }

std::size_t lineAt(std::string_view input, std::size_t offset) {
  std::size_t line = 1;
  for (std::size_t at = 0; at < offset; ++at)
    line += input[at] == '\r' || (input[at] == '\n' && (at == 0 || input[at - 1] != '\r'));
  return line;
}

std::vector<Record> withNumbers(std::span<const Record> records) {
  std::vector<Record> kept;
  std::ranges::copy_if(records, std::back_inserter(kept), &Record::numbers);
  return kept;
}

std::size_t countCells(std::span<const Record> records, std::size_t column, bool (Cell::*isSuch)() const) {
  return std::ranges::count_if(
      records, [&](const Record& record) { return column < record.size() && (record.cells[column].*isSuch)(); });
}

bool Scanner::next(Record& record) {
  record.afterGap = false;
  while (at_ < input_.size()) {
    readLine(record);
    if (!record.cells.empty() && record.cells[0].isNumber() && isDigit(record.cells[0].text.front())) return true;
    if (record.width() == 0) {
      record.afterGap = true;
    } else if (isComment(record, textOf(record), dialect_)) {
      commentedRows_ += record.numbers() > 0;
    } else if (!isRuled(textOf(record))) {
      if (dialect_.separator == ' ') joinLeadingWords(record);
      return true;
    }
    if (++skippedLines_ > 2 * limits::rows) {
      fail("The text has more than {} empty lines and comments. Remove them.", grouped(2 * limits::rows));
    }
  }
  return false;
}

[[gnu::flatten]] std::size_t Scanner::takeNumberRows(std::span<Column> columns, std::size_t most) {
  const char mark = plainMark(dialect_);
  const char separator = dialect_.separator;
  const char* at = input_.data() + at_;
  // With a line end to stop at, no step needs to look for the end of the text.
  const char* end = input_.data() + afterLastLineEnd_;
  std::size_t rows = 0;
  for (; rows < most && at < end; ++rows) {
    const char* line = at;
    for (Column& column : columns) {
      double number = 0;
      const char* stop = readDecimal(at, end, mark, number);
      if (stop == at || !(&column == &columns.back() ? isLineEnd(*stop) : *stop == separator)) {
        for (Column* taken = columns.data(); taken != &column; ++taken) taken->numbers.pop_back();
        at_ = line - input_.data();
        return rows;
      }
      column.numbers.push_back(number);
      at = stop + 1;
    }
    at += at < end && at[-1] == '\r' && *at == '\n';
  }
  at_ = at - input_.data();
  return rows;
}

std::size_t Scanner::countRows(std::size_t most) const {
  Scanner ahead = *this;
  std::size_t rows = 0;
  // Looking for each kind of line end by itself is far quicker than looking for either.
  std::size_t nextFeed = input_.find('\n', at_);
  std::size_t nextReturn = input_.find('\r', at_);
  for (Record record; rows < most;) {
    if (nextFeed < ahead.at_) nextFeed = input_.find('\n', ahead.at_);
    if (nextReturn < ahead.at_) nextReturn = input_.find('\r', ahead.at_);
    const std::size_t end = std::min(nextFeed, nextReturn);
    if (end != std::string_view::npos && ahead.isPlainRow(end)) {
      ahead.at_ = end + (nextFeed == end + 1 ? 2 : 1);
      ++rows;
    } else if (ahead.next(record)) {
      rows += record.numbers() > 0 && !record.hasCommentMark();
    } else {
      break;
    }
  }
  return rows;
}

// Whether the line up to `end` is no comment, closes its quotes and has a plain number in a cell.
bool Scanner::isPlainRow(std::size_t end) const {
  const std::string_view line = input_.substr(at_, end - at_);
  if (startsAsComment(trimmed(line)) || (line.contains('"') && std::ranges::count(line, '"') % 2 != 0)) return false;
  bool inQuotes = false;
  for (std::size_t at = at_; at < end; inQuotes ^= input_[at++] == '"') {
    if (inQuotes || (at > at_ && input_[at - 1] != dialect_.separator)) continue;
    const bool quoted = input_[at] == '"';
    const char* first = &input_[at] + (quoted || input_[at] == ' ');
    double number = 0;
    const char* last = readDecimal(first, &input_[end], plainMark(dialect_), number);
    if (last == first || (quoted && *last != '"')) continue;
    const std::size_t after = last - input_.data();
    if (endsCell(after + quoted) || (*last == ' ' && endsCell(after + 1))) return true;
  }
  return false;
}

std::vector<Record> Scanner::sample() const {
  std::vector<Record> records;
  Scanner ahead = *this;
  Record record;
  for (std::size_t cells = 0; records.size() < usualSample && ahead.next(record);) {
    cells += record.cells.size();
    records.push_back(record);
    if ((cells >= sampleCells || ahead.at_ - at_ >= sampleBytes) && records.size() >= leastSample) break;
  }
  return records;
}

void Scanner::readLine(Record& record) {
  record.cells.clear();
  record.begin = at_;
  while (true) {
    if (at_ < input_.size() && !isDigit(input_[at_]) && !isLetter(input_[at_])) skipSpaces();
    if (dialect_.separator == ' ' && endsLine(at_)) break;
    Cell& cell = record.cells.emplace_back();
    const bool isWord = at_ < input_.size() && isLetter(input_[at_]);
    if (isWord || (!readPlainNumber(cell) && !readQuoted(cell))) readBare(cell);
    if (endsLine(at_)) break;
    if (record.cells.size() == mostCells) {
      fail("Line {} has more than {} cells. The limits are {} columns for a table and {} items for a matrix.",
           lineOf(record), grouped(mostCells), grouped(limits::columns), grouped(limits::matrixItems));
    }
    if (input_[at_] == dialect_.separator) ++at_;
  }
  record.end = at_;

  if (at_ < input_.size() && input_[at_] == '\r') ++at_;
  if (at_ < input_.size() && input_[at_] == '\n') ++at_;
}

bool Scanner::endsCell(std::size_t at) const {
  if (endsLine(at) || input_[at] == dialect_.separator) return true;
  return dialect_.separator == ' ' && (input_[at] == '\t' || leadingSpace(input_.substr(at)) > 0);
}

bool Scanner::readPlainNumber(Cell& cell) {
  const char* first = input_.data() + at_;
  if (at_ == input_.size() || (!isDigit(*first) && *first != '-')) return false;
  double number = 0;
  const char* end = input_.data() + input_.size();
  const char* last = at_ < afterLastLineEnd_ ? readDecimal(first, end, plainMark(dialect_), number) : first;
  if (last == first) last = readFloat(first, end, plainMark(dialect_), number);
  const auto length = static_cast<std::size_t>(last - first);
  if (length == 0 || !endsCell(at_ + length)) return false;
  cell = {{first, length}, number};
  at_ += length;
  return true;
}

// A quotation mark that is not closed at the end of a cell is ordinary text, as in: "Big" Joe.
bool Scanner::readQuoted(Cell& cell) {
  if (at_ == input_.size() || (input_[at_] != dialect_.quote && input_[at_] != '"')) return false;
  const char quote = input_[at_];
  const std::size_t open = at_;
  std::size_t close = open + 1;
  for (const std::string_view input = input_; close < input.size(); ++close) {
    if (input[close] != quote && input[close] != '\\') continue;
    if (escapesQuote(input, close, quote))
      ++close;
    else if (input[close] == quote)
      break;
  }
  if (close == input_.size()) return false;
  at_ = close + 1;
  if (dialect_.separator != ' ') skipSpaces();
  if (!endsCell(at_)) {
    at_ = open;
    return false;
  }
  const std::string_view inside = trimmed(input_.substr(open + 1, close - open - 1));
  cell = {inside, numberIn(inside, dialect_), quote};
  return true;
}

void Scanner::readBare(Cell& cell) {
  const std::size_t first = at_;
  std::size_t at = at_;
  const std::string_view input = input_;
  for (const char separator = dialect_.separator; at < input.size(); ++at) {
    const char byte = input[at];
    if (byte == separator) break;
    // Nearly every other byte is one that can end no cell.
    if ((byte <= ' ' || byte > '~') && endsCell(at)) break;
  }
  at_ = at;
  cell.text = trimmed({input_.data() + first, at - first});
  if (cell.isFilled() && !isLetter(cell.text.front())) cell.number = numberIn(cell.text, dialect_);
}

void Scanner::skipSpaces() {
  while (at_ < input_.size()) {
    const std::size_t bytes = input_[at_] == '\t' ? dialect_.separator != '\t' : leadingSpace(input_.substr(at_));
    if (bytes == 0) return;
    at_ += bytes;
  }
}

// In "New York 40.7 74.0" the words before the first number are one name. A wider gap still parts two columns.
void Scanner::joinLeadingWords(Record& record) const {
  std::vector<Cell>& cells = record.cells;
  if (record.numbers() == 0) return;
  std::size_t words = 1;
  const auto isBareWord = [](const Cell& cell) {
    return cell.quote == 0 && cell.isWord() && cell.text != "x" && cell.text != "×";
  };
  while (isBareWord(cells[words - 1]) && isBareWord(cells[words]) && !isDigit(cells[words].text.front()) &&
         cells[words].text.data() == cells[words - 1].end() + 1) {
    ++words;
  }
  if (words > 1) cells[0].extendTo(cells[words - 1]);
  cells.erase(cells.begin() + 1, cells.begin() + words);
}

} // namespace clusterlab::data
