#pragma once

#include "plot/tiles.hpp"

namespace clusterlab::plot {

/// A tile for each linkage: its clusters, its tree and its cophenetic correlation. A tile's id is its linkage.
Tiles linkages(const Canvas& canvas);

} // namespace clusterlab::plot
