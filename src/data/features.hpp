#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/points.hpp"
#include "data/dataset.hpp"

namespace clusterlab::data {

/// The points that are clustered, and how they relate to the table.
struct FeatureSpace {
  Points points;
  /// For each feature, its name and its place in the table.
  std::vector<std::string> names;
  std::vector<std::size_t> columns;
  /// For each point, its row in the table, ascending.
  std::vector<std::uint32_t> rows;
  /// The rows left out for a missing value.
  std::vector<std::uint32_t> dropped;
  /// For each feature, original = mean + scale × clustered. Both are empty unless standardised.
  std::vector<double> mean;
  std::vector<double> scale;
  /// The features are not standardised, and their scales differ widely.
  bool suggestStandardizing = false;
  /// Sentences about dropped rows, constant columns and unequal scales.
  std::vector<std::string> notes;

  bool standardized() const { return !mean.empty(); }
  /// Such as centroids, to and from the table's units.
  Points toOriginal(Points clustered) const;
  Points fromOriginal(Points original) const;
};

/// The places of the columns that `wanted` names, each by its name or its number from 1. With a minus before it, a
/// column is taken away from the features. Nothing wanted means the feature columns.
std::vector<std::size_t> chooseColumns(const Dataset& dataset, std::span<const std::string> wanted);

/// Fails for a matrix, and for a cell of a chosen column that is neither a number nor missing.
FeatureSpace featureSpace(const Dataset& dataset, std::span<const std::string> wanted = {}, bool standardize = false);

} // namespace clusterlab::data
