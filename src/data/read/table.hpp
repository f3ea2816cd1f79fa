#pragma once

#include "core/context.hpp"
#include "data/read/layout.hpp"

namespace clusterlab::data {

/// Reads the rows of a table of points, and gives its columns names and roles.
Dataset readPoints(const Scanner& scanner, Layout layout, const ReadOptions& options, const Context& context);

} // namespace clusterlab::data
