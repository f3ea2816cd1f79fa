#pragma once

#include "ui/screen.hpp"

namespace clusterlab::ui {

/// Cuts the title, tabs and commands from the top of `rest`.
void drawHeader(Screen& screen, Rect& rest);
void handleShortcuts(Screen& screen);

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

void drawPoints(Screen& screen, Rect box);
/// J by step, the curve over K, or the dendrogram.
void drawChart(Screen& screen, Rect box);
/// The same without its card.
void drawBareChart(Screen& screen, Rect inside);
void drawComparison(Screen& screen, Rect box);
/// The progress of a long job, over the middle of `area`.
void drawActivity(Screen& screen, Rect area);

/// What the details take in when there is no room for it elsewhere.
struct Extras {
  bool pseudocode = false;
  bool chart = false;
};
/// The card with a tab each for the working, the summary and the view's other figures. Returns the height that it
/// would like.
float drawDetails(Screen& screen, Rect box, Extras extras);
void drawPseudocode(Screen& screen, Rect& rest);

} // namespace clusterlab::ui
