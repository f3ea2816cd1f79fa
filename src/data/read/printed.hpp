#pragma once

#include <optional>

#include "data/read/scanner.hpp"

// What the readers of printed data share.
namespace clusterlab::data {

constexpr auto nowhere = std::string_view::npos;
/// How many bytes of other text may stand before the data, or after it.
constexpr std::size_t longestIntroduction = 2000;

/// Parted by semicolons if there are any, or else by commas, or else by spaces.
std::vector<Cell> cellsOf(std::string_view inside);
/// Counts the numbers that are no part of a word and open no bracket.
std::size_t looseNumbers(std::string_view between);
void appendRow(std::string& table, std::span<const Cell> cells);

/// Points in brackets. The notes name the brackets that are no points. Fails for a point of the wrong shape.
std::optional<std::string> tuplesAsTable(std::string_view input, std::vector<Note>& notes);

} // namespace clusterlab::data
