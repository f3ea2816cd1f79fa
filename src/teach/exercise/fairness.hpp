#pragma once

#include <cstdint>
#include <span>

#include "core/items.hpp"
#include "hierarchy/textbook.hpp"
#include "kmeans/kmeans.hpp"
#include "kmeans/trace.hpp"

// Whether a problem can be worked by hand to one answer. `decimals` is the places that answers are given to.
namespace clusterlab::teach {

/// How many are alone in their cluster.
std::ptrdiff_t loneItems(const Labels& labels);

/// The rounds of k-means. Zero for a run with a near tie, an empty cluster, or a point that ends alone.
std::size_t clearRounds(const Items& items, const kmeans::Options& options, int decimals);

/// The points that change cluster in round 2, of a run that has one.
inline const std::vector<std::uint32_t>& secondRoundMovers(const kmeans::Trace& trace) {
  return trace.steps[3].changed;
}

/// One swap is clearly the best, and every swap after it is clearly worse.
bool takesOneSwap(const Items& items, std::span<const std::uint32_t> starts, const kmeans::Fit& fit, int decimals);

/// One pair is clearly the closest at every merge.
bool hasClearMerges(const hierarchy::TextbookRun& run, int decimals);

/// A tree that only takes in one item after another teaches less.
bool joinsTwoClusters(const hierarchy::TextbookRun& run);

/// So that a figure shows which merge is the higher.
bool hasSpacedLevels(const hierarchy::TextbookRun& run);

} // namespace clusterlab::teach
