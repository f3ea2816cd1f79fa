#pragma once

#include "plot/tiles.hpp"

namespace clusterlab::plot {

/// A tile for each local minimum that the restarts reached, from the best on, up to `limit`. Only those that overlap
/// `seen` are drawn. A tile's id is its place in the gallery.
Tiles gallery(const Canvas& canvas, std::size_t limit, std::optional<Rect> seen = {});

} // namespace clusterlab::plot
