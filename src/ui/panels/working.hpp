#pragma once

#include "lab/table.hpp"
#include "ui/screen.hpp"

namespace clusterlab::ui {

/// Cuts the tables, notes and offers from the top of `rest`.
void drawWorking(Screen& screen, Rect& rest, const lab::Working& working);

} // namespace clusterlab::ui
