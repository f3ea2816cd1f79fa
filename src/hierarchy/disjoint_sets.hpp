#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace clusterlab::hierarchy {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t items) : parent_(items) { std::iota(parent_.begin(), parent_.end(), 0); }

  std::uint32_t rootOf(std::uint32_t item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  /// Unites the sets of two roots, and returns the root of the union. A root is the least item of its set.
  std::uint32_t unite(std::uint32_t a, std::uint32_t b) { return a < b ? parent_[b] = a : parent_[a] = b; }

 private:
  std::vector<std::uint32_t> parent_;
};

} // namespace clusterlab::hierarchy
