#pragma once

#include "ui/screen.hpp"

namespace clusterlab::ui {

/// The whole lab as it is presented: a scene's caption, the plot, the working and the sentence. Returns false,
/// and draws nothing, unless it is. Practice keeps its own panes, magnified.
bool drawPresented(Screen& screen, Rect whole);

/// Cuts the caption of the lab's scene, and the way to the others, from the top of `rest`. Most labs have none.
void drawSceneBar(Screen& screen, Rect& rest);
/// Empty if the lab is at no scene, or has other data by now.
std::string captionOnShow(const model::Document& document);
/// The caption alone.
void drawCaption(Screen& screen, Rect& rest, TextStyle style);
/// Cuts the buttons that do what a clicker's keys do from the right of `row`.
void drawLectureButtons(Screen& screen, Rect& row);
/// Call before drawing, so that no area scrolls on a clicker's keys.
void handleLectureKeys(Screen& screen);
/// Call after drawing, so that a control with the focus keeps its arrows.
void handlePresenterArrows(Screen& screen);
/// From where the lab is, or from the first scene if that is the lecture's very end.
void startPresenting(Screen& screen);

/// The dialog that keeps, orders and removes scenes.
void drawScenes(Screen& screen, Rect& rest);

} // namespace clusterlab::ui
