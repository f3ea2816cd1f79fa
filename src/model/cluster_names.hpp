#pragma once

#include <span>

#include "model/document.hpp"

// Names belong to the clusters that they were given to, and come back when those do.
namespace clusterlab::model {

/// Those of the clusters with this fingerprint.
std::span<const std::string> namesOf(const Document& document, std::uint32_t fingerprint);

/// Makes `names` the setting `cluster-names`, for these clusters. What it held for others joins the earlier names.
void giveNames(Document& document, std::uint32_t fingerprint, std::vector<std::string> names);

/// A list of lists, each a fingerprint and then its names.
settings::Field nameSets(std::vector<NameSet>& variable);

} // namespace clusterlab::model
