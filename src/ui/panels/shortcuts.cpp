#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void handleShortcuts(Screen& screen) {
  Widgets& widgets = screen.widgets;
  const auto pressed = [&](std::string_view control, std::string_view key) {
    return screen.shows(control, "header") && !screen.locks(control) && widgets.shortcut(key);
  };
  // Where points can be edited, a slip can be undone even if the buttons are hidden.
  if (!screen.locks("undo")) {
    if (widgets.shortcut("Ctrl+z")) screen.later([&screen] { screen.lab.undo(); });
    if (widgets.shortcut("Ctrl+Shift+z") || widgets.shortcut("Ctrl+y")) screen.later([&screen] { screen.lab.redo(); });
  }
  if (pressed("open", "Ctrl+o")) widgets.host().pickFile();
  if (pressed("export", "Ctrl+s")) saveLab(screen);
  if (pressed("export", "Ctrl+e")) screen.dialog = Dialog::Export;
  if (pressed("help", "F1")) screen.dialog = Dialog::Help;
}

} // namespace clusterlab::ui
