#pragma once

#include <filesystem>
#include <string>

namespace clusterlab::native {

/// A file that comes with the programs, by its path in the checkout, which an installation repeats. Empty if it is
/// missing.
std::filesystem::path findShipped(const std::filesystem::path& path);

/// Its contents, or empty likewise.
std::string readShipped(const std::filesystem::path& path);

} // namespace clusterlab::native
