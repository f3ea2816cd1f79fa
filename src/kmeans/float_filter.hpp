#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/points.hpp"

namespace clusterlab::kmeans {

/// A quick first look for the nearest centroid, by dot products in single precision. It decides nothing by itself:
/// it gives bounds that allow for all its rounding, and a point that they leave in doubt is measured exactly.
class FloatFilter {
 public:
  struct Guess {
    std::int32_t label;
    float within; ///< the distance to that centroid is at most this many units
    float beyond; ///< and to every other at least this many
  };

  /// Bounds on a squared distance, in square units.
  struct GapRange {
    float least, most;
  };

  /// Points in single precision, moved close to 0 and scaled.
  struct FloatRows {
    std::vector<float> values;
    std::vector<float> squaredLengths;
  };

  /// With fewer columns, exact distances are as quick.
  static constexpr std::size_t fewestColumns = 8;

  /// `largest` is the largest absolute value in `points`.
  FloatFilter(const Points& points, double largest);

  double unit() const { return unit_; }
  /// Gives nothing for points too far away for single precision, as given centroids may be.
  std::optional<FloatRows> convert(const Points& points) const;
  /// Makes a guess for each of `rows`.
  void guess(const FloatRows& centroids, std::span<const std::uint32_t> rows, Guess* guesses) const;
  /// Fills `ranges` with a row for each centroid, and in it a range for each point and a few spare ones.
  void bound(const FloatRows& centroids, std::vector<GapRange>& ranges) const;

 private:
  class Group;

  std::size_t stride_; ///< the columns, padded to whole SIMD values
  double unit_;
  std::vector<double> origin_;
  FloatRows points_;
};

} // namespace clusterlab::kmeans
