#pragma once

#include <algorithm>

#include "api/analyses.hpp"
#include "scores/verdict.hpp"

// Rough guesses of a job's seconds on one thread of wasm, to tell what fits in a frame.
namespace clusterlab::results::costs {

/// Of a simple pass over a table.
constexpr double secondsPerRow = 100e-9;

/// A distance costs a term for each column, and a few more to do something with it.
inline double distances(double count, std::size_t columns) { return count * (columns + 2) * 0.4e-9; }
inline double allPairs(double items, std::size_t columns) { return distances(items * items / 2, columns); }

inline std::size_t columnsOf(const Items& items) { return items.points ? items.points->columns : 0; }

inline double silhouette(const Items& items) {
  return allPairs(std::min(items.size(), api::silhouetteSample), columnsOf(items)) + distances(items.size(), 10);
}

inline double elbow(const Items& items, const kmeans::ElbowOptions& options) {
  const std::size_t levels = std::min(options.maxK.value_or(scores::usualMaxK), items.size());
  const kmeans::Options middle{.k = levels / 2 + 1, .restarts = options.restarts, .variant = options.variant};
  return levels * (kmeans::expectedSeconds(items, middle) + silhouette(items));
}

inline double tree(const Items& items, const hierarchy::TreeOptions& options, bool cophenetic) {
  constexpr std::size_t copheneticSample = 10'000;
  const std::size_t columns = columnsOf(items);
  const double scoring = cophenetic ? 2 * allPairs(std::min(items.size(), copheneticSample), columns) : 0;
  // However few the items, their pairs take long among many columns.
  const double fewPairs = allPairs(std::min(items.size(), hierarchy::workingLimit), columns);
  return hierarchy::expectedSeconds(items.size(), columns, options) + fewPairs + scoring;
}

inline double projection(const Items& items) {
  constexpr double passes = 50;
  if (items.distances) return passes * allPairs(items.size(), 0);
  const std::size_t columns = items.points->columns;
  return distances((items.size() + passes * columns) * (columns + 4.0), columns);
}

} // namespace clusterlab::results::costs
