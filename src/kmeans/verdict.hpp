#pragma once

#include "kmeans/elbow.hpp"

namespace clusterlab::kmeans {

/// The K, if any, at which the curve both lies well below its reference and bends sharply.
/// `nextDistortion` fits the K after the last. It is called only if the last K could be the elbow.
std::optional<std::size_t> findElbow(const Elbow& curve, std::size_t pointCount,
                                     const std::function<double()>& nextDistortion);

} // namespace clusterlab::kmeans
