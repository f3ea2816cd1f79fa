// Which settings have a control, and where.
#include "core/text.hpp"
#include "data/examples.hpp"
#include "data/number.hpp"
#include "data/words.hpp"
#include "scores/verdict.hpp"
#include "story/method.hpp"
#include "ui/data_tab/data_tab.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr std::size_t longestList = 200;

std::vector<std::string> titlesOf(const auto& traits) {
  std::vector<std::string> titles;
  titles.reserve(traits.size());
  for (const auto& row : traits) titles.emplace_back(row.title);
  return titles;
}

/// Only the metrics that suit the centre, with the one in effect chosen.
void listMetrics(const model::Document& document, SettingControl& control) {
  const kmeans::Variant variant = variantOf(document.settings, *document.data);
  for (std::size_t row = 0; row < metricTable.size(); ++row) {
    if (!settings::suits(static_cast<Metric>(row), variant.center)) continue;
    control.labels.emplace_back(metricTable[row].title);
    control.values.emplace_back(metricTable[row].name);
  }
  control.shown = nameOf(variant.metric);
}

/// The setting holds a distance, but the user reads and types what the tree's axis shows.
void showHeight(const Screen& screen, SettingControl& control) {
  constexpr int digits = 12;
  const hierarchy::HeightScale scale = screen.results().heightScale();
  control.placeholder = "follows K";
  if (scale == hierarchy::HeightScale{}) return;
  if (scale.isSimilarity()) control.title = "Cut at similarity";
  if (const auto height = screen.document().settings.height) control.shown = rounded(scale.shown(*height), digits);
  control.convert = [scale](const std::string& typed) {
    const std::optional<double> shown = data::parseNumber(data::trimmed(typed), '.');
    return shown ? text("{}", scale.isSimilarity() ? std::max(0.0, scale.height(*shown)) : scale.height(*shown))
                 : typed;
  };
}

/// Where the setting leaves a number open, the control shows the one in effect.
std::optional<std::size_t> numberInEffect(const Screen& screen, std::string_view name) {
  const model::Document& document = screen.document();
  if (name == "k" && document.settings.height && document.method == model::Method::Hierarchy) {
    if (const auto cut = screen.results().cut()) return cut->roots.size();
  }
  if (name != "max-k" || document.settings.maxK) return {};
  const auto elbow = screen.results().elbow();
  return elbow.ready() ? elbow->curve.levels.size() : scores::usualMaxK;
}

/// The first names of the items, as a start by names would give them.
std::string exampleOfStart(const Screen& screen) {
  const auto items = screen.results().items();
  if (!items || !(screen.document().data->isMatrix() || screen.document().data->hasNames())) return "e.g. 2,10; 5,8";
  const api::Source source = screen.results().source();
  const std::string names = text("e.g. {}, {}", source.nameOf(0), source.nameOf(items->size() - 1));
  return screen.document().method == model::Method::Medoids ? names : names + " or 2,10; 5,8";
}

/// A row of the settings table with what its control needs besides.
SettingControl controlFor(const Screen& screen, std::string_view name) {
  static constexpr std::array<std::string_view, 6> variants{"method", "center",  "kmeans-metric",
                                                            "metric", "squared", "half-heights"};
  const model::Document& document = screen.document();
  const settings::Settings& settings = document.settings;
  const bool isGiven = document.showsSteps() && (!settings.centroids.empty() || !settings.partition.empty());
  const bool hasMedoids = document.method == model::Method::Medoids;
  SettingControl control{.setting = name, .unused = isGiven && (name == "restarts" || name == "seed")};
  control.inUse = std::ranges::contains(variants, name) &&
                  model::settingText(document, name) != settingNamed(model::defaultSettings(), name).get();
  if (const auto number = numberInEffect(screen, name)) control.shown = std::to_string(*number);
  if (name == "init") control.labels = {"k-means++", "Random examples", "Random partition"};
  if (name == "init" && isGiven) {
    control.placeholder = settings.centroids.empty() ? "Given partition" : "Given centroids";
    control.shown = "";
  }
  if (name == "method") {
    control.title = "Method";
    control.labels = {"Cuts of the tree", "K-medoids"};
    control.values = {"hierarchy", "medoids"};
    if (!document.data->isMatrix()) {
      control.labels.insert(control.labels.begin(),
                            settings.center == kmeans::Center::Median ? "K-medians" : "K-means");
      control.values.insert(control.values.begin(), "kmeans");
    }
  }
  if (name == "center") control.labels = {"Mean", "Median", "Medoid"};
  if (name == "criterion") control.labels = {"Elbow", "Silhouette", "Match to classes", "Price per cluster"};
  if (name == "linkage") control.labels = titlesOf(hierarchy::linkageTable);
  if (name == "metric") control.labels = titlesOf(metricTable);
  if (name == "kmeans-metric") listMetrics(document, control);
  if (name == "centroids") control.placeholder = exampleOfStart(screen);
  if (name == "centroids" && hasMedoids) control.title = "Starting medoids";
  if (name == "partition") control.placeholder = "e.g. 1, 1, 2, 2";
  if (name == "price") control.placeholder = "suggested";
  if (name == "height") showHeight(screen, control);
  return control;
}

/// The columns that are not clustered on come first, since they have most to add.
SettingControl columnControl(const model::Document& document, std::string_view name, const char* usual) {
  SettingControl control{name, {usual}, {""}, model::settingText(document, name)};
  control.inUse = !control.placeholder.empty();
  for (const bool features : {false, true}) {
    for (const data::Column& column : document.data->columns) {
      if (control.labels.size() == longestList || (column.role == data::Role::Feature) != features) continue;
      control.labels.push_back(column.name);
      control.values.push_back(column.name);
    }
  }
  return control;
}

void addDataFields(Screen& screen, SettingControls& fields) {
  const model::Document& document = screen.document();
  if (hasColumnsToChoose(*document.data) && !screen.locks(Part::Points) && !screen.locks("columns")) {
    fields.key.push_back({"columns"});
  }
  if (const auto space = screen.results().space(); !document.data->isMatrix()) {
    const bool matters = document.display.emphasis == model::Emphasis::Clusters || document.settings.standardize ||
                         (space && space->suggestStandardizing);
    (matters ? fields.key : fields.more).push_back({"standardize"});
  }
  if (const auto plane = screen.results().plane(); plane && plane->space && plane->space->names.size() > 1) {
    const std::vector<std::string>& names = plane->space->names;
    const bool byColumns = plane->kind == results::Plane::Kind::Columns;
    std::vector<SettingControl>& list = names.size() > 2 ? fields.key : fields.more;
    list.push_back({"axes", {"Two columns", "Principal components"}, {}, "", byColumns ? "columns" : "components"});
    if (byColumns) {
      // Among too many names for a list, one is typed.
      const std::vector<std::string> listed = names.size() > longestList ? std::vector<std::string>() : names;
      list.push_back({"x", listed, listed, "", names[plane->features[0]]});
      list.push_back({"y", listed, listed, "", names[plane->features[1]]});
    }
  }
  if (document.data->columns.size() > (document.data->hasNames() ? 3 : 2)) {
    (screen.leadsWithClusters() ? fields.key : fields.more).push_back(columnControl(document, "color-by", "Cluster"));
    const auto place = screen.leadsWithClusters() ? fields.more.begin() : fields.more.end();
    fields.more.insert(place, columnControl(document, "label-by", document.data->hasNames() ? "Name" : "Row"));
  }
  if (!document.example.name.empty() && data::findExample(document.example.name).size > 0) {
    fields.more.push_back({.setting = "size", .shown = std::to_string(document.data->rows())});
    fields.more.push_back({"data-seed"});
  }
}

/// Pixels have three like features and no names, which leaves little to set.
void keepThoseOfPictures(SettingControls& fields) {
  static constexpr std::array<std::string_view, 3> key{"k", "max-k", "linkage"};
  static constexpr std::array<std::string_view, 8> more{"restarts", "init", "seed", "center",
                                                        "method",   "axes", "x",    "y"};
  const SettingControls all = std::exchange(fields, {});
  for (const auto* list : {&all.key, &all.more}) {
    for (const SettingControl& field : *list) {
      if (std::ranges::contains(key, field.setting)) fields.key.push_back(field);
      if (std::ranges::contains(more, field.setting) || field.inUse) fields.more.push_back(field);
    }
  }
}

} // namespace

SettingControls fieldsOf(Screen& screen) {
  SettingControls fields;
  if (screen.view() == model::View::Data) return fields;
  const story::ShownSettings own = story::settingsOf(screen.document());
  for (const std::string_view name : own.key) {
    const bool isOfTheRun =
        name == "restarts" || name == "init" || (name == "compare" && !screen.document().display.compare);
    (isOfTheRun && screen.leadsWithClusters() ? fields.more : fields.key).push_back(controlFor(screen, name));
  }
  for (const std::string_view name : own.more) fields.more.push_back(controlFor(screen, name));
  addDataFields(screen, fields);
  if (screen.hasPicture()) keepThoseOfPictures(fields);
  const auto hidden = [&](const SettingControl& field) { return !screen.shows(field.setting); };
  std::erase_if(fields.key, hidden);
  std::erase_if(fields.more, hidden);
  if (screen.shows(Part::More)) return fields;
  // A page that picks its settings one by one wants them all in sight.
  if (std::ranges::contains(screen.document().presentation.hide, "all"))
    fields.key.insert(fields.key.end(), fields.more.begin(), fields.more.end());
  fields.more.clear();
  return fields;
}

} // namespace clusterlab::ui
