#pragma once

#include <span>

#include "data/dataset.hpp"

namespace clusterlab::data {

/// Gives every column a role and a name of its own, and notes why any column of numbers is no feature.
/// `declared` has an entry for each column, set where the file gives the role. Fails if there can be no feature.
void assignRoles(Dataset& table, std::span<const std::optional<Role>> declared, bool hasHeader);

} // namespace clusterlab::data
