#include "ui/figures/points_pane.hpp"

#include <cmath>

#include "plot/lettering.hpp"
#include "story/point_lines.hpp"
#include "story/timeline.hpp"

namespace clusterlab::ui {
namespace {

constexpr double glideSeconds = 0.4;
/// Beyond this the floats of a cloud, and then the ticks, run out of digits.
constexpr double mostMagnification = 2e4;
constexpr double leastMagnification = 1e-3;

constexpr const char* keyHelp =
    "Arrow keys move the cursor, and Enter uses the tool there. N and P go to the next and previous point. "
    "M picks up a point or centroid and puts it down. Delete removes a point. Plus and minus zoom, and 0 fits.";

} // namespace

void PointsPane::keepInView(const Pane& pane, const results::Plane& plane) {
  if (edit_) return;
  const PlaneKey key{pane.document().dataId, plane.kind, plane.features,
                     plane.space ? plane.space->names : std::vector<std::string>{},
                     plane.space && plane.space->standardized()};
  const plot::Canvas canvas = pane.canvas(box_);
  if (std::exchange(planeKey_, key) != key) {
    window_.reset();
    cursor_.reset();
    tapped_.reset();
    zoomed_ = false;
  }
  // Clicking and dragging leave the view still. What is typed or undone may land outside it.
  if (window_ && !zoomed_ && !plane.points->empty()) {
    const plot::Frame frame = plot::pointsFrame(canvas, *window_);
    if (!plot::Window{frame.x.range, frame.y.range}.padded(0.005).contains(plot::contentBounds(canvas)))
      window_.reset();
  }
  if (!window_) window_ = plot::fittedWindow(canvas);
}

void PointsPane::zoom(const Pane& pane, const Zoom& zoom) {
  pane.widgets.animate();
  const plot::Canvas canvas = pane.canvas(box_);
  const plot::Window fitted = plot::fittedWindow(canvas);
  zoomed_ = !zoom.fit;
  tapped_.reset();
  if (zoom.fit) {
    window_ = fitted;
  } else {
    const double now = fitted.filling(frame_.area).x.radius() / frame_.x.range.radius();
    const double digitsLeft =
        frame_.x.range.radius() /
        (1e-13 * std::max(std::abs(frame_.x.range.middle()), std::abs(frame_.y.range.middle())) + 1e-305);
    const double most = std::max(1.0, std::min(mostMagnification / now, digitsLeft));
    const double factor = std::clamp<double>(zoom.factor, std::min(1.0, leastMagnification / now), most);
    window_ = {zoomedRange(frame_.x, factor, zoom.at.x, zoom.shift.x),
               zoomedRange(frame_.y, factor, zoom.at.y, zoom.shift.y)};
  }
  frame_ = plot::pointsFrame(canvas, *window_);
}

plot::PointsOptions PointsPane::motion(const Pane& pane) {
  plot::PointsOptions options{.window = window_};
  if (pane.document().display.view != model::View::KMeans) return options;
  const story::Timeline timeline = story::timeline(pane.results());
  const plot::Identity run = pane.results().trace().value;
  if (std::exchange(run_, run) != run) {
    fromStep_ = step_ = timeline.current;
    trails_ = false;
  } else if (step_ != timeline.current) {
    fromStep_ = std::exchange(step_, timeline.current);
    steppedAt_ = ImGui::GetTime();
  }
  options.trails = trails_ = trails_ || !timeline.atEnd();

  const auto elapsed = static_cast<float>((ImGui::GetTime() - steppedAt_) / glideSeconds);
  if (fromStep_ == step_ || elapsed >= 1 || pane.widgets.input().reducedMotion) return options;
  options.fromStep = fromStep_;
  options.progress = elapsed * elapsed * (3 - 2 * elapsed);
  pane.widgets.animate();
  return options;
}

void PointsPane::addPointerMarks(const Pane& pane, const Interaction& use, plot::Scene& scene) const {
  const plot::Theme& theme = pane.widgets.theme();
  if (edit_) edit_->addPreview(scene, theme);
  const bool byKeys = use.focused && pane.widgets.focusVisible();
  const Position at = byKeys ? cursorPosition() : pointer();
  const Tool tool = toolInUse(pane);
  if ((byKeys || use.hovered) && (tool == Tool::Brush || tool == Tool::Erase)) {
    const float radius = tool == Tool::Brush ? PointEdit::sprayRadius : PointEdit::eraserRadius;
    const Color color = tool == Tool::Brush ? theme.accent : theme.danger;
    scene.add(plot::Marker{at, plot::Shape::Circle, radius, color.faded(0.08f), {color, 1.5f}});
  }
  if (byKeys) {
    for (const plot::Stroke stroke : {plot::Stroke{theme.surface, 4}, plot::Stroke{theme.text, 2}}) {
      for (const Position way : {Position{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
        scene.add(plot::Line{{at + way * 5, at + way * 16}, stroke});
    }
  }
  const auto plane = pane.results().plane();
  if (!calledOut_ || !plane || *calledOut_ >= plane->points->size()) return;
  const Position place = frame_((*plane->points)[*calledOut_]);
  std::vector<Position> lines;
  for (const plot::Target& centroid : scene.targets) {
    for (const float along : {0.3f, 0.6f, 1.f}) lines.push_back(plot::between(place, centroid.box.center(), along));
  }
  if (const auto snapshot = pane.results().snapshot(); snapshot && snapshot->labels) {
    const Labels& labels = *snapshot->labels;
    for (const std::size_t row : plot::spreadRows(labels.size(), 500)) {
      if (labels[row] >= 0 && labels[row] == labels[*calledOut_]) lines.push_back(frame_((*plane->points)[row]));
    }
  }
  plot::addCallout(scene, theme, place, story::describePoint(pane.results(), *calledOut_), lines);
}

void PointsPane::draw(const Pane& pane, Rect box) {
  Widgets& widgets = pane.widgets;
  Rect footer;
  if (!pane.inPractice() && pane.screen.shows(Part::Tools)) {
    noticeNewData(pane);
    if (!isProtected(pane)) drawTools(pane, box.cutTop(widgets.rowHeight(), space::tight));
    if (box.height > 200 || putsToolsAway(pane)) footer = box.cutBottom(widgets.rowHeight());
  }
  box_ = box;
  const auto plane = pane.results().plane();
  if (plane) keepInView(pane, *plane);
  frame_ = plot::pointsFrame(pane.canvas(box_), window_.value_or(plot::Window{}));

  const Interaction use =
      widgets.interact({.role = "application",
                        .name = drawn_.description.empty() ? "Points" : "Points: " + drawn_.description,
                        .description = keyHelp,
                        .box = frame_.area,
                        .focusable = true,
                        .takesSwipes = takesSwipes(pane)},
                       "points");
  calledOut_.reset();
  clickedCentroid_.reset();
  if (edit_ && edit_->isStale(pane)) {
    edit_.reset();
    grip_.reset();
  }
  if (const auto asked = takeZoom(widgets, use.id, box_, cursorPosition())) zoom(pane, *asked);
  takePointer(pane, use);
  takeKeys(pane, use);

  plot::Scene scene = plot::pointsPlot(pane.canvas(box_), motion(pane));
  addPointerMarks(pane, use, scene);
  widgets.paint(scene);
  offerUndo(pane);
  if (scene.description != drawn_.description) widgets.animate();
  drawn_ = {.description = std::move(scene.description), .targets = std::move(scene.targets)};
  if (use.focused) widgets.record({.role = "status", .name = announcement_}, "cursor");
  if (!footer.empty()) drawFooter(pane, footer, use.focused && widgets.focusVisible());
}

} // namespace clusterlab::ui
