#include "data/edits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "data/matrix.hpp"
#include "data/number.hpp"
#include "data/size_checks.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

/// Once the cells have changed, the text or the picture that was read no longer describes them.
Dataset edited(Dataset dataset) {
  dataset.origin.source = std::string();
  dataset.picture.reset();
  return dataset;
}

void requireTable(const Dataset& dataset) {
  if (dataset.isMatrix()) fail("A matrix has no coordinates or columns to change. Edit its cells in the Data tab.");
}

/// The feature columns, if a point can be placed by them.
std::vector<std::size_t> coordinatesOf(const Dataset& dataset) {
  requireTable(dataset);
  std::vector<std::size_t> features = dataset.features();
  for (const std::size_t place : features) {
    if (!dataset.columns[place].holdsText()) continue;
    fail("Column {} holds text, so a point cannot be placed by hand. Edit its row in the Data tab.",
         inQuotes(dataset.columns[place].name));
  }
  return features;
}

void requirePlace(std::size_t place, std::size_t count, std::string_view noun) {
  if (place >= count) fail("There is no {} {}: the data has {}.", noun, place + 1, counted(count, noun));
}

void resizeRows(Dataset& table, std::size_t rows) {
  checkTableSize(rows, table.columns.size());
  for (Column& column : table.columns) {
    column.numbers.resize(rows, noNumber);
    if (!column.texts.empty()) column.texts.extents.resize(rows);
  }
}

void setFeatures(Dataset& table, std::span<const std::size_t> features, std::size_t row,
                 std::span<const double> point) {
  if (point.size() != features.size()) {
    fail("The point has {}, but the data has {}.", counted(point.size(), "value"), counted(features.size(), "feature"));
  }
  for (std::size_t feature = 0; feature < features.size(); ++feature) {
    if (std::isinf(point[feature])) fail("A point cannot be infinitely far away. Use finite numbers.");
    if (!std::isnan(point[feature])) table.columns[features[feature]].set(row, point[feature]);
  }
}

template <class T>
void keepOnly(std::vector<T>& cells, std::span<const std::size_t> kept) {
  if (cells.empty()) return;
  for (std::size_t row = 0; row < kept.size(); ++row) std::swap(cells[row], cells[kept[row]]);
  cells.resize(kept.size());
}

/// "3,250" is three and a quarter in a table that was read with decimal commas.
std::optional<double> typedNumber(const Dataset& dataset, std::string_view typed) {
  return dataset.origin.chosen.decimalMark == ',' && typed.contains(',') ? parseNumber(typed, ',') : parseNumber(typed);
}

void setMatrixCell(Dataset& matrix, std::size_t row, std::size_t column, std::string_view typed) {
  requirePlace(column, matrix.rows(), "column");
  if (row == column) fail("The diagonal compares an item with itself, so it cannot be changed.");
  const std::optional<double> number = typedNumber(matrix, typed);
  if (!number) fail("{} is not a number, and {} needs one.", inQuotes(typed), cellName(row, column, matrix.items));
  checkEntry(*number, row, column, matrix.kind, matrix.items);
  matrix.matrix.condensed[matrix.matrix.index(row, column)] = *number;
}

} // namespace

Dataset addPoints(Dataset dataset, const Points& points) {
  const std::vector<std::size_t> features = coordinatesOf(dataset);
  const std::size_t first = dataset.rows();
  resizeRows(dataset, first + points.size());
  for (std::size_t point = 0; point < points.size(); ++point)
    setFeatures(dataset, features, first + point, points[point]);
  return edited(std::move(dataset));
}

Dataset movePoint(Dataset dataset, std::size_t row, std::span<const double> point) {
  const std::vector<std::size_t> features = coordinatesOf(dataset);
  requirePlace(row, dataset.rows(), "row");
  setFeatures(dataset, features, row, point);
  return edited(std::move(dataset));
}

Dataset addRow(Dataset dataset) {
  const std::size_t size = dataset.rows();
  if (!dataset.isMatrix()) {
    resizeRows(dataset, size + 1);
    return edited(std::move(dataset));
  }
  const std::vector<double>& values = dataset.matrix.condensed;
  const bool distances = dataset.kind == Kind::Distances;
  const double far = values.empty() ? (distances ? 1 : 0)
                     : distances    ? std::ranges::max(values)
                                    : std::ranges::min(values);
  const auto cell = [&](std::size_t a, std::size_t b) {
    return a == b || std::max(a, b) < size ? dataset.matrix(a, b) : far;
  };
  dataset.matrix = condense(size + 1, cell, dataset.kind, {});
  std::size_t number = size + 1;
  while (std::ranges::contains(dataset.items, text("{}", number))) ++number;
  dataset.items.push_back(text("{}", number));
  return edited(std::move(dataset));
}

Dataset deleteRows(Dataset dataset, std::span<const std::size_t> rows) {
  std::vector<bool> deleted(dataset.rows());
  for (const std::size_t row : rows) {
    requirePlace(row, deleted.size(), "row");
    deleted[row] = true;
  }
  std::vector<std::size_t> kept;
  for (std::size_t row = 0; row < deleted.size(); ++row) {
    if (!deleted[row]) kept.push_back(row);
  }
  if (dataset.isMatrix()) {
    const auto cell = [&](std::size_t a, std::size_t b) { return dataset.matrix(kept[a], kept[b]); };
    dataset.matrix = condense(kept.size(), cell, dataset.kind, {});
    keepOnly(dataset.items, kept);
  }
  for (Column& column : dataset.columns) {
    keepOnly(column.numbers, kept);
    keepOnly(column.texts.extents, kept);
  }
  return edited(std::move(dataset));
}

Dataset setCell(Dataset dataset, std::size_t row, std::size_t column, std::string_view typed) {
  requirePlace(row, dataset.rows(), "row");
  typed = trimmed(typed);
  if (dataset.isMatrix()) {
    setMatrixCell(dataset, row, column, typed);
    return edited(std::move(dataset));
  }
  requirePlace(column, dataset.columns.size(), "column");
  Column& cells = dataset.columns[column];
  const std::optional<double> number = typedNumber(dataset, typed);
  const bool feature = cells.role == Role::Feature && !cells.holdsText();
  if (feature && !number && !isMissing(typed)) {
    fail("Row {}, column {}: {} is not a number. Type a number, or leave the cell empty.", row + 1,
         inQuotes(cells.name), inQuotes(typed));
  }
  const bool spelled = number && (feature || text("{}", *number) == typed);
  cells.set(row, number.value_or(noNumber), spelled ? "" : typed);
  return edited(std::move(dataset));
}

Dataset setRowName(Dataset dataset, std::size_t row, std::string_view name) {
  requirePlace(row, dataset.rows(), "row");
  name = trimmed(name);
  if (dataset.isMatrix()) {
    dataset.items[row] = name.empty() ? text("{}", row + 1) : std::string(name);
    return edited(std::move(dataset));
  }
  if (!dataset.hasNames()) {
    checkTableSize(dataset.rows(), dataset.columns.size() + 1);
    Column names{dataset.unusedColumnName("name"), Role::Name, std::vector(dataset.rows(), noNumber)};
    dataset.columns.insert(dataset.columns.begin(), std::move(names));
  }
  const std::size_t place = dataset.column(Role::Name) - dataset.columns.data();
  return setCell(std::move(dataset), row, place, name);
}

Dataset fillCells(Dataset dataset, std::ptrdiff_t row, std::ptrdiff_t column, std::string_view block) {
  const bool isMatrix = dataset.isMatrix();
  const bool isOneCell = block.find_first_of("\t\n") == std::string_view::npos;
  if (column < 0 && !isMatrix) {
    dataset = setRowName(std::move(dataset), row, "");
    column = 0;
  }
  do {
    std::string_view line = takeLine(block);
    if (block.starts_with('\n') && block.data()[-1] == '\r') block.remove_prefix(1);
    if (std::cmp_equal(row, dataset.rows())) dataset = addRow(std::move(dataset));
    for (std::ptrdiff_t at = column;; ++at) {
      const std::string_view cell = line.substr(0, line.find('\t'));
      if (isMatrix ? std::cmp_equal(at, dataset.rows()) : std::cmp_equal(at, dataset.columns.size()))
        dataset = isMatrix ? addRow(std::move(dataset)) : addColumn(std::move(dataset));
      if (row < 0) {
        dataset = setColumnName(std::move(dataset), at, cell);
      } else if (at < 0) {
        dataset = setRowName(std::move(dataset), row, cell);
      } else if (!isMatrix || isOneCell || (at != row && !trimmed(cell).empty())) { // A triangle leaves cells empty.
        dataset = setCell(std::move(dataset), row, at, cell);
      }
      if (cell.size() == line.size()) break;
      line.remove_prefix(cell.size() + 1);
    }
    ++row;
  } while (!block.empty());
  return dataset;
}

Dataset deleteColumn(Dataset dataset, std::size_t column) {
  requireTable(dataset);
  requirePlace(column, dataset.columns.size(), "column");
  if (dataset.columns.size() == 1) fail("A table needs a column. To start again, clear the points.");
  dataset.columns.erase(dataset.columns.begin() + static_cast<std::ptrdiff_t>(column));
  return edited(std::move(dataset));
}

Dataset addColumn(Dataset dataset) {
  requireTable(dataset);
  checkTableSize(dataset.rows(), dataset.columns.size() + 1);
  const std::size_t features = dataset.features().size();
  const std::string name = features == 2 && dataset.hasColumn("y") ? "z" : featureName(features, features + 1);
  dataset.columns.push_back({dataset.unusedColumnName(name), Role::Feature, std::vector(dataset.rows(), 0.0)});
  return edited(std::move(dataset));
}

Dataset setColumnName(Dataset dataset, std::size_t column, std::string_view name) {
  requireTable(dataset);
  requirePlace(column, dataset.columns.size(), "column");
  name = trimmed(name);
  if (name.empty()) fail("A column needs a name.");
  if (name != dataset.columns[column].name && dataset.hasColumn(name)) {
    fail("There is already a column called {}. Choose another name.", inQuotes(name));
  }
  dataset.columns[column].name = name;
  return edited(std::move(dataset));
}

Dataset setRole(Dataset dataset, std::size_t column, Role role) {
  requireTable(dataset);
  requirePlace(column, dataset.columns.size(), "column");
  if (role == Role::Name || role == Role::Class) {
    for (Column& other : dataset.columns) other.role = other.role == role ? Role::Ignored : other.role;
  }
  dataset.columns[column].role = role;
  return dataset;
}

Dataset clearBadCells(Dataset dataset) {
  for (Column& column : dataset.columns) {
    if (column.role != Role::Feature || column.holdsText()) continue;
    for (std::size_t row = 0; row < column.texts.size(); ++row) {
      if (column.isBad(row)) column.texts.set(row, "");
    }
  }
  return edited(std::move(dataset));
}

} // namespace clusterlab::data
