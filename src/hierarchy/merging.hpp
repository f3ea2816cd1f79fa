#pragma once

#include <cstdint>

#include "core/context.hpp"
#include "hierarchy/joins.hpp"

namespace clusterlab::hierarchy {

struct Neighbour {
  double distance = infinity;
  std::uint32_t cluster = 0;
};

/// Clusters that can be searched and merged. Each goes by the number of one of the clusters that there were at first.
class Clusters {
 public:
  virtual ~Clusters() = default;
  virtual Neighbour nearest(std::uint32_t cluster) = 0;
  /// A quicker search, for the linkages that can invert, that may leave some pairs to be found by the other cluster of
  /// the pair.
  virtual Neighbour nearestOwn(std::uint32_t cluster) { return nearest(cluster); }
  virtual void merge(std::uint32_t kept, std::uint32_t absorbed) = 0;
};

/// Merges `count` clusters until `left` remain.
Joins mergeClusters(Clusters& clusters, std::size_t count, std::size_t left, Linkage linkage, const Context& context);

} // namespace clusterlab::hierarchy
