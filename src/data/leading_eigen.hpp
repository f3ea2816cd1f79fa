#pragma once

#include <array>
#include <functional>

#include "core/points.hpp"

namespace clusterlab::data {

struct LeadingEigen {
  /// The greatest first. One that is negative or lost in rounding is given as 0.
  std::array<double, 2> values{};
  /// Two unit vectors as rows, each with its largest entry positive. In one dimension the second is zero.
  Points vectors;
};

/// Adds the matrix times each of the two rows of `vectors` to the rows of `products`.
using TimesMatrix = std::function<void(const Points& vectors, Points& products)>;

/// The two greatest eigenvalues of a symmetric matrix that is known only by its products, so that it need not be
/// stored.
LeadingEigen leadingEigen(std::size_t dimension, const TimesMatrix& timesMatrix);

} // namespace clusterlab::data
