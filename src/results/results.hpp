#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "api/analyses.hpp"
#include "api/source.hpp"
#include "hierarchy/cut.hpp"
#include "hierarchy/height_scale.hpp"
#include "hierarchy/measurement.hpp"
#include "hierarchy/textbook.hpp"
#include "jobs/outcome.hpp"
#include "jobs/scheduler.hpp"
#include "model/document.hpp"
#include "results/plane.hpp"
#include "results/snapshot.hpp"
#include "results/tree_layout.hpp"
#include "scores/silhouette.hpp"

namespace clusterlab::results {

/// One linkage on the same points, cut into as many clusters as the tree on show.
struct Compared {
  hierarchy::Linkage linkage = hierarchy::Linkage::Single;
  /// With its cophenetic correlation.
  jobs::Outcome<api::TreeResult> tree;
  jobs::Outcome<TreeLayout> layout;
  jobs::Outcome<hierarchy::Cut> cut;
};

/// Everything that follows from a document. Asking for a result starts its job: a small one is done at once, and a
/// large one goes to the runner. Results are cached by their inputs, so asking in every frame costs nothing, and a
/// stale one cannot be had.
class Results {
 public:
  /// Without a runner, every job is done at once.
  explicit Results(model::Document document, jobs::Runner* runner = nullptr);
  ~Results();

  /// Moves on to another document, and stops the jobs that it supersedes. While points are being dragged, scores that
  /// would slow that down wait.
  void show(model::Document document, bool isDragging = false);
  jobs::Scheduler& scheduler() const;
  /// Starts again what was cancelled or broke off.
  void retry();

  const model::Document& document() const { return document_; }

  /// The points that are clustered. For a matrix it is ready and empty.
  jobs::Outcome<data::FeatureSpace> space() const;
  /// On the reading and on the features.
  jobs::Outcome<std::vector<data::Note>> notes() const;
  /// Those points, or a matrix's distances. Impossible while there are fewer than two.
  jobs::Outcome<Items> items() const;
  /// The names and rows of the items. It lasts until the next action.
  api::Source source() const;
  /// Ready even without points, so that the first can be added.
  jobs::Outcome<Plane> plane() const;
  /// What the current view shows at the current step, or at another. When it is not ready, its status is the view's.
  jobs::Outcome<Snapshot> snapshot(std::optional<std::size_t> step = {}) const;
  /// The names that the user gave the final clusters. Empty if there are none.
  std::span<const std::string> clusterNames() const;
  /// Its name, or else "Cluster 3".
  std::string clusterName(std::size_t cluster) const;
  /// Tells the final clusters from any others. Zero while there are none.
  std::uint32_t fingerprint() const;

  /// Those of k-means or its relatives. Fails if the start does not fit, so ask once there is a result.
  kmeans::Options runOptions() const;
  /// The best fit, and the gallery of local minima.
  jobs::Outcome<kmeans::Result> restarts() const;
  /// The place in the gallery of the minimum on show.
  std::size_t shownMinimum() const;
  /// The run on show: that minimum's, or in the Choose K view that of the picked K.
  jobs::Outcome<kmeans::Trace> trace() const;
  /// The cost of each K under the document's method.
  jobs::Outcome<api::ElbowResult> elbow() const;
  /// Of the final clusters.
  jobs::Outcome<scores::Silhouette> silhouette() const;

  jobs::Outcome<api::TreeResult> tree() const;
  hierarchy::HeightScale heightScale() const;
  /// The error sum of squares after each merge, if the linkage is Ward's.
  jobs::Outcome<std::vector<double>> errorSums() const;
  /// By height if one is set, else into K clusters, or into single items if there are fewer than K.
  jobs::Outcome<hierarchy::Cut> cut() const;
  /// With the document's flips. In practice it follows only the merges made so far.
  jobs::Outcome<TreeLayout> layout() const;
  jobs::Outcome<hierarchy::LeafOrder> leafOrder() const;
  /// Every matrix of the merging. Impossible above hierarchy::workingLimit items.
  jobs::Outcome<hierarchy::TextbookRun> merging() const;
  /// Between the leaves at these places in their order. It is kept until the order or the number of places changes.
  jobs::Outcome<DistanceMatrix> leafDistances(std::span<const std::size_t> places) const;
  /// What the linkage measured at the current step's merge.
  jobs::Outcome<hierarchy::Measurement> measurement() const;
  /// Each linkage that the metric allows. Ask only while it is shown, since it builds them all.
  std::vector<Compared> comparison() const;

  /// For results that have a file of their own, and run their jobs through it.
  struct Cache;
  Cache& cache() const { return *cache_; }

 private:
  struct LaidOutTree;

  jobs::Outcome<Labels> classes() const;
  /// Ready and empty unless the settings ask for a grown start.
  jobs::Outcome<kmeans::Options> grownOptions() const;
  jobs::Outcome<LaidOutTree> treeBy(hierarchy::Linkage linkage, bool compared) const;
  jobs::Outcome<LaidOutTree> laidOutTree() const;
  jobs::Outcome<Snapshot> runSnapshot(std::size_t step) const;
  jobs::Outcome<Snapshot> treeSnapshot(std::size_t step) const;
  void askForView() const;

  model::Document document_;
  bool isDragging_ = false;
  std::unique_ptr<Cache> cache_;
};

} // namespace clusterlab::results
