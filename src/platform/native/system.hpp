#pragma once

// What differs between systems, with saveFile. It is defined in posix.cpp and in windows.cpp.

#include <cstdio>
#include <filesystem>
#include <string_view>

namespace clusterlab::native {

/// Has the standard streams carry bytes unchanged.
void prepareStandardStreams();

/// Writes at once to `stdout` or `stderr`, which a console shows as UTF-8. False if that fails.
bool print(std::FILE* stream, std::string_view bytes);

/// The running program's own file, or empty.
std::filesystem::path programPath();

/// From the root, and without "..". Throws a filesystem_error.
std::filesystem::path fullPath(const std::filesystem::path& path);

} // namespace clusterlab::native
