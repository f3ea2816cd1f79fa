#pragma once

#include "plot/canvas.hpp"

namespace clusterlab::plot {

/// A bar for each point of the fit on show, longest first in each cluster. The targets are points.
Scene silhouettePlot(const Canvas& canvas);

} // namespace clusterlab::plot
