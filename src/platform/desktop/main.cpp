#include <cstdio>
#include <exception>
#include <string_view>

#include "platform/desktop/desktop_app.hpp"

namespace {

constexpr const char* usage = R"(Usage: clusterlab-desktop [FILE]

Opens Cluster Lab in a window. FILE is a table of points, a matrix of distances, or a saved lab.
)";

} // namespace

int main(int count, char** arguments) {
  const std::string_view first = count > 1 ? arguments[1] : "";
  if (first == "--help" || first == "-h") return std::fputs(usage, stdout) < 0;
  if (first == "--version") return std::puts(CLUSTERLAB_VERSION) < 0;
  if (count > 2 || first.starts_with('-')) {
    std::fputs(usage, stderr);
    return 2;
  }

  try {
    clusterlab::desktop::DesktopApp app;
    if (!first.empty()) app.open(first);
    app.run();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "clusterlab-desktop: %s\n", error.what());
    return 1;
  }
}
