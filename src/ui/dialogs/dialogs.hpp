#pragma once

#include "ui/screen.hpp"

namespace clusterlab::ui {

/// Draws whichever dialog is open.
void drawDialog(Screen& screen);

void drawOpenDialog(Screen& screen, Rect& rest);
void drawShareDialog(Screen& screen, Rect& rest);
void drawExportDialog(Screen& screen, Rect& rest);

void saveLab(Screen& screen);

/// Cuts a row for one button from the top of `rest`.
bool buttonRow(Widgets& widgets, Rect& rest, std::string_view name, const ButtonOptions& options = {});

} // namespace clusterlab::ui
