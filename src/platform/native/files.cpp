#include "platform/native/files.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "core/error.hpp"
#include "data/reader.hpp"
#include "platform/native/c_file.hpp"

namespace clusterlab::native {
namespace {

namespace fs = std::filesystem;

std::string readAll(std::FILE* file, std::string_view name, SizeCheck checkSize) {
  struct stat status{};
  const std::uint64_t expected = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
  std::size_t wanted = std::size_t{1} << 16;
  std::string contents;
  while (!std::feof(file)) {
    const std::size_t have = contents.size();
    contents.resize_and_overwrite(
        have + wanted, [&](char* bytes, std::size_t) { return have + std::fread(bytes + have, 1, wanted, file); });
    if (std::ferror(file)) fail("Cannot read {}: {}.", name, lastError());
    checkSize(std::max<std::uint64_t>(expected, contents.size()), contents);
    wanted = expected >= contents.size() ? expected - contents.size() + 1 : std::size_t{1} << 20;
  }
  return contents;
}

} // namespace

void checkTableSize(std::uint64_t bytes, std::string_view) { data::checkFileSize(bytes); }

std::string readFile(const fs::path& path, SizeCheck checkSize) {
  const File file(std::fopen(path.string().c_str(), "rb"));
  if (!file) fail("Cannot open {}: {}.", path.string(), lastError());
  return readAll(file.get(), path.string(), checkSize);
}

std::string readStandardInput() { return readAll(stdin, "the standard input", checkTableSize); }

} // namespace clusterlab::native
