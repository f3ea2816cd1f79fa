#include "data/reader.hpp"

#include <boost/pfr/core.hpp>

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "data/csv_writer.hpp"
#include "data/encoding.hpp"
#include "data/picture.hpp"
#include "data/read/declarations.hpp"
#include "data/read/steps.hpp"
#include "data/words.hpp"
#include "data/workbook/workbook.hpp"

namespace clusterlab::data {
namespace {

constexpr std::size_t largestSourceKept = std::size_t{4} << 20;
constexpr std::string_view byteOrderMark = "\ufeff";

/// `dialect` is null where the cells were not read from separated text.
std::vector<Note> describe(const Dataset& dataset, const Dialect* dialect) {
  constexpr std::string_view separatorNames[] = {"tabs", "semicolons", "bars", "commas", "spaces"};
  std::string note =
      dataset.isMatrix()
          ? text("Read a matrix of {} between {}", nameOf(dataset.kind), counted(dataset.rows(), "item"))
          : text("Read {} of {}", counted(dataset.rows(), "row"), counted(dataset.columns.size(), "column"));
  if (dialect != nullptr) {
    if (dataset.columns.size() != 1)
      note += text(", separated by {}", separatorNames[separators.find(dialect->separator)]);
    if (dialect->decimalMark == ',') note += ", with decimal commas";
    if (!dataset.isMatrix()) note += dataset.origin.chosen.header == true ? ", under a header" : ", with no header";
  }
  if (dataset.kind != Kind::Similarities) return {{note + "."}};
  return {{note + "."}, {text("Each similarity s is clustered as the distance {} − s.", diagonalOf(dataset))}};
}

/// `notes` are on how the cells were found, and `layout` is one that the file declares.
Dataset readCells(const Scanner& scanner, std::optional<Layout> layout, bool separated, const std::vector<Note>& notes,
                  const ReadOptions& options, const Context& context) {
  std::optional<Dataset> matrix;
  if (options.kind ? options.kind != Kind::Points : !layout) matrix = readMatrix(scanner, options, context);
  Dataset dataset =
      matrix ? std::move(*matrix)
             : readPoints(scanner, layout ? std::move(*layout) : findLayout(scanner, options.header), options, context);

  Origin& origin = dataset.origin;
  for (const std::vector<Note>& earlier : {notes, describe(dataset, separated ? &scanner.dialect() : nullptr)})
    origin.notes.insert(origin.notes.begin(), earlier.begin(), earlier.end());
  origin.chosen.kind = dataset.kind;
  if (separated) origin.chosen.separator = scanner.dialect().separator;
  origin.chosen.decimalMark = scanner.dialect().decimalMark;
  return dataset;
}

Dataset readText(std::string_view input, ReadOptions options, const Context& context) {
  while (input.starts_with(byteOrderMark)) input.remove_prefix(byteOrderMark.size());
  if (std::optional<Layout> arff = readArffHeader(input)) {
    const Scanner scanner = arffScanner(input, *arff);
    return readCells(scanner, std::move(arff), true, {}, options, context);
  }
  refuseAbridged(input);
  const std::optional<std::string> unwrapped = withBlocksJoined(input);
  if (unwrapped) input = *unwrapped;
  std::vector<Note> notes;
  std::optional<std::string> printed = options.separator ? std::nullopt : printedAsTable(input, notes);
  // Points in brackets come first, because they may stand within the sentences.
  if (!printed) input = withoutClosingProse(input, notes);
  if (!printed && !notes.empty() && !options.separator) printed = printedAsTable(input, notes);
  if (printed) {
    input = *printed;
    options.separator = '\t';
    options.decimalMark = options.decimalMark.value_or('.');
  }
  const Scanner scanner = scannerFor(input, options, notes);
  return readCells(scanner, {}, !printed, notes, options, context);
}

Dataset readEncoded(std::string_view bytes, const ReadOptions& options, const Context& context) {
  if (options.sheet) fail("This is not a workbook, so it has no sheet {}.", inQuotes(*options.sheet));
  refuseOtherFormats(bytes);
  const Encoding* encoding = encodingLabelled(options.encoding.value_or("utf-8"));
  if (encoding == nullptr)
    fail("There is no encoding {}. Give a label such as windows-1252.", inQuotes(options.encoding.value_or("")));
  if (encoding->name() == "utf-8") {
    requireUtf8(bytes);
    return readText(bytes, options, context);
  }
  const std::optional<std::string> letters = decoded(bytes, *encoding);
  if (!letters)
    fail("This is not text in {}. Choose another encoding, or save the file as “CSV UTF-8”.", encoding->name());
  Dataset dataset = readText(*letters, options, context);
  dataset.origin.chosen.encoding = encoding->name();
  return dataset;
}

Dataset readSheet(std::string_view workbook, const ReadOptions& options, const Context& context) {
  WorkbookSheet sheet = readWorkbook(workbook, options.sheet, context.stage(0, 0.8));
  Dataset dataset;
  try {
    if (trimmed(sheet.csv).empty()) fail("It is empty.");
    std::vector<Note> notes = sheet.notes;
    if (options.sheet) notes[0].alternatives.clear();
    // Numbers that are stored as text can have either decimal mark.
    const Scanner scanner = scannerFor(sheet.csv, {.separator = ',', .decimalMark = options.decimalMark}, notes);
    dataset = readCells(scanner, {}, false, notes, options, context.stage(0.8, 1));
  } catch (const Error& error) {
    throw Refusal({text("Sheet {}: {}", inQuotes(sheet.name), error.what()), sheet.notes[0].alternatives});
  }
  dataset.origin.chosen.sheet = std::move(sheet.name);
  dataset.origin.sheets = std::move(sheet.all);
  return dataset;
}

ReadOptions overruledBy(const ReadOptions& changes, const ReadOptions& earlier) {
  // What was chosen for one sheet says nothing about another.
  if (changes.sheet && changes.sheet != earlier.sheet) return changes;
  ReadOptions both = changes;
  boost::pfr::for_each_field(both, [&](auto& choice, auto place) {
    if (!choice) choice = boost::pfr::get<place>(earlier);
  });
  return both;
}

/// For a dataset whose text is gone: it is written out and read again.
Dataset rereadCells(const Dataset& dataset, const ReadOptions& changes) {
  if (changes.sheet || changes.encoding)
    fail("The file is no longer at hand. Open it again to choose its sheet or encoding.");
  if (changes.kind.value_or(dataset.kind) != Kind::Points) checkMatrixSize(dataset.rows());
  if (dataset.isMatrix()) checkTableSize(dataset.rows(), dataset.rows() + 1);
  std::string csv = toCsv(dataset);
  // Names that the reader made up were never part of the data.
  const ReadOptions& chosen = dataset.origin.chosen;
  const bool wasTransposed = chosen.transpose == true;
  const bool hadHeader = dataset.isMatrix() || chosen.header != false || wasTransposed;
  if (!hadHeader) csv.erase(0, csv.find('\n') + 1);
  const bool transposed = changes.transpose.value_or(wasTransposed);
  Dataset again = readTextOrWorkbook(csv, {changes.kind.value_or(dataset.kind), changes.header.value_or(hadHeader), ',',
                                           '.', true, transposed != wasTransposed});
  again.origin.chosen.transpose = transposed;
  again.origin.source = std::string();
  again.origin.overruled = {};
  return again;
}

} // namespace

double secondsToRead(std::string_view input) {
  // A few bytes can hold many pixels.
  if (isPicture(input)) return 1;
  return input.size() * (isZipArchive(input) ? 150e-9 : 10e-9);
}

void checkFileSize(std::uint64_t bytes) {
  if (bytes > limits::fileBytes) {
    fail(
        "The file is larger than the limit of {} MB. Use a sample of its rows, or keep only the columns to cluster on.",
        limits::fileBytes >> 20);
  }
}

Dataset readTable(std::string_view input, const ReadOptions& options, const Context& context) {
  if (!isPicture(input)) return readTextOrWorkbook(input, options, context);
  checkFileSize(input.size());
  Dataset dataset = readPicture(input, 0, context);
  dataset.origin.overruled = options;
  return dataset;
}

Dataset readTextOrWorkbook(std::string_view input, const ReadOptions& options, const Context& context) {
  checkFileSize(input.size());
  const bool isWorkbook = isZipArchive(input);
  Dataset dataset = isWorkbook ? readSheet(input, options, context) : readEncoded(input, options, context);
  dataset.origin.overruled = options;
  if (isWorkbook || input.size() <= largestSourceKept) dataset.origin.source = input;
  return dataset;
}

Dataset reread(const Dataset& dataset, const ReadOptions& changes) {
  if (dataset.picture) fail("A picture can be read in only one way.");
  const Origin& origin = dataset.origin;
  Dataset again;
  if (dataset.isMatrix() && changes.kind && changes.kind != Kind::Points &&
      changes == ReadOptions{.kind = changes.kind}) {
    again = dataset;
    again.kind = *changes.kind;
    again.origin.chosen.kind = again.origin.overruled.kind = again.kind;
    validate(again);
    again.origin.notes = describe(again, nullptr);
  } else {
    again = origin.source.empty() ? rereadCells(dataset, changes)
                                  : readTextOrWorkbook(origin.source, overruledBy(changes, origin.overruled));
  }
  again.title = dataset.title;
  // The roles that the user gave stay, if the columns are still the same ones.
  if (again.origin.chosen.sheet == origin.chosen.sheet &&
      std::ranges::equal(again.columns, dataset.columns, {}, &Column::name, &Column::name)) {
    for (std::size_t place = 0; place < again.columns.size(); ++place)
      again.columns[place].role = dataset.columns[place].role;
  }
  return again;
}

} // namespace clusterlab::data
