#include "platform/native/shipped.hpp"

#include "platform/native/files.hpp"
#include "platform/native/system.hpp"

namespace clusterlab::native {

namespace fs = std::filesystem;

fs::path findShipped(const fs::path& path) {
  const fs::path folder = programPath().parent_path(), above = folder.parent_path();
  if (folder.empty()) return {};
  const fs::path installed = above.filename() == "dist" ? above.parent_path() : above / "share/clusterlab";
  std::error_code missing;
  // The Windows zip has its programs at the top, where Explorer opens it.
  for (const fs::path& root : {folder / "share/clusterlab", installed}) {
    if (fs::exists(root / path, missing)) return root / path;
  }
  return {};
}

std::string readShipped(const fs::path& path) {
  const fs::path file = findShipped(path);
  return file.empty() ? "" : readFile(file);
}

} // namespace clusterlab::native
