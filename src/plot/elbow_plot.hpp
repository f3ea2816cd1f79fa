#pragma once

#include "plot/canvas.hpp"

namespace clusterlab::plot {

/// The curve over K by the document's criterion, as far as it is known. The targets are the values of K, in order.
Scene elbowPlot(const Canvas& canvas, std::optional<std::size_t> pointedAt = {});

} // namespace clusterlab::plot
