#pragma once

#include "hierarchy/fast/joins.hpp"

namespace clusterlab::hierarchy {

enum class Extreme { Nearest, Farthest };

/// The nearest or farthest pair of one row from `a` and one from `b`, with its gap as the height.
/// If none beats the gap `toBeat`, that is the height. It stops at any pair that is good `enough`.
/// Reorders both lists. In few columns it takes about linear time.
Join extremePair(const MetricSpace& space, std::span<std::uint32_t> a, std::span<std::uint32_t> b, Extreme extreme,
                 double toBeat, double enough);

} // namespace clusterlab::hierarchy
