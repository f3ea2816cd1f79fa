#pragma once

#include <string>
#include <vector>

#include "core/items.hpp"
#include "data/dataset.hpp"
#include "data/features.hpp"

namespace clusterlab::api {

/// What a result is about. For a matrix the space is empty.
struct Source {
  const data::Dataset& dataset;
  const data::FeatureSpace& space;

  std::size_t size() const { return dataset.isMatrix() ? dataset.matrix.size : space.points.size(); }
  /// The table's row that a clustered item came from.
  std::size_t rowOf(std::size_t item) const { return space.rows.empty() ? item : space.rows[item]; }
  /// The item's name, or else the number of its row from 1.
  std::string nameOf(std::size_t item) const { return dataset.rowName(rowOf(item)); }
  std::vector<std::string> names() const;
  /// What is clustered. They must not outlive the source.
  Items items() const;
  /// Each column's role once the setting `columns` has chosen the features.
  std::vector<data::Role> roles() const;
};

} // namespace clusterlab::api
