#pragma once

#include <string>
#include <string_view>

#include "model/document.hpp"

namespace clusterlab::story {

/// What the document's method makes small, as its `distortion` gives it.
struct CostName {
  /// For a column or a readout: "J", "Total distance".
  std::string_view symbol;
  /// For an axis: "Distortion J".
  std::string_view title;
  /// For a sentence: "J", "the total distance".
  std::string_view phrase;
  /// A message with the part {value}: "J = 1.8".
  std::string_view figure;
  /// The name of the sum that `distortion` is the mean of. Empty if it is that sum itself.
  std::string_view sum;

  /// "J = 1.792   SSE = 14.33"
  std::string readout(double distortion, double cost) const;
};

const CostName& costName(const model::Document& document);

} // namespace clusterlab::story
