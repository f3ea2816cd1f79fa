#pragma once

#include "story/kmeans/step.hpp"

namespace clusterlab::story {

/// A step of k-medoids: the start, a swap, or the last search, which finds none.
struct MedoidStep : KMeansStep {
  using KMeansStep::KMeansStep;

  bool isSwap() const { return now.kind == kmeans::StepKind::Swap; }
  bool isGreedyStart() const;
  std::string name(std::size_t item) const;
  std::vector<std::string> names(std::span<const std::uint32_t> items) const;
  /// What each swap would have cost before this step, as kmeans::swapCosts gives it. For small runs only.
  Points swapCosts() const;
  /// Of the swap that brings `item` in for the medoid of `cluster`, and would cost so much.
  Mark markOfSwap(std::size_t item, std::size_t cluster, double cost) const;
};

Narration narrate(const MedoidStep& step);
Working work(const MedoidStep& step);
std::vector<Question> ask(const MedoidStep& step);

/// The table of `swapCosts`, with or without its marks.
Table swapsTable(const MedoidStep& step, bool marked);

} // namespace clusterlab::story
