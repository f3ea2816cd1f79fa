#include "hierarchy/working.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "hierarchy/checks.hpp"
#include "hierarchy/lance_williams.hpp"
#include "hierarchy/textbook.hpp"

namespace clusterlab::hierarchy {
namespace {

void checkSmall(std::size_t items) {
  if (items > workingLimit)
    fail("The working can be shown for up to {} items, and there are {}.", workingLimit, grouped(items));
}

} // namespace

Working working(const Points& points, const Options& options) {
  check(points, options);
  checkSmall(points.size());
  return working(pairwiseDistances(points, options.metric), options);
}

Working working(const DistanceMatrix& distances, const Options& options) {
  checkSmall(distances.size);
  Textbook method(distances, options);
  Working result{.stages = {method.stage()}};
  while (!method.finished()) {
    result.steps.push_back(method.advance());
    result.stages.push_back(method.stage());
  }
  return result;
}

double updatedDistance(Linkage linkage, const Update& update) {
  // Each entry gets its own unit, so that distances of 1e-300 and 1e300 can share a matrix.
  const double unit = onlyCompares(linkage) ? 1 : unitFor(std::max(update.toFirst, update.toSecond));
  const auto inUnits = [&](double distance) {
    const double scaled = distance / unit;
    return usesCentres(linkage) ? scaled * scaled : scaled;
  };
  const LanceWilliams rule(inUnits(update.between), update.firstSize, update.secondSize);
  const double result = rule(linkage, inUnits(update.toFirst), inUnits(update.toSecond), update.otherSize);
  return (usesCentres(linkage) ? std::sqrt(result) : result) * unit;
}

std::string_view updateRule(Linkage linkage) {
  constexpr std::array<std::string_view, linkageNames.size()> rules{
      "min(d(A,C), d(B,C))",
      "max(d(A,C), d(B,C))",
      "(|A| × d(A,C) + |B| × d(B,C)) / (|A| + |B|)",
      "(d(A,C) + d(B,C)) / 2",
      "√(((|A| + |C|) × d(A,C)² + (|B| + |C|) × d(B,C)² − |C| × d(A,B)²) / (|A| + |B| + |C|))",
      "√((|A| × d(A,C)² + |B| × d(B,C)²) / (|A| + |B|) − |A| × |B| × d(A,B)² / (|A| + |B|)²)",
      "√((d(A,C)² + d(B,C)²) / 2 − d(A,B)² / 4)"};
  return rules[static_cast<std::size_t>(linkage)];
}

std::string updateArithmetic(Linkage linkage, const Update& update) {
  const std::string toA = rounded(update.toFirst), toB = rounded(update.toSecond), between = rounded(update.between);
  const std::uint32_t a = update.firstSize, b = update.secondSize, c = update.otherSize;
  switch (linkage) {
    case Linkage::Single:
      return text("min({}, {})", toA, toB);
    case Linkage::Complete:
      return text("max({}, {})", toA, toB);
    case Linkage::Average:
      return text("({} × {} + {} × {}) / {}", a, toA, b, toB, a + b);
    case Linkage::Weighted:
      return text("({} + {}) / 2", toA, toB);
    case Linkage::Ward:
      return text("√(({} × {}² + {} × {}² − {} × {}²) / {})", a + c, toA, b + c, toB, c, between, a + b + c);
    case Linkage::Centroid:
      return text("√(({0} × {1}² + {2} × {3}²) / {4} − {0} × {2} × {5}² / {4}²)", a, toA, b, toB, a + b, between);
    case Linkage::Median:
      break;
  }
  return text("√(({}² + {}²) / 2 − {}² / 4)", toA, toB, between);
}

} // namespace clusterlab::hierarchy
