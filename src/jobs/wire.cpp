#include "jobs/wire.hpp"

#include <cstring>

#include "core/error.hpp"

namespace clusterlab::jobs {

Wire Wire::sending(Boxed value) {
  Wire wire;
  wire.value_ = std::move(value);
  wire.walk(wire.value_);
  return wire;
}

Wire Wire::receiving(std::string_view head) {
  Wire wire;
  wire.receiving_ = true;
  wire.unread_ = head;
  wire.walk(wire.value_);
  return wire;
}

Wire Wire::ofFile(std::string contents, std::size_t size) {
  Wire wire;
  wire.value_ = box(std::move(contents));
  wire.addPieces(wire.value_.as<std::string>(), size);
  return wire;
}

void Wire::copy(void* place, std::size_t bytes) {
  if (bytes == 0) return;
  if (receiving_) {
    if (bytes > unread_.size()) fail("A message between the page and its worker was cut short.");
    std::memcpy(place, unread_.data(), bytes);
    unread_.remove_prefix(bytes);
  } else {
    head_.append(static_cast<const char*>(place), bytes);
  }
}

std::size_t Wire::count(std::size_t sent) {
  copy(&sent, sizeof sent);
  return sent;
}

void Wire::walk(std::string& letters) { walkArray(letters); }

void Wire::walk(Boxed& boxed) {
  walk(boxed.walk);
  boxed.walk(*this, boxed);
}

} // namespace clusterlab::jobs
