#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cctype>
#include <csignal>
#include <cstdlib>
#include <ranges>
#include <thread>

#include "core/text.hpp"
#include "platform/desktop/system.hpp"

extern char** environ; // NOLINT(readability-redundant-declaration): macOS declares it in no header

namespace clusterlab::desktop {
namespace {

namespace fs = std::filesystem;

#ifdef __APPLE__
constexpr bool isMac = true;
#else
constexpr bool isMac = false;
#endif

std::atomic<bool> signalled = false;

std::string outputOf(const char* command) {
  std::FILE* output = popen(command, "r");
  if (!output) return "";
  std::string bytes;
  std::array<char, 1 << 16> piece{};
  while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), output)) bytes.append(piece.data(), count);
  pclose(output);
  return bytes;
}

} // namespace

fs::path homeFolder() {
  const char* folder = std::getenv("HOME");
  return folder ? folder : "/";
}

std::vector<fs::path> drives() { return {}; }

bool isHidden(const fs::path& path) { return path.filename().native().starts_with('.'); }

std::string fileAddress(const fs::path& path) {
  std::string address = "file://";
  for (const unsigned char byte : path.string()) {
    const bool plain = std::isalnum(byte) || std::string_view("/-._").contains(static_cast<char>(byte));
    address += plain ? std::string(1, static_cast<char>(byte)) : text("%{:02X}", byte);
  }
  return address;
}

bool openInBrowser(std::string address) {
  std::string program = isMac ? "open" : "xdg-open";
  const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};
  pid_t child = 0;
  if (posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0) return false;
  std::thread([child] { waitpid(child, nullptr, 0); }).detach(); // it may last as long as the browser
  return true;
}

std::string pngOnClipboard() {
  return outputOf(std::getenv("WAYLAND_DISPLAY") ? "wl-paste --type image/png 2>/dev/null"
                                                 : "xclip -selection clipboard -target image/png -out 2>/dev/null");
}

void tell(std::FILE* stream, const std::string& words) { std::fputs(words.c_str(), stream); }

void listenForStop() {
  for (const int number : {SIGHUP, SIGINT, SIGTERM}) {
    const auto before = std::signal(number, [](int received) {
      signalled = true;
      // A second signal does not wait, but a closing terminal sends its own twice.
      if (received != SIGHUP) std::signal(received, SIG_DFL);
    });
    if (before == SIG_IGN) std::signal(number, SIG_IGN); // As under nohup.
  }
}

bool isAskedToStop() { return signalled; }

std::vector<FontFile> fontFiles() {
  if (isMac) return {{"/System/Library/Fonts/Supplemental/Arial Unicode.ttf"}};
  const std::string list =
      outputOf("fc-match --sort --format '%{outline} %{color} %{index} %{file}\\n' sans-serif 2>/dev/null");
  std::vector<FontFile> files;
  std::array<char, 4096> path{};
  for (const auto line : std::views::split(list, '\n')) {
    const std::string fields(line.begin(), line.end());
    int index = 0;
    if (std::sscanf(fields.c_str(), "True False %d %4095[^\n]", &index, path.data()) != 2) continue;
    files.push_back({path.data(), index & 0xffff}); // the upper bits name an instance of a variable font
  }
  return files;
}

std::span<char> mapFile(const fs::path& path) {
  const int file = open(path.c_str(), O_RDONLY);
  if (file < 0) return {};
  const std::size_t size = lseek(file, 0, SEEK_END);
  void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
  close(file);
  if (bytes == MAP_FAILED) return {}; // NOLINT(performance-no-int-to-ptr): POSIX's marker
  return {static_cast<char*>(bytes), size};
}

} // namespace clusterlab::desktop
