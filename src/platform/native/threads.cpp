#include "platform/native/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace clusterlab::native {
namespace {

thread_local bool insideTask = false;

void spread(std::size_t threads, std::size_t count, const Context::Task& task) {
  std::atomic<std::size_t> next = 0;
  std::mutex failing;
  std::exception_ptr failure;
  std::size_t failedAt = count;

  const auto work = [&] {
    const bool wasInside = std::exchange(insideTask, true);
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        task(index);
      } catch (...) {
        next = count;
        // The earliest task's error is the one that a single thread would report.
        const std::scoped_lock lock(failing);
        if (index < failedAt) {
          failedAt = index;
          failure = std::current_exception();
        }
      }
    }
    insideTask = wasInside;
  };

  // Tasks within a task stay on its thread, since the others are busy already.
  const std::size_t helperCount = insideTask ? 0 : std::min(threads, count) - 1;
  std::vector<std::thread> helpers;
  helpers.reserve(helperCount);
  while (helpers.size() < helperCount) {
    try {
      helpers.emplace_back(work);
    } catch (const std::exception&) {
      break; // The threads that did start share the work.
    }
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

} // namespace

Context threadedContext(std::size_t threads) {
  if (threads == 0) threads = std::thread::hardware_concurrency();
  if (threads <= 1) return {};
  return {.inParallel = [threads](std::size_t count, const Context::Task& task) { spread(threads, count, task); }};
}

} // namespace clusterlab::native
