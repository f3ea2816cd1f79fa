#pragma once

#include <optional>
#include <string>

#include "story/method.hpp"

namespace clusterlab::story {

struct Timeline {
  /// Zero in a view without steps, and while there is no result. Step i of k-means is step i of Results::trace.
  /// Step m of a tree has m merges made, and one more step at the end cuts the tree.
  std::size_t steps = 0;
  std::size_t current = 0;

  bool atEnd() const { return current + 1 >= steps; }
  /// The last step stays the last when the run changes.
  model::GoToStep goTo(std::size_t step) const { return {step + 1 >= steps ? std::nullopt : std::optional(step)}; }
};

Timeline timeline(const Results& results);

/// Of the current step, or of another.
Narration narration(const Results& results, std::optional<std::size_t> step = {});

/// Its title and sentence, for a screen reader.
std::string spoken(const Narration& narration);

/// The arithmetic of the current step, or of another. For Choose K, the table by K. Above the worked sizes it is
/// briefer: k-means lists its centroids, and a tree lists its latest merges and leaves the matrix to the heat map.
Working working(const Results& results, std::optional<std::size_t> step = {});

/// Why the run on show cannot be worked by hand. Empty if it can.
std::string handWorkObstacle(const Results& results);

} // namespace clusterlab::story
