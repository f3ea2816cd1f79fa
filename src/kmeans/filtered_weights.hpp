#pragma once

#include "core/random.hpp"
#include "kmeans/float_filter.hpp"

namespace clusterlab::kmeans {

/// The weights of k-means++ in many columns, with the bits that measuring everything would give. The filter rules out
/// the trials that cannot win, and the points that a trial cannot take, which leaves few distances to measure.
class FilteredWeights {
 public:
  FilteredWeights(const Points& points, const FloatFilter& filter);

  /// Adopts the trial that leaves the least total weight.
  std::span<const double> adoptBest(const Points& trials);
  std::size_t draw(Random& random) const;

 private:
  struct Weighing {
    std::vector<double> nearest; ///< for each point, and 0 to the end of the last chunk
    std::vector<double> totals;  ///< for each chunk
    double total = 0;
  };

  Weighing with(std::span<const double> trial, std::span<const FloatFilter::GapRange> ranges) const;

  const Points& points_;
  const FloatFilter& filter_;
  Weighing now_;
  std::vector<FloatFilter::GapRange> ranges_;
};

} // namespace clusterlab::kmeans
