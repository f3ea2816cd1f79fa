#pragma once

#include <span>
#include <string>

namespace clusterlab::teach {

struct ZipEntry {
  /// ASCII, with "/" between folders.
  std::string path;
  std::string contents;

  bool operator==(const ZipEntry&) const = default;
};

/// A zip archive with no dates in it, so the same entries always give the same bytes.
std::string zipped(std::span<const ZipEntry> entries);

} // namespace clusterlab::teach
