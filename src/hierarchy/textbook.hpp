#pragma once

#include "hierarchy/working.hpp"

namespace clusterlab::hierarchy {

/// The method as it is done on paper, in cubic time: find the least entry, merge its two rows, repeat.
/// It gives the tree of a small input, so that the tree and its working cannot disagree.
class Textbook {
 public:
  Textbook(DistanceMatrix distances, Options options);

  bool finished() const { return stage_.nodes.size() == 1; }
  const Stage& stage() const { return stage_; }
  const Tree& tree() const { return tree_; }
  Step advance();

 private:
  std::vector<Pair> closestPairs() const;
  void apply(const Step& step);

  Options options_;
  std::size_t items_;
  Stage stage_;
  Tree tree_;
};

} // namespace clusterlab::hierarchy
