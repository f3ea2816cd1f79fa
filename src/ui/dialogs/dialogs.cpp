#include "ui/dialogs/dialogs.hpp"

#include <algorithm>
#include <array>

#include "ui/lecture/lecture.hpp"

namespace clusterlab::ui {
namespace {

void drawTextDialog(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const float height = std::clamp(widgets.visible().height - 200, 120.f, 420.f);
  const Rect box = rest.cutTop(height, space::gap);
  if (widgets.buttonRow(rest, "Copy", {.look = Look::Primary})) widgets.host().copy(screen.shownText);
  widgets.textField(box, screen.textTitle, screen.shownText, {.multiline = true, .readOnly = true});
}

void drawHelpDialog(Screen& screen, Rect& rest) {
  static constexpr std::array<std::array<const char*, 2>, 12> keys{{
      {"Keys", "What they do"},
      {"Tab", "Go to the next control"},
      {"← →", "Step back, step forward"},
      {"Home, End", "First step, last step"},
      {"Space", "Play or pause"},
      {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
      {"Ctrl+O", "Open a file"},
      {"Ctrl+V", "Paste a table or a picture"},
      {"Ctrl+S", "Save the lab"},
      {"Ctrl+E", "Export"},
      {"Ctrl+wheel", "Zoom a plot, or pinch it"},
      {"Ctrl and + or −", "Enlarge or reduce everything"},
  }};
  Widgets& widgets = screen.widgets;
  widgets.paragraph(rest,
                    "Click the plot to add a point, and drag a point to move it. The results follow at once. "
                    "Press Play to watch the algorithm from its start, with the arithmetic of each step.");
  widgets.paragraph(rest,
                    "By keyboard, go to a plot: the arrow keys move a cursor, and the plot says which keys add, "
                    "move and delete points or cut the tree.");
  const GridSource grid{"Keys", keys.size(), 2, [](std::size_t row, std::size_t column) {
                          return GridCell{.text = keys[row][column], .align = Align::Left};
                        }};
  widgets.table(rest.cutTop(widgets.tableHeight(grid), space::tight), grid);
  widgets.paragraph(rest, "Cluster Lab is free software under the MIT licence. Your data never leaves this device.",
                    {.size = 13, .color = widgets.theme().mutedText});
}

} // namespace

void drawDialog(Screen& screen) {
  struct Form {
    std::string title;
    float width;
    void (*draw)(Screen&, Rect&);
  };
  if (screen.dialog != Dialog::Open) screen.refused.reset();
  // While data is read, its progress needs the room. An error brings the dialog back.
  if (screen.dialog == Dialog::None || (screen.dialog == Dialog::Open && screen.lab.isLoading())) return;
  const std::array<Form, 6> forms{{{"Open data", 560, drawOpenDialog},
                                   {"Share this lab", 560, drawShareDialog},
                                   {"Export", 480, drawExportDialog},
                                   {screen.textTitle, 720, drawTextDialog},
                                   {"Help", 480, drawHelpDialog},
                                   {"Scenes", 640, drawScenes}}};
  const Form& form = forms[static_cast<std::size_t>(screen.dialog) - 1];
  const bool kept = screen.widgets.dialog(form.title, form.width, [&](Rect& rest) {
    rest = rest.inset(space::tight); // Room for focus rings.
    form.draw(screen, rest);
  });
  if (!kept) screen.dialog = Dialog::None;
}

} // namespace clusterlab::ui
