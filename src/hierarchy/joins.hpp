#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "hierarchy/linkage.hpp"
#include "hierarchy/tree.hpp"

namespace clusterlab::hierarchy {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// A merge as an algorithm finds it: any one item of each cluster, and how far apart the clusters are.
struct Join {
  std::uint32_t a = 0;
  std::uint32_t b = 0;
  double height = 0;
};
using Joins = std::vector<Join>;

/// Equal ones keep their order.
void sortByHeight(Joins& joins);

/// Numbers joins whose heights are in `unit`s. They merge from the lowest up, unless the linkage can invert.
Tree treeOf(Joins joins, Linkage linkage, double unit);

} // namespace clusterlab::hierarchy
