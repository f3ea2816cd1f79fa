#pragma once

#include "ui/screen.hpp"

namespace clusterlab::ui {

/// The whole lab as it is presented: a scene's caption, the plot, the working and the sentence. Returns false,
/// and draws nothing, unless it is. Practice keeps its own panes, magnified.
bool drawPresented(Screen& screen, Rect whole);

/// Cuts the caption of the lab's scene, and the way to the others, from the top of `rest`. Most labs have none.
void drawSceneBar(Screen& screen, Rect& rest);
/// The caption alone.
void drawCaption(Screen& screen, Rect& rest, TextStyle style);
/// Cuts the buttons that do what a clicker's keys do from the right of `row`.
void drawLectureButtons(Screen& screen, Rect& row);
/// Call before drawing, so that no area scrolls on a clicker's keys.
void handleLectureKeys(Screen& screen);

/// The dialog that keeps, orders and removes scenes.
void drawScenes(Screen& screen, Rect& rest);

} // namespace clusterlab::ui
