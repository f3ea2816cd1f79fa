#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <variant>

#include "core/context.hpp"

namespace clusterlab::jobs {

class Wire;

/// A shared value of any type that a wire can carry. Wire::box makes one.
struct Boxed {
  std::shared_ptr<void> value;
  void (*walk)(Wire& wire, Boxed& self) = nullptr;

  template <class T>
  T& as() const {
    return *static_cast<T*>(value.get());
  }
};

struct JobContext : Context {
  /// Hears the part of the result that is known so far. It may be empty.
  std::function<void(Boxed)> onPartial;
};

/// The `seconds` of a job that always goes to the runner.
constexpr double neverWithinAFrame = 1;

/// A function with all of its input, so it can run at once, on a thread, or in a worker. jobs/call.hpp makes one.
struct Job {
  Boxed (*function)(const Boxed& input, const JobContext& context) = nullptr;
  bool (*sameInput)(const Boxed& a, const Boxed& b) = nullptr;
  Boxed input;
  /// A rough guess for one thread of wasm, to tell what fits in a frame.
  double seconds = 0;

  bool operator==(const Job& other) const { return function == other.function && sameInput(input, other.input); }
};

/// A job that gives a T.
template <class T>
struct Call : Job {
  using Output = T;
  /// Runs it here and now.
  T operator()() const { return std::move(function(input, {}).template as<T>()); }
};

/// Why a job has no result.
struct Failure {
  std::string message;
  /// The input is not at fault, so another try may work.
  bool outOfMemory = false;
};

/// For a catch block: an Error or exhausted memory as a Failure. Anything else is thrown again.
Failure currentFailure();

/// The job's output, or why it has none.
using JobResult = std::variant<Failure, Boxed>;

/// It throws only Cancelled.
inline JobResult run(const Job& job, const JobContext& context = {}) {
  try {
    return job.function(job.input, context);
  } catch (...) {
    return currentFailure();
  }
}

} // namespace clusterlab::jobs
