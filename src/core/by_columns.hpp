#pragma once

#include <cstring>

#include "core/simd.hpp"

// For work in which columns do not mix, so that any number of them can go at once with the same bits.
namespace clusterlab {

/// Calls `use(column, Number())` for runs of columns that cover them all. A Number holds one run.
[[gnu::always_inline]] inline void forColumns(std::size_t columns, auto use) {
  std::size_t column = 0;
  for (; Doubles::size > 2 && column + Doubles::size <= columns; column += Doubles::size) use(column, Doubles());
  for (; column + 2 <= columns; column += 2) use(column, SimdPair());
  if (column < columns) use(column, 0.0);
}

template <class Number>
[[gnu::always_inline]] inline Number loaded(const double* from) {
  Number number;
  std::memcpy(static_cast<void*>(&number), from, sizeof number);
  return number;
}

[[gnu::always_inline]] inline void storeAt(double* to, auto number) { std::memcpy(to, &number, sizeof number); }

template <class Number>
[[gnu::always_inline]] inline void addTo(double* sum, Number part) {
  storeAt(sum, loaded<Number>(sum) + part);
}

} // namespace clusterlab
