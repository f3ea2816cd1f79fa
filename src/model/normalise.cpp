#include "model/normalise.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace clusterlab::model {
namespace {

/// The K that a given start implies.
std::optional<std::size_t> givenClusters(const Document& document) {
  const settings::Settings& settings = document.settings;
  if (!settings.partition.empty()) return std::ranges::max(settings.partition) + 1;
  if (settings.centroids.empty()) return {};
  return settings.centroids.count(clusteredColumns(document).size());
}

} // namespace

std::vector<std::size_t> clusteredColumns(const Document& document) {
  try {
    return data::chooseColumns(*document.data, document.settings.columns);
  } catch (const Error&) {
    return {};
  }
}

void normalise(Document& document) {
  settings::Settings& settings = document.settings;
  settings.reading = {}; // They have done their work on the data.
  settings.k = givenClusters(document).value_or(settings.k);
  if (settings.k > limits::clusters) fail("A start can have at most {}.", counted(limits::clusters, "cluster"));

  if (settings.kmeansMetric && !settings::suits(*settings.kmeansMetric, settings.center)) settings.kmeansMetric.reset();

  if (document.presentation.scene > document.scenes.size()) document.presentation.scene.reset();

  Display& display = document.display;
  const auto isRange = [](std::span<const double> ends) { return ends[0] < ends[1]; };
  const std::span zoom = display.zoom;
  if (zoom.size() != 4 || !isRange(zoom) || !isRange(zoom.subspan(2))) display.zoom.clear();
  if (display.treeZoom.size() != 2 || !isRange(display.treeZoom)) display.treeZoom.clear();
  if (display.kept.size() != document.data->rows()) display.kept.clear();
  if (display.kept.empty()) display.keptOrigin = {};
  std::ranges::sort(display.flipped);
  display.flipped.erase(std::ranges::unique(display.flipped).begin(), display.flipped.end());

  const bool isTree =
      shows(display.view, document.method) ? document.method == Method::Hierarchy : display.view == View::Hierarchy;
  const bool hasMedoids = variantOf(settings, *document.data).center == kmeans::Center::Medoid;
  document.method = isTree ? Method::Hierarchy : hasMedoids ? Method::Medoids : Method::KMeans;
  // The other views would show the answers.
  if (document.presentation.practice && !document.showsSteps()) {
    display.view = viewOf(document.method);
    display.step.reset();
    display.panel = Panel::Automatic;
  }
}

} // namespace clusterlab::model
