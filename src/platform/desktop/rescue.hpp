#pragma once

#include <filesystem>
#include <vector>

#include "platform/desktop/unsaved_work.hpp"

namespace clusterlab::desktop {

/// Saves unsaved work in the home folder if the app ends before `dismiss`: on an exception, on logging out, on a
/// signal to stop, or when the display goes. There can be one at a time.
class Rescue {
 public:
  explicit Rescue(const UnsavedWork& work);
  ~Rescue();
  Rescue(const Rescue&) = delete;
  Rescue& operator=(const Rescue&) = delete;

  /// The files of earlier rescues. The latest is last.
  static std::vector<std::filesystem::path> files();
  /// The file's lab is unsaved work again. The file goes when the app ends, unless that would lose the work.
  void takeOver(const std::filesystem::path& file) { takenOver_.push_back(file); }
  /// The user has saved something as this file, so it stays.
  void spare(const std::filesystem::path& file);

  /// The user has decided what becomes of the work.
  void dismiss() { dismissed_ = true; }

 private:
  static void finish();

  const UnsavedWork& work_;
  std::vector<std::filesystem::path> takenOver_;
  bool dismissed_ = false;
};

} // namespace clusterlab::desktop
