#pragma once

#include <cstdint>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace clusterlab::data {

inline void checkTableSize(std::uint64_t rows, std::uint64_t columns) {
  if (columns > limits::columns) {
    fail("The table has {} columns, and the limit is {}. Keep only the columns to cluster on.", grouped(columns),
         grouped(limits::columns));
  }
  if (rows > limits::rows) {
    fail("The table has more rows than the limit of {}. Use a sample of the rows.", grouped(limits::rows));
  }
  if (rows * columns > limits::values) {
    fail("The table has more values than the limit of {}. Use fewer rows or columns.", grouped(limits::values));
  }
}

inline void checkMatrixSize(std::uint64_t items) {
  if (items > limits::matrixItems) {
    fail("The matrix has more items than the limit of {}. Use fewer items, or give their coordinates instead.",
         grouped(limits::matrixItems));
  }
}

} // namespace clusterlab::data
