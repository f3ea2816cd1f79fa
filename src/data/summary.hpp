#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/dataset.hpp"
#include "data/features.hpp"

namespace clusterlab::data {

/// The class column of the clustered points. Classes are numbered by first appearance; "(missing)" is one of them.
struct Classes {
  std::string column;
  std::vector<std::string> names;
  Labels labels;
};

std::optional<Classes> classesOf(const Dataset& dataset, const FeatureSpace& space);

struct Summary {
  std::vector<std::size_t> sizes;
  /// The mean of each cluster in the original units. Empty for a matrix.
  Points centroids;
  /// The cross-table, as counts[cluster][class]. Empty without a class column, or with too many classes to show.
  std::vector<std::string> classes;
  std::vector<std::vector<std::size_t>> counts;
};

/// `labels` has one entry for each point of the space. For a matrix, pass an empty space.
Summary summarize(const Dataset& dataset, const FeatureSpace& space, std::span<const std::int32_t> labels);

} // namespace clusterlab::data
