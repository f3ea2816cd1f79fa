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
  /// The nearest other cluster. Of two clusters, one may leave it to the other to find their pair, unless it is new.
  virtual Neighbour nearest(std::uint32_t cluster) = 0;
  virtual void merge(std::uint32_t kept, std::uint32_t absorbed) = 0;
  /// Whether another method should take over from here.
  virtual bool exhausted() const { return false; }
};

/// Merges a closest pair again and again, until one of `count` clusters is left or they are exhausted.
Joins mergeClosestFirst(Clusters& clusters, std::size_t count, const Context& context);

} // namespace clusterlab::hierarchy
