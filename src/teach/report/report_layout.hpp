#pragma once

#include <string>
#include <vector>

#include "story/working.hpp"

// What makes the report print well.
namespace clusterlab::teach {

/// A table of figures that is too wide for the page goes on in others, which repeat its first columns.
std::vector<story::Table> fittedToPage(const story::Table& table, std::size_t repeated = 1);

/// The page with the lab's typeface inside it, since the figures' labels are laid out for that.
std::string withTypeface(std::string html);

} // namespace clusterlab::teach
