#include "ui/widgets/columns.hpp"

#include <algorithm>
#include <numeric>

namespace clusterlab::ui {
namespace {

/// The widths of a table of more than `measuredCells` come from a sample of its rows.
constexpr std::size_t measuredRows = 24;
constexpr std::size_t measuredCells = 2000;
constexpr std::size_t measuredColumns = 500;
constexpr float narrowestCellField = 48;
constexpr float widestColumn = 464;
constexpr float mostSpare = 40;
/// What headings may be cut down to: to save scrolling, without much loss, and at most.
constexpr float narrowestHeading = 30;
constexpr float usualHeading = 72;
constexpr float widestHeading = 180;
constexpr float closeTextSize = 13;

/// The widths that one column asks for, without padding.
struct Demand {
  float heading = 0;
  float body = 0;
  /// What cannot be cut short: numbers, arithmetic and fields.
  float least = 0;

  /// The names under a heading may be wider than it.
  float limitedTo(float limit) const {
    return std::max({least, std::min(heading, limit), std::min(body, 2.5f * limit)});
  }
};

std::vector<Demand> demandsOf(const Widgets& widgets, const GridSource& grid) {
  const std::size_t affordable = measuredCells / grid.columns;
  const std::size_t sampled = grid.rows <= std::max<std::size_t>(affordable, 2)
                                  ? grid.rows
                                  : std::clamp<std::size_t>(affordable, 2, measuredRows);
  std::vector<Demand> demands(grid.columns);
  for (std::size_t column = 0; column < grid.columns; ++column) {
    Demand& demand = demands[column];
    if (column >= measuredColumns && column + 3 < grid.columns) {
      // A little more than the measured ones, since numbered names grow longer.
      demand.least = demands[measuredColumns - 1].limitedTo(widestColumn) + space::wide;
      continue;
    }
    for (std::size_t sample = 0; sample < sampled; ++sample) {
      const GridCell cell = grid.cell(sample + 1 == sampled ? grid.rows - 1 : sample, column);
      const float extras = (cell.cluster ? cellMarkerWidth : 0) + (cell.icon == Icon::None ? 0 : cellIconWidth);
      const bool isBold = sample == 0 || column == 0 || cell.marked || !cell.fieldName.empty();
      const float width =
          std::min(widgets.textWidth(cell.text, {.size = grid.textSize, .bold = isBold}) + extras, widestColumn);
      float& asked = sample == 0 ? demand.heading : demand.body;
      asked = std::max(asked, width);
      if (!cell.fieldName.empty()) {
        demand.least = std::max({demand.least, column == 0 ? 0 : width, narrowestCellField});
      } else if (sample > 0 && column > 0 && !isListOfNames(cell.text)) {
        const bool wraps = grid.wraps && cell.text.contains(' ');
        demand.least = std::max(demand.least, wraps ? std::min(width, width / 2 + 20) : width);
      }
    }
  }
  return demands;
}

float widthOf(std::span<const Demand> demands, float limit) {
  float width = 0;
  for (const Demand& demand : demands) width += demand.limitedTo(limit) + 2 * space::tight;
  return width;
}

} // namespace

bool hasControls(const GridSource& grid) {
  if (grid.rows == 0 || grid.columns == 0) return false;
  const GridCell last = grid.cell(grid.rows - 1, grid.columns - 1);
  const GridCell second = grid.cell(grid.rows - 1, std::min<std::size_t>(1, grid.columns - 1));
  return !(last.fieldName + last.buttonName + second.fieldName + second.buttonName).empty();
}

bool isListOfNames(std::string_view words) { return words.contains('/') && !words.contains(" / "); }

ColumnWidths measureColumns(const Widgets& widgets, const GridSource& grid, float room) {
  const std::vector<Demand> demands = demandsOf(widgets, grid);
  const bool hasFields = !grid.cell(grid.rows - 1, grid.columns > 1 ? 1 : 0).fieldName.empty();
  float limit = widestColumn;
  if (!hasFields && widthOf(demands, limit) > room) {
    const bool canFit = widthOf(demands, narrowestHeading) <= room;
    limit = canFit ? widestHeading : usualHeading;
    while (canFit && widthOf(demands, limit) > room) limit -= 2;
  }
  std::vector<float> edges(grid.columns + 1);
  for (std::size_t column = 0; column < grid.columns; ++column)
    edges[column + 1] = std::floor(demands[column].limitedTo(limit)) + 2 * space::gap;
  const float squeeze = hasFields ? 0 : 2 * (space::gap - space::tight);
  // The first column stays in view, so it must leave room for the others to scroll in.
  const float others = std::reduce(edges.begin() + 2, edges.end()) - squeeze * static_cast<float>(grid.columns);
  edges[1] = std::min(edges[1], std::max({room - others, std::round(room * 0.4f), 60.f}));
  const float share = (room - std::reduce(edges.begin(), edges.end())) / static_cast<float>(grid.columns);
  const float spare = std::floor(std::clamp(share, -squeeze, mostSpare));
  for (std::size_t column = 1; column <= grid.columns; ++column) edges[column] += edges[column - 1] + spare;
  return {edges, space::gap + std::min(spare, 0.f) / 2};
}

void Widgets::fitAcross(GridSource& grid, float width) const {
  if (grid.rows == 0 || grid.columns == 0 || widthOf(demandsOf(*this, grid), usualHeading) <= width) return;
  grid.textSize = closeTextSize;
  const float inOneLine = widthOf(demandsOf(*this, grid), narrowestHeading);
  if (inOneLine <= width) return;
  grid.wraps = true;
  // Taller rows must earn their room.
  const float wrapped = widthOf(demandsOf(*this, grid), narrowestHeading);
  grid.wraps = wrapped <= width || wrapped < 0.8f * inOneLine;
}

} // namespace clusterlab::ui
