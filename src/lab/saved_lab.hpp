#pragma once

#include <string>
#include <string_view>

#include "lab/document.hpp"

namespace clusterlab::lab {

constexpr std::string_view savedLabExtension = ".clusterlab";

/// A whole lab as versioned JSON (docs/saving-and-exporting.md).
std::string toSavedLab(const Document& document);

/// How many numbers and cells saving would write, to tell at once what is too large.
std::size_t savedValues(const Document& document);

/// Fails for a file that is damaged or newer.
Document fromSavedLab(std::string_view contents);

/// Whether the text is meant as a saved lab rather than a table.
bool isSavedLab(std::string_view contents);

} // namespace clusterlab::lab
