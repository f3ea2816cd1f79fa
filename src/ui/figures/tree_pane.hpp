#pragma once

#include "plot/dendrogram.hpp"
#include "ui/figures/pane.hpp"
#include "ui/figures/tree_outline.hpp"

namespace clusterlab::ui {

/// The dendrogram: its cut, its flips and its zoom.
class TreePane {
 public:
  void draw(const Pane& pane, Rect box);

  /// The places of the leaves on show, if not all of them are.
  std::optional<plot::Range> shown() const { return shown_; }

 private:
  void zoom(const Pane& pane, const plot::TreeFrame& frame, const Zoom& zoom);
  void takeBranches(const Pane& pane, const Interaction& use, bool onCut, plot::Dendrogram& plot);
  Interaction takeCut(const Pane& pane, const plot::Dendrogram& plot);

  std::optional<plot::Range> shown_;
  std::vector<double> keptZoom_;
  std::size_t items_ = 0;
  std::uint32_t dataId_ = 0;
  std::optional<Position> panFrom_;
  bool cutting_ = false;
  TreeOutline outline_;
};

} // namespace clusterlab::ui
