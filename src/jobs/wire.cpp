#include "jobs/wire.hpp"

#include <cstring>

#include "core/error.hpp"

namespace clusterlab::jobs {

void Wire::copy(void* place, std::size_t bytes) {
  if (bytes == 0) return;
  switch (mode_) {
    case Mode::Measure:
      measured_ += bytes;
      return;
    case Mode::Write:
      written_.append(static_cast<const char*>(place), bytes);
      return;
    case Mode::Read:
      if (bytes > unread_.size()) fail("A message between the page and its worker was cut short.");
      std::memcpy(place, unread_.data(), bytes);
      unread_.remove_prefix(bytes);
  }
}

std::size_t Wire::count(std::size_t sent) {
  copy(&sent, sizeof sent);
  return sent;
}

void Wire::walk(std::string& letters) {
  const std::size_t size = count(letters.size());
  if (reading()) letters.resize(size);
  copy(letters.data(), letters.size());
}

} // namespace clusterlab::jobs
