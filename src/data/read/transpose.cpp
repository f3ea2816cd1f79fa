#include "data/read/table_steps.hpp"

#include <algorithm>
#include <cmath>

#include "data/size_checks.hpp"
#include "data/words.hpp"

namespace clusterlab::data {

bool liesOnItsSide(const Dataset& table, bool hasHeader) {
  const Column& first = table.columns[0];
  if (table.rows() == 1 && !hasHeader)
    return table.columns.size() > (first.isBad(0) ? 3 : 2) &&
           std::ranges::none_of(std::span(table.columns).subspan(1),
                                [](const Column& column) { return column.isBad(0); });
  if (table.rows() > 4 || table.columns.size() < 5) return false;
  std::string labels;
  for (std::size_t row = 0; row < table.rows(); ++row) labels += first.cell(row);
  std::erase(labels, ':');
  return isOneOf(labels, "xy|xyz|x1x2|pointxy|pointsxy|namexy");
}

bool transpose(Dataset& table, bool hasHeader) {
  const bool labelled = table.columns.size() > 1 && startsWithLabels(table, hasHeader);
  const Column& labels = table.columns[0];
  // Beside columns of numbers, one of text describes the rows, as a gene's full name does.
  const bool hasNumbers = std::ranges::any_of(std::span(table.columns).subspan(labelled), &Column::hasNumbers);
  std::vector<const Column*> points;
  std::vector<std::string> leftOut;
  for (const Column& column : std::span(table.columns).subspan(labelled)) {
    if (hasNumbers && !column.hasNumbers()) {
      leftOut.push_back(column.name.empty() ? text("column {}", &column - &labels + 1) : inQuotes(column.name));
    } else {
      points.push_back(&column);
    }
  }
  checkTableSize(points.size(), table.rows() + hasHeader);

  std::vector<Column> turned;
  if (hasHeader) {
    Column& names = turned.emplace_back(Column{.numbers = std::vector(points.size(), noNumber)});
    for (const Column* point : points) names.texts.set(names.texts.size(), point->name);
  }
  for (std::size_t row = 0; row < table.rows(); ++row) {
    Column& column = turned.emplace_back(
        Column{.name = labelled ? labels.cell(row) : "", .numbers = std::vector<double>(points.size())});
    if (column.name.ends_with(':')) column.name.pop_back();
    for (std::size_t place = 0; place < points.size(); ++place) {
      const Column& point = *points[place];
      column.numbers[place] = point.numbers[row];
      if (std::isnan(point.numbers[row])) column.set(place, noNumber, point.cell(row));
    }
  }
  table.origin.notes.push_back({text("The points run across the page: they were read as {} with {} each.",
                                     counted(points.size(), "point"), counted(table.rows(), "value"))});
  if (!leftOut.empty()) {
    table.origin.notes.push_back({text("Left out for having no numbers to make a point of: {}.", listed(leftOut))});
  }
  table.columns = std::move(turned);
  return labelled;
}

} // namespace clusterlab::data
