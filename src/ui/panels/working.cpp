#include <algorithm>
#include <array>
#include <utility>

#include "story/timeline.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/symbols.hpp"

namespace clusterlab::ui {
namespace {

/// Taller tables scroll by themselves.
constexpr float tallestTable = 1200;
constexpr float usualRow = 27;
constexpr float closestRow = 20;
constexpr TextStyle workingNote{.size = 14};

bool isLit(const story::Subject& cell, const plot::Highlight& lit) {
  if (cell.node && lit.node) {
    if (!lit.otherNode) return cell.node == lit.node || cell.otherNode == lit.node;
    if (!cell.otherNode) return cell.node == lit.node || cell.node == lit.otherNode;
    return std::minmax(cell.node, cell.otherNode) == std::minmax(lit.node, lit.otherNode);
  }
  if (lit.point) return cell.point == lit.point || (!cell.otherNode && cell.node == lit.point);
  return lit.cluster && !cell.point && cell.cluster == lit.cluster;
}

using ButtonNamer = std::function<std::string(CellPlace, const story::TableCell&)>;

const story::TableCell& cellAt(const story::Table& table, CellPlace place) {
  return place.row == 0 ? table.header[place.column] : table.rows[place.row - 1][place.column];
}

/// The items and the columns of the data may have any name, even that of a symbol.
bool isUsersName(const Screen& screen, const story::TableCell& heading) {
  const std::vector<data::Column>& columns = screen.document().data->columns;
  return heading.subject.node || (heading.swatch && !heading.text.starts_with("μ")) ||
         std::ranges::contains(columns, heading.text, &data::Column::name);
}

GridCell gridCell(const Screen& screen, const story::Table& table, CellPlace place, const ButtonNamer& buttonName) {
  const plot::Theme& theme = screen.widgets.theme();
  const auto [row, column] = place;
  const story::TableCell& source = cellAt(table, place);
  const bool numeric =
      column > 0 && !table.rows.empty() && (table.rows.front()[column].number || table.rows.back()[column].number);
  GridCell shown{.text = source.text,
                 .marked = source.mark == story::Mark::Best,
                 .cluster = source.swatch,
                 .align = numeric ? Align::Right : Align::Left};
  if (row == 0 || (column == 0 && source.swatch)) {
    shown.help = meaningOfHeading(screen.document(), source.text);
    if (!shown.help.empty() && isUsersName(screen, source)) shown.help = {};
  }
  // A ring or a tint says nothing to a screen reader.
  constexpr std::array<std::string_view, 4> markNames{"", "best", "tied with the best", "new at this step"};
  if (row > 0 && column > 0) shown.help = markNames[std::to_underlying(source.mark)];
  if (buttonName) shown.buttonName = buttonName(place, source);
  if (!shown.buttonName.empty()) shown.color = theme.accent;
  if (row > 0 && row - 1 == table.current && !shown.marked) shown.fill = theme.accentTint;
  if (source.mark == story::Mark::Tied) shown.fill = theme.highlight;
  if (source.mark == story::Mark::Changed) shown.fill = theme.accentTint;
  if (isLit(source.subject, screen.figures.highlight())) shown.fill = theme.accent.faded(0.28f);
  return shown;
}

/// It refers to its arguments.
GridSource gridOf(const Screen& screen, const story::Table& table, float width, float rowHeight,
                  const ButtonNamer* buttonName = nullptr) {
  GridSource grid{table.title, table.rows.size() + 1, table.header.size(),
                  [&screen, &table, buttonName](std::size_t row, std::size_t column) {
                    static const ButtonNamer none;
                    return gridCell(screen, table, {row, column}, buttonName != nullptr ? *buttonName : none);
                  }};
  grid.rowHeight = rowHeight;
  if (rowHeight < 23) grid.textSize = 14;
  screen.widgets.fitAcross(grid, width);
  return grid;
}

float tableTitleHeight(const Widgets& widgets, const story::Table& table, float width) {
  return widgets.wrappedHeight(table.title, width, widgets.captionStyle());
}

const story::TableCell* drawGrid(Screen& screen, Rect& rest, const story::Table& table, const GridSource& grid) {
  Widgets& widgets = screen.widgets;
  drawWithSymbols(screen, rest.cutTop(tableTitleHeight(widgets, table, rest.width)), table.title,
                  widgets.captionStyle());
  const GridResult result = widgets.table(rest.cutTop(std::min(widgets.tableHeight(grid), tallestTable)), grid);
  if (result.hovered) screen.figures.highlight(cellAt(table, *result.hovered).subject);
  return result.clicked ? &cellAt(table, *result.clicked) : nullptr;
}

float heightOf(const Screen& screen, std::span<const story::Table> tables, float width, float rowHeight) {
  float height = 0;
  for (const story::Table& table : tables)
    height += tableTitleHeight(screen.widgets, table, width) +
              screen.widgets.tableHeight(gridOf(screen, table, width, rowHeight));
  return height;
}

/// How many of the tables fit in `room`, and the tallest rows at which they do.
std::pair<std::size_t, float> packed(const Screen& screen, std::span<const story::Table> tables, Rect room) {
  float used = 0;
  float rows = 0;
  std::size_t count = 0;
  for (; count < tables.size(); ++count) {
    const float height = heightOf(screen, tables.subspan(count, 1), room.width, closestRow);
    if (used + height > room.height) break;
    used += height;
    rows += static_cast<float>(tables[count].rows.size() + 1);
  }
  // A table that must scroll anyway gains little from the closest rows.
  return {count,
          count == 0 ? closestRow + 2 : std::min(usualRow, closestRow + std::floor((room.height - used) / rows))};
}

} // namespace

const story::TableCell* drawTable(Screen& screen, Rect& rest, const story::Table& table,
                                  const ButtonNamer& buttonName) {
  GridSource grid = gridOf(screen, table, rest.width, usualRow, &buttonName);
  if (table.current) grid.reveal = {*table.current + 1, 0};
  return drawGrid(screen, rest, table, grid);
}

void drawWorking(Screen& screen, Rect& rest, const story::Working& working, float height) {
  Widgets& widgets = screen.widgets;
  const float rowHeight = height > 0 ? packed(screen, working.tables, {0, 0, rest.width, height}).second : usualRow;
  for (const story::Table& table : working.tables) {
    GridSource grid = gridOf(screen, table, rest.width, rowHeight);
    if (table.current && height > 0) grid.reveal = {*table.current + 1, 0};
    const story::TableCell* clicked = drawGrid(screen, rest, table, grid);
    if (clicked == nullptr || !clicked->subject.k) continue;
    const model::Set pick = model::pickK(*clicked->subject.k);
    if (screen.allows(pick, Part::Working)) screen.act(pick, Part::Working);
  }
  for (const std::string& note : working.notes) {
    const Rect box = rest.cutTop(widgets.wrappedHeight(note, rest.width, workingNote), space::gap);
    drawWithSymbols(screen, box, note, workingNote);
    widgets.record({.role = "text", .name = note, .box = box});
  }
}

void drawBriefWorking(Screen& screen, Rect box) {
  const Rect inside = screen.card(box);
  story::Working working = story::working(screen.results());
  const auto [count, rowHeight] = packed(screen, working.tables, inside);
  working.tables.resize(std::min(working.tables.size(), std::max<std::size_t>(count, 1)));
  const float ofTables = heightOf(screen, working.tables, inside.width, rowHeight);
  float spare = inside.height - ofTables;
  std::erase_if(working.notes, [&](const std::string& note) {
    spare -= screen.widgets.wrappedHeight(note, inside.width, workingNote) + space::gap;
    return spare < 0;
  });
  screen.widgets.scrollArea(inside, "Working", [&](Rect& rest) { drawWorking(screen, rest, working, ofTables); });
}

} // namespace clusterlab::ui
