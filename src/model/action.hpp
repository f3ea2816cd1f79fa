#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/document.hpp"

// Rows, columns, merges and steps count from 0, and coordinates are in the table's own units.
namespace clusterlab::model {

/// Any row of settingsTable, by name and text: {"k", "4"}, {"linkage", "ward"}, {"example", "iris"}.
struct Set {
  std::string name;
  std::string value;
};
/// Several at once, such as an element's attributes. Their order does not matter, and none overrides another.
struct SetAll {
  std::vector<Set> settings;
  /// These go with them, unless they are locked.
  std::vector<Set> presets;
  /// The data that they ask for, if it has been made beforehand (see dataJob).
  SharedData made;
};

/// On the elbow curve or the tree: it replaces a cut by height.
inline Set pickK(std::size_t k) { return {"k", text("{}", k)}; }
inline Set cutAtHeight(double height) { return {"height", text("{}", height <= 0 ? 0 : height)}; }
/// Plays a local minimum of the gallery from its start.
inline SetAll replayMinimum(std::size_t minimum) { return {{{"minimum", text("{}", minimum + 1)}}, {{"step", "0"}}}; }

/// New data. Settings that belonged to the old data are dropped.
struct Load {
  SharedData data;
  /// Those that come with it.
  std::vector<Set> settings;
};
/// The same data after one of data/edits.hpp or data::reread. Settings stay as long as they still fit.
struct Edit {
  SharedData data;
};
/// A whole document: a link, a saved lab, an exercise, or one from the history.
struct Restore {
  Document document;
  /// Those to apply on top of it.
  std::vector<Set> settings;
  /// Locked settings stay as they are, where otherwise the action would be refused.
  bool keepsLocked = false;
};
/// Leaves a blank table.
struct Clear {};

/// `points` has a value for each of the clustered features. See results/plane.hpp for the way from a plot.
struct AddPoints {
  Points points;
};
/// A NaN leaves that feature as it is.
struct MovePoint {
  std::size_t row = 0;
  std::vector<double> to;
};
struct DeleteRows {
  std::vector<std::size_t> rows;
};

struct Show {
  View view = View::KMeans;
};
struct GoToStep {
  /// Unset is the last.
  std::optional<std::size_t> step;
};
struct Flip {
  std::size_t merge = 0;
};
/// Starts k-means from these centroids. With none, it chooses its own starts again.
struct StartFrom {
  Points centroids;
};
/// Shows k-means, started from this partition of the clustered points.
struct Refine {
  std::shared_ptr<const Labels> partition;
};
/// Takes another of the pairs that tie at a merge. Choice 0 is the earliest pair.
struct ChoosePair {
  std::size_t merge = 0;
  std::size_t choice = 0;
};

/// An empty name takes it away. Names that were given to other clusters stay with those.
struct NameCluster {
  std::size_t cluster = 0;
  std::string name;
  /// Of the clusters on show, as Results::fingerprint gives it.
  std::uint32_t fingerprint = 0;
};

/// Gives the latest names to the clusters with this fingerprint too.
struct ReuseNames {
  std::uint32_t fingerprint = 0;
};

/// Keeps these clusters of the points of `space`, to compare others with. Without labels, it forgets the kept ones.
struct KeepResult {
  std::shared_ptr<const Labels> labels;
  std::shared_ptr<const data::FeatureSpace> space;
  KeptOrigin origin;
};

/// Rows of another table, to be assigned to the clusters. Null puts them away.
struct UseNewRows {
  SharedData table;
};

/// Keeps the lab as it stands as a scene, after the one that it is at.
struct KeepScene {
  std::string caption;
};
/// Keeps it in place of the scene that it is at, under the same caption.
struct UpdateScene {};
/// The same scenes with other captions, in another order, or without some.
struct EditScenes {
  std::vector<LectureScene> scenes;
};
inline Set showScene(std::size_t scene) { return {"scene", text("{}", scene + 1)}; }

using Action = std::variant<Set, SetAll, Load, Edit, Restore, Clear, AddPoints, MovePoint, DeleteRows, Show, GoToStep,
                            Flip, StartFrom, Refine, ChoosePair, NameCluster, ReuseNames, KeepResult, UseNewRows,
                            KeepScene, UpdateScene, EditScenes>;

} // namespace clusterlab::model
