#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "jobs/job.hpp"
#include "lab/outcome.hpp"

namespace clusterlab::lab {

/// What a value was made from. It holds its objects, so that no other can take their addresses.
struct Inputs {
  std::array<std::shared_ptr<const void>, 2> objects;
  std::array<std::uint64_t, 3> numbers{};

  bool operator==(const Inputs&) const = default;
};

/// For a catch block: an Error or exhausted memory as a standing.
Standing currentStanding();

/// One value, made again only when its inputs change.
template <class T>
class Memo {
 public:
  template <class Make>
  const Outcome<T>& get(Inputs inputs, const Make& make) {
    if (inputs_ == inputs) return outcome_;
    outcome_ = {};
    inputs_ = std::move(inputs);
    try {
      outcome_ = {{Status::Ready}, std::make_shared<const T>(make())};
    } catch (...) {
      outcome_ = {currentStanding()};
    }
    return outcome_;
  }

  bool failed() const { return outcome_.canRetry(); }

 private:
  std::optional<Inputs> inputs_;
  Outcome<T> outcome_;
};

} // namespace clusterlab::lab
