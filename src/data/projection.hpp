#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/distance_matrix.hpp"
#include "core/points.hpp"

namespace clusterlab::data {

/// A picture of the data in two dimensions. It is for drawing only: nothing is clustered on it.
struct Projection {
  /// Two columns.
  Points points;
  /// Each axis's share of the variance, from 0 to 1.
  std::array<double, 2> share{};
  /// Of principal components only: the origin, and the two unit axes as rows.
  std::vector<double> mean;
  Points axes;

  /// Of principal components only: places further points, such as centroids.
  Points project(const Points& others) const;
};

Projection principalComponents(const Points& points);

/// Classical multidimensional scaling: the points in the plane whose distances best match the matrix.
Projection classicalScaling(const DistanceMatrix& distances);

} // namespace clusterlab::data
