#include "data/moments.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/value_range.hpp"

namespace clusterlab::data {
namespace {

/// Four running sums, so that one addition need not wait for the last. The order is the same on every platform.
[[gnu::noinline]] double sumOf(std::span<const double> values, auto term) {
  double a = 0, b = 0, c = 0, d = 0;
  for (; values.size() >= 4; values = values.subspan(4)) {
    a += term(values[0]);
    b += term(values[1]);
    c += term(values[2]);
    d += term(values[3]);
  }
  for (const double value : values) a += term(value);
  return (a + b) + (c + d);
}

} // namespace

double unitFor(std::span<const double> values) {
  const double greatest = ValueRange(values).largest();
  return greatest == 0 ? 1 : std::ldexp(1.0, std::clamp(std::ilogb(greatest), -1000, 1000));
}

Moments momentsOf(std::span<const double> values) {
  if (values.empty()) return {};
  const double unit = unitFor(values);
  const double shrink = 1 / unit;
  // Summing differences from the first value keeps a large offset out of the sum.
  const double first = values[0] * shrink;
  const double mean = first + sumOf(values, [=](double value) { return value * shrink - first; }) / values.size();
  const double squares = sumOf(values, [=](double value) { return (value * shrink - mean) * (value * shrink - mean); });
  return {mean * unit, values.size() < 2 ? 0 : std::sqrt(squares / (values.size() - 1)) * unit};
}

std::vector<std::size_t> placesOfGreatest(std::span<const double> values, std::size_t most) {
  std::vector<std::size_t> places(values.size());
  std::iota(places.begin(), places.end(), 0);
  most = std::min(most, places.size());
  std::partial_sort(
      places.begin(), places.begin() + static_cast<std::ptrdiff_t>(most), places.end(),
      [&](std::size_t a, std::size_t b) { return values[a] != values[b] ? values[a] > values[b] : a < b; });
  places.resize(most);
  return places;
}

} // namespace clusterlab::data
