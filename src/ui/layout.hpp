#pragma once

#include "ui/data_tab/data_tab.hpp"
#include "ui/pane_needs.hpp"
#include "ui/practice/practice_panel.hpp"
#include "ui/screen.hpp"

namespace clusterlab::ui {

/// Decides which panels show, and where. They stack in a narrow lab, and sit side by side in a wide one. In a low one,
/// the chief pane stands beside a stack of the others.
class PaneLayout {
 public:
  /// Returns the least height that the panels need at this width.
  float draw(Screen& screen, Rect whole);

 private:
  void drawSettingsStrip(Screen& screen, Rect& rest);
  /// Each of these returns the least height that its panes need.
  float drawColumns(Screen& screen, Rect rest);
  float drawStack(Screen& screen, Rect rest);
  float drawBesideStack(Screen& screen, Rect rest);
  /// Cuts one pane of a stack from the top of `rest`.
  void drawStacked(Screen& screen, Rect& rest, PaneKind pane);
  /// One plot on the left, and the other over the details on the right.
  void drawPlotsFirst(Screen& screen, Rect rest, bool sidePanel);
  /// The picture on the left, and the settings over the plots on the right.
  void drawPictureFirst(Screen& screen, Rect rest);
  /// In practice/practice_layout.cpp. Returns the least height of the whole lab.
  float drawPractice(Screen& screen, Rect rest, bool stacked);

  DataTab dataTab_;
  PracticePanel practicePanel_;
  bool isStacked_ = false;
  /// As measured in the last frame.
  float stripHeight_ = 0;
  float detailsHeight_ = 0;
  float dataHeight_ = 0;
  float practiceHeight_ = 0;
};

/// The part of `seen` where a message keeps clear of the points of a wide lab.
Rect messagePlace(const Screen& screen, Rect seen);

} // namespace clusterlab::ui
