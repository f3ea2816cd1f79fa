#pragma once

#include "plot/canvas.hpp"

namespace clusterlab::plot {

/// J after each half-step of the run on show. The targets are steps, and `pointedAt` has its value called out.
Scene distortionPlot(const Canvas& canvas, std::optional<std::size_t> pointedAt = {});

} // namespace clusterlab::plot
