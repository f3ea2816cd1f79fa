#pragma once

#include <functional>

#include "data/bitmap.hpp"
#include "plot/theme.hpp"

// Many cells as few primitives.
namespace clusterlab::plot {

/// A pixel for each cell of a grid.
data::Bitmap bitmapOf(std::size_t rows, std::size_t columns,
                      const std::function<Color(std::size_t, std::size_t)>& colorAt);

/// Calls `use(from, to, value)` for each run of indices that `valueOf` gives the same value.
void forEachRun(std::size_t count, const auto& valueOf, const auto& use) {
  for (std::size_t from = 0, to = 0; from < count; from = to) {
    const auto value = valueOf(from);
    while (to < count && valueOf(to) == value) ++to;
    use(from, to, value);
  }
}

} // namespace clusterlab::plot
