#pragma once

#include "lab/lab.hpp"

namespace clusterlab::desktop {

/// Saves a lab's unsaved work in the home folder if the app ends before `dismiss`: on an error, a signal, or the loss
/// of the display. There can be one at a time.
class Rescue {
 public:
  explicit Rescue(const lab::Lab& lab);
  ~Rescue();
  Rescue(const Rescue&) = delete;
  Rescue& operator=(const Rescue&) = delete;

  /// A signal has asked the app to stop, as at logging out. A second one does not wait.
  bool isCalledFor() const;
  /// The user has decided what becomes of the work.
  void dismiss();
};

} // namespace clusterlab::desktop
