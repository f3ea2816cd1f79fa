#pragma once

#include <fmt/base.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace clusterlab {

std::string formatArguments(fmt::string_view pattern, fmt::format_args arguments);

/// Like std::format, at a fraction of its size in wasm. `{}` writes a double so that it reads back exactly.
template <class... Args>
std::string text(fmt::format_string<Args...> pattern, const Args&... args) {
  return formatArguments(pattern.get(), fmt::make_format_args(args...));
}

/// A number for people: `digits` significant digits but every whole one, without trailing zeros.
std::string rounded(double value, int digits = 4);

/// With exactly so many places, and never "-0.0".
std::string fixed(double value, int decimals);

/// "12%". 0% and 100% mean none and all, so there are also "<1%" and ">99%".
std::string percentOf(double share);

/// "12,345"
std::string grouped(std::uint64_t count);

/// "1 point", "2,000 points". `plural` is for nouns that do not just add an s.
std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural = {});

std::string joined(std::span<const std::string> parts, std::string_view separator);

} // namespace clusterlab
