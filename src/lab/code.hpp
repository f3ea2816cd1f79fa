#pragma once

#include <cstdint>
#include <string>

#include "lab/lab.hpp"

namespace clusterlab::lab {

enum class Language : std::uint8_t { Python, R };

/// A script that reproduces the current view's result. Small data is written into it; large data is read from the
/// file that the export "Data (CSV)" saves. Fails while the view has no result.
std::string asCode(Lab& lab, Language language);

} // namespace clusterlab::lab
