#include "hierarchy/distinct.hpp"

#include <algorithm>
#include <bit>

namespace clusterlab::hierarchy {
namespace {

std::uint64_t hashOf(std::span<const double> point) {
  std::uint64_t hash = 0;
  for (const double value : point) { // adding 0 turns -0 into 0
    hash = (hash ^ std::bit_cast<std::uint64_t>(value + 0.0)) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return hash * 0x9e3779b97f4a7c15;
}

} // namespace

// An open table: std::unordered_map would allocate once for each of a million points.
Distinct distinct(const Points& points) {
  constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
  const int bits = std::bit_width(points.size()) + 1;
  std::vector<std::uint32_t> table(std::size_t{1} << bits, unused);
  Distinct result;
  result.rows.reserve(points.size());
  result.counts.reserve(points.size());
  for (std::uint32_t row = 0; row < points.size(); ++row) {
    std::size_t slot = hashOf(points[row]) >> (64 - bits);
    while (table[slot] != unused && !std::ranges::equal(points[result.rows[table[slot]]], points[row]))
      slot = (slot + 1) & (table.size() - 1);
    if (table[slot] == unused) {
      table[slot] = result.rows.size();
      result.rows.push_back(row);
      result.counts.push_back(1);
    } else {
      result.repeats.push_back({result.rows[table[slot]], row, 0});
      ++result.counts[table[slot]];
    }
  }
  return result;
}

} // namespace clusterlab::hierarchy
