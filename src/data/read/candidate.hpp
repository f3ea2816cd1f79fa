#pragma once

#include "data/read/grid.hpp"
#include "data/read/placement.hpp"

namespace clusterlab::data {

/// Rows of a grid that may be a matrix, with the names around them.
struct Candidate {
  std::span<const GridRow> rows;
  /// The first value of each row is its item's number.
  bool numbered = false;
  /// One for each row, or none.
  std::vector<std::string> rowNames;
  std::vector<std::string> header;
  /// Where the header is in the text.
  std::optional<std::size_t> headerAt;

  /// Whether the header has the rows' names, which a table of points would not.
  bool isLabelled() const;
  /// Where each item's column is, if the header lists the rows' names in another order.
  std::vector<std::size_t> columnOrder() const;
  /// The name of the item that a triangle without a diagonal has no row of numbers for, if the text gives it.
  std::optional<std::string> extraItem(const Grid& grid, Form form) const;
  /// One for each item, or none.
  std::vector<std::string> itemNames(const Grid& grid, const Placement& placement) const;
  /// The lines that are neither rows, the header nor an item's name.
  std::vector<Record> unusedLines(const Grid& grid, std::span<const std::string> items) const;
};

/// The rows after the first `skip`, or nothing if those look like data too, or the rows are not `numbered` after all.
std::optional<Candidate> candidateAt(const Grid& grid, std::size_t skip, bool numbered);

} // namespace clusterlab::data
