#pragma once

#include "core/points.hpp"

namespace clusterlab::scores {

/// 1 when two labellings make the same groups, about 0 when they agree only by chance.
/// Points with a negative label in either one, such as an unknown class, are left out.
double adjustedRandIndex(const Labels& first, const Labels& second);

} // namespace clusterlab::scores
