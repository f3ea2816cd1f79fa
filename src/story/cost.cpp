#include "story/cost.hpp"

#include "core/text.hpp"

namespace clusterlab::story {

std::string CostName::readout(double distortion, double cost) const {
  const std::string first = text("{} = {}", symbol, rounded(distortion));
  return sum.empty() ? first : text("{}   {} = {}", first, sum, rounded(cost));
}

const CostName& costName(const model::Document& document) {
  static constexpr CostName squares{"J", "Distortion J", "J", "J = {value}", "SSE"};
  static constexpr CostName distances{"Total distance", "Total distance", "the total distance",
                                      "a total distance of {value}"};
  static constexpr CostName pairs{"W / m", "Dispersion W / m", "the dispersion", "W / m = {value}", "W"};
  if (document.method != model::Method::Hierarchy) {
    return variantOf(document.settings, *document.data).squares() ? squares : distances;
  }
  return document.data->isMatrix() || metricOf(document) != Metric::Euclidean ? pairs : squares;
}

} // namespace clusterlab::story
