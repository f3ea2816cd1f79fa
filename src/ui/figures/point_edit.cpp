#include "ui/figures/point_edit.hpp"

namespace clusterlab::ui {
namespace {

/// Up to this many values, the results follow a drag as it goes.
constexpr std::size_t liveLimit = 50'000;
constexpr int firstBurst = 6;
/// In pixels along the path.
constexpr float spraySpacing = 6;
constexpr float eraserSpacing = PointEdit::eraserRadius / 2;

bool isLive(const results::Plane& plane) {
  return (plane.space ? plane.space->points : *plane.points).values.size() <= liveLimit;
}

} // namespace

bool addToStart(settings::GivenCentroids& start, const api::Source& source, std::size_t item) {
  if (source.dataset.isMatrix()) {
    if (std::ranges::contains(start.names, source.nameOf(item))) return false;
    start.names.push_back(source.nameOf(item));
    return true;
  }
  std::vector<double> point(start.points.columns = source.space.points.columns);
  for (std::size_t feature = 0; feature < point.size(); ++feature)
    point[feature] = source.space.valuesOf(source.dataset, feature)[source.rowOf(item)];
  for (std::size_t other = 0; other < start.points.size(); ++other) {
    if (std::ranges::equal(start.points[other], point)) return false;
  }
  start.points.append(point);
  return true;
}

model::Action startFrom(const settings::GivenCentroids& start) {
  if (start.names.empty()) return model::StartFrom{start.points};
  return model::Set{"centroids", model::settingText({.settings = {.centroids = start}}, "centroids")};
}

double pixelOf(const plot::Frame& frame) { return frame.x.range.radius() / frame.area.width * 2; }

PointEdit::PointEdit(const Pane& pane, Kind kind, Position at, std::size_t held)
    : kind_(kind),
      held_(held),
      plane_(pane.results().plane().value),
      set_(pane.canvas({}).pointSet(*plane_)),
      data_(pane.document().data),
      path_{at},
      random_(pane.screen.lab.revision()) {
  if (kind == Kind::Erase) isErased_.resize(set_->points().size());
  if (kind != Kind::MoveCentroid) return;
  const auto count = [this](const auto& state) {
    centroids_ = state.centroids;
    medoids_ = state.medoids;
    return std::max(centroids_.size(), medoids_.size());
  };
  if (held >= count(*pane.results().snapshot())) held_ -= count(pane.results().trace()->steps.front());
}

/// To the nearest point, unless that is a medoid already.
std::optional<model::Action> PointEdit::moveMedoid(const Pane& pane, const plot::Frame& frame, Position at) const {
  const auto nearest = set_->nearest(frame, at, frame.area.width + frame.area.height);
  settings::GivenCentroids start;
  for (std::size_t cluster = 0; cluster < medoids_.size(); ++cluster) {
    if (!nearest || !addToStart(start, pane.results().source(), cluster == held_ ? *nearest : medoids_[cluster]))
      return action_;
  }
  return startFrom(start);
}

void PointEdit::spray(const plot::Frame& frame, Position at) {
  const auto scattered = [&](float pixel) { return static_cast<float>(pixel + random_.normal() * sprayRadius / 2); };
  sprayed_.append(std::array{frame.x.valueAt(scattered(at.x)), frame.y.valueAt(scattered(at.y))});
}

void PointEdit::erase(const plot::Frame& frame, Position at) {
  for (const std::size_t row : set_->within(frame, at, eraserRadius)) {
    if (!isErased_[row]) erased_.push_back(row);
    isErased_[row] = true;
  }
}

void PointEdit::dragTo(const Pane& pane, const plot::Frame& frame, Position at) {
  at = frame.area.clamp(at);
  if (carries()) {
    if (std::exchange(path_.back(), at) == at) return;
    const double x = frame.x.valueAt(at.x);
    const double y = frame.y.valueAt(at.y);
    action_ = kind_ == Kind::MovePoint ? model::Action(plane_->move(held_, x, y, pixelOf(frame)))
              : medoids_.empty()       ? plane_->moveCentroid(centroids_, held_, x, y, pixelOf(frame))
                                       : moveMedoid(pane, frame, at);
  } else {
    const bool sprays = kind_ == Kind::Spray;
    const std::size_t before = sprayed_.size() + erased_.size();
    for (int count = sprays && !action_ ? firstBurst : 0; count > 0; --count) spray(frame, at);
    const float spacing = sprays ? spraySpacing : eraserSpacing;
    for (float left; (left = plot::distance(path_.back(), at)) >= spacing;) {
      path_.push_back(plot::between(path_.back(), at, spacing / left));
      sprays ? spray(frame, path_.back()) : erase(frame, path_.back());
    }
    if (!sprays) erase(frame, at);
    if (sprayed_.size() + erased_.size() == before) return;
    action_ = sprays ? model::Action(plane_->add(sprayed_, pixelOf(frame))) : plane_->erase(erased_);
  }
  if (action_ && isLive(*plane_)) pane.screen.drag(*action_);
}

void PointEdit::end(const Pane& pane, bool keep) {
  if (keep && action_ && !isLive(*plane_)) pane.screen.drag(*action_);
  pane.screen.endDrag(keep);
}

void PointEdit::addPreview(plot::Scene& scene, const plot::Theme& theme) const {
  if (isLive(*plane_)) return;
  const float radius = carries() ? 7 : kind_ == Kind::Spray ? sprayRadius : eraserRadius;
  const Color fill =
      carries() ? theme.text : (kind_ == Kind::Spray ? theme.outline.faded(0.1f) : theme.surface.faded(0.7f));
  for (const Position at : path_) scene.add(plot::Marker{at, plot::Shape::Circle, radius, fill});
}

} // namespace clusterlab::ui
