#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/dataset.hpp"
#include "model/method.hpp"
#include "settings/settings.hpp"

namespace clusterlab::model {

using SharedData = std::shared_ptr<const data::Dataset>;

inline SharedData shared(data::Dataset dataset) { return std::make_shared<const data::Dataset>(std::move(dataset)); }

/// Automatic draws up to two features as they are, and more by their principal components.
enum class Axes : std::uint8_t { Automatic, Columns, Components };
/// What K is chosen by.
enum class Criterion : std::uint8_t { Elbow, Silhouette, Class, Price };
/// The page that the card beside the plots shows.
enum class Panel : std::uint8_t { Automatic, Working, Restarts, Silhouette, HeatMap, Clusters, DataMap, Trust };
/// What the lab puts first. On clusters, the points are safe from drags, and the tools and pseudocode are put away.
enum class Emphasis : std::uint8_t { Steps, Clusters };
/// How the heat map of rows by features scales its values.
enum class MapScaling : std::uint8_t { Features, Rows, None };
/// The pane that fills the lab.
enum class Enlarged : std::uint8_t { None, Points, Chart, Working };
enum class ThemeChoice : std::uint8_t { Automatic, Light, Dark };

/// The example that the data is. The name is empty for the user's data, and for an example that was edited.
struct ExampleChoice {
  std::string name;
  /// Zero is the example's usual size.
  std::size_t size = 0;
  std::uint32_t seed = 1;

  bool operator==(const ExampleChoice&) const = default;
};

/// The names that were given to the clusters with this fingerprint.
struct NameSet {
  std::uint32_t fingerprint = 0;
  std::vector<std::string> names;

  bool operator==(const NameSet&) const = default;
};

/// What made a kept result.
struct KeptOrigin {
  std::string title;
  /// Those that were clustered on, unless they were very many.
  std::vector<std::string> columns;
  /// Of its clusters, to find their names by.
  std::uint32_t fingerprint = 0;

  bool operator==(const KeptOrigin&) const = default;
};

/// What is shown of the results.
struct Display {
  View view = View::KMeans;
  Panel panel = Panel::Automatic;
  Enlarged enlarged = Enlarged::None;
  /// The place on the view's timeline, from 0. Unset, or past the end, is the last step.
  std::optional<std::size_t> step;
  /// The local minimum to replay, as its place in the gallery from 1. Unset is the best.
  std::optional<std::size_t> minimum;
  Axes axes = Axes::Automatic;
  /// The names of the plotted features. Empty or unknown names stand for the first two.
  std::string x;
  std::string y;
  /// The part of a plot that is in view: left, right, bottom and top; of a tree, its first and last place. Empty is
  /// all.
  std::vector<double> zoom;
  std::vector<double> treeZoom;
  bool voronoi = true;
  Criterion criterion = Criterion::Elbow;
  /// What one more cluster costs, in units of J. Unset lets the lab suggest a price.
  std::optional<double> price;
  /// The merges whose two branches are drawn the other way round, counted from 0, ascending.
  std::vector<std::int32_t> flipped;
  bool sideways = false;
  bool compare = false;
  /// The working of k-means shows squared distances.
  bool squared = false;
  Emphasis emphasis = Emphasis::Steps;
  /// Names of columns. Empty colours by cluster, and labels by the rows' names.
  std::string colorBy;
  std::string labelBy;
  MapScaling mapScaling = MapScaling::Features;
  /// The clusters' stability under resampling is asked for.
  bool stability = false;
  /// A result that is kept to compare with: the cluster of each row of the table, or -1, and what made it.
  Labels kept;
  KeptOrigin keptOrigin;
  /// A fingerprint of the clusters that the names were given to. Zero lets them go with any.
  std::uint32_t namedClusters = 0;
  /// Those that were given to other clusters before.
  std::vector<NameSet> earlierNames;

  bool operator==(const Display&) const = default;
};

/// How the lab is presented. Undo and loading data leave it alone.
struct Presentation {
  ThemeChoice theme = ThemeChoice::Automatic;
  bool practice = false;
  /// For a hall: large type, and only the plot, the working and the sentence.
  bool present = false;
  /// The scene of the lecture that the lab was last taken to, from 1.
  std::optional<std::size_t> scene;
  /// Names of parts and settings: see model/gate.hpp.
  std::vector<std::string> hide;
  std::vector<std::string> lock;

  bool hasRules() const { return !hide.empty() || !lock.empty(); }
  bool operator==(const Presentation&) const = default;
};

struct Document;

constexpr std::size_t mostScenes = 100;

/// A lab as it stood, for a lecture to come back to.
struct LectureScene {
  std::string caption;
  /// Never null. It has no scenes or presentation of its own.
  std::shared_ptr<const Document> lab;

  bool operator==(const LectureScene& other) const;
};

/// Everything that a link or a saved lab restores. It is cheap to copy, since copies share their data.
struct Document {
  /// Never null. A new document has a blank table to click points into.
  SharedData data = shared(data::fromPoints());
  ExampleChoice example;
  Method method = Method::KMeans;
  settings::Settings settings;
  Display display;
  Presentation presentation;
  /// They stay when other data is loaded.
  std::vector<LectureScene> scenes;
  /// Cells of opened data or of an example have been changed.
  bool edited = false;
  /// Rows of another file, to assign to the clusters. They are saved, but never go into a link.
  SharedData newRows;
  /// The reader's work, while an exercise stands in its place. It has no scenes. Only the browser's tab keeps it.
  std::shared_ptr<const Document> setAside;
  /// Tells loaded datasets apart, and stays the same through edits. It is not saved.
  std::uint32_t dataId = 0;
  /// The example that the data began as, whose settings leave with it. It is not saved either.
  std::string presetsFrom;
  /// The data came in a link or a saved lab. Nor is this saved.
  bool isReopened = false;

  /// Whether the view has the method's timeline.
  bool showsSteps() const { return display.view == viewOf(method); }

  /// Compares what is saved, and the data by value.
  bool operator==(const Document& other) const;
};

/// Whether going from one to the other is a change that can be undone, and not just a look at something else.
bool isChange(const Document& before, const Document& after);

/// The settings of jobs, followed by the lab's own. The table refers to `document`. Change a setting with the
/// action Set, which also makes the example's data and drops whatever the change makes meaningless.
settings::SettingsTable settingsTable(Document& document);
const settings::SettingsTable settingsTable(const Document& document);
/// The table of a new document.
const settings::SettingsTable& defaultSettings();

/// The text of one setting, as Set reads it.
std::string settingText(const Document& document, std::string_view name);

/// A matrix has its own distances, whatever metric the data before it was given.
hierarchy::TreeOptions treeOptions(const Document& document);

/// The distance that the document's method clusters by.
Metric metricOf(const Document& document);

/// The most rows whose working shows every number.
constexpr std::size_t mostRowsByHand = 40;
/// Whether a reader who opens it wants its clusters more than the steps to them.
inline bool startsOnClusters(const data::Dataset& dataset) { return dataset.rows() > mostRowsByHand; }

/// How many cells a table has, or how many pairs a matrix.
std::size_t valuesIn(const data::Dataset& dataset);

} // namespace clusterlab::model
