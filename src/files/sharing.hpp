#pragma once

#include <string>
#include <vector>

#include "results/results.hpp"

// What of a lab may go where others can read it.
namespace clusterlab::files {

/// Whether a link would hold only an example's name and plain settings, and so nothing that the user brought.
bool travelsByName(const model::Document& document);

/// The names of the user's columns that no result depends on: neither clustered, nor the name or the class.
std::vector<std::string> ignoredColumns(const model::Document& document);
/// The same lab with the same results, and no trace of those columns.
model::Document withoutIgnoredColumns(const model::Document& document);

/// The lab without what its author can no longer see: the names given to earlier clusters, and work behind an exercise.
model::Document withoutHiddenWork(const results::Results& results);

/// Tells a person what a link to this lab holds, with or without its ignored columns.
std::string describeShared(const model::Document& document, bool withIgnored);

} // namespace clusterlab::files
