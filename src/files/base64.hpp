#pragma once

#include <string>
#include <string_view>

// appendBase64 and readBase64 write in place, since a saved lab can hold hundreds of megabytes.
namespace clusterlab::files {

/// In the URL-safe alphabet, without padding.
void appendBase64(std::string& letters, std::string_view bytes);

/// In the usual alphabet and padded, as data addresses and XML files have it.
std::string standardBase64(std::string_view bytes);

/// Skips characters outside the URL-safe alphabet, such as the line breaks that mail puts into a long link.
/// Returns how many bytes it wrote, which is at most `base64Room`.
std::size_t readBase64(std::string_view letters, char* bytes);
constexpr std::size_t base64Room(std::string_view letters) { return letters.size() / 4 * 3 + 2; }
std::string fromBase64(std::string_view letters);

} // namespace clusterlab::files
