#pragma once

#include <cstddef>
#include <exception>
#include <functional>

namespace clusterlab {

/// Thrown through an algorithm to stop it.
struct Cancelled : std::exception {};

/// What a long computation needs from its platform. The default runs on one thread and reports nothing.
struct Context {
  using Task = std::function<void(std::size_t)>;

  /// Hears the fraction done, possibly from several threads, and may throw Cancelled.
  std::function<void(double)> onProgress;
  /// Runs task(0) to task(count - 1) in any order, and rethrows what one of them threw.
  std::function<void(std::size_t count, const Task& task)> inParallel;

  void progress(double fraction) const {
    if (onProgress) onProgress(fraction);
  }

  void forEach(std::size_t count, const Task& task) const {
    if (inParallel && count > 1) return inParallel(count, task);
    for (std::size_t index = 0; index < count; ++index) task(index);
  }

  /// The context of a stage that takes the progress from `from` to `to`. It must not outlive this one.
  Context stage(double from, double to) const {
    return {[this, from, to](double fraction) { progress(from + (to - from) * fraction); }, inParallel};
  }
};

} // namespace clusterlab
