#include "model/document.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "model/cluster_names.hpp"

namespace clusterlab::model {
namespace {

using Words = std::string_view[]; // NOLINT(modernize-avoid-c-arrays): each list has its own length
constexpr Words viewNames{"kmeans", "elbow", "hierarchy", "data"};
constexpr Words panelNames{"auto", "working", "restarts", "silhouette", "heat-map", "clusters", "data-map", "trust"};
constexpr Words enlargedNames{"none", "points", "chart", "working"};
constexpr Words emphasisNames{"steps", "clusters"};
constexpr Words mapScalingNames{"features", "rows", "none"};
constexpr Words axesNames{"auto", "columns", "components"};
constexpr Words criterionNames{"elbow", "silhouette", "class", "price"};
constexpr Words themeNames{"auto", "light", "dark"};

/// What the runs of k-means are made from.
constexpr std::string_view runInputs =
    "data cells columns standardize missing missing-codes dash k restarts seed init center kmeans-metric "
    "centroids partition grown-start max-iterations";

} // namespace

bool LectureScene::operator==(const LectureScene& other) const {
  return caption == other.caption && (lab == other.lab || *lab == *other.lab);
}

bool Document::operator==(const Document& other) const {
  const auto isSame = [](const SharedData& a, const SharedData& b) { return a == b || (a && b && *a == *b); };
  return example == other.example && method == other.method && settings == other.settings && display == other.display &&
         presentation == other.presentation && edited == other.edited && scenes == other.scenes &&
         isSame(data, other.data) && isSame(newRows, other.newRows);
}

bool isChange(const Document& before, const Document& after) {
  const auto sameWork = [](const settings::Setting& a, const settings::Setting& b) {
    return a.rules.effect != settings::Effect::Work || a.equals(b);
  };
  return before.data != after.data || before.newRows != after.newRows || before.scenes != after.scenes ||
         !std::ranges::equal(settingsTable(before), settingsTable(after), sameWork);
}

settings::SettingsTable settingsTable(Document& document) {
  using namespace settings;
  using enum Effect;
  ExampleChoice& example = document.example;
  Display& display = document.display;
  model::Presentation& page = document.presentation;
  constexpr Rules ofData{.dependsOn = "data"};
  const std::initializer_list<Setting> own{
      {"example",
       "The example",
       "The example to show, with the settings that go with it",
       words(example.name),
       {.effect = Data, .group = "examples"}},
      {"size",
       "Points in the example",
       "How many points a generated example has; 0 is usual",
       whole(example.size, 0, limits::rows),
       {Data}},
      {"data-seed",
       "Seed of the example",
       "The seed of a generated example",
       whole(example.seed, 0, UINT32_MAX),
       {Data}},
      {"view", "The tab", "The tab", choice(display.view, viewNames), {.effect = Navigation, .group = "tabs"}},
      {"method",
       "The method",
       "Whose clusters are shown",
       choice(document.method, methodNames),
       {.effect = Navigation, .group = "view"}},
      {"panel",
       "The panel",
       "What stands under the chart",
       choice(display.panel, panelNames),
       {.effect = Navigation, .dependsOn = "data view", .group = "panel"}},
      {"enlarge",
       "The enlarged pane",
       "The pane that fills the lab",
       choice(display.enlarged, enlargedNames),
       {.effect = Navigation, .dependsOn = "view"}},
      {"step",
       "The timeline",
       "The step to show; 0 is the start, and unset the end",
       whole(display.step, 0, INT32_MAX),
       {.effect = Navigation, .dependsOn = "data view k height", .group = "timeline"}},
      {"minimum",
       "The local minimum",
       "The local minimum to replay; 1 is the best",
       whole(display.minimum, 1, 10'001),
       {.dependsOn = runInputs, .overrides = "grown-start"}},
      {"axes", "Plot", "Plot two columns, or two principal components", choice(display.axes, axesNames), ofData},
      {"x", "Across", "The feature to plot across", words(display.x), ofData},
      {"y", "Up", "The feature to plot upwards", words(display.y), ofData},
      {"zoom",
       "The zoom",
       "The left, right, bottom and top of what the plot of points shows",
       numbers(display.zoom),
       {.effect = Navigation, .dependsOn = "data columns standardize axes x y"}},
      {"tree-zoom",
       "The tree's zoom",
       "The first and last place that the tree shows",
       numbers(display.treeZoom),
       {.effect = Navigation, .dependsOn = "data"}},
      {"voronoi", "Voronoi cells", "Shade the area that is nearest to each centroid", flag(display.voronoi)},
      {"criterion", "Choose by", "What to choose K by", choice(display.criterion, criterionNames), ofData},
      {"price", "Price per cluster", "What one more cluster costs, in units of J", number(display.price, 0), ofData},
      {"flipped",
       "The order of the branches",
       "The merges whose branches change sides",
       ordinals(display.flipped, limits::rows),
       {.dependsOn = treeInputs,
        .lossNote = "A branch that you flipped is gone from the tree, and its flip with it. Undo brings it back."}},
      {"sideways", "Tree on its side", "Turn the tree on its side", flag(display.sideways)},
      {"compare", "Compare linkages", "Show the linkages side by side", flag(display.compare)},
      {"squared", "Squared distances", "Show squared distances in the working", flag(display.squared)},
      {"emphasis",
       "Show first",
       "The steps, with points that can be edited; or the clusters, with points that cannot",
       choice(display.emphasis, emphasisNames),
       {.effect = Navigation, .dependsOn = "data"}},
      {"color-by", "Colour by", "The column that colours points and leaves", words(display.colorBy), ofData},
      {"label-by", "Label by", "The column that labels points and leaves", words(display.labelBy), ofData},
      {"map-scaling", "Scale", "What the data map standardises", choice(display.mapScaling, mapScalingNames)},
      {"stability", "Stability", "Measure how well each cluster survives resampling", flag(display.stability), ofData},
      {"kept",
       "The kept result",
       "The cluster of each row in a result to compare with; 0 is none",
       ordinals(display.kept, limits::rows, 0),
       {.dependsOn = "data", .lossNote = "The kept result no longer fits the rows. Undo brings it back."}},
      {"kept-title", "The kept result", "What made the kept result", words(display.keptOrigin.title), ofData},
      {"kept-columns", "The kept result", "What the kept result was clustered on", names(display.keptOrigin.columns),
       ofData},
      {"kept-clusters", "The kept result", "A fingerprint of the kept clusters",
       whole(display.keptOrigin.fingerprint, 0, UINT32_MAX), ofData},
      {"named-clusters",
       "Cluster names",
       "A fingerprint of the clusters that the names belong to",
       whole(display.namedClusters, 0, UINT32_MAX),
       {.dependsOn = "data cluster-names", .group = "cluster-names"}},
      {"earlier-names",
       "Cluster names",
       "The names that were given to other clusters",
       nameSets(display.earlierNames),
       {.dependsOn = "data", .group = "cluster-names"}},
      {"edited",
       "Edited",
       "The data has been changed since it was opened",
       flag(document.edited),
       {.dependsOn = "data", .group = "points"}},
      {"theme",
       "The theme",
       "Light or dark; auto follows the page",
       choice(page.theme, themeNames),
       {.effect = Presentation, .group = "help"}},
      {"practice",
       "Practice",
       "Ask for a prediction before each step",
       flag(page.practice),
       {.effect = Presentation, .group = "header"}},
      {"present",
       "Present",
       "Show only the plot, the working and the sentence, in large type",
       flag(page.present),
       {.effect = Presentation, .group = "header"}},
      {"scene",
       "The scene",
       "The scene of a lecture that the lab is at; 1 is the first",
       whole(page.scene, 1, mostScenes),
       {.effect = Presentation, .group = "timeline"}},
      {"hide", "What is hidden", "The controls to leave out, or all", spacedNames(page.hide), {Presentation}},
      {"lock", "What is locked", "The controls that cannot be changed, or all", spacedNames(page.lock), {Presentation}},
  };
  SettingsTable table = settingsTable(document.settings);
  table.insert(table.end(), own);
  return table;
}

const settings::SettingsTable settingsTable(const Document& document) {
  return settingsTable(const_cast<Document&>(document)); // Nothing can be set through a const table.
}

const settings::SettingsTable& defaultSettings() {
  static const Document blank;
  static const settings::SettingsTable table = settingsTable(blank);
  return table;
}

std::string settingText(const Document& document, std::string_view name) {
  return settingNamed(settingsTable(document), name).get();
}

hierarchy::TreeOptions treeOptions(const Document& document) {
  hierarchy::TreeOptions options = treeOptions(document.settings);
  if (document.data->isMatrix()) options.metric = Metric::Euclidean;
  return options;
}

Metric metricOf(const Document& document) {
  if (document.method == Method::Hierarchy) return treeOptions(document).metric;
  return variantOf(document.settings, *document.data).metric;
}

std::size_t valuesIn(const data::Dataset& dataset) {
  return dataset.matrix.condensed.size() + dataset.columns.size() * dataset.rows();
}

} // namespace clusterlab::model
