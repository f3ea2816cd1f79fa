#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace clusterlab::native {

/// The bytes of a file or a pipe. Fails with the reason, and at once for a file past the size limit.
std::string readFile(const std::filesystem::path& path);
std::string readStandardInput();

/// Replaces the file in one step, so that an interrupted save leaves the old one whole.
void saveFile(const std::filesystem::path& path, std::string_view contents);

} // namespace clusterlab::native
