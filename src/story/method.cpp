#include "story/method.hpp"

namespace clusterlab::story {
namespace {

bool applies(const model::Document& document, std::string_view name) {
  const bool isMatrix = document.data->isMatrix();
  if (name == "metric" || name == "kmeans-metric" || name == "center" || name == "voronoi") return !isMatrix;
  if (name == "price") return document.display.criterion == model::Criterion::Price;
  if (name == "grown-start") return document.settings.grownStart; // The curve turns it on.
  if (name == "squared") return metricOf(document) == Metric::Euclidean;
  if (name == "half-heights") return traitsOf(document.settings.linkage).datesNodes;
  return true;
}

} // namespace

ShownSettings settingsOf(const model::Document& document) {
  const MethodDescriptor& method = methodOf(document);
  ShownSettings shown{{method.keySettings.begin(), method.keySettings.end()},
                      {method.moreSettings.begin(), method.moreSettings.end()}};
  if (!document.showsSteps()) {
    shown = {{"k", "criterion", "price", "max-k"}, {"method"}};
    shown.more.insert(shown.more.end(), method.curveSettings.begin(), method.curveSettings.end());
  }
  for (auto* names : {&shown.key, &shown.more}) {
    std::erase_if(*names, [&](std::string_view name) { return !applies(document, name); });
  }
  return shown;
}

} // namespace clusterlab::story
