#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "data/summary.hpp"
#include "hierarchy/cut.hpp"
#include "hierarchy/measurement.hpp"
#include "hierarchy/working.hpp"
#include "jobs/describe.hpp"
#include "lab/document.hpp"
#include "lab/outcome.hpp"
#include "lab/plane.hpp"
#include "lab/runner.hpp"
#include "lab/snapshot.hpp"
#include "lab/tree_layout.hpp"

namespace clusterlab::lab {

class Scheduler;

/// One linkage on the same points, cut into as many clusters as the tree on show.
struct Compared {
  hierarchy::Linkage linkage = hierarchy::Linkage::Single;
  /// With its cophenetic correlation.
  Outcome<jobs::TreeResult> tree;
  Outcome<TreeLayout> layout;
  Outcome<hierarchy::Cut> cut;
};

/// Everything that follows from a document. Asking for a result starts its job: a small one is done at once, and a
/// large one goes to the runner. Results are cached by their inputs, so asking in every frame costs nothing, and a
/// stale one cannot be had.
class Results {
 public:
  const Document& document() const { return document_; }

  /// The points that are clustered. For a matrix it is ready and empty.
  Outcome<data::FeatureSpace> space();
  /// Those points, or a matrix's distances. Impossible while there are fewer than two.
  Outcome<jobs::Items> items();
  /// The names and rows of the items. It lasts until the next action.
  jobs::Source source();
  /// Ready even without points, so that the first can be added.
  Outcome<Plane> plane();
  /// What the current view shows at the current step, or at another. When it is not ready, its standing is the view's.
  Outcome<Snapshot> snapshot(std::optional<std::size_t> step = {});
  /// Of the view's final clusters.
  Outcome<data::Summary> clusters();
  /// Whether the view shows the tree rather than k-means. The Data view does for a matrix.
  bool showsTree() const;

  /// The best fit, and the gallery of local minima.
  Outcome<kmeans::Result> restarts();
  /// The place in the gallery of the minimum on show.
  std::size_t shownMinimum();
  /// The run on show: that minimum's, or in the Choose K view that of the picked K.
  Outcome<kmeans::Trace> trace();
  Outcome<jobs::ElbowResult> elbow();
  /// Of the fit of `trace`.
  Outcome<scores::Silhouette> silhouette();

  Outcome<jobs::TreeResult> tree();
  /// By height if one is set, else into K clusters, or into single items if there are fewer than K.
  Outcome<hierarchy::Cut> cut();
  /// With the document's flips. In practice it follows only the merges made so far.
  Outcome<TreeLayout> layout();
  Outcome<hierarchy::LeafOrder> leafOrder();
  /// Every matrix of the merging. Impossible above hierarchy::workingLimit items.
  Outcome<hierarchy::Working> merging();
  /// What the linkage measured at the current step's merge.
  Outcome<hierarchy::Measurement> measurement();
  /// Each linkage that the metric allows. Ask only while it is shown, since it builds them all.
  std::vector<Compared> comparison();

  /// The job that is running, for a progress bar with Cancel; else one that can be retried; else nothing.
  std::optional<Standing> activity() const;
  /// Stops every job. Each stays cancelled until its inputs change, or until `retry`.
  void cancel();
  void retry();

 protected:
  Results(Document document, Runner* runner);
  ~Results();

  /// Points are being dragged, so scores that would slow that down may wait.
  virtual bool isDragging() const = 0;

  /// Moves on to another document, and stops the jobs that it supersedes.
  void show(Document document);
  Scheduler& scheduler() const;

 private:
  struct Cache;
  struct LaidOutTree;

  /// `items`, unless they are a matrix.
  Outcome<jobs::Items> coordinates();
  Outcome<Labels> classes();
  Outcome<LaidOutTree> treeBy(hierarchy::Linkage linkage, bool compared);
  Outcome<LaidOutTree> laidOutTree();
  Outcome<Snapshot> runSnapshot(std::size_t step);
  Outcome<Snapshot> treeSnapshot(std::size_t step);
  void askForView();

  Document document_;
  std::unique_ptr<Cache> cache_;
};

} // namespace clusterlab::lab
