// What the pointer and the keyboard do on the points.
#include "core/text.hpp"
#include "story/point_lines.hpp"
#include "ui/figures/points_pane.hpp"

namespace clusterlab::ui {
namespace {

using enum PointEdit::Kind;

constexpr float cursorStep = 12;
constexpr float cursorReach = 9;

std::size_t centerCount(const Pane& pane) {
  const auto snapshot = pane.results().snapshot();
  return snapshot ? std::max(snapshot->centroids.size(), snapshot->medoids.size()) : 0;
}

std::optional<Position> takeArrow(Widgets& widgets, ControlId control) {
  constexpr std::array<std::pair<const char*, Position>, 4> arrows{
      {{"ArrowLeft", {-1, 0}}, {"ArrowRight", {1, 0}}, {"ArrowUp", {0, -1}}, {"ArrowDown", {0, 1}}}};
  for (const auto& [prefix, step] : {std::pair{"", cursorStep}, {"Shift+", 5 * cursorStep}, {"Ctrl+", 1.f}}) {
    for (const auto& [name, way] : arrows) {
      if (widgets.key(control, text("{}{}", prefix, name))) return way * step;
    }
  }
  return {};
}

} // namespace

std::optional<PointsPane::Grip> PointsPane::gripAt(const Pane& pane, Position at, float reach) const {
  const auto plane = pane.results().plane();
  if (!plane) return {};
  const auto set = pane.canvas(box_).pointSet(*plane);
  const auto row = set->nearest(frame_, at, reach);
  const auto target = drawn_.hit(at, row ? 0 : reach / 2);
  if (target && *target < 2 * centerCount(pane)) {
    const Grip centroid{MoveCentroid, *target,
                        std::ranges::find(drawn_.targets, *target, &plot::Target::id)->box.center()};
    // A point that shows through a ring is dragged by itself.
    const bool isOnPoint = row && !set->isCloud() && toolInUse(pane) != Tool::Centroids &&
                           plot::distance(set->at(frame_, *row), at) <= plot::markerRadius(*set, frame_) + 1 &&
                           allows(pane, Tool::Add);
    // But a start or a medoid that stands on its point comes first, except with the Move tool.
    const bool standsOnIt =
        row && plot::distance(set->at(frame_, *row), centroid.at) < 1 && toolInUse(pane) != Tool::Move &&
        (usesMedoids(pane.document()) || *target >= centerCount(pane) || !pane.results().snapshot()->isFinal);
    if (!row || (canMove(pane, centroid) && (!isOnPoint || standsOnIt))) return centroid;
  }
  return row ? std::optional(Grip{MovePoint, *row, set->at(frame_, *row)}) : std::nullopt;
}

bool PointsPane::canMove(const Pane& pane, const Grip& grip) const {
  const auto plane = pane.results().plane();
  if (!plane) return false;
  if (grip.kind == MovePoint) return grip.index < plane->points->size() && allows(pane, Tool::Add);
  return pane.screen.view() == model::View::KMeans && !pane.locks("centroids") && !isProtected(pane) &&
         centerCount(pane) > 0;
}

void PointsPane::point(const Pane& pane, Position at, float reach) {
  const auto grip = gripAt(pane, at, reach);
  if (!grip) return;
  if (canMove(pane, *grip)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  if (grip->kind == MoveCentroid) {
    pane.pointedAt = {.cluster = grip->index % centerCount(pane)};
  } else {
    pane.pointedAt = {.point = calledOut_ = grip->index};
  }
}

void PointsPane::click(const Pane& pane, Position at) {
  if (const auto target = drawn_.hit(at, pane.reach()); target && centerCount(pane) > 0 && !isSecondClick())
    clickedCentroid_ = *target % centerCount(pane);
  const auto plane = pane.results().plane();
  if (plane && toolInUse(pane) == Tool::Centroids) placeCentroid(pane, *plane, at);
  if (!plane || toolInUse(pane) != Tool::Add) return;
  edited_ = true;
  announcement_ = text("Added point {}.", grouped(pane.document().data->rows() + 1));
  pane.screen.act(plane->add({2, {frame_.x.valueAt(at.x), frame_.y.valueAt(at.y)}}, pixelOf(frame_)));
}

void PointsPane::placeCentroid(const Pane& pane, const results::Plane& plane, Position at) {
  // Undo may have taken back some of those that were placed.
  const settings::GivenCentroids& given = pane.document().settings.centroids;
  const auto startsWith = [](auto& all, auto& start) { return std::ranges::mismatch(all, start).in2 == start.end(); };
  const bool goesOn = startsWith(placed_.points.values, given.points.values) && startsWith(placed_.names, given.names);
  settings::GivenCentroids start = goesOn ? given : settings::GivenCentroids{};
  const float reach = usesMedoids(pane.document()) ? frame_.area.width + frame_.area.height : pane.reach();
  if (const auto item = pane.canvas(box_).pointSet(plane)->nearest(frame_, at, reach)) {
    if (!addToStart(start, pane.results().source(), *item)) return;
  } else if (plane.editable()) {
    const Points added = plane.add({2, {frame_.x.valueAt(at.x), frame_.y.valueAt(at.y)}}, pixelOf(frame_)).points;
    start.points.columns = added.columns;
    start.points.append(added.values);
  }
  placed_ = start;
  pane.screen.act(startFrom(start));
  pane.screen.act(model::SetAll{.presets = {{"step", "0"}}});
  announcement_ = text("Placed centroid {}.", start.points.size() + start.names.size());
}

void PointsPane::endEdit(const Pane& pane, bool keep) {
  keyboardCarries_ = false;
  if (!edit_) return;
  edit_->end(pane, keep);
  edit_.reset();
  edited_ = true;
  pane.widgets.animate();
}

bool PointsPane::takesSwipes(const Pane& pane) const {
  return paints(toolInUse(pane)) || (isProtected(pane) ? zoomed_ : tool_ == Tool::Move);
}

void PointsPane::offerUndo(const Pane& pane) {
  Screen& screen = pane.screen;
  if (!edited_ || edit_ || screen.shows(Part::Undo) || pane.locks(Part::Undo) || !screen.lab.canUndo()) return;
  Widgets& widgets = pane.widgets;
  const ButtonOptions options{.icon = Icon::Undo};
  Rect corner = frame_.area.inset(space::tight);
  const Rect box = corner.cutTop(widgets.rowHeight()).cutRight(widgets.buttonWidth("Undo", options));
  widgets.fill(box, widgets.theme().surface, space::radius);
  if (widgets.button(box, "Undo", options)) screen.revisit(&lab::Lab::undo);
}

void PointsPane::takePointer(const Pane& pane, const Interaction& use) {
  Widgets& widgets = pane.widgets;
  const Tool tool = toolInUse(pane);
  const Position at = pointer();
  if (use.pressed) {
    endEdit(pane, true);
    tapped_.reset();
    grip_ = paints(tool) ? std::nullopt : gripAt(pane, at, pane.reach());
    if (grip_ && !canMove(pane, *grip_)) grip_.reset();
    const bool pans = !paints(tool) && !grip_ && (takesSwipes(pane) || !widgets.input().coarsePointer);
    panFrom_ = pans ? std::optional(at) : std::nullopt;
    if (paints(tool) && pane.results().plane()) edit_.emplace(pane, tool == Tool::Brush ? Spray : Erase, at);
  }

  if (use.held || use.clicked) {
    if (edit_ || grip_ || panFrom_) widgets.holdPointer();
    const bool moved = pressMoved(widgets);
    if (moved && (grip_ || panFrom_)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    if (moved && grip_ && !edit_ && canMove(pane, *grip_)) edit_.emplace(pane, grip_->kind, grip_->at, grip_->index);
    if (edit_) {
      edit_->dragTo(pane, frame_, grip_ ? at + (grip_->at - pressPosition()) : at);
    } else if (const auto pan = takePan(widgets, panFrom_)) {
      zoom(pane, *pan);
    }
    // A resting finger sees what it has hold of.
    if (grip_ && !moved && widgets.input().coarsePointer) point(pane, at, pane.reach());
    if (use.clicked && !moved) {
      click(pane, at);
      if (tool == Tool::Move) tapped_ = at;
    }
  }
  if (use.held) return;

  if (!keyboardCarries_) endEdit(pane, !widgets.pointerCancelled());
  grip_.reset();
  panFrom_.reset();
  if (use.hovered && !paints(tool) && !widgets.input().coarsePointer) {
    point(pane, at, pane.reach());
  } else if (tapped_ && use.focused && widgets.input().coarsePointer) {
    point(pane, *tapped_, pane.reach());
  }
}

Position PointsPane::cursorPosition() const {
  const Position at = cursor_ ? frame_(*cursor_) : frame_.area.center();
  return frame_.area.contains(at) ? at : frame_.area.center();
}

void PointsPane::moveCursor(const Pane& pane, Position to) {
  cursor_ = {frame_.x.valueAt(to.x), frame_.y.valueAt(to.y)};
  const Rect inside = frame_.area.inset(2);
  const Position shift = inside.clamp(to) - to;
  if (shift != Position{}) zoom(pane, {.at = inside.center(), .shift = shift});
  announcement_ = text("{}, {}", rounded((*cursor_)[0], 3), rounded((*cursor_)[1], 3));
  visited_.reset();
  if (edit_) return edit_->dragTo(pane, frame_, cursorPosition());
  const auto grip = gripAt(pane, cursorPosition(), cursorReach);
  if (grip && grip->kind == MovePoint) announcement_ = joined(story::describePoint(pane.results(), grip->index), ". ");
}

void PointsPane::visit(const Pane& pane, bool forward) {
  const auto plane = pane.results().plane();
  if (!plane || plane->points->empty() || edit_) return;
  const auto snapshot = pane.results().snapshot();
  const std::size_t points = plane->points->size();
  const Points centroids = snapshot ? plot::centersOn(*plane, *snapshot) : Points{};
  const std::size_t count = points + centroids.size();
  const std::size_t next = visited_ ? (*visited_ + (forward ? 1 : count - 1)) % count : forward ? 0 : count - 1;
  const std::span<const double> place = next < points ? (*plane->points)[next] : centroids[next - points];
  moveCursor(pane, frame_(place));
  visited_ = next;
  announcement_ = next < points
                      ? joined(story::describePoint(pane.results(), next), ". ")
                      : text("Centroid {} at {}, {}", next - points + 1, rounded(place[0]), rounded(place[1]));
}

std::optional<PointsPane::Grip> PointsPane::gripAtCursor(const Pane& pane) const {
  // What was reached by its number is meant, even where something else lies on top of it.
  const auto plane = pane.results().plane();
  if (plane && visited_ && *visited_ < plane->points->size()) return Grip{MovePoint, *visited_, cursorPosition()};
  return gripAt(pane, cursorPosition(), cursorReach);
}

void PointsPane::carry(const Pane& pane) {
  if (edit_) {
    endEdit(pane, true);
    announcement_ = "Put down.";
  } else if (const auto grip = gripAtCursor(pane); grip && canMove(pane, *grip)) {
    moveCursor(pane, grip->at);
    edit_.emplace(pane, grip->kind, cursorPosition(), grip->index);
    keyboardCarries_ = true;
    announcement_ = "Picked up. Arrow keys move it, Enter puts it down, and Escape puts it back.";
  } else {
    announcement_ = "There is nothing to move here. N goes to a point.";
  }
}

void PointsPane::takeKeys(const Pane& pane, const Interaction& use) {
  Widgets& widgets = pane.widgets;
  if (keyboardCarries_ && !(use.focused && edit_)) endEdit(pane, true);
  if (edit_ && widgets.key(use.id, "Escape")) {
    endEdit(pane, false);
    grip_.reset();
    announcement_ = "Put back.";
  }
  if (!use.focused || use.held) return;
  if (widgets.key(use.id, "n")) visit(pane, true);
  if (widgets.key(use.id, "p")) visit(pane, false);
  // After a click, the arrows are left to the timeline.
  if (!widgets.focusVisible() && !use.activated) return;

  if (const auto step = takeArrow(widgets, use.id)) moveCursor(pane, cursorPosition() + *step);
  const Tool tool = toolInUse(pane);
  const bool entered = use.activated || widgets.key(use.id, "Enter");
  if (widgets.key(use.id, "m") || (entered && (edit_ || (tool == Tool::Move && !pane.inPractice())))) {
    carry(pane);
  } else if (entered && paints(tool) && pane.results().plane()) {
    edit_.emplace(pane, tool == Tool::Brush ? Spray : Erase, cursorPosition());
    edit_->dragTo(pane, frame_, cursorPosition());
    endEdit(pane, true);
    pane.screen.later([this, &screen = pane.screen] {
      announcement_ = text("Now {}.", counted(screen.document().data->rows(), "point"));
    });
  } else if (entered) {
    click(pane, cursorPosition());
  }
  if (edit_) return;

  const auto grip = gripAtCursor(pane);
  if (!grip || grip->kind != MovePoint) return;
  if (allows(pane, Tool::Erase) && (widgets.key(use.id, "Delete") || widgets.key(use.id, "Backspace"))) {
    announcement_ = text("Deleted {}.", pane.results().source().nameOf(grip->index));
    pane.screen.act(pane.results().plane()->erase(std::array{grip->index}));
    visited_.reset();
  } else {
    pane.pointedAt = {.point = calledOut_ = grip->index};
  }
}

} // namespace clusterlab::ui
