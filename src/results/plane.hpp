#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>

#include "data/features.hpp"
#include "data/projection.hpp"
#include "model/action.hpp"

namespace clusterlab::results {

/// The flat picture of the clustered points, in the clustered units, so that equal axis scales show true distances.
/// Editing points moves the plane of standardised data and of principal components. So a drag keeps the plane on
/// which it began, and makes its actions with that.
struct Plane {
  enum class Kind : std::uint8_t { Columns, Components, Scaling };

  Kind kind = Kind::Columns;
  /// Two columns, with a row for each clustered point. With a single feature, y is 0.
  std::shared_ptr<const Points> points;
  /// "petal length", "income (standardised)", "PC1 (73%)". With a single feature, the second is empty.
  std::array<std::string, 2> titles;
  /// Distances in the picture are the Euclidean distances that are clustered, so Voronoi cells are true.
  bool exact = false;

  /// Null for a matrix.
  std::shared_ptr<const data::FeatureSpace> space;
  /// Of columns: the two plotted features.
  std::array<std::size_t, 2> features{};
  /// Of principal components.
  std::shared_ptr<const data::Projection> projection;

  /// Points can be added and moved. Those of a matrix can only be erased.
  bool editable() const { return space != nullptr; }
  /// Where points of the clustered space, such as centroids, are drawn.
  Points place(const Points& clustered) const;

  // `pixel` is the length of a pixel on the plane: values are rounded to the digits that a pointer can mean.

  /// `positions` has two columns. What the picture does not show of a new point is average.
  model::AddPoints add(const Points& positions, double pixel = 0) const;
  /// What the picture does not show of the point stays as it is.
  model::MovePoint move(std::size_t point, double x, double y, double pixel = 0) const;
  model::DeleteRows erase(std::span<const std::size_t> erased) const;
  /// Starts from `centroids`, which are in the clustered space, with one of them moved.
  model::StartFrom moveCentroid(const Points& centroids, std::size_t cluster, double x, double y,
                                double pixel = 0) const;
};

/// The place of a plotted feature among the clustered ones, or `otherwise`.
std::size_t plottedFeature(const data::FeatureSpace& space, std::string_view name, std::size_t otherwise);

Plane planeOfColumns(std::shared_ptr<const data::FeatureSpace> space, std::size_t x, std::size_t y);
/// Of principal components; or, for the empty space of a matrix, of classical scaling.
Plane planeOfProjection(std::shared_ptr<const data::FeatureSpace> space,
                        std::shared_ptr<const data::Projection> projection);

} // namespace clusterlab::results
