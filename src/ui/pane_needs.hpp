#pragma once

#include "ui/screen.hpp"

// Which panes a lab has, and the room that each needs.
namespace clusterlab::ui {

/// A narrower lab stacks its panes.
constexpr float stackBelow = 600;
constexpr float lowestPlot = 200;
constexpr float lowestChart = 170;
constexpr float lowestDetails = 170;

enum class PaneKind : std::uint8_t { Points, Chart, Details, Picture, Comparison, Timeline };

struct Panes {
  bool points = false;
  bool chart = false;
  bool details = false;
  bool comparison = false;
};

Panes panesOf(const Screen& screen);
/// The chief one first, and then the timeline and whatever a step changes most.
std::vector<PaneKind> inStackOrder(const Screen& screen);
/// The one that fills the lab, if any.
std::optional<PaneKind> enlargedPane(const Screen& screen);
void drawPane(Screen& screen, Rect box, PaneKind pane);

/// Every number of the step's working is on show.
bool isWorkedByHand(const Screen& screen);
/// The height at which the details show the working's first table whole.
float workingHeight(const Screen& screen);
/// What an upright tree needs to show every name, each with so many pixels. Zero for a tree without names.
float namesWidth(const Screen& screen, float perName);
/// What a tree needs for a line to each name, if it is on its side or would turn there in `width`. Otherwise zero.
float sidewaysHeight(const Screen& screen, float width, float line = 13);

} // namespace clusterlab::ui
