// The table or the matrix, cell by cell.
#include <algorithm>
#include <ranges>

#include "core/text.hpp"
#include "data/edits.hpp"
#include "ui/data_tab/data_tab.hpp"

namespace clusterlab::ui {
namespace {

constexpr std::size_t mostNamedByHand = 100;

/// The data as a grid: row numbers or names, the columns or items, and a button to delete each row.
class Sheet {
 public:
  explicit Sheet(Screen& screen)
      : screen_(screen),
        data_(*screen.document().data),
        space_(screen.results().space()),
        editable_(!screen.locks(Part::Points) && !screen.hasPicture()) {
    if (const auto snapshot = screen.results().snapshot(results::lastStep)) labels_ = snapshot->labels;
  }

  /// The grid's column of the data's first. A short table without names gets an empty column to type them in.
  std::size_t firstColumn() const { return firstColumn_; }

  GridSource grid() const {
    return {.name = data_.isMatrix() ? "Matrix" : "Table of points",
            .rows = data_.rows() + 1,
            .columns = deleteColumn() + (editable_ ? 1 : 0),
            .cell = [this](std::size_t row, std::size_t column) {
              GridCell cell = row == 0 ? heading(column) : body(row - 1, column);
              if (!editable_) cell.fieldName.clear();
              return cell;
            }};
  }

  void respond(const GridResult& result) const {
    if (result.hovered && result.hovered->row > 0)
      screen_.figures.highlight({.point = pointOf(result.hovered->row - 1)});
    if (result.edited) {
      const std::size_t row = result.edited->row;
      const auto column = static_cast<std::ptrdiff_t>(result.edited->column - firstColumn());
      screen_.edit([=, typed = result.text](const data::Dataset& dataset) {
        return data::fillCells(dataset, static_cast<std::ptrdiff_t>(row) - 1, column, typed);
      });
    }
    if (result.clicked && result.clicked->row > 0 && result.clicked->column == deleteColumn()) {
      screen_.act(model::DeleteRows{{result.clicked->row - 1}});
    }
  }

 private:
  std::size_t deleteColumn() const { return firstColumn() + (data_.isMatrix() ? data_.rows() : data_.columns.size()); }

  /// The row's place among the clustered points, unless it is left out.
  std::optional<std::size_t> pointOf(std::size_t row) const {
    if (data_.isMatrix()) return row;
    if (!space_) return {};
    const auto found = std::ranges::lower_bound(space_->rows, row);
    if (found == space_->rows.end() || *found != row) return {};
    return found - space_->rows.begin();
  }

  static Align alignOf(const data::Column& column) {
    return column.role == data::Role::Feature || column.texts.empty() ? Align::Right : Align::Left;
  }

  GridCell heading(std::size_t column) const {
    if (column == 0 && !data_.isMatrix()) return {.text = "Row", .align = Align::Left};
    if (column < firstColumn()) return {.text = "Name", .align = Align::Left};
    if (column == deleteColumn())
      return {.text = "Delete", .color = screen_.widgets.theme().mutedText, .align = Align::Center};
    const std::size_t place = column - firstColumn();
    if (data_.isMatrix()) return {.text = data_.items[place]};
    const data::Column& source = data_.columns[place];
    return {.text = source.name, .fieldName = text("Name of column {}", place + 1), .align = alignOf(source)};
  }

  GridCell body(std::size_t row, std::size_t column) const {
    const plot::Theme& theme = screen_.widgets.theme();
    const std::optional<std::size_t> point = pointOf(row);
    GridCell cell;
    if (column == 0 && !data_.isMatrix()) {
      cell = {.text = text("{}", row + 1), .color = theme.mutedText, .align = Align::Left};
      if (point && labels_ && *point < labels_->size() && (*labels_)[*point] >= 0) cell.cluster = (*labels_)[*point];
    } else if (column < firstColumn()) {
      cell = {.text = data_.isMatrix() ? data_.items[row] : "",
              .fieldName = text("name, row {}", row + 1),
              .align = Align::Left};
    } else if (column == deleteColumn()) {
      cell = {.buttonName = text("Delete row {}", row + 1), .icon = Icon::Trash};
    } else {
      cell = data_.isMatrix() ? entry(row, column - firstColumn()) : value(row, data_.columns[column - firstColumn()]);
    }
    if (point && point == screen_.figures.highlight().point) cell.fill = theme.accentTint;
    return cell;
  }

  GridCell entry(std::size_t a, std::size_t b) const {
    const plot::Theme& theme = screen_.widgets.theme();
    if (a == b)
      return {.text = data_.kind == data::Kind::Distances ? "0" : "–", .fill = theme.raised, .color = theme.mutedText};
    return {.text = text("{}", data_.matrix(a, b)), .fieldName = text("{} to {}", data_.items[a], data_.items[b])};
  }

  GridCell value(std::size_t row, const data::Column& column) const {
    const plot::Theme& theme = screen_.widgets.theme();
    GridCell cell{
        .text = column.cell(row), .fieldName = text("{}, row {}", column.name, row + 1), .align = alignOf(column)};
    if (column.role == data::Role::Ignored) cell.fill = theme.raised;
    // If the table could be clustered, a word in a feature was taken as a category, and is no fault.
    if (column.role == data::Role::Feature && std::isnan(column.numbers[row]) && !(space_ && column.isBad(row))) {
      cell.fill = theme.highlight;
      cell.marked = column.isBad(row);
      cell.help = cell.marked ? "not a number" : "missing";
    }
    return cell;
  }

  Screen& screen_;
  const data::Dataset& data_;
  jobs::Outcome<data::FeatureSpace> space_;
  std::shared_ptr<const Labels> labels_;
  bool editable_;
  std::size_t firstColumn_ = editable_ && !data_.hasNames() && data_.rows() <= mostNamedByHand ? 2 : 1;
};

void drawColumnDeleter(Screen& screen, Rect& row) {
  constexpr std::size_t mostListed = 1'000;
  const auto names = [&] {
    std::vector<Choice> list;
    for (const data::Column& column : screen.document().data->columns | std::views::take(mostListed))
      list.push_back({column.name});
    list.front().heading = "Delete the column";
    return list;
  };
  ButtonOptions options{.icon = Icon::Trash};
  options.iconOnly = screen.widgets.buttonWidth("Delete a column", options) > row.width;
  const Rect box = row.cutLeft(screen.widgets.buttonWidth("Delete a column", options), space::gap);
  if (const auto column = screen.widgets.menu(box, "Delete a column", names, options)) {
    screen.edit([column](const data::Dataset& dataset) { return data::deleteColumn(dataset, *column); });
  }
}

std::optional<CellPlace> firstBadCell(const data::Dataset& table) {
  for (const std::size_t place : table.features()) {
    const data::Column& column = table.columns[place];
    if (column.holdsText()) continue;
    for (std::size_t row = 0; row < column.texts.size(); ++row) {
      if (column.isBad(row)) return CellPlace{row, place};
    }
  }
  return {};
}

} // namespace

void DataTab::drawProblem(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const auto features = screen.results().space();
  if (features.phase != jobs::Phase::Impossible) return;
  widgets.paragraph(rest, features.message, {.size = 14, .color = widgets.theme().danger}, "alert");
  const std::optional<CellPlace> bad = firstBadCell(*screen.document().data);
  if (!bad || screen.locks(Part::Points)) return;
  Rect row = rest.cutTop(widgets.rowHeight(), space::gap);
  if (widgets.buttonInRow(row, "Show the cell")) reveal_ = {bad->row + 1, bad->column + Sheet(screen).firstColumn()};
  if (widgets.buttonInRow(row, "Leave such rows out", {.help = "Empty every cell of a feature that is not a number"})) {
    screen.edit(data::clearBadCells);
  }
}

void DataTab::drawTable(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const data::Dataset& dataset = *screen.document().data;
  const Sheet sheet(screen);
  GridSource grid = sheet.grid();
  grid.reveal = reveal_;
  const float room = rest.height - widgets.rowHeight() - space::tight;
  grid.focus = std::exchange(focus_, {});
  const GridResult result = widgets.table(rest.cutTop(std::min(room, widgets.tableHeight(grid)), space::tight), grid);
  sheet.respond(result);
  if (screen.locks(Part::Points) || screen.hasPicture()) return;

  Rect row = rest.cutTop(widgets.rowHeight());
  const ButtonOptions adding{.icon = row.width < 320 ? Icon::None : Icon::Plus};
  const bool entersNewRow = result.enteredLast && !dataset.isMatrix() && dataset.rows() > 0;
  if (widgets.buttonInRow(row, dataset.isMatrix() ? "Add an item" : "Add a row", adding) || entersNewRow) {
    screen.edit(data::addRow);
    reveal_ = focus_ = {grid.rows, entersNewRow         ? result.enteredLast->column
                                   : dataset.isMatrix() ? 0
                                                        : sheet.firstColumn()};
  }
  if (!dataset.isMatrix() && widgets.buttonInRow(row, "Add a column", adding)) {
    screen.edit(data::addColumn);
    reveal_ = {0, grid.columns};
  }
  if (dataset.columns.size() > 1) drawColumnDeleter(screen, row);
  constexpr std::string_view hint = "Click a cell to change it.";
  const TextStyle quiet = widgets.noteStyle();
  if (dataset.rows() > 0 && row.width >= widgets.textWidth(hint, quiet)) widgets.label(row, hint, quiet);
}

} // namespace clusterlab::ui
