#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "jobs/job.hpp"

namespace clusterlab::lab {

enum class Status : std::uint8_t {
  Ready,
  Running,
  /// The user stopped it. Lab::retry starts it again.
  Cancelled,
  /// The worker died or memory ran out. Lab::retry starts it again.
  Failed,
  /// These inputs have no result, and the message says what to do next.
  Impossible,
};

struct Standing {
  Status status = Status::Impossible;
  /// For a person, unless ready: "Building the tree…", or what went wrong.
  std::string message;
  /// From 0 to 1, while running.
  double progress = 0;

  bool ready() const { return status == Status::Ready; }
  bool running() const { return status == Status::Running; }
  bool canRetry() const { return status == Status::Cancelled || status == Status::Failed; }
};

Standing standingOf(jobs::Failure failure);
/// For a catch block: an Error or exhausted memory as a standing.
Standing currentStanding();

/// A result for the current document, or the reason why there is none. The value keeps its address until its
/// inputs change. Only the elbow curve has a value before it is ready: the part done so far.
template <class T>
struct Outcome : Standing {
  std::shared_ptr<const T> value;

  explicit operator bool() const { return value != nullptr; }
  const T& operator*() const { return *value; }
  const T* operator->() const { return value.get(); }
};

} // namespace clusterlab::lab
