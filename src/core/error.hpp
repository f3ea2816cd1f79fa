#pragma once

#include <stdexcept>

#include "core/text.hpp"

namespace clusterlab {

/// Input that cannot be used. The message is for a person: it names the cause, and what would work instead.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> pattern, const Args&... args) {
  throw Error(formatArguments(pattern.get(), fmt::make_format_args(args...)));
}

} // namespace clusterlab
