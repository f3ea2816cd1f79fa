#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#endif

#include <array>
#include <csignal>

#include "core/error.hpp"
#include "platform/native/c_file.hpp"
#include "platform/native/files.hpp"
#include "platform/native/system.hpp"

namespace clusterlab::native {
namespace {

namespace fs = std::filesystem;

/// Signals wait while this exists.
class HeldSignals {
 public:
  HeldSignals() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

 private:
  sigset_t before_{};
};

/// A file that vanishes with the process, however that ends, until it is given a name. Null where there are none such.
File unnamedFileIn([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
  return File(fdopen(open(folder.c_str(), O_TMPFILE | O_WRONLY, 0666), "wb"));
#else
  return nullptr;
#endif
}

bool giveName(const File& unnamed, const fs::path& name) {
  const std::string handle = text("/proc/self/fd/{}", fileno(unnamed.get()));
  return linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

} // namespace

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

  const auto fill = [&](const File& file) {
    if (file && exists) fchmod(fileno(file.get()), old.st_mode);
    return file && writeAll(file.get(), contents) && fsync(fileno(file.get())) == 0;
  };
  const fs::path target = exists ? fs::canonical(path) : path; // A symbolic link stays a link.
  const fs::path draft = target.parent_path() / text(".clusterlab-{}.part", getpid());
  const File unnamed = unnamedFileIn(target.parent_path() / ".");
  check(!unnamed || fill(unnamed));

  const HeldSignals held; // Ending now would leave the draft behind.
  std::remove(draft.c_str());
  const bool drafted = (unnamed && giveName(unnamed, draft)) || fill(File(std::fopen(draft.c_str(), "wbx")));
  if (drafted && std::rename(draft.c_str(), target.c_str()) == 0) return;
  const int cause = errno;
  std::remove(draft.c_str());
  errno = cause;
  check(false);
}

void prepareStandardStreams() {}

bool print(std::FILE* stream, std::string_view bytes) { return writeAll(stream, bytes); }

fs::path programPath() {
#ifdef __APPLE__
  std::array<char, PROC_PIDPATHINFO_MAXSIZE> path{};
  return proc_pidpath(getpid(), path.data(), path.size()) > 0 ? path.data() : "";
#else
  std::error_code missing;
  return fs::read_symlink("/proc/self/exe", missing);
#endif
}

fs::path fullPath(const fs::path& path) { return fs::canonical(path); }

} // namespace clusterlab::native
