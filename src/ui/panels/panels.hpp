#pragma once

#include "story/working.hpp"
#include "ui/screen.hpp"

namespace clusterlab::ui {

/// Cuts the title, tabs and commands from the top of `rest`.
void drawHeader(Screen& screen, Rect& rest);
void handleShortcuts(Screen& screen);

/// A control for one row of the settings table, which gives it its title, range and help.
struct SettingControl {
  std::string_view setting;
  /// The entries of a list. A choice that has none is between yes and no.
  std::vector<std::string> labels;
  /// The text that each entry gives the setting, where that is not one of its choices in order, less "auto".
  std::vector<std::string> values;
  std::string placeholder;
  /// In place of the setting's own text.
  std::optional<std::string> shown;
  bool unused = false;
  /// In place of the setting's own title.
  std::string_view title;
  /// Turns what was typed into the setting's text.
  std::function<std::string(std::string)> convert;
  /// It changes what the lab does or shows, so it stays in sight when "More" is shut.
  bool inUse = false;
};

/// Those in sight, and those under "More".
struct SettingControls {
  std::vector<SettingControl> key;
  std::vector<SettingControl> more;
};

/// The settings that matter to the current view and data.
SettingControls fieldsOf(Screen& screen);

/// Cuts rows of `columns` controls from the top of `rest`.
void drawSettings(Screen& screen, Rect& rest, const std::vector<SettingControl>& fields, std::size_t columns = 1);
/// How many settings show before "More".
std::size_t keySettingCount(Screen& screen);
/// Each cuts the settings from the top of `rest`: for a side panel, and for a strip above the plots.
void drawSettingsColumn(Screen& screen, Rect& rest);
void drawSettingsRow(Screen& screen, Rect& rest);

/// Zero when there is nothing to show.
float timelineHeight(Screen& screen, float width);
void drawTimeline(Screen& screen, Rect box);
void startPlaying(Screen& screen);
/// Takes the next step when it is due, and the keys that step.
void runPlayback(Screen& screen);

/// Whether panes have a button at their top right, which makes one fill the lab or brings the others back.
bool canEnlarge(const Screen& screen);
/// Draws it, if so, over the corner of a pane.
void drawEnlargeButton(Screen& screen, Rect inside, model::Enlarged pane);

/// Says in the middle of a plot's box why it is empty.
void drawReason(Screen& screen, Rect box, std::string_view reason);
void drawPoints(Screen& screen, Rect box);
/// The picture beside its K colours.
void drawPicture(Screen& screen, Rect box);
/// J by step, the curve over K, or the dendrogram.
void drawChart(Screen& screen, Rect box);
/// The same two without their cards.
void drawBarePoints(Screen& screen, Rect inside);
void drawBareChart(Screen& screen, Rect inside);
void drawComparison(Screen& screen, Rect box);
/// The progress of a long job, over the middle of `area`.
void drawActivity(Screen& screen, Rect area);

/// What the details take in when there is no room for it elsewhere.
struct Extras {
  bool pseudocode = false;
  model::Enlarged plot = model::Enlarged::None;
  /// It will be given the height that it asks for.
  bool grows = false;
};
/// The card with a tab each for the working, the summary and the view's other figures. Returns the height that it
/// would like.
float drawDetails(Screen& screen, Rect box, Extras extras);
/// A card with the working alone, set as closely as it takes. What still does not fit is left out, from the end.
void drawBriefWorking(Screen& screen, Rect box);
/// The map of the data has a tree of its own, and needs all the room.
bool detailsFillTheLab(const Screen& screen);
/// Each cuts a page of the details from the top of `rest`.
void drawClusters(Screen& screen, Rect& rest);
void drawTrust(Screen& screen, Rect& rest);
void drawPseudocode(Screen& screen, Rect& rest);

/// Cuts a table and its title from the top of `rest`, and returns the cell that was clicked, or null. A cell is a
/// button if `buttonName` gives it a name.
const story::TableCell* drawTable(
    Screen& screen, Rect& rest, const story::Table& table,
    const std::function<std::string(CellPlace, const story::TableCell&)>& buttonName = {});

/// Cuts the tables and notes from the top of `rest`. Given the `height` that is in view, rows close up to fill it with
/// whole tables, and the current row is scrolled to.
void drawWorking(Screen& screen, Rect& rest, const story::Working& working, float height = 0);

/// Brings the points into view once the change is made, where they are stacked far from its control.
inline void showEffect(Screen& screen) {
  screen.later([&screen] { screen.wantsPlotInView = true; });
}

/// Leaves out what would change a setting that the page has hidden or locked.
std::vector<story::Offer> allowedOffers(const Screen& screen, std::vector<story::Offer> offers);
bool fitInOneRow(const Widgets& widgets, std::span<const story::Offer> offers, float width);
void drawOffers(Screen& screen, Rect& rest, std::span<const story::Offer> offers);

} // namespace clusterlab::ui
