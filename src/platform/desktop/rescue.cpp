#include "platform/desktop/rescue.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <utility>

#include "core/text.hpp"
#include "files/saved_lab.hpp"
#include "platform/desktop/system.hpp"
#include "platform/native/files.hpp"

namespace clusterlab::desktop {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "recovered-";

// An exit handler cannot be given an object.
const Rescue* active = nullptr;

bool save(const model::Document& document, std::size_t number) try {
  const fs::path file =
      homeFolder() / text("{}{}-{}-{:03}{}", prefix, std::time(nullptr), getpid(), number, files::savedLabExtension);
  native::saveFile(file, files::toSavedLab(document));
  std::fprintf(stderr, "clusterlab-desktop: Your work is saved in %s.\n", file.string().c_str());
  return true;
} catch (const std::exception& error) {
  std::fprintf(stderr, "clusterlab-desktop: Your work could not be saved. %s\n", error.what());
  return false;
}

} // namespace

Rescue::Rescue(const UnsavedWork& work) : work_(work) {
  active = this;
  std::atexit(finish); // Xlib calls exit when the display goes.
  listenForStop();
}

Rescue::~Rescue() { finish(); }

void Rescue::finish() {
  const Rescue* rescue = std::exchange(active, nullptr);
  if (rescue == nullptr) return;
  const std::vector<model::Document>& documents = rescue->work_.documents();
  bool isSafe = true;
  for (std::size_t at = 0; at < documents.size() && !rescue->dismissed_; ++at) isSafe &= save(documents[at], at + 1);
  if (!isSafe) return;
  std::error_code gone;
  for (const fs::path& file : rescue->takenOver_) fs::remove(file, gone);
}

std::vector<fs::path> Rescue::files() {
  std::vector<fs::path> found;
  std::error_code unreadable;
  for (const fs::path& file : fs::directory_iterator(homeFolder(), unreadable)) {
    const std::string name = file.stem().string();
    const bool isOurs = name.starts_with(prefix) && name.find_first_not_of("0123456789-", prefix.size()) == name.npos;
    if (isOurs && file.extension() == files::savedLabExtension) found.push_back(file);
  }
  std::ranges::sort(found);
  return found;
}

void Rescue::spare(const fs::path& file) {
  std::error_code gone;
  std::erase_if(takenOver_, [&](const fs::path& taken) { return fs::equivalent(taken, file, gone); });
}

} // namespace clusterlab::desktop
