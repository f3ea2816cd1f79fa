#include <cstdio>
#include <exception>
#include <span>
#include <string_view>

#include "platform/desktop/desktop_app.hpp"

namespace {

constexpr const char* usage = R"(Usage: clusterlab-desktop [--list-controls] [FILE]

Opens Cluster Lab in a window. FILE is a table of points, a matrix of distances, or a saved lab.

  --list-controls  for scripts: after each frame, print every control's role, name, value, x, y,
                   width and height, and then "moving" or "still"
  --version        print the version
)";

} // namespace

int main(int count, char** arguments) {
  std::string_view file;
  bool listsControls = false;
  for (const std::string_view argument : std::span(arguments, count).subspan(1)) {
    if (argument == "--help" || argument == "-h") return std::fputs(usage, stdout) < 0;
    if (argument == "--version") return std::puts(CLUSTERLAB_VERSION) < 0;
    if (argument == "--list-controls") {
      listsControls = true;
    } else if (file.empty() && !argument.starts_with('-')) {
      file = argument;
    } else {
      std::fputs(usage, stderr);
      return 2;
    }
  }

  try {
    clusterlab::desktop::DesktopApp app(listsControls);
    if (!file.empty()) app.open(file);
    app.run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "clusterlab-desktop: %s\n", error.what());
    return 1;
  }
}
