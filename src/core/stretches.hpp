#pragma once

#include <algorithm>
#include <cstddef>

namespace clusterlab {

[[gnu::noinline]] void runStretch(std::size_t begin, std::size_t end, auto step) {
  for (std::size_t index = begin; index < end; ++index) step(index);
}

/// Calls `step` with 0 to `count` - 1, in many short calls of one small function. A browser starts wasm as slow code
/// and swaps in the quick code only between calls, so a plain long loop stays slow the first time that it is run.
/// `size` is about how many numbers a step reads.
void inStretches(std::size_t count, std::size_t size, auto step) {
  const std::size_t stretch = 4096 / (size + 1) + 1;
  for (std::size_t begin = 0; begin < count; begin += stretch)
    runStretch(begin, std::min(count, begin + stretch), step);
}

} // namespace clusterlab
