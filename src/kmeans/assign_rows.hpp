#pragma once

#include "kmeans/assigner.hpp"
#include "kmeans/block.hpp"

namespace clusterlab::kmeans {

/// Stands for the list 0, 1, ..., count - 1.
struct EveryCentroid {
  std::size_t count;

  std::size_t size() const { return count; }
  std::int32_t operator[](std::size_t index) const { return static_cast<std::int32_t>(index); }
};

/// Gives rows `begin` to `end - 1` the nearest of the candidates, and calls `moved(row, from, to)` for each change.
template <class Columns, class Candidates, class Moved>
[[gnu::always_inline]] inline void assignRows(Block<Columns>& block, const Points& points, std::size_t begin,
                                              std::size_t end, const Points& centroids, const Candidates& candidates,
                                              std::int32_t* labels, Moved moved) {
  for (std::size_t first = begin; first < end; first += blockSize) {
    block.load(points.values.data(), first, end);
    const Nearest nearest = block.nearest(centroids.values.data(), candidates);
    for (std::size_t lane = 0, count = std::min(blockSize, end - first); lane < count; ++lane) {
      const std::size_t row = first + lane;
      const std::int32_t label = nearest.label(lane);
      if (label == labels[row] || !leaves(points[row], labels[row], centroids, nearest.first[lane])) continue;
      moved(row, labels[row], label);
      labels[row] = label;
    }
  }
}

} // namespace clusterlab::kmeans
