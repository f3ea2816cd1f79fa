#pragma once

// What differs between systems, with saveFile. It is defined in posix.cpp and in windows.cpp.

#include <filesystem>

namespace clusterlab::native {

/// Has the standard streams carry bytes unchanged, and a console show them as UTF-8.
void prepareStandardStreams();

/// The running program's own file, or empty.
std::filesystem::path programPath();

/// From the root, and without "..". Throws a filesystem_error.
std::filesystem::path fullPath(const std::filesystem::path& path);

} // namespace clusterlab::native
