#include <cstdio>
#include <exception>
#include <span>
#include <string_view>

#include "core/text.hpp"
#include "platform/desktop/desktop_app.hpp"
#include "platform/desktop/system.hpp"
#include "platform/native/system.hpp"

namespace {

constexpr const char* usage = R"(Usage: clusterlab-desktop [--list-controls] [FILE]

Opens Cluster Lab in a window. FILE is a table of points, a matrix of distances, or a saved lab.

  --list-controls  for scripts: after each frame, print every control's role, name, value, x, y,
                   width and height, and then "moving" or "still"
  --version        print the version
)";

int endWith(const std::string& words, int status) {
  clusterlab::desktop::tell(status == 0 ? stdout : stderr, words);
  return status;
}

} // namespace

int main(int count, char** arguments) {
  clusterlab::native::prepareStandardStreams();
  std::string_view file;
  bool listsControls = false;
  for (const std::string_view argument : std::span(arguments, count).subspan(1)) {
    if (argument == "--help" || argument == "-h") return endWith(usage, 0);
    if (argument == "--version") return endWith(CLUSTERLAB_VERSION "\n", 0);
    if (argument == "--list-controls") {
      listsControls = true;
    } else if (file.empty() && !argument.starts_with('-')) {
      file = argument;
    } else {
      return endWith(usage, 2);
    }
  }

  try {
    clusterlab::desktop::DesktopApp app(listsControls);
    if (!file.empty()) app.open(file);
    app.run();
  } catch (const std::exception& error) {
    return endWith(clusterlab::text("clusterlab-desktop: {}\n", error.what()), 1);
  }
}
