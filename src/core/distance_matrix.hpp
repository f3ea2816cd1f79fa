#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace clusterlab {

/// In 64 bits, since size_t has only 32 in wasm.
constexpr std::uint64_t pairCount(std::uint64_t items) { return items * (items - 1) / 2; }

/// NaN if any of them is negative or not finite.
double largestDistance(std::span<const double> distances);

/// The upper triangle of a symmetric matrix, row by row: SciPy's condensed form.
struct DistanceMatrix {
  std::size_t size = 0;
  std::vector<double> condensed;

  /// The place of the pair in `condensed`. The two items must differ.
  std::size_t index(std::size_t a, std::size_t b) const {
    if (a > b) std::swap(a, b);
    return a * (2 * size - a - 3) / 2 + b - 1;
  }
  double operator()(std::size_t a, std::size_t b) const { return a == b ? 0 : condensed[index(a, b)]; }
  /// The distances from an item to the later ones.
  std::span<double> after(std::size_t a) { return {condensed.data() + startOf(a), size - a - 1}; }
  std::span<const double> after(std::size_t a) const { return {condensed.data() + startOf(a), size - a - 1}; }
  std::size_t startOf(std::size_t a) const { return a * (2 * size - a - 1) / 2; }
  bool operator==(const DistanceMatrix&) const = default;
};

} // namespace clusterlab
