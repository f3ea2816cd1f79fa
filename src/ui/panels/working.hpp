#pragma once

#include "lab/table.hpp"
#include "ui/screen.hpp"

namespace clusterlab::ui {

/// Cuts a table and its title from the top of `rest`, and returns the cell that was clicked, or null. A cell is a
/// button if `buttonName` gives it a name.
const lab::Cell* drawTable(Screen& screen, Rect& rest, const lab::Table& table,
                           const std::function<std::string(CellPlace, const lab::Cell&)>& buttonName = {});

/// Cuts the tables and notes from the top of `rest`.
void drawWorking(Screen& screen, Rect& rest, const lab::Working& working);

/// Leaves out what would change a setting that the page has hidden or locked.
std::vector<lab::Offer> allowedOffers(const Screen& screen, std::vector<lab::Offer> offers);
bool fitInOneRow(const Widgets& widgets, std::span<const lab::Offer> offers, float width);
void drawOffers(Screen& screen, Rect& rest, std::span<const lab::Offer> offers);

} // namespace clusterlab::ui
