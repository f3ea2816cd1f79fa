#pragma once

#include <string>

#include "plot/scene.hpp"

namespace clusterlab::plot {

/// An <svg> element that serves as a file or inside HTML. It has no ids, so several can share a page.
std::string svg(const Scene& scene, Color background);

/// Text that stays text in SVG and HTML, also within an attribute's double quotes.
std::string escaped(std::string_view words);

} // namespace clusterlab::plot
