#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void handleShortcuts(Screen& screen) {
  Widgets& widgets = screen.widgets;
  const auto pressed = [&](Part part, std::string_view key) {
    return screen.shows(part) && !screen.locks(part) && widgets.shortcut(key);
  };
  // Where points can be edited, a slip can be undone even if the buttons are hidden.
  if (!screen.locks(Part::Undo)) {
    if (widgets.shortcut("Ctrl+z")) screen.revisit(&lab::Lab::undo);
    if (widgets.shortcut("Ctrl+Shift+z") || widgets.shortcut("Ctrl+y")) screen.revisit(&lab::Lab::redo);
  }
  if (pressed(Part::Open, "Ctrl+o")) widgets.host().pickFile(FileUse::Data);
  if (pressed(Part::Export, "Ctrl+s")) saveLab(screen);
  if (pressed(Part::Export, "Ctrl+e")) screen.dialog = Dialog::Export;
  if (pressed(Part::Help, "F1")) screen.dialog = Dialog::Help;
}

} // namespace clusterlab::ui
