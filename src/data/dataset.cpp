#include "data/dataset.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/value_range.hpp"
#include "data/matrix.hpp"
#include "data/number.hpp"
#include "data/size_checks.hpp"

namespace clusterlab::data {
namespace {

std::size_t bytesOf(const std::vector<std::string>& texts) {
  std::size_t bytes = texts.size() * sizeof(std::string);
  for (const std::string& each : texts) bytes += each.size();
  return bytes;
}

void validateTable(const Dataset& dataset) {
  if (dataset.columns.empty()) fail("The table has no columns.");
  checkTableSize(dataset.rows(), dataset.columns.size());
  for (const Column& column : dataset.columns) {
    if (column.numbers.size() != dataset.rows() || (!column.texts.empty() && column.texts.size() != dataset.rows())) {
      fail("Column “{}” does not have one cell for each row.", column.name);
    }
    if (column.role > Role::Ignored) fail("Column “{}” has an unknown role.", column.name);
    const auto infinite = std::ranges::find_if(column.numbers, [](double number) { return std::isinf(number); });
    if (infinite != column.numbers.end()) {
      fail("Row {}, column “{}” is infinite. Use finite numbers.", infinite - column.numbers.begin() + 1, column.name);
    }
  }
}

void validateMatrix(const Dataset& dataset) {
  const std::size_t size = dataset.matrix.size;
  checkMatrixSize(size);
  if (dataset.matrix.condensed.size() != pairCount(size) || dataset.items.size() != size) {
    fail("A matrix of {} needs {} and a name for each item.", counted(size, "item"), counted(pairCount(size), "value"));
  }
  // Nearly every matrix passes this quick test. The loop is there to find the cell to blame.
  if (!std::isnan(largestDistance(dataset.matrix.condensed))) return;
  const double* value = dataset.matrix.condensed.data();
  for (std::size_t a = 0; a < size; ++a) {
    for (std::size_t b = a + 1; b < size; ++b) checkEntry(*value++, a, b, dataset.kind, dataset.items);
  }
}

} // namespace

std::string_view nameOf(Kind kind) {
  return kind == Kind::Points ? "points" : kind == Kind::Distances ? "distances" : "similarities";
}

std::string_view nameOf(Role role) {
  constexpr std::string_view names[] = {"feature", "name", "class", "ignored"};
  return names[static_cast<std::size_t>(role)];
}

std::string Column::cell(std::size_t row) const {
  const std::string_view written = texts[row];
  return !written.empty() || std::isnan(numbers[row]) ? std::string(written) : text("{}", numbers[row]);
}

bool Column::isBad(std::size_t row) const { return std::isnan(numbers[row]) && !isMissing(texts[row]); }

bool Column::hasNumbers() const {
  return std::ranges::any_of(numbers, [](double number) { return !std::isnan(number); });
}

bool Column::holdsText() const {
  if (texts.empty()) return false;
  const std::vector<std::uint32_t> gaps = placesOfNaN(numbers);
  // There must be more words than this.
  std::size_t toBeat = numbers.size() - gaps.size();
  if (gaps.size() <= toBeat) return false;
  return std::ranges::any_of(gaps, [&](std::uint32_t row) { return isBad(row) && toBeat-- == 0; });
}

void Column::set(std::size_t row, double number, std::string_view written) {
  numbers[row] = number;
  if (!written.empty()) texts.extents.resize(numbers.size());
  if (!texts.empty()) texts.set(row, written);
}

bool Column::operator==(const Column& other) const {
  if (name != other.name || role != other.role || numbers.size() != other.numbers.size()) return false;
  for (std::size_t row = 0; row < numbers.size(); ++row) {
    const bool same =
        numbers[row] == other.numbers[row] || (std::isnan(numbers[row]) && std::isnan(other.numbers[row]));
    if (!same || texts[row] != other.texts[row]) return false;
  }
  return true;
}

const Column* Dataset::column(Role role) const {
  const auto found = std::ranges::find(columns, role, &Column::role);
  return found == columns.end() ? nullptr : &*found;
}

bool Dataset::hasColumn(std::string_view name) const { return std::ranges::contains(columns, name, &Column::name); }

std::string Dataset::unusedColumnName(std::string_view wanted) const {
  std::string name(wanted);
  for (int copy = 2; hasColumn(name); ++copy) name = text("{}_{}", wanted, copy);
  return name;
}

std::vector<std::size_t> Dataset::features() const {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (columns[place].role == Role::Feature) places.push_back(place);
  }
  return places;
}

std::string Dataset::rowName(std::size_t row) const {
  if (isMatrix()) return items[row];
  const Column* names = column(Role::Name);
  std::string name = names ? names->cell(row) : "";
  return name.empty() ? text("{}", row + 1) : name;
}

std::size_t Dataset::bytes() const {
  std::size_t total =
      sizeof(Dataset) + matrix.condensed.size() * sizeof(double) + bytesOf(items) + origin.source.size();
  for (const Column& each : columns) total += each.numbers.size() * sizeof(double) + each.texts.bytes();
  return total + (picture ? picture->alpha.size() + picture->file.size() : 0);
}

bool Dataset::operator==(const Dataset& other) const {
  return title == other.title && kind == other.kind && columns == other.columns && matrix == other.matrix &&
         items == other.items && picture == other.picture;
}

Dataset fromPoints(const Points& points, const std::vector<std::string>& names) {
  checkTableSize(points.size(), points.columns);
  Dataset dataset;
  if (!names.empty()) {
    dataset.columns.push_back({"name", Role::Name, std::vector(names.size(), noNumber), CellTexts::of(names)});
  }
  for (std::size_t feature = 0; feature < points.columns; ++feature) {
    Column column{.name = featureName(feature, points.columns), .numbers = std::vector<double>(points.size())};
    for (std::size_t row = 0; row < column.numbers.size(); ++row) column.numbers[row] = points[row][feature];
    dataset.columns.push_back(std::move(column));
  }
  validate(dataset);
  return dataset;
}

std::string featureName(std::size_t feature, std::size_t count) {
  return count > 2 ? text("x{}", feature + 1) : feature == 0 ? "x" : "y";
}

Dataset fromMatrix(DistanceMatrix matrix, std::vector<std::string> items, Kind kind) {
  checkMatrixSize(matrix.size);
  while (items.size() < matrix.size) items.push_back(text("{}", items.size() + 1));
  Dataset dataset{.kind = kind, .matrix = std::move(matrix), .items = std::move(items)};
  validate(dataset);
  return dataset;
}

void validate(const Dataset& dataset) {
  if (dataset.kind > Kind::Similarities) fail("The data is of an unknown kind.");
  if (dataset.isMatrix() ? !dataset.columns.empty() : dataset.matrix.size != 0) {
    fail("The data must be a table or a matrix, not both.");
  }
  dataset.isMatrix() ? validateMatrix(dataset) : validateTable(dataset);
}

double diagonalOf(const Dataset& matrix) {
  if (matrix.kind != Kind::Similarities) return 0;
  double greatest = 1;
  for (const double similarity : matrix.matrix.condensed) greatest = std::max(greatest, similarity);
  return greatest;
}

DistanceMatrix distancesOf(const Dataset& matrix) {
  DistanceMatrix distances = matrix.matrix;
  if (matrix.kind != Kind::Similarities) return distances;
  const double diagonal = diagonalOf(matrix);
  for (double& value : distances.condensed) {
    value = diagonal - value;
    if (std::isinf(value)) fail("The similarities are too far apart to subtract. Divide them by a common factor.");
  }
  return distances;
}

} // namespace clusterlab::data
