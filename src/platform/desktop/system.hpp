#pragma once

#include <filesystem>
#include <string>

struct ImFontConfig;

namespace clusterlab::desktop {

std::filesystem::path homeFolder();

/// The file: address of an absolute path.
std::string fileAddress(const std::filesystem::path& path);

/// False if the system has no program for that.
bool openInBrowser(std::string address);

/// The PNG file on the clipboard, or else empty. GLFW reads only text, so this needs wl-paste or xclip.
std::string pictureOnClipboard();

/// A font that takes each glyph from the first of the system's fonts to have it. They are read only when needed.
const ImFontConfig* systemFont();

} // namespace clusterlab::desktop
