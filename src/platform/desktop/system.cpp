#include "platform/desktop/system.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "core/text.hpp"
#include "data/picture.hpp"

extern char** environ; // NOLINT(readability-redundant-declaration): macOS declares it in no header

namespace clusterlab::desktop {

namespace fs = std::filesystem;

fs::path homeFolder() {
  const char* folder = std::getenv("HOME");
  return folder ? folder : "/";
}

std::string fileAddress(const fs::path& path) {
  std::string address = "file://";
  for (const unsigned char byte : path.string()) {
    const bool plain = std::isalnum(byte) || std::string_view("/-._").contains(static_cast<char>(byte));
    address += plain ? std::string(1, static_cast<char>(byte)) : text("%{:02X}", byte);
  }
  return address;
}

bool openInBrowser(std::string address) {
#ifdef __APPLE__
  std::string program = "open";
#else
  std::string program = "xdg-open";
#endif
  const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0) return false;
  std::thread([child] { waitpid(child, nullptr, 0); }).detach(); // it may last as long as the browser
  return true;
}

std::string pictureOnClipboard() {
  const char* command = std::getenv("WAYLAND_DISPLAY")
                            ? "wl-paste --type image/png 2>/dev/null"
                            : "xclip -selection clipboard -target image/png -out 2>/dev/null";
  std::FILE* output = popen(command, "r");
  if (!output) return "";
  std::string bytes;
  std::array<char, 1 << 16> piece{};
  while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), output)) bytes.append(piece.data(), count);
  pclose(output);
  return data::isPicture(bytes) ? bytes : "";
}

} // namespace clusterlab::desktop
