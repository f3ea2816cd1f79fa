#pragma once

#include "plot/points_plot.hpp"
#include "ui/figures/point_edit.hpp"

namespace clusterlab::ui {

/// The plot of points with its tools. Its input is in points_input.cpp, and its tool bar in points_tools.cpp.
class PointsPane {
 public:
  void draw(const Pane& pane, Rect box);

  /// The region on show, if the user chose it.
  std::optional<plot::Window> chosenWindow() const { return zoomed_ ? window_ : std::nullopt; }
  bool showsTrails() const { return trails_; }
  std::optional<std::size_t> clickedCentroid() const { return clickedCentroid_; }

 private:
  enum class Tool : std::uint8_t { Add, Brush, Move, Erase, Centroids };

  static bool paints(Tool tool) { return tool == Tool::Brush || tool == Tool::Erase; }

  /// A point, or a target of the plot: a centroid.
  struct Grip {
    PointEdit::Kind kind;
    std::size_t index;
    Position at;
  };

  /// All that, once it changes, makes the region on show meaningless.
  using PlaneKey =
      std::tuple<std::uint32_t, results::Plane::Kind, std::array<std::size_t, 2>, std::vector<std::string>, bool>;

  static bool putsToolsAway(const Pane& pane) {
    return pane.document().display.emphasis == model::Emphasis::Clusters || pane.document().data->picture;
  }
  /// Until the tools are asked for, nothing on the plot can be changed.
  bool isProtected(const Pane& pane) const { return putsToolsAway(pane) && !editing_; }
  bool allows(const Pane& pane, Tool tool) const;
  Tool toolInUse(const Pane& pane) const { return allows(pane, tool_) && !guarding_ ? tool_ : Tool::Move; }
  void noticeNewData(const Pane& pane);
  void drawTools(const Pane& pane, Rect row);
  std::string_view hint(const Pane& pane) const;
  void drawHintBar(const Pane& pane, Rect row, bool byKeys);
  void drawZoomButtons(const Pane& pane, Rect& row);

  void keepInView(const Pane& pane, const results::Plane& plane);
  void zoom(const Pane& pane, const Zoom& zoom);
  plot::PointsOptions motion(const Pane& pane);
  void addPointerMarks(const Pane& pane, const Interaction& use, plot::Scene& scene) const;

  std::optional<Grip> gripAt(const Pane& pane, Position at, float reach) const;
  bool canMove(const Pane& pane, const Grip& grip) const;
  void point(const Pane& pane, Position at, float reach);
  void click(const Pane& pane, Position at);
  void placeCentroid(const Pane& pane, const results::Plane& plane, Position at);
  void endEdit(const Pane& pane, bool keep);
  /// A finger has been given a job other than scrolling the page.
  bool takesSwipes(const Pane& pane) const;
  /// Where the page hides the header's Undo, a slip on the plot brings one of its own.
  void offerUndo(const Pane& pane);
  void takePointer(const Pane& pane, const Interaction& use);
  void takeKeys(const Pane& pane, const Interaction& use);
  void moveCursor(const Pane& pane, Position to);
  /// Moves the cursor through the points, and then the centroids.
  void visit(const Pane& pane, bool forward);
  std::optional<Grip> gripAtCursor(const Pane& pane) const;
  /// Picks up what is at the cursor, or puts it down.
  void carry(const Pane& pane);
  Position cursorPosition() const;

  Tool tool_ = Tool::Add;
  /// A table, a lab or a scene was opened and no tool chosen since, so a stray click must not add a row to it.
  bool guarding_ = false;
  /// The tools were asked for, although the lab puts the clusters first.
  bool editing_ = false;
  /// The data that was last drawn, and the scene that was being presented, or 0.
  std::optional<std::pair<std::uint32_t, std::size_t>> dataAndScene_;
  /// The centroids placed since that tool was chosen.
  settings::GivenCentroids placed_;
  bool edited_ = false;

  Rect box_;
  plot::Frame frame_;
  std::optional<plot::Window> window_;
  bool zoomed_ = false;
  std::vector<double> keptZoom_;
  PlaneKey planeKey_;
  /// Of the last frame's plot, for its centroids.
  plot::Scene drawn_;

  std::optional<PointEdit> edit_;
  std::optional<Grip> grip_;
  std::optional<Position> panFrom_;
  /// The point whose distances are called out, and the place that a tap asked about.
  std::optional<std::size_t> calledOut_;
  std::optional<Position> tapped_;
  std::optional<std::size_t> clickedCentroid_;

  /// The keyboard's place on the plane, and what it last did, for screen readers.
  std::optional<std::array<double, 2>> cursor_;
  bool keyboardCarries_ = false;
  std::optional<std::size_t> visited_;
  std::string announcement_;

  std::optional<plot::Identity> run_;
  std::size_t step_ = 0;
  std::size_t fromStep_ = 0;
  double steppedAt_ = 0;
  bool trails_ = false;
};

} // namespace clusterlab::ui
