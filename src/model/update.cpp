#include "model/update.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/value_range.hpp"
#include "data/cross_table.hpp"
#include "data/edits.hpp"
#include "data/examples.hpp"
#include "data/words.hpp"
#include "model/cluster_names.hpp"
#include "model/data_jobs.hpp"
#include "model/draft.hpp"
#include "model/normalise.hpp"
#include "model/scenes.hpp"

namespace clusterlab::model {
namespace {

/// Points with a value for each clustered column, as data/edits.hpp wants them: one for each feature column, which
/// the clustered columns then are for the time of the edit.
template <class EditFeatures>
data::Dataset editClustered(const Document& document, const Points& points, const EditFeatures& editFeatures) {
  data::Dataset dataset = *document.data;
  if (dataset.isMatrix()) fail("A matrix has no coordinates to place a point by. Edit it in the Data tab.");
  const std::vector<std::size_t> chosen = data::chooseColumns(dataset, document.settings.columns);
  if (points.columns != chosen.size()) fail("A point of this data has {}.", counted(chosen.size(), "coordinate"));
  for (data::Column& column : dataset.columns) {
    if (column.role == data::Role::Feature) column.role = data::Role::Ignored;
  }
  for (const std::size_t column : chosen) dataset.columns[column].role = data::Role::Feature;

  const std::vector<std::size_t> features = dataset.features();
  Points ordered{features.size(), std::vector<double>(points.size() * features.size())};
  for (std::size_t feature = 0; feature < features.size(); ++feature) {
    const std::size_t source = std::ranges::find(chosen, features[feature]) - chosen.begin();
    for (std::size_t row = 0; row < points.size(); ++row) ordered[row][feature] = points[row][source];
  }
  dataset = editFeatures(std::move(dataset), ordered);
  for (std::size_t column = 0; column < document.data->columns.size(); ++column) {
    dataset.columns[column].role = document.data->columns[column].role;
  }
  return dataset;
}

std::vector<Set> settingsOf(std::span<const data::Preset> presets, std::vector<Set> before = {}) {
  for (const auto& [setting, value] : presets) before.emplace_back(std::string(setting), std::string(value));
  return before;
}

bool hasSameCells(const data::Dataset& a, const data::Dataset& b) {
  const auto sameColumn = [](const data::Column& one, const data::Column& other) {
    const auto sameNumber = [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); };
    return std::ranges::equal(one.texts.all(), other.texts.all()) &&
           std::ranges::equal(one.numbers, other.numbers, sameNumber);
  };
  return a.matrix == b.matrix && std::ranges::equal(a.columns, b.columns, sameColumn);
}

struct Updater : Draft {
  /// A locked setting that orders data leaves no trace in the outcome, so it is noticed here.
  std::string refusal;
  /// What the gate compares the outcome with. A scene is the author's own work, so it passes whatever is locked.
  std::optional<Document> shownScene;

  void showScene(std::size_t index) {
    const settings::Setting& setting = settingNamed(defaultSettings(), "scene");
    if (!mayChange(setting)) refusal = refusalOf(setting);
    goToScene(document, index);
    shownScene = document;
  }

  void operator()(const Set& one) { (*this)(SetAll{{one}}); }
  void operator()(const SetAll& all) {
    // A bad value fails before any data is made.
    if (const auto scene = withSettings({}, all.settings, sender.isReader).presentation.scene) showScene(*scene - 1);
    if (const auto job = dataJob(document, all.settings)) makeData(all, all.made && !shownScene ? all.made : (*job)());

    std::vector<Set> plain;
    for (const Set& each : all.settings) {
      const settings::Setting& setting = settingNamed(defaultSettings(), each.name);
      if (setting.rules.effect != settings::Effect::Data) {
        plain.push_back(each);
      } else if (!mayChange(setting)) {
        refusal = refusalOf(setting);
      }
    }
    const bool isOnCurve =
        sender.isReader && document.display.view == View::Elbow && document.method != Method::Hierarchy;
    set(plain);
    if (isOnCurve && std::ranges::contains(plain, "k", &Set::name)) preset({{"grown-start", "true"}});
    if (!std::ranges::contains(plain, "kmeans-metric", &Set::name) &&
        std::ranges::contains(plain, "metric", &Set::name))
      shareMetric();
    preset(all.presets);
  }

  /// K-means keeps a distance of its own, but while it is on show `metric` means that one too.
  void shareMetric() {
    const Metric metric = document.settings.metric;
    if (document.method == Method::Hierarchy || !settings::suits(metric, document.settings.center)) return;
    preset({{"kmeans-metric", std::string(nameOf(metric))}});
  }

  void makeData(const SetAll& all, SharedData made) {
    const std::optional<ExampleChoice> choice = exampleAskedFor(document, all.settings);
    if (choice && std::ranges::contains(all.settings, "example", &Set::name)) {
      load(std::move(made));
      const data::Example& example = data::findExample(choice->name);
      preset(settingsOf(example.presets, {{"standardize", "false"}, {"init", settingText({}, "init")}}));
      document.presetsFrom = choice->name;
      // A page that names an example says for itself what to show of it.
      if (sender.isReader) preset(settingsOf(example.opening));
    } else {
      edit(std::move(made));
      if (choice) ++document.dataId;
    }
    if (!choice) return;
    suitLinkageToSize();
    document.example = *choice;
    // The same action may also ask for the example to be read another way.
    std::vector<Set> rest = all.settings;
    std::erase_if(rest, [](const Set& set) { return set.name == "example"; });
    if (const auto job = dataJob(document, rest)) edit((*job)());
  }

  void operator()(const Load& action) {
    load(action.data);
    if (action.data->picture) preset({{"view", "kmeans"}, {"center", "mean"}, {"kmeans-metric", "auto"}, {"k", "8"}});
    if (action.data->picture || (sender.isReader && startsOnClusters(*action.data))) startOnClusters();
    suitLinkageToSize();
    (*this)(SetAll{action.settings});
  }
  /// Single linkage suits an exercise, but on a real table it mostly peels off outliers.
  void startOnClusters() {
    preset({{"emphasis", "clusters"}});
    const settings::Settings& settings = document.settings;
    const bool takesWard = !document.data->isMatrix() && allows(hierarchy::Linkage::Ward, settings.metric);
    if (takesWard && settings.linkage == hierarchy::Linkage::Single) preset({{"linkage", "ward"}});
  }

  /// `edit`, as the user's own change to the cells.
  void editCells(SharedData dataset, std::span<const std::size_t> deleted = {}) {
    const SharedData before = document.data;
    const bool wasDrawn = before->title.empty() && !before->origin.chosen.header;
    if (before->picture) fail("The pixels of a picture cannot be edited here.");
    edit(std::move(dataset), deleted);
    // At step 0 of a random start no clusters would respond to the edit, so the lab goes to the end.
    const bool isUnstarted =
        document.display.step == 0 && document.method == Method::KMeans && !document.settings.hasGivenStart();
    if (isUnstarted && sender.isReader && !document.presentation.practice) preset({{"step", ""}});
    document.edited |= !wasDrawn && !hasSameCells(*before, *document.data);
  }

  void operator()(const Edit& action) { editCells(action.data); }
  void operator()(Clear) { load(shared(data::fromPoints())); }

  void operator()(const Restore& action) {
    const Document before = std::exchange(document, action.document);
    document.dataId = before.dataId + 1;
    if (!document.example.name.empty()) document.presetsFrom = document.example.name;
    if (sender.isReader && before.presentation.hasRules()) {
      document.presentation.hide = before.presentation.hide;
      document.presentation.lock = before.presentation.lock;
    }
    const settings::SettingsTable was = settingsTable(before);
    settings::SettingsTable now = settingsTable(document);
    for (std::size_t row = 0; row < now.size() && action.keepsLocked && sender.isReader; ++row) {
      if (was[row].rules.effect != settings::Effect::Data && isLocked(before, was[row])) now[row].copyFrom(was[row]);
    }
    normalise(document);
    (*this)(SetAll{action.settings});
  }

  void operator()(const AddPoints& action) {
    if (action.points.empty()) return;
    if (Labels& kept = document.display.kept; !kept.empty()) kept.resize(kept.size() + action.points.size(), -1);
    editCells(shared(editClustered(document, action.points, data::addPoints)));
  }
  void operator()(const MovePoint& action) {
    const auto move = [&](data::Dataset dataset, const Points& to) {
      return data::movePoint(std::move(dataset), action.row, to.values);
    };
    editCells(shared(editClustered(document, {action.to.size(), action.to}, move)));
  }
  void operator()(const DeleteRows& action) {
    if (action.rows.empty()) return;
    SharedData rest = shared(data::deleteRows(*document.data, action.rows));
    if (Labels& kept = document.display.kept; !kept.empty()) {
      constexpr std::int32_t gone = -2;
      for (const std::size_t row : action.rows) kept[row] = gone;
      std::erase(kept, gone);
    }
    editCells(std::move(rest), action.rows);
  }

  void operator()(Show action) {
    change([&] { document.display.view = action.view; });
  }
  void operator()(GoToStep action) {
    document.display.step = action.step > std::size_t{INT32_MAX} ? std::nullopt : action.step;
  }
  void operator()(Flip action) {
    if (action.merge >= document.data->rows()) fail("The tree has no such merge.");
    std::vector<std::int32_t>& flipped = document.display.flipped;
    const auto merge = static_cast<std::int32_t>(action.merge);
    if (std::erase(flipped, merge) == 0) flipped.push_back(merge);
  }

  void operator()(const StartFrom& action) {
    if (!allFinite(action.centroids.values)) fail("A starting centroid needs a finite number for each coordinate.");
    startFrom(action.centroids.empty() ? Points{} : action.centroids, {});
  }
  void operator()(const Refine& action) {
    startFrom({}, *action.partition);
    (*this)(Show{View::KMeans});
  }
  void startFrom(Points centroids, Labels partition) {
    change([&] {
      document.settings.centroids = {std::move(centroids)};
      document.settings.partition = std::move(partition);
    });
  }

  void operator()(ChoosePair action) {
    if (action.merge >= hierarchy::workingLimit || action.choice >= pairCount(hierarchy::workingLimit)) {
      fail("Another pair can be chosen only among {} items or fewer.", hierarchy::workingLimit);
    }
    std::vector<std::int32_t>& ties = document.settings.ties;
    ties.resize(action.merge); // Later choices were made in another tree.
    ties.push_back(static_cast<std::int32_t>(action.choice));
    while (!ties.empty() && ties.back() == 0) ties.pop_back();
  }

  void operator()(const NameCluster& action) {
    if (action.cluster >= limits::clusters)
      fail("Only the first {} can have names.", counted(limits::clusters, "cluster"));
    auto names = std::ranges::to<std::vector>(namesOf(document, action.fingerprint));
    names.resize(std::max(names.size(), action.cluster + 1));
    names[action.cluster] = data::trimmed(action.name);
    giveNames(document, action.fingerprint, std::move(names));
  }
  void operator()(ReuseNames action) { giveNames(document, action.fingerprint, document.settings.clusterNames); }

  void operator()(const KeepResult& action) {
    Display& display = document.display;
    display.kept =
        action.labels ? data::labelsOfRows(*action.labels, action.space->rows, document.data->rows()) : Labels();
    display.keptOrigin = action.origin;
  }

  void operator()(const UseNewRows& action) { document.newRows = action.table; }

  void operator()(const KeepScene& action) { keepScene(document, action.caption); }
  void operator()(UpdateScene) { updateScene(document); }
  void operator()(const EditScenes& action) { replaceScenes(document, action.scenes); }
};

} // namespace

Updated apply(const Document& document, const Action& action, const Sender& sender) {
  Updater draft{{document, sender}};
  std::visit(draft, action);
  normalise(draft.document);
  // An author knows what their script does, but not that they misspelt a name.
  if (!sender.isReader) draft.notes.clear();
  const std::string unknown = unknownNames(draft.document.presentation);
  if (!unknown.empty() && unknown != unknownNames(document.presentation)) draft.notes.push_back(unknown);
  std::string why = refusal(draft.shownScene.value_or(document), draft.document, sender);
  return {std::move(draft.document), joined(draft.notes, " "), why.empty() ? std::move(draft.refusal) : std::move(why)};
}

bool allows(const Document& document, const Action& action, const Sender& sender) {
  if (!refusal(document, document, sender).empty()) return false;
  try {
    return document.presentation.lock.empty() || apply(document, action, sender).refusal.empty();
  } catch (const Error&) {
    return true; // Trying it gives the reason.
  }
}

} // namespace clusterlab::model
