#include "core/value_range.hpp"

#include <array>
#include <cmath>

#include "core/simd.hpp"

namespace clusterlab {
namespace {

/// Values are taken in parts, because a browser optimises a function only between calls.
constexpr std::size_t partSize = 4096;

[[gnu::noinline]] bool isFinitePart(std::span<const double> values) {
  Doubles faults(0.0); // times 0, only an infinity or a NaN has any bits beside its sign
  for (; values.size() >= 2 * Doubles::size; values = values.subspan(2 * Doubles::size))
    faults |= Doubles::load_unaligned(&values[0]) * 0.0 | Doubles::load_unaligned(&values[Doubles::size]) * 0.0;
  return xsimd::all(faults == 0.0) && std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

[[gnu::noinline]] void widen(ValueRange& range, std::span<const double> values) {
  SimdPair least{range.least, range.least}, greatest{range.greatest, range.greatest};
  for (std::size_t at = 0; at < values.size(); at += 2) {
    const SimdPair pair{values[at], values[std::min(at + 1, values.size() - 1)]};
    least = pair < least ? pair : least;
    greatest = greatest < pair ? pair : greatest;
  }
  range.least = std::min(least[0], least[1]);
  range.greatest = std::max(greatest[0], greatest[1]);
}

[[gnu::noinline]] void addPlacesOfNaN(std::span<const double> values, std::uint32_t first,
                                      std::vector<std::uint32_t>& places) {
  std::array<std::uint32_t, partSize> found;
  std::size_t count = 0;
  for (const double value : values) {
    found[count] = first++;
    count += std::isnan(value);
  }
  places.insert(places.end(), found.begin(), found.begin() + count);
}

std::span<const double> partAt(std::span<const double> values, std::size_t at) {
  return values.subspan(at, std::min(partSize, values.size() - at));
}

} // namespace

bool allFinite(std::span<const double> values) {
  for (std::size_t at = 0; at < values.size(); at += partSize)
    if (!isFinitePart(partAt(values, at))) return false;
  return true;
}

std::vector<std::uint32_t> placesOfNaN(std::span<const double> values) {
  std::vector<std::uint32_t> places;
  for (std::size_t at = 0; at < values.size(); at += partSize)
    if (!isFinitePart(partAt(values, at))) addPlacesOfNaN(partAt(values, at), at, places);
  return places;
}

ValueRange::ValueRange(std::span<const double> values) {
  for (std::size_t at = 0; at < values.size(); at += partSize) widen(*this, partAt(values, at));
}

} // namespace clusterlab
