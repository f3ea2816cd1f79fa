#pragma once

// What differs between desktops. It is defined in posix.cpp and in windows.cpp.

#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace clusterlab::desktop {

std::filesystem::path homeFolder();
/// The roots that no folder leads to, such as D:\.
std::vector<std::filesystem::path> drives();
bool isHidden(const std::filesystem::path& path);

/// The file: address of an absolute path.
std::string fileAddress(const std::filesystem::path& path);

/// False if the system has no program for that.
bool openInBrowser(std::string address);

/// The PNG file on the clipboard, or else empty. GLFW reads only text.
std::string pngOnClipboard();

/// For words that the app's window cannot show. Where the program has no such stream, they get a box of their own.
void tell(std::FILE* stream, const std::string& words);

/// From now on, logging out and the like either set `isAskedToStop`, or end the program by `std::exit`.
void listenForStop();
bool isAskedToStop();

struct FontFile {
  std::filesystem::path path;
  int index = 0;
};
/// The best first. Colour and bitmap fonts are left out, since ImGui cannot draw them.
std::vector<FontFile> fontFiles();
/// Empty if the file cannot be read. It stays mapped until the program ends, and only the pages in use are read.
std::span<char> mapFile(const std::filesystem::path& path);

} // namespace clusterlab::desktop
