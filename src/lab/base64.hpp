#pragma once

#include <string>
#include <string_view>

namespace clusterlab::lab {

/// In the URL-safe alphabet, without padding.
std::string toBase64(std::string_view bytes);

/// Skips characters outside that alphabet, such as the line breaks that mail puts into a long link.
std::string fromBase64(std::string_view letters);

} // namespace clusterlab::lab
