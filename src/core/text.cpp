#define FMT_HEADER_ONLY
#define FMT_USE_LOCALE 0
#define FMT_OPTIMIZE_SIZE 2
#include "core/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace clusterlab {
namespace {

/// The small push sends a half away from zero, as by hand, whatever its last bits are.
double pastHalves(double value) { return std::abs(value) < 1e9 ? value * (1 + 1e-13) : value; }

} // namespace

std::string formatArguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string rounded(double value, int digits) {
  if (value == 0) return "0";
  if (std::isinf(value)) return "too large";
  if (digits <= 10) value = pastHalves(value);
  std::string brief = text("{:.{}g}", value, digits);
  const bool lostWholeDigits = brief.contains("e+") && std::abs(value) < 1e15;
  return lostWholeDigits ? text("{:.0f}", value) : brief;
}

std::string fixed(double value, int decimals) {
  std::string digits = text("{:.{}f}", pastHalves(value), decimals);
  if (digits.starts_with('-') && digits.find_first_not_of("-0.") == std::string::npos) digits.erase(0, 1);
  return digits;
}

std::string percentOf(double share) {
  const double percent = std::round(100 * share);
  return percent == 0 && share > 0 ? "<1%" : percent == 100 && share < 1 ? ">99%" : text("{:.0f}%", percent);
}

std::string grouped(std::uint64_t count) {
  std::string digits = text("{}", count);
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural) {
  if (count == 1) return text("1 {}", noun);
  return plural.empty() ? text("{} {}s", grouped(count), noun) : text("{} {}", grouped(count), plural);
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
  std::string whole;
  for (const std::string& part : parts) {
    if (&part != parts.data()) whole += separator;
    whole += part;
  }
  return whole;
}

} // namespace clusterlab
