#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/points.hpp"
#include "hierarchy/tree.hpp"

namespace clusterlab::hierarchy {

/// The clusters that are left after the first merges of a tree.
struct Cut {
  Labels labels;           ///< Numbered by first appearance.
  std::vector<Node> roots; ///< The node of each cluster, so K is its size.
  double height = 0;       ///< Where to draw the line: as given, or midway between the merges on either side.
  std::string note;        ///< A sentence when ties or an inversion make the cut differ from its line; else empty.
};

/// Exactly K clusters, from the first n - K merges. Fails unless 1 <= K <= n.
/// Any order of the leaves will do, and having one at hand saves most of the time.
Cut cutInto(const Tree& tree, std::size_t clusters, const LeafOrder& leaves);
inline Cut cutInto(const Tree& tree, std::size_t clusters) { return cutInto(tree, clusters, leafOrder(tree)); }

/// Applies the merges at or below `height`, up to the first one above it.
Cut cutAt(const Tree& tree, double height, const LeafOrder& leaves);
inline Cut cutAt(const Tree& tree, double height) { return cutAt(tree, height, leafOrder(tree)); }

/// The K that `cutAt` gives.
std::size_t clustersAt(const Tree& tree, double height);

} // namespace clusterlab::hierarchy
