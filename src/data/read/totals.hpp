#pragma once

#include "data/dataset.hpp"

namespace clusterlab::data {

/// Whether the text labels a row of totals or averages.
bool isTotalsLabel(std::string_view cell);

/// Notes the rows that sum up the others, and deletes them unless they are to be kept.
Dataset withTotalsHandled(Dataset table, bool keep);

} // namespace clusterlab::data
