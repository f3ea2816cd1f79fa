#pragma once

#include <bit>
#include <cstdint>
#include <xsimd/xsimd.hpp>

namespace clusterlab::hierarchy {

// WebAssembly compares single doubles with a branch, which random distances make unpredictable.

using TwoDoubles = xsimd::make_sized_batch_t<double, 2>;

inline double lesser(double a, double b) { return xsimd::min(TwoDoubles(a), TwoDoubles(b)).first(); }
inline double greater(double a, double b) { return xsimd::max(TwoDoubles(a), TwoDoubles(b)).first(); }

/// Distances order as their bits do.
inline std::uint64_t bitsOf(double distance) { return std::bit_cast<std::uint64_t>(distance); }

} // namespace clusterlab::hierarchy
