#pragma once

#include <cmath>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "data/dataset.hpp"
#include "data/number.hpp"
#include "data/words.hpp"

namespace clusterlab::data {

/// About how many cells the reader's guesses are made from.
constexpr std::size_t sampleCells = 20'000;

struct Dialect {
  /// A space stands for any run of spaces and tabs.
  char separator = ',';
  char decimalMark = '.';
  char quote = '"';
  /// The cells and the numbers in a row, if rows start with a name. A line of that shape is a row, even as "% fat".
  std::size_t namedWidth = 0;
  std::size_t namedNumbers = 0;
};

struct Cell {
  /// Without the quotes and spaces around it.
  std::string_view text;
  double number = noNumber;
  /// The quotation mark that it had, if any.
  char quote = 0;

  bool isBlank() const { return text.empty(); }
  bool isFilled() const { return !text.empty(); }
  bool isNumber() const { return !std::isnan(number); }
  /// Neither a number nor a sign for a missing one.
  bool isWord() const { return !isNumber() && !isMissing(text); }
  /// Nor one of the signs that books put on a matrix's diagonal or in its unused half.
  bool isWordInMatrix() const { return isWord() && !isOneOf(text, "x|×|·"); }
  /// Whether its number, written out again, would no longer identify a row: "007", or more digits than a double has.
  bool isCode() const;
  const char* end() const { return text.data() + text.size(); }
  /// Takes in the text up to the end of a later cell of its line. Neither may be blank.
  void extendTo(const Cell& later) { text = {std::to_address(text.begin()), later.end()}; }
  /// If not, `content` is just `text`.
  bool hasEscapes() const { return text.starts_with('\'') || (quote != 0 && text.contains(quote)); }
  /// The text with its escapes undone.
  std::string content() const;
};

/// A line of cells, or several lines where a quoted cell spans them.
struct Record {
  std::vector<Cell> cells;
  /// Where it starts and ends in the whole text.
  std::size_t begin = 0;
  std::size_t end = 0;
  bool afterGap = false;

  std::size_t size() const { return cells.size(); }
  /// Not counting blank cells at the end.
  std::size_t width() const;
  std::size_t filled() const;
  std::size_t numbers() const;
  /// Those of the first `most` cells.
  std::vector<std::string> contents(std::size_t most = SIZE_MAX) const;
  /// Whether it starts with #, % or //. Only the caller knows if it is a name such as "#1" instead.
  bool hasCommentMark() const;
  void dropBlanks();
};

/// The line that a byte of the text is on, counted from 1. It reads the text up to there, so it is for messages only.
std::size_t lineAt(std::string_view input, std::size_t offset);

/// Splits text into records, skipping empty lines and ruled ones. It views the text, and is cheap to copy.
class Scanner {
 public:
  Scanner(std::string_view input, Dialect dialect, std::size_t start = 0)
      : input_(input), dialect_(dialect), at_(start) {}

  /// Skips comments too. False at the end of the text.
  bool next(Record& record);
  /// The quick way through a large file: takes up to `most` lines that are just one plain number for each column,
  /// and adds those to the columns. Gives the number of lines.
  std::size_t takeNumberRows(std::span<Column> columns, std::size_t most);
  /// How many of the records to come have a number in them, up to `most`. It is many times quicker than reading them.
  std::size_t countRows(std::size_t most) const;
  /// The next hundred records, or fewer of very wide ones. The scanner stays where it is.
  std::vector<Record> sample() const;

  /// How many of the comments so far had numbers in their cells.
  std::size_t commentedRows() const { return commentedRows_; }
  std::size_t offset() const { return at_; }
  void seek(std::size_t offset) { at_ = offset; }
  std::string_view input() const { return input_; }
  const Dialect& dialect() const { return dialect_; }
  std::string_view textOf(const Record& record) const { return input_.substr(record.begin, record.end - record.begin); }
  std::size_t lineOf(const Record& record) const { return lineAt(input_, record.begin); }

 private:
  void readLine(Record& record);
  bool readPlainNumber(Cell& cell);
  bool readQuoted(Cell& cell);
  void readBare(Cell& cell);
  void skipSpaces();
  bool isPlainRow(std::size_t end) const;
  bool endsLine(std::size_t at) const { return at == input_.size() || input_[at] == '\n' || input_[at] == '\r'; }
  bool endsCell(std::size_t at) const;
  void joinLeadingWords(Record& record) const;

  std::string_view input_;
  Dialect dialect_;
  std::size_t at_;
  std::size_t skippedLines_ = 0;
  std::size_t commentedRows_ = 0;
  std::size_t afterLastLineEnd_ = input_.find_last_of("\r\n") + 1;
};

/// Those that have a number in them.
std::vector<Record> withNumbers(std::span<const Record> records);

/// How many of the records have such a cell in that column.
std::size_t countCells(std::span<const Record> records, std::size_t column, bool (Cell::*isSuch)() const);

} // namespace clusterlab::data
