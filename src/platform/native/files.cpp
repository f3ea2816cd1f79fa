#include "platform/native/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "core/error.hpp"
#include "data/reader.hpp"

namespace clusterlab::native {
namespace {

namespace fs = std::filesystem;
using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

std::string lastError() { return std::generic_category().message(errno); }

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

bool writeAll(std::FILE* file, std::string_view contents) {
  return std::fwrite(contents.data(), 1, contents.size(), file) == contents.size() && std::fflush(file) == 0;
}

} // namespace

void checkTableSize(std::uint64_t bytes, std::string_view) { data::checkFileSize(bytes); }

std::string readFile(const fs::path& path, SizeCheck checkSize) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) fail("Cannot open {}: {}.", path.string(), lastError());
  return readAll(file.get(), path.string(), checkSize);
}

std::string readStandardInput() { return readAll(stdin, "the standard input", checkTableSize); }

void saveFile(const fs::path& path, std::string_view contents) {
  const auto check = [&](bool succeeded) {
    if (!succeeded) fail("Cannot save {}: {}.", path.string(), lastError());
  };
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) { // A pipe or a device is written to, not replaced.
    const File file(std::fopen(path.c_str(), "wb"));
    return check(file && writeAll(file.get(), contents));
  }
  check(!exists || access(path.c_str(), W_OK) == 0);

  const fs::path target = exists ? fs::canonical(path) : path; // A symbolic link stays a link.
  const fs::path draft = target.parent_path() / text(".clusterlab-{}.part", getpid());
  std::remove(draft.c_str());
  const File file(std::fopen(draft.c_str(), "wbx"));
  check(file != nullptr);
  const int descriptor = fileno(file.get());
  if (exists) fchmod(descriptor, old.st_mode);
  if (writeAll(file.get(), contents) && fsync(descriptor) == 0 && std::rename(draft.c_str(), target.c_str()) == 0)
    return;
  const int cause = errno;
  std::remove(draft.c_str());
  errno = cause;
  check(false);
}

} // namespace clusterlab::native
