#pragma once

#include "data/read/grid.hpp"

namespace clusterlab::data {

/// Reads the text as a matrix if it has the shape of one. If it has not, gives nothing, or fails if a matrix was asked
/// for.
std::optional<Dataset> readMatrix(const Scanner& scanner, const ReadOptions& options, const Context& context);

} // namespace clusterlab::data
