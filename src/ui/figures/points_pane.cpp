#include "ui/figures/points_pane.hpp"

#include <cmath>

#include "core/text.hpp"
#include "plot/lettering.hpp"
#include "plot/points_layers.hpp"
#include "results/meaning.hpp"
#include "story/point_lines.hpp"
#include "story/timeline.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/symbols.hpp"

namespace clusterlab::ui {
namespace {

constexpr double glideSeconds = 0.4;
/// Beyond this the floats of a cloud, and then the ticks, run out of digits.
constexpr double mostMagnification = 2e4;
constexpr double leastMagnification = 1e-3;

constexpr const char* keyHelp =
    "Arrow keys move the cursor, and Enter uses the tool there. N and P go to the next and previous point. "
    "M picks up a point or centroid and puts it down. Delete removes a point. Plus and minus zoom, and 0 fits.";

/// The setting's numbers as a window, if zooming and panning could lead to it.
std::optional<plot::Window> windowOf(std::span<const double> sides, const plot::Window& fitted) {
  if (sides.size() != 4) return {};
  const plot::Window window{{sides[0], sides[1]}, {sides[2], sides[3]}};
  const double scale = std::max(fitted.x.radius(), fitted.y.radius());
  const auto isNear = [&](plot::Range range, plot::Range whole) {
    const double finest = std::max(scale / (100 * mostMagnification), 1e-14 * std::abs(range.middle()));
    const double reach = range.radius() + std::abs(range.middle() - whole.middle());
    return range.radius() > finest && reach < 100 * scale / leastMagnification;
  };
  return isNear(window.x, fitted.x) && isNear(window.y, fitted.y) ? std::optional(window) : std::nullopt;
}

/// Names the row of another file that lies at `at`, if one does.
bool callOutNewRow(const Pane& pane, const plot::Frame& frame, Position at, plot::Scene& scene) {
  const auto plane = pane.results().plane();
  const auto snapshot = pane.results().snapshot();
  const auto places =
      plane && snapshot && snapshot->isFinal ? plot::newRowsOn(pane.canvas(scene.box), *plane) : nullptr;
  const auto row = places ? places->nearest(frame, at, pane.reach()) : std::nullopt;
  if (!row) return false;
  const auto assigned = results::assigned(pane.results());
  const auto& [labels, distances, farRows] = assigned->clusters;
  std::vector lines{
      "New row " + pane.document().newRows->rowName(assigned->rows[*row]),
      text("{}, at a distance of {}", pane.results().clusterName(labels[*row]), rounded(distances[*row]))};
  if (std::ranges::binary_search(farRows, *row)) lines.emplace_back("Far from every cluster");
  plot::addCallout(scene, pane.widgets.theme(), places->at(frame, *row), lines);
  return true;
}

} // namespace

void PointsPane::keepInView(const Pane& pane, const results::Plane& plane) {
  if (edit_) return;
  const PlaneKey key{pane.document().dataId, plane.kind, plane.features,
                     plane.space ? plane.space->names : std::vector<std::string>{},
                     plane.space && plane.space->standardized()};
  const plot::Canvas canvas = pane.canvas(box_);
  if (std::get<0>(planeKey_) != pane.document().dataId || !window_) keptZoom_.clear();
  if (std::exchange(planeKey_, key) != key) {
    window_.reset();
    cursor_.reset();
    tapped_.reset();
    zoomed_ = false;
  }
  if (const std::vector<double>& given = pane.document().display.zoom; std::exchange(keptZoom_, given) != given) {
    window_ = windowOf(given, plot::fittedWindow(canvas));
    zoomed_ = window_.has_value();
  }
  const auto sides =
      zoomed_ ? std::vector{window_->x.low, window_->x.high, window_->y.low, window_->y.high} : std::vector<double>();
  keepZoom(pane, "zoom", sides, keptZoom_);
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
  if (pane.screen.view() != model::View::KMeans) return options;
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
  if ((byKeys || use.hovered) && paints(tool)) {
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
  const std::optional<Position> pointed = byKeys || (use.hovered && !use.held) ? at : tapped_;
  if (pointed && callOutNewRow(pane, frame_, *pointed, scene)) return;
  if (!calledOut_ && !edit_ && pane.document().method == model::Method::KMeans) {
    for (const plot::Target& centroid : scene.targets)
      pane.widgets.explain(centroid.box, meaningOfSymbol(pane.document(), "μ"));
  }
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
  Rect hintBar;
  const bool hasTools = !pane.inPractice() && pane.screen.shows(Part::Tools);
  if (!pane.inPractice()) noticeNewData(pane);
  if (hasTools) {
    Rect top = box.cutTop(widgets.rowHeight(), space::tight);
    if (canEnlarge(pane.screen)) top.cutRight(widgets.rowHeight());
    if (putsToolsAway(pane)) {
      hintBar = top;
      if (editing_) drawTools(pane, box.cutTop(widgets.rowHeight(), space::tight));
    } else {
      drawTools(pane, top);
      if (box.height > 8 * widgets.rowHeight()) hintBar = box.cutBottom(widgets.rowHeight());
    }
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
  if (!hintBar.empty()) {
    drawHintBar(pane, hintBar, use.focused && widgets.focusVisible());
  } else if (hasTools && (zoomed_ || pane.document().display.enlarged == model::Enlarged::Points)) {
    Rect corner = box.cutBottom(widgets.rowHeight());
    drawZoomButtons(pane, corner);
  }
}

} // namespace clusterlab::ui
