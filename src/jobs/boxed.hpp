#pragma once

#include <memory>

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

} // namespace clusterlab::jobs
