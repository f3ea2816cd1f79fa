#include "data/csv_writer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "data/number.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

void writeHeader(CsvWriter& csv, const Dataset& table) {
  for (const Column& column : table.columns) csv.cell(column.name);
}

void writeCells(CsvWriter& csv, const Dataset& table, std::size_t row) {
  for (const Column& column : table.columns) {
    column.texts[row].empty() ? csv.cell(column.numbers[row]) : csv.cell(column.texts[row]);
  }
}

std::string matrixCsv(const Dataset& matrix) {
  CsvWriter csv;
  const double diagonal = diagonalOf(matrix);
  csv.cell("");
  for (const std::string& item : matrix.items) csv.cell(item);
  csv.endRow();
  for (std::size_t a = 0; a < matrix.rows(); ++a) {
    csv.cell(matrix.items[a]);
    for (std::size_t b = 0; b < matrix.rows(); ++b) csv.cell(a == b ? diagonal : matrix.matrix(a, b));
    csv.endRow();
  }
  return csv.take();
}

} // namespace

bool looksLikeFormula(std::string_view cell) {
  const std::size_t start = cell.find_first_not_of(" \t\r\n");
  return start != std::string_view::npos && std::string_view("=+-@").contains(cell[start]) && !parseNumber(cell, '.');
}

void CsvWriter::separate() {
  if (inRow_) text_ += ',';
  inRow_ = true;
}

void CsvWriter::cell(std::string_view content) {
  separate();
  // Quoting the other separators too keeps a spreadsheet that splits on them from finding a formula inside the cell.
  const bool quote = content.find_first_of(",;|\"\t\r\n") != std::string_view::npos || trimmed(content) != content ||
                     startsAsComment(content);
  const std::string safe = (looksLikeFormula(content) ? "'" : "") + std::string(content);
  text_ += quote ? csvQuoted(safe) : safe;
}

void CsvWriter::cell(double number) {
  separate();
  if (!std::isnan(number)) text_ += text("{}", number);
}

void CsvWriter::endRow() {
  text_ += '\n';
  inRow_ = false;
}

std::string forSpreadsheets(std::string csv) {
  if (std::ranges::any_of(csv, [](unsigned char byte) { return byte >= 0x80; })) csv.insert(0, "\ufeff");
  return csv;
}

std::string toCsv(const Dataset& dataset) {
  if (dataset.isMatrix()) return matrixCsv(dataset);
  CsvWriter csv;
  writeHeader(csv, dataset);
  csv.endRow();
  for (std::size_t row = 0; row < dataset.rows(); ++row) {
    writeCells(csv, dataset, row);
    csv.endRow();
  }
  return csv.take();
}

std::string labelledCsv(const Dataset& dataset, std::span<const std::uint32_t> rows,
                        std::span<const std::int32_t> labels, std::span<const std::string> clusterNames,
                        std::optional<std::span<const std::uint32_t>> far) {
  const bool isNamed = !std::ranges::all_of(clusterNames, [](const std::string& name) { return name.empty(); });
  CsvWriter csv;
  dataset.isMatrix() ? csv.cell("name") : writeHeader(csv, dataset);
  csv.cell(dataset.unusedColumnName("cluster"));
  if (isNamed) csv.cell(dataset.unusedColumnName("cluster_name"));
  if (far) csv.cell(dataset.unusedColumnName("far"));
  csv.endRow();
  std::size_t point = 0;
  for (std::size_t row = 0; row < dataset.rows(); ++row) {
    dataset.isMatrix() ? csv.cell(dataset.items[row]) : writeCells(csv, dataset, row);
    const bool clustered = point < labels.size() && (rows.empty() || rows[point] == row);
    csv.cell(clustered ? labels[point] + 1.0 : noNumber);
    if (isNamed)
      csv.cell(clustered && std::cmp_less(labels[point], clusterNames.size()) ? clusterNames[labels[point]] : "");
    if (far) csv.cell(!clustered ? "" : std::ranges::binary_search(*far, point) ? "yes" : "no");
    csv.endRow();
    point += clustered;
  }
  return csv.take();
}

} // namespace clusterlab::data
