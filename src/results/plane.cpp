#include "results/plane.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text.hpp"
#include "data/number.hpp"

namespace clusterlab::results {
namespace {

/// Rounds to the largest power of ten that is no more than `grain`.
double roundedTo(double value, double grain) {
  if (std::isnan(grain) || grain < 1e-15 || grain > 1e15 || std::abs(value) > grain * 1e14) return value;
  double power = 1;
  if (grain >= 1) {
    while (power * 10 <= grain) power *= 10;
    return std::round(value / power) * power + 0.0;
  }
  while (power * grain < 1) power *= 10;
  return std::round(value * power) / power + 0.0; // Adding zero turns -0 into 0.
}

/// The point of the clustered space that is drawn at (x, y) and is otherwise like `from`.
std::vector<double> movedTo(const Plane& plane, std::span<const double> from, double x, double y) {
  std::vector<double> point(from.begin(), from.end());
  if (plane.kind == Plane::Kind::Columns) {
    point[plane.features[1]] = y;
    point[plane.features[0]] = x;
    return point;
  }
  const Points drawn = plane.place({point.size(), point});
  const Points& axes = plane.projection->axes;
  for (std::size_t feature = 0; feature < point.size(); ++feature) {
    point[feature] += (x - drawn[0][0]) * axes[0][feature] + (y - drawn[0][1]) * axes[1][feature];
  }
  return point;
}

bool shows(const Plane& plane, std::size_t feature) {
  return plane.kind != Plane::Kind::Columns || std::ranges::contains(plane.features, feature);
}

std::vector<double> inTableUnits(const Plane& plane, std::vector<double> clustered, double pixel) {
  const data::FeatureSpace& space = *plane.space;
  const std::size_t features = clustered.size();
  std::vector<double> point = space.toOriginal({features, std::move(clustered)}).values;
  for (std::size_t feature = 0; feature < features; ++feature) {
    if (!shows(plane, feature)) continue;
    point[feature] = roundedTo(point[feature], space.standardized() ? pixel * space.scale[feature] : pixel);
  }
  return point;
}

std::vector<double> meanOf(const Points& points) {
  std::vector<double> mean(points.columns);
  for (std::size_t row = 0; row < points.size(); ++row) {
    for (std::size_t column = 0; column < points.columns; ++column) mean[column] += points[row][column] / points.size();
  }
  return mean;
}

} // namespace

Points Plane::place(const Points& clustered) const {
  if (kind != Kind::Columns) return projection->project(clustered);
  Points placed{2, std::vector<double>(2 * clustered.size())};
  for (std::size_t row = 0; row < clustered.size(); ++row) {
    placed[row][0] = clustered[row][features[0]];
    placed[row][1] = clustered.columns > 1 ? clustered[row][features[1]] : 0;
  }
  return placed;
}

model::AddPoints Plane::add(const Points& positions, double pixel) const {
  if (!editable()) return {positions}; // The action says why a matrix takes no points.
  const std::size_t columns = space->points.columns;
  const std::vector<double> average = exact ? std::vector<double>(columns) : meanOf(space->points);
  Points added{.columns = columns};
  for (std::size_t row = 0; row < positions.size(); ++row) {
    added.append(inTableUnits(*this, movedTo(*this, average, positions[row][0], positions[row][1]), pixel));
  }
  return {std::move(added)};
}

model::MovePoint Plane::move(std::size_t point, double x, double y, double pixel) const {
  if (!editable()) return {point, {x, y}};
  std::vector<double> to = inTableUnits(*this, movedTo(*this, space->points[point], x, y), pixel);
  for (std::size_t feature = 0; feature < to.size(); ++feature) {
    if (!shows(*this, feature)) to[feature] = NAN;
  }
  return {space->rows[point], std::move(to)};
}

model::DeleteRows Plane::erase(std::span<const std::size_t> erased) const {
  model::DeleteRows action;
  for (const std::size_t point : erased) action.rows.push_back(space ? space->rows[point] : point);
  return action;
}

model::StartFrom Plane::moveCentroid(const Points& centroids, std::size_t cluster, double x, double y,
                                     double pixel) const {
  Points start = space->toOriginal(centroids);
  // The others may be means, whose last digits would only clutter the start.
  for (std::size_t at = 0; at < start.values.size(); ++at) {
    const double brief = *data::parseNumber(rounded(start.values[at], 5), '.');
    const double scale = space->standardized() ? space->scale[at % start.columns] : 1;
    if (std::abs(brief - start.values[at]) < pixel * scale) start.values[at] = brief;
  }
  std::ranges::copy(inTableUnits(*this, movedTo(*this, centroids[cluster], x, y), pixel), start[cluster].begin());
  return {std::move(start)};
}

std::size_t plottedFeature(const data::FeatureSpace& space, std::string_view name, std::size_t otherwise) {
  const auto found = std::ranges::find(space.names, name);
  return name.empty() || found == space.names.end() ? otherwise : found - space.names.begin();
}

Plane planeOfColumns(std::shared_ptr<const data::FeatureSpace> space, std::size_t x, std::size_t y) {
  const Points& points = space->points;
  const auto title = [&](std::size_t feature) {
    return space->names[feature] + (space->standardized() ? " (standardised)" : "");
  };
  Plane plane{.titles = {title(x), points.columns > 1 ? title(y) : ""},
              .exact = points.columns == 1 || (points.columns == 2 && x != y),
              .features = {x, y}};
  const bool asTheyAre = points.columns == 2 && x == 0 && y == 1;
  plane.points =
      asTheyAre ? std::shared_ptr<const Points>(space, &points) : std::make_shared<const Points>(plane.place(points));
  plane.space = std::move(space);
  return plane;
}

Plane planeOfProjection(std::shared_ptr<const data::FeatureSpace> space,
                        std::shared_ptr<const data::Projection> projection) {
  const bool ofMatrix = space->points.empty();
  const auto title = [&](std::size_t axis) {
    return text("{}{} ({}%)", ofMatrix ? "MDS " : "PC", axis + 1, fixed(100 * projection->share[axis], 0));
  };
  Plane plane{.kind = ofMatrix ? Plane::Kind::Scaling : Plane::Kind::Components,
              .points = {projection, &projection->points},
              .titles = {title(0), title(1)},
              .exact = space->points.columns == 2};
  if (!ofMatrix) plane.space = std::move(space);
  plane.projection = std::move(projection);
  return plane;
}

} // namespace clusterlab::results
