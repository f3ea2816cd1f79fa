#include "data/reader.hpp"

#include <utf8/core.h>

#include <algorithm>
#include <cstring>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "data/csv_writer.hpp"
#include "data/read/declarations.hpp"
#include "data/read/dialect.hpp"
#include "data/read/matrix_shape.hpp"
#include "data/read/printed.hpp"
#include "data/read/table.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

constexpr std::size_t largestSourceKept = std::size_t{4} << 20;
constexpr std::string_view byteOrderMark = "\ufeff";

/// The number of bytes from 1 to 127 that the text starts with. It looks at eight at a time.
std::size_t leadingAscii(std::string_view input) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  std::size_t at = 0;
  for (std::uint64_t bytes = 0; at + sizeof bytes <= input.size(); at += sizeof bytes) {
    std::memcpy(&bytes, &input[at], sizeof bytes);
    if (((bytes | (bytes - ones)) & ones * 0x80) != 0) break;
  }
  while (at < input.size() && static_cast<signed char>(input[at]) > 0) ++at;
  return at;
}

void checkText(std::string_view input) {
  if (input.starts_with("PK\x03\x04") || input.starts_with("\xd0\xcf\x11\xe0")) {
    fail(
        "This is a workbook or an archive, not text. In the spreadsheet, copy the cells and paste them here, or save "
        "the sheet as “CSV UTF-8”.");
  }
  // A large file is nearly all ASCII, and the library takes ten times as long over that.
  for (std::size_t at = 0; (at += leadingAscii(input.substr(at))) < input.size();) {
    const char* first = &input[at];
    while (at < input.size() && static_cast<signed char>(input[at]) < 0) ++at;
    if (*first != '\0' && utf8::is_valid(first, input.data() + at)) continue;
    fail("Line {} is not UTF-8 text. Save the file as “CSV UTF-8”, or open it, copy the cells and paste them here.",
         lineAt(input, at));
  }
}

void refuseOtherFormats(std::string_view input) {
  std::string start = lowered(input.substr(0, 200));
  std::erase_if(start, [](char c) { return c <= ' '; });
  if (start.starts_with("<!doctype") || start.starts_with("<html") || start.starts_with("<table") ||
      start.starts_with("<?xml")) {
    fail("This is the source of a web page or an XML file. Open it, copy the table and paste it here.");
  }
  if (start.starts_with("[{\"") || (start.starts_with("{\"") && !start.contains("\":["))) {
    fail("This is JSON. Save the data as CSV, with one row for each point.");
  }
}

std::string describe(const Dataset& dataset, const Dialect& dialect, bool printed) {
  const char separator = dialect.separator;
  const std::string_view separators = separator == ','    ? "commas"
                                      : separator == ';'  ? "semicolons"
                                      : separator == '\t' ? "tabs"
                                      : separator == '|'  ? "bars"
                                                          : "spaces";
  std::string note =
      dataset.isMatrix()
          ? text("Read a matrix of {} between {}", nameOf(dataset.kind), counted(dataset.rows(), "item"))
          : text("Read {} of {}", counted(dataset.rows(), "row"), counted(dataset.columns.size(), "column"));
  if (!printed && dataset.columns.size() != 1) note += text(", separated by {}", separators);
  if (dialect.decimalMark == ',') note += ", with decimal commas";
  if (!dataset.isMatrix() && !printed)
    note += dataset.origin.chosen.header == true ? ", under a header" : ", with no header";
  return note + ".";
}

std::string similaritiesNote(const Dataset& matrix) {
  return text("Each similarity s is clustered as the distance {} − s.", diagonalOf(matrix));
}

Dataset readCells(std::string_view input, ReadOptions options, const Context& context) {
  std::optional<Layout> arff = readArffHeader(input);
  const std::optional<std::string> printed = arff || options.separator ? std::nullopt : printedAsTable(input);
  if (printed) {
    input = *printed;
    options.separator = '\t';
    options.decimalMark = options.decimalMark.value_or('.');
  }
  std::vector<std::string> doubts;
  const Scanner scanner = arff ? Scanner(input, arffDialect, arff->start) : scannerFor(input, options, doubts);
  std::optional<Dataset> matrix;
  if (options.kind ? options.kind != Kind::Points : !arff) matrix = readMatrix(scanner, options, context);
  Dataset dataset =
      matrix ? std::move(*matrix)
             : readPoints(scanner, arff ? std::move(*arff) : findLayout(scanner, options.header), options, context);

  Origin& origin = dataset.origin;
  if (dataset.kind == Kind::Similarities) doubts.insert(doubts.begin(), similaritiesNote(dataset));
  doubts.insert(doubts.begin(), describe(dataset, scanner.dialect(), printed.has_value()));
  origin.notes.insert(origin.notes.begin(), doubts.begin(), doubts.end());
  origin.chosen.kind = dataset.kind;
  if (!printed) origin.chosen.separator = scanner.dialect().separator;
  origin.chosen.decimalMark = scanner.dialect().decimalMark;
  return dataset;
}

ReadOptions overruledBy(const ReadOptions& changes, const ReadOptions& earlier) {
  const auto either = [](auto first, auto second) { return first ? first : second; };
  return {either(changes.kind, earlier.kind), either(changes.header, earlier.header),
          either(changes.separator, earlier.separator), either(changes.decimalMark, earlier.decimalMark),
          either(changes.keepTotals, earlier.keepTotals)};
}

/// For a dataset whose text is gone: it is written out and read again.
Dataset rereadCells(const Dataset& dataset, const ReadOptions& changes) {
  if (changes.kind.value_or(dataset.kind) != Kind::Points) checkMatrixSize(dataset.rows());
  if (dataset.isMatrix()) checkTableSize(dataset.rows(), dataset.rows() + 1);
  std::string csv = toCsv(dataset);
  // Names that the reader made up were never part of the data.
  const bool hadHeader = dataset.isMatrix() || dataset.origin.chosen.header != false;
  if (!hadHeader) csv.erase(0, csv.find('\n') + 1);
  Dataset again =
      readTable(csv, {changes.kind.value_or(dataset.kind), changes.header.value_or(hadHeader), ',', '.', true});
  again.origin.source = std::string();
  again.origin.overruled = {};
  return again;
}

} // namespace

void checkFileSize(std::uint64_t bytes) {
  if (bytes > limits::fileBytes) {
    fail(
        "The file is larger than the limit of {} MB. Use a sample of its rows, or keep only the columns to cluster on.",
        limits::fileBytes >> 20);
  }
}

Dataset readTable(std::string_view input, const ReadOptions& options, const Context& context) {
  checkFileSize(input.size());
  while (input.starts_with(byteOrderMark)) input.remove_prefix(byteOrderMark.size());
  checkText(input);
  refuseOtherFormats(input);
  Dataset dataset = readCells(input, options, context);
  dataset.origin.overruled = options;
  if (input.size() <= largestSourceKept) dataset.origin.source = input;
  return dataset;
}

Dataset reread(const Dataset& dataset, const ReadOptions& changes) {
  const Origin& origin = dataset.origin;
  Dataset again;
  if (dataset.isMatrix() && changes.kind && changes.kind != Kind::Points &&
      changes == ReadOptions{.kind = changes.kind}) {
    again = dataset;
    again.kind = *changes.kind;
    again.origin.chosen.kind = again.origin.overruled.kind = again.kind;
    validate(again);
    again.origin.notes = {describe(again, {}, true)};
    if (again.kind == Kind::Similarities) again.origin.notes.push_back(similaritiesNote(again));
  } else {
    again = origin.source.empty() ? rereadCells(dataset, changes)
                                  : readTable(origin.source, overruledBy(changes, origin.overruled));
  }
  again.title = dataset.title;
  // The roles that the user gave stay, if the columns are still the same ones.
  if (std::ranges::equal(again.columns, dataset.columns, {}, &Column::name, &Column::name)) {
    for (std::size_t place = 0; place < again.columns.size(); ++place)
      again.columns[place].role = dataset.columns[place].role;
  }
  return again;
}

} // namespace clusterlab::data
