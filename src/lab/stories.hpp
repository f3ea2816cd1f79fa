#pragma once

#include "lab/timeline.hpp"

// Each view's part of lab/timeline.hpp. The view's result is ready, and the step is on its timeline.
namespace clusterlab::lab {

std::span<const std::string_view> kmeansPseudocode();
Narration kmeansNarration(Lab& lab, std::size_t step);
Working kmeansWorking(Lab& lab, std::size_t step);

std::span<const std::string_view> treePseudocode();
Narration treeNarration(Lab& lab, std::size_t step);
Working treeWorking(Lab& lab, std::size_t step);

/// Also of a curve that is not yet whole.
Working chooseKWorking(Lab& lab);

} // namespace clusterlab::lab
