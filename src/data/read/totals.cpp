#include "data/read/table_steps.hpp"

#include <algorithm>
#include <cmath>

#include "core/stretches.hpp"
#include "core/text.hpp"
#include "data/edits.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

/// The column of the row's first text, if it has any.
const Column* labelColumn(const Dataset& table, std::size_t row) {
  const auto found = std::ranges::find_if(table.columns, [&](const Column& column) { return column.isBad(row); });
  return found == table.columns.end() ? nullptr : &*found;
}

/// A label that other rows have too, such as the grade "Average", is a class.
bool hasTotalsLabel(const Dataset& table, std::size_t row) {
  const Column* column = labelColumn(table, row);
  return column && isTotalsLabel(column->texts[row]) &&
         std::ranges::count(column->texts.all(), column->texts[row]) == 1;
}

bool lastRowIsSum(const Dataset& table) {
  const std::size_t last = table.rows() - 1;
  std::size_t sums = 0;
  bool blankLabel = false;
  for (const Column& column : table.columns) {
    const double total = column.numbers[last];
    if (std::isnan(total)) {
      blankLabel |= column.cell(last).empty() && !column.cell(0).empty();
      continue;
    }
    double sum = 0;
    inStretches(last, 1, [&](std::size_t row) { sum += std::isnan(column.numbers[row]) ? 0 : column.numbers[row]; });
    if (!(std::abs(sum - total) <= 1e-6 * std::abs(total))) return false;
    sums += total != 0;
  }
  // Among a few small points, one can be the sum of the rest by chance.
  return blankLabel ? sums >= 1 && last >= 2 : sums >= 2 && last >= 5;
}

std::vector<std::size_t> findTotals(const Dataset& table) {
  constexpr std::size_t mostAtEnd = 6;
  constexpr std::string_view subtotal = "subtotal";
  std::size_t end = table.rows();
  if (end < 3) return {};
  while (end > 2 && end + mostAtEnd > table.rows() && hasTotalsLabel(table, end - 1)) --end;
  if (end == table.rows() && lastRowIsSum(table)) --end;
  std::vector<std::size_t> rows;
  const CellTexts& labels = table.columns[0].texts;
  inStretches(std::min(end, labels.size()), 1, [&](std::size_t row) {
    const bool isSubtotal =
        labels[row].size() >= subtotal.size() && isOneOf(labels[row].substr(0, subtotal.size()), subtotal);
    if (isSubtotal || (row == 0 && hasTotalsLabel(table, 0))) rows.push_back(row);
  });
  for (std::size_t row = end; row < table.rows(); ++row) rows.push_back(row);
  return rows;
}

} // namespace

bool isTotalsLabel(std::string_view cell) {
  if (cell.ends_with(':')) cell.remove_suffix(1);
  return isOneOf(cell,
                 "total|totals|grand total|overall|sum|mean|average|avg|median|std|totale|totaal|summe|gesamt|"
                 "suma|somme|Итого|合計|合计") ||
         isOneOf(cell.substr(0, 7), "total (");
}

Dataset withTotalsHandled(Dataset table, bool keep) {
  const std::vector<std::size_t> rows = findTotals(table);
  if (rows.empty()) return table;
  std::vector<std::string> named;
  for (const std::size_t row : rows) {
    const Column* label = labelColumn(table, row);
    named.push_back(label ? text("row {} ({})", row + 1, inQuotes(label->texts[row])) : text("row {}", row + 1));
  }
  table.origin.chosen.keepTotals = keep;
  table.origin.notes.push_back(keep ? Note{text("Kept what looks like totals: {}.", listed(named)),
                                           {{"Leave the totals out", "keep-totals", "no"}}}
                                    : Note{text("Left out what looks like totals: {}.", listed(named)),
                                           {{"Keep the totals", "keep-totals", "yes"}}});
  return keep ? table : deleteRows(std::move(table), rows);
}

} // namespace clusterlab::data
