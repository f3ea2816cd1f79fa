#include <algorithm>
#include <ranges>

#include "ui/widgets/columns.hpp"
#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

/// A table of no more cells than this is recorded whole, so that it can be read without scrolling.
constexpr std::size_t mostRecorded = 700;
constexpr float barRoom = 10;

float lineHeight(const Widgets& widgets, const GridSource& grid) {
  const float line = hasControls(grid) ? widgets.rowHeight() : grid.rowHeight;
  return grid.wraps ? std::max(line, 2 * Widgets::fontSize(grid.textSize) + 2) : line;
}

/// "Atl/Chi/Mia" says more of a cluster than "Atlanta/Ch…" does.
std::string abbreviated(const Widgets& widgets, std::string_view names, float width, TextStyle style) {
  std::string brief;
  for (std::size_t most = 8; most >= 2; --most) {
    brief.clear();
    for (const auto part : std::views::split(names, '/')) {
      const std::string_view name(part);
      std::size_t length = std::min(most, name.size());
      while (length < name.size() && (name[length] & 0xc0) == 0x80) ++length;
      const bool isNumbered = name.find_first_of("0123456789") != std::string_view::npos;
      brief.append(brief.empty() ? "" : "/").append(isNumbered ? name : name.substr(0, length));
    }
    if (widgets.textWidth(brief, style) <= width) break;
  }
  return brief;
}

/// The header, those from `first` up to `last` with one more on each side for Tab to reach, and `kept`.
std::vector<std::size_t> inView(std::size_t first, std::size_t last, std::size_t kept, std::size_t count) {
  std::vector<std::size_t> indices{0};
  for (std::size_t index = std::max<std::size_t>(first, 2) - 1; index < std::min(last + 2, count); ++index) {
    indices.push_back(index);
  }
  if (kept < count && !std::ranges::contains(indices, kept))
    indices.insert(std::ranges::lower_bound(indices, kept), kept);
  return indices;
}

struct TablePainter {
  Widgets& widgets;
  State& state;
  const GridSource& grid;
  GridResult& result;
  ControlId table = 0;
  float padding = 0;

  void contents(Rect box, Rect clip, const GridCell& cell, bool header) const {
    const plot::Theme& theme = widgets.theme();
    const TextStyle style{grid.textSize, header || cell.marked, cell.color, cell.align};
    // Text keeps to what is in view of its cell, where a number is either whole or left out.
    const Rect seen = box.within({clip.x, box.y, clip.width, box.height});
    Rect inside = seen.inset(padding, 0);
    const float width = widgets.textWidth(cell.text, style);
    if (cell.icon != Icon::None) {
      widgets.drawIcon(cell.icon, cell.text.empty() ? box.center() : inside.cutRight(cellIconWidth).center(),
                       theme.mutedText);
    }
    if (cell.cluster) {
      if (cell.align == Align::Right) inside.cutLeft(std::max(0.f, inside.width - width - cellMarkerWidth));
      const Rect marker = inside.cutLeft(cellMarkerWidth);
      widgets.drawClusterMarker(*cell.cluster, {marker.x + 5, marker.center().y}, 4.5f);
    }
    if (header) widgets.explain(box, cell.help);
    if (width <= inside.width + 1) return widgets.drawText(inside, cell.text, style);
    if (const float height = widgets.wrappedHeight(cell.text, inside.width, style);
        grid.wraps && height <= box.height && seen.width + 1 >= box.width && cell.text.contains(' ') &&
        !isListOfNames(cell.text))
      return widgets.drawWrapped(inside.inset(0, (inside.height - height) / 2), cell.text, style);
    if (!header || cell.help.empty()) widgets.explain(box, cell.text);
    if (inside.width < space::pad) return;
    widgets.drawText(
        inside, isListOfNames(cell.text) ? abbreviated(widgets, cell.text, inside.width, style) : cell.text, style);
  }

  void field(Rect box, CellPlace place, const GridCell& cell) const {
    const ControlId id = state.idOf("textbox", cell.fieldName);
    auto typed = widgets.textField(box.inset(1), cell.fieldName, cell.text, {.bare = true, .align = cell.align});
    if (widgets.focused(id)) state.editedCell = {table, place};
    const bool entered = (typed && widgets.focused(id) && !typed->contains('\n')) || widgets.key(id, "Enter");
    if (entered && place.row + 1 == grid.rows) result.enteredLast = place;
    if (typed) {
      result.edited = place;
      result.text = std::move(*typed);
    }
    if (entered || widgets.key(id, "ArrowDown")) focusField(place.row + 1, place.column);
    if (widgets.key(id, "ArrowUp")) focusField(place.row - 1, place.column);
  }

  /// Works out the id that the field has, or will have, under its row and cell.
  void focusField(std::size_t row, std::size_t column) const {
    if (row >= grid.rows) return;
    const std::string name = grid.cell(row, column).fieldName;
    if (name.empty()) return;
    const ControlId here = std::exchange(state.parent, table);
    state.parent = state.idOf("row", std::to_string(row));
    state.parent = state.idOf(roleOf({row, column}), std::to_string(column));
    widgets.focus(state.idOf("textbox", name));
    state.parent = here;
  }

  static std::string_view roleOf(CellPlace place) {
    if (place.row == 0) return "columnheader";
    return place.column == 0 ? "rowheader" : "cell";
  }

  void cell(Rect box, Rect clip, CellPlace place) const {
    const plot::Theme& theme = widgets.theme();
    const GridCell cell = grid.cell(place.row, place.column);
    const bool plain = cell.fieldName.empty() && cell.buttonName.empty();
    const bool shown = overlap(box, clip);
    ImGui::PushClipRect(corner(clip), farCorner(clip), true);
    if (shown) {
      widgets.fill(box, cell.marked && !cell.fill.visible() ? theme.highlight : cell.fill);
      widgets.fill({box.x, box.bottom() - 1, box.width, 1}, place.row == 0 ? theme.outline : theme.rule);
      if (cell.marked) widgets.outline(box.inset(1), theme.text, 4, 1.5f);
      if (state.onTop() && box.within(clip).contains(pointer())) {
        if (state.pointerActed) state.pointedCell = {table, place};
        if (state.pointedCell == std::pair(table, place)) result.hovered = place;
      }
    }
    const Control control{.role = place == CellPlace{} && plain && cell.text.empty() ? "cell" : roleOf(place),
                          .name = plain ? cell.text : "",
                          .description = std::string(cell.help),
                          .states = {{"colindex", std::to_string(place.column + 1)}},
                          .box = box};
    const auto children = [&] {
      if (!cell.fieldName.empty()) return field(box, place, cell);
      if (!cell.buttonName.empty()) {
        const Interaction use =
            widgets.interact({.role = "button", .name = cell.buttonName, .box = box, .focusable = true});
        if (use.hovered) widgets.fill(box.inset(1), theme.raised, space::radius);
        if (use.chosen()) result.clicked = place;
      } else if (result.hovered == place && state.held == table && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        result.clicked = place;
      }
      if (shown) contents(box, clip, cell, place.row == 0 || place.column == 0);
    };
    widgets.group(control, children, std::to_string(place.column));
    ImGui::PopClipRect();
  }
};

} // namespace

float Widgets::tableHeight(const GridSource& grid) const {
  return lineHeight(*this, grid) * static_cast<float>(grid.rows) + barRoom;
}

GridResult Widgets::table(Rect box, const GridSource& grid) {
  GridResult result;
  if (grid.rows == 0 || grid.columns == 0 || box.empty()) return result;
  State& state = *state_;
  const float line = lineHeight(*this, grid);
  const auto [edges, padding] = measureColumns(*this, grid, box.width - (tableHeight(grid) > box.height ? barRoom : 0));
  const Position headers{edges[1], line};
  const ControlId id = state.idOf("table", grid.name);
  if (grid.reveal && std::exchange(state.revealed[id], *grid.reveal) != *grid.reveal) state.reveal(id);
  // The header also stays in view while an area around the table scrolls.
  const float headerTop = std::max(box.y, std::min(drawList().GetClipRectMin().y, box.bottom() - barRoom - 2 * line));
  if (grid.focus) state.editedCell = {id, *grid.focus};
  const CellPlace edited = state.editedCell.first == id ? state.editedCell.second : CellPlace{};

  const Control control{.role = "table",
                        .name = grid.name,
                        .states = {{"rowcount", std::to_string(grid.rows)}, {"colcount", std::to_string(grid.columns)}},
                        .box = box,
                        .focusable = true};
  scroller(*this, state, control, {edges.back(), tableHeight(grid)}, headers, [&](Position offset) {
    const TablePainter painter{*this, state, grid, result, state.parent, padding};
    if (grid.focus) painter.focusField(grid.focus->row, grid.focus->column);
    const bool whole = grid.rows <= mostRecorded / grid.columns;
    const auto rowAt = [&](float y) { return static_cast<std::size_t>((static_cast<double>(offset.y) + y) / line); };
    const auto columnAt = [&](float x) {
      return static_cast<std::size_t>(std::ranges::upper_bound(edges, offset.x + x) - edges.begin() - 1);
    };
    const auto rows = inView(whole ? 0 : rowAt(line), whole ? grid.rows : rowAt(box.height), edited.row, grid.rows);
    const auto columns = inView(whole ? 0 : columnAt(headers.x), whole ? grid.columns : columnAt(box.width),
                                edited.column, grid.columns);
    const auto topOf = [&](std::size_t row) {
      return box.y + static_cast<float>(static_cast<double>(row) * line - offset.y);
    };
    if (grid.reveal && state.revealing.id == id) {
      const std::size_t column = std::min(grid.reveal->column, grid.columns - 1);
      const float width = edges[column + 1] - edges[column];
      state.boxToReveal = {box.x + edges[column] - offset.x, topOf(grid.reveal->row), width, line + barRoom};
    }
    for (const std::size_t row : rows) {
      const float y = row == 0 ? headerTop : topOf(row);
      const auto cells = [&] {
        for (const std::size_t column : columns) {
          Rect clip = box;
          if (row > 0) clip.cutTop(headerTop + line - box.y);
          if (column > 0) clip.cutLeft(headers.x);
          const float x = box.x + edges[column] - (column == 0 ? 0 : offset.x);
          painter.cell({x, y, edges[column + 1] - edges[column], line}, clip, {row, column});
        }
      };
      group({.role = "row", .states = {{"rowindex", std::to_string(row + 1)}}, .box = {box.x, y, box.width, line}},
            cells, std::to_string(row));
    }
  });
  return result;
}

} // namespace clusterlab::ui
