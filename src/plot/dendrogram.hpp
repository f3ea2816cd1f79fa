#pragma once

#include "plot/canvas.hpp"

namespace clusterlab::plot {

/// How a tree lies in its box: upright, or on its side with the leaves at the left.
struct TreeFrame {
  Rect area;
  /// Of the places of the leaves, and of heights.
  Scale along;
  Scale up;
  bool sideways = false;

  /// Between a position on the screen and one with x along the leaves and y up the heights, in either direction.
  Position turned(Position at) const { return sideways ? Position{at.y, at.x} : at; }
};

struct Dendrogram {
  /// Its targets are nodes.
  Scene scene;
  TreeFrame frame;
  /// The line of the cut, which shows once the tree is whole.
  std::optional<Rect> cut;
};

/// The tree as far as the current step. `shown` is the range of leaf places to show, or else all of them.
/// A row of height `footer` is kept clear at the bottom, but for a caption at its left.
Dendrogram dendrogram(const Canvas& canvas, std::optional<Range> shown = {}, float footer = 0);

/// A tree that is ready to be drawn.
struct TreeDrawing {
  const hierarchy::Tree& tree;
  const hierarchy::LeafOrder& leaves;
  /// The cluster of each item, or null.
  const Labels* labels;
  /// Nodes from this one on are above the cut.
  Node firstAbove;

  std::int32_t labelOf(Node node) const;
};

/// The links of a tree in the colours of their clusters.
void addBranches(Scene& scene, const Canvas& canvas, const TreeFrame& frame, const TreeDrawing& drawing,
                 std::span<const Branch> branches, float width);

} // namespace clusterlab::plot
