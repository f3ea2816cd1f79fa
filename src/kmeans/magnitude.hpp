#pragma once

#include "core/points.hpp"

namespace clusterlab::kmeans {

/// The range of the coordinates' absolute values, leaving out zeros.
struct Magnitudes {
  double least = 0;
  double most = 0;
};

/// Fails, naming the value, unless all are finite and their squares can be summed. `noun` is what a row is called.
Magnitudes checkMagnitudes(const Points& points, const char* noun = "Point");

/// Fails if the points differ, but by so little that their squared distances would round to 0.
void checkSpread(const Points& points);

} // namespace clusterlab::kmeans
