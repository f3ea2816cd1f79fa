#include <array>

#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/symbols.hpp"

namespace clusterlab::ui {
namespace {

using HelpLine = std::array<const char*, 2>;

constexpr std::array<HelpLine, 7> gestures{{
    {"Tap the plot", "Add a point, or use the tool"},
    {"Hold a point or ring", "Drag it"},
    {"Pinch a plot", "Zoom"},
    {"Hold the dashed line", "Drag it to cut the tree"},
    {"Tap a branch", "Flip it"},
    {"Tap a symbol", "Read what it means"},
    {"Tap a setting's name", "Read what it does"},
}};

constexpr std::array<HelpLine, 13> shortcuts{{
    {"Tab", "Go to the next control"},
    {"← →", "Step back, step forward"},
    {"Home, End", "First step, last step"},
    {"Space", "Play or pause"},
    {"↑ ↓ on the dashed line", "Cut the tree into fewer or more"},
    {"Escape", "Leave an enlarged pane"},
    {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
    {"Ctrl+O", "Open a file"},
    {"Ctrl+V", "Paste a table or a picture"},
    {"Ctrl+S", "Save the lab"},
    {"Ctrl+E", "Export"},
    {"Ctrl+wheel", "Zoom a plot"},
    {"Ctrl and + or −", "Enlarge or reduce everything"},
}};

void drawLines(Widgets& widgets, Rect& rest, const char* title, std::span<const HelpLine> lines) {
  GridSource grid{title, lines.size() + 1, 2, [&](std::size_t row, std::size_t column) {
                    const HelpLine line = row == 0 ? HelpLine{title, "What they do"} : lines[row - 1];
                    return GridCell{.text = line[column], .align = Align::Left};
                  }};
  widgets.fitAcross(grid, rest.width);
  widgets.table(rest.cutTop(widgets.tableHeight(grid), space::tight), grid);
}

} // namespace

void drawHelpDialog(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  widgets.paragraph(rest,
                    "Clustering sorts data into groups of like things, without being told what the groups are. "
                    "Press Play to watch the algorithm from its start, with the arithmetic of each step. "
                    "Change the points or a setting, and the results follow at once.");
  if (widgets.input().coarsePointer) {
    drawLines(widgets, rest, "Gestures", gestures);
  } else {
    drawLines(widgets, rest, "Keys", shortcuts);
    widgets.paragraph(rest, "On the points, the arrow keys move a cursor, and the plot says which keys edit them.");
  }
  widgets.heading(rest, "Symbols");
  for (const Symbol& symbol : symbolsOf(screen.document())) widgets.paragraph(rest, symbol.meaning, {.size = 14});
  widgets.paragraph(rest, "Cluster Lab is free software under the MIT licence. Your data never leaves this device.",
                    {.size = 13, .color = widgets.theme().mutedText});
}

} // namespace clusterlab::ui
