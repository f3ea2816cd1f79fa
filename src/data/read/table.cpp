#include "data/read/steps.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "data/read/table_steps.hpp"
#include "data/size_checks.hpp"

namespace clusterlab::data {
namespace {

/// Few, because a browser optimises a function only between calls.
constexpr std::size_t cellsInBatch = 2000;
/// More lines of text than this are rows with wrong values.
constexpr std::size_t longestFooter = 50;
constexpr std::size_t bytesBetweenReports = 1 << 18;

/// Collects records into columns.
class Rows {
 public:
  Rows(const Scanner& scanner, const Layout& layout) : scanner_(scanner), layout_(layout) {
    checkTableSize(0, columns_.size());
  }

  void add(Record& record) {
    const bool regular = record.cells.size() == columns_.size() && record.cells[0].isNumber() && !layout_.padded;
    if (!regular && setAside(record)) return;
    // Lines of text with data after them were no footer.
    takeHeldBack();
    append(record);
  }

  /// Takes the plain rows that follow a regular row, up to the next report of progress.
  void addNumberRows(Scanner& body, const Record& last) {
    if (!allNumeric_ || last.size() != columns_.size() || !last.cells[0].isNumber()) return;
    const std::size_t rows = cellsInBatch / columns_.size() + 1, start = body.offset();
    for (std::size_t taken = rows; taken == rows && body.offset() - start < bytesBetweenReports; count_ += taken)
      taken = body.takeNumberRows(columns_, std::min(rows, mostRows_ - count_));
  }

  /// Judges by the rows so far how many there will be. Makes room for them, or counts them if they seem too many.
  void lookAhead(const Scanner& body) {
    constexpr double margin = 1.05;
    const double estimate = margin * count_ * (body.input().size() - layout_.start) / (body.offset() - layout_.start);
    if (estimate > mostRows_ && !std::exchange(counted_, true)) {
      checkTableSize(count_ + body.countRows(mostRows_ - count_ + 1), columns_.size());
    }
    if (std::exchange(reserved_, true)) return;
    const auto rows = static_cast<std::size_t>(std::min<double>(estimate, mostRows_));
    for (Column& column : columns_) {
      column.numbers.reserve(rows);
      if (column.texts.empty()) continue;
      column.texts.extents.reserve(rows);
      column.texts.letters.reserve(static_cast<std::size_t>(margin * column.texts.letters.size() * rows / count_));
    }
  }

  std::vector<Column> finish(std::vector<Note>& notes) {
    if (!inFooter_) takeHeldBack();
    for (const Record& line : heldBack_) skip(line);
    if (skippedCount_ > 0) notes.push_back(skippedNote(scanner_, skipped_, skippedCount_));
    for (Column& column : columns_) {
      if (!column.texts.empty()) column.texts.extents.resize(count_);
    }
    return std::move(columns_);
  }

 private:
  bool skip(const Record& line) {
    if (skippedCount_++ < skippedLinesShown) skipped_.push_back(line);
    return true;
  }

  void takeHeldBack() {
    for (Record& line : heldBack_) append(line);
    heldBack_.clear();
    inFooter_ = false;
  }

  bool repeatsHeader(const Record& record) const {
    return layout_.hasHeader &&
           std::ranges::equal(std::span(record.cells).first(record.width()), layout_.names, {}, &Cell::text);
  }

  /// True for a record that is not a row, or may not be.
  bool setAside(Record& record) {
    const bool isComment = record.hasCommentMark() && layout_.numeric[0] && record.cells[0].isWord();
    if (!isComment && record.numbers() > 0) return false;
    if (isComment || repeatsHeader(record)) return skip(record);
    bool hasWords = inFooter_ || record.cells.size() == 1 || record.width() > columns_.size();
    for (std::size_t column = 0; column < std::min(record.cells.size(), columns_.size()); ++column) {
      hasWords |= layout_.numeric[column] && record.cells[column].isWord();
    }
    if (columns_.size() == 1) return false;
    // A lone cell of text is a row without values, unless a footer goes on from it.
    if (!hasWords) return record.filled() == 1 && holdBack(record);
    // A line that is shaped like a row with wrong values stays, to be reported as that.
    const bool named = !allNumeric_ && !record.afterGap;
    if (record.filled() == columns_.size() && named && scanner_.dialect().separator != ' ') return false;
    if (record.filled() == columns_.size() && std::ranges::count(layout_.numeric, true) == 1) return false;
    if (record.filled() == 1) return skip(record);
    inFooter_ = true;
    return holdBack(record);
  }

  bool holdBack(const Record& record) {
    if (heldBack_.size() == longestFooter) return false;
    heldBack_.push_back(record);
    return true;
  }

  void fitWidth(Record& record) const {
    const bool spaced = scanner_.dialect().separator == ' ';
    const std::size_t width = columns_.size();
    const bool doubledTabs = scanner_.dialect().separator == '\t' && record.width() > width && record.filled() == width;
    if (layout_.padded || doubledTabs) record.dropBlanks();
    if (spaced && record.cells.size() > width &&
        std::all_of(record.cells.begin() + width - 1, record.cells.end(),
                    [](const Cell& cell) { return cell.isWord() && cell.quote == 0; })) {
      record.cells[width - 1].extendTo(record.cells.back()); // A last column of text, such as "Iris setosa".
      record.cells.resize(width);
    }
    // Without separators to count, there is no telling which value a short row lacks.
    if (record.width() > width || ((spaced || layout_.padded) && record.width() < width)) {
      fail("Line {} ({}) has {}, but the table has {}. {}", scanner_.lineOf(record), inQuotes(scanner_.textOf(record)),
           counted(record.width(), "cell"), counted(width, "column"),
           record.width() > width ? "Remove what is extra, or put quotes around a cell that contains the separator."
                                  : "Write NA for a missing value.");
    }
    record.cells.resize(width);
  }

  [[gnu::noinline]] void append(Record& record) {
    if (record.cells.size() != columns_.size() || layout_.padded) fitWidth(record);
    if (count_ == mostRows_) checkTableSize(count_ + 1, columns_.size());

    for (std::size_t place = 0; place < columns_.size(); ++place) {
      const Cell& cell = record.cells[place];
      Column& column = columns_[place];
      column.numbers.push_back(cell.number);
      if (cell.isBlank() || (cell.isNumber() && layout_.numeric[place] && !cell.isCode())) continue;
      if (cell.hasEscapes()) {
        column.texts.set(count_, cell.content());
      } else {
        column.texts.set(count_, cell.text);
      }
    }
    ++count_;
  }

  const Scanner& scanner_;
  const Layout& layout_;
  std::vector<Column> columns_{layout_.names.size()};
  std::size_t count_ = 0;
  std::size_t mostRows_ = std::min(limits::rows, limits::values / columns_.size());
  bool counted_ = false;
  bool reserved_ = false;
  bool inFooter_ = false;
  std::vector<Record> heldBack_;
  std::vector<Record> skipped_ = layout_.skipped;
  std::size_t skippedCount_ = skipped_.size();
  bool allNumeric_ = !std::ranges::contains(layout_.numeric, false);
};

} // namespace

Dataset readPoints(const Scanner& scanner, Layout layout, const ReadOptions& options, const Context& context) {
  Rows rows(scanner, layout);
  Scanner body = scanner;
  body.seek(layout.start);
  Record record;
  for (std::size_t reported = layout.start; body.next(record);) {
    rows.add(record);
    rows.addNumberRows(body, record);
    if (body.offset() - reported < bytesBetweenReports) continue;
    rows.lookAhead(body);
    reported = body.offset();
    context.progress(static_cast<double>(reported) / scanner.input().size());
  }

  Dataset table{.origin = {.notes = layout.notes}};
  std::vector<Column> columns = rows.finish(table.origin.notes);
  if (body.commentedRows() > 0) {
    table.origin.notes.push_back({text("Skipped {} with numbers as comments, for starting with #, % or //.",
                                       counted(body.commentedRows(), "line"))});
  }
  std::vector<std::optional<Role>> roles;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (layout.names[place].empty() && columns[place].texts.empty() && !columns[place].hasNumbers()) continue;
    columns[place].name = layout.names[place];
    table.columns.push_back(std::move(columns[place]));
    if (place < layout.roles.size()) roles.push_back(layout.roles[place]);
  }
  if (table.rows() == 0) fail("There are no rows of data below the header.");
  table.origin.chosen.header = layout.hasHeader;
  const bool keepTotals = options.keepTotals.value_or(false);
  const bool transposed = options.transpose.value_or(liesOnItsSide(table, layout.hasHeader));
  table = withTotalsHandled(std::move(table), keepTotals);
  if (transposed) {
    // The header's names are now the first column.
    roles = {layout.hasHeader ? std::optional(Role::Name) : std::nullopt};
    layout.hasHeader = transpose(table, layout.hasHeader);
    table = withTotalsHandled(std::move(table), keepTotals);
  }
  table.origin.chosen.transpose = transposed;
  assignRoles(table, std::move(roles), layout.hasHeader);
  return table;
}

} // namespace clusterlab::data
