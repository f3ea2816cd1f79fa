#pragma once

#include <span>
#include <string>
#include <vector>

#include "plot/scene.hpp"

namespace clusterlab::plot {

struct Range {
  double low = 0;
  double high = 1;

  /// Halved first, as the whole length of a range of doubles can overflow.
  double radius() const { return high / 2 - low / 2; }
  double middle() const { return low / 2 + high / 2; }
  void include(double value) { *this = {std::min(low, value), std::max(high, value)}; }
  /// With a margin of `fraction` of its length on each side, and never of length zero.
  Range padded(double fraction) const;
  /// About the same middle, with at least this radius.
  Range widened(double least) const;
  /// Magnified by `factor`, with `fixed` staying in its place.
  Range zoomed(double factor, double fixed) const;
  Range shifted(double by) const { return {low + by, high + by}; }
  bool operator==(const Range&) const = default;
};

/// From 0 to `most` and `headroom` of it more.
Range fromZero(double most, double headroom);

/// Takes range.low to the pixel `from`, and range.high to `to`.
struct Scale {
  Range range;
  float from = 0;
  float to = 1;

  float operator()(double value) const;
  double valueAt(float pixel) const;
  float length() const { return std::max(to - from, from - to); }
  bool operator==(const Scale&) const = default;
};

struct Tick {
  double value = 0;
  std::string label;
};

/// At most about `count` multiples of 1, 2 or 5 times a power of ten, no closer than `leastStep`.
std::vector<Tick> roundTicks(Range range, float count, double leastStep = 0);

struct Axis {
  Range range;
  std::string title;
  /// 1 for an axis that counts.
  double leastStep = 0;
  bool numbered = true;
  bool grid = true;
  /// Its numbers are `origin + factor × value`, as when a tree of distances shows similarities.
  double origin = 0;
  double factor = 1;
};

/// The area inside a pair of axes.
struct Frame {
  Rect area;
  Scale x;
  Scale y;

  Position operator()(double across, double up) const { return {x(across), y(up)}; }
  Position operator()(std::span<const double> point) const { return {x(point[0]), y(point[1])}; }
};

Frame frameOf(Rect area, Range x, Range y);

/// What is left of `box` inside the ticks and titles.
Rect areaWithin(Rect box, const Axis& x, const Axis& y);
/// Draws the grid, ticks and titles for `area`, in the margins that `box` leaves around it.
Frame addAxes(Scene& scene, const Theme& theme, Rect box, Rect area, const Axis& x, const Axis& y);
Frame addAxes(Scene& scene, const Theme& theme, Rect box, const Axis& x, const Axis& y);

} // namespace clusterlab::plot
