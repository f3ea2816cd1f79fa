#pragma once

#include <string>
#include <string_view>

#include "plot/scene.hpp"

namespace clusterlab::teach {

/// Text that stays text, under the preamble of toLatex.
std::string latexText(std::string_view given);

/// A tikzpicture, with three quarters of a point to each pixel. No handout has a cloud or a heat map to draw.
std::string tikz(const plot::Scene& scene);

} // namespace clusterlab::teach
