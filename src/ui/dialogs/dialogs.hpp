#pragma once

#include "ui/screen.hpp"

namespace clusterlab::ui {

/// Draws whichever dialog is open.
void drawDialog(Screen& screen);

void drawOpenDialog(Screen& screen, Rect& rest);
void drawShareDialog(Screen& screen, Rect& rest);
void drawExportDialog(Screen& screen, Rect& rest);
void drawHomeworkDialog(Screen& screen, Rect& rest);
void drawHelpDialog(Screen& screen, Rect& rest);

void saveLab(Screen& screen);

} // namespace clusterlab::ui
