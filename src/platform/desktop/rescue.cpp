#include "platform/desktop/rescue.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <utility>

#include "core/text.hpp"
#include "lab/saved_lab.hpp"
#include "platform/desktop/system.hpp"
#include "platform/native/files.hpp"

namespace clusterlab::desktop {
namespace {

// Neither a signal's handler nor an exit handler can be given an object.
const lab::Lab* guarded = nullptr;
std::atomic<bool> signalled = false;

void saveWork() {
  const lab::Lab* lab = std::exchange(guarded, nullptr);
  if (lab == nullptr || !lab->hasUnsavedWork()) return;
  try {
    const auto file = homeFolder() / text("recovered-{}-{}{}", std::time(nullptr), getpid(), lab::savedLabExtension);
    native::saveFile(file, lab::toSavedLab(lab->document()));
    std::fprintf(stderr, "clusterlab-desktop: Your work is saved in %s.\n", file.c_str());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "clusterlab-desktop: Your work could not be saved. %s\n", error.what());
  }
}

} // namespace

Rescue::Rescue(const lab::Lab& lab) {
  guarded = &lab;
  std::atexit(saveWork); // Xlib calls exit when the display goes.
  for (const int number : {SIGHUP, SIGINT, SIGTERM}) {
    const auto before = std::signal(number, [](int received) {
      signalled = true;
      if (received != SIGHUP) std::signal(received, SIG_DFL); // A closing terminal sends that one twice.
    });
    if (before == SIG_IGN) std::signal(number, SIG_IGN); // As under nohup.
  }
}

Rescue::~Rescue() { saveWork(); }

bool Rescue::isCalledFor() const { return signalled; }
void Rescue::dismiss() { guarded = nullptr; }

} // namespace clusterlab::desktop
