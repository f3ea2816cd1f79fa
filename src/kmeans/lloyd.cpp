#include "kmeans/lloyd.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/expect.hpp"
#include "kmeans/centers.hpp"
#include "kmeans/cost.hpp"
#include "kmeans/float_filter.hpp"
#include "kmeans/recorder.hpp"
#include "kmeans/summed_tree.hpp"

namespace clusterlab::kmeans {
namespace {

Norm checkedNorm(Variant variant) {
  if (variant.metric != Metric::Euclidean && variant.metric != Metric::Manhattan) {
    fail("{} need Euclidean or Manhattan distance. For {} distance, use medoids.",
         variant.center == Center::Mean ? "Means" : "Medians", titleOf(variant.metric));
  }
  return traitsOf(variant.metric).norm;
}

void checkCentroids(const Points& points, const Points& centroids) {
  if (centroids.empty()) return;
  if (centroids.columns != points.columns) {
    fail("Each centroid needs {}, as the points have, but these have {}.", counted(points.columns, "coordinate"),
         centroids.columns);
  }
  checkMagnitudes(centroids, "Centroid");
}

Magnitudes checkPoints(const Points& points) {
  expect(points.isRectangular());
  if (points.empty()) fail("There are no points to cluster. Add some first.");
  const Magnitudes magnitudes = checkMagnitudes(points);
  checkSpread(points);
  return magnitudes;
}

/// The sizes are those from which the tree was measured to be quicker.
bool usesTree(const Points& points, AssignerKind method) {
  if (method != AssignerKind::Fastest) return method == AssignerKind::Tree;
  return points.columns <= 3 && points.size() >= (points.columns == 3 ? 50'000 : 2'000);
}

} // namespace

/// The state of one run, and its half-steps.
class Lloyd::Run {
 public:
  Run(const Lloyd& lloyd, Start start, std::vector<Step>* steps)
      : lloyd_(lloyd),
        points_(lloyd.points_),
        centroids_(std::move(start.centroids)),
        clusters_(lloyd.sums_, start.k, steps != nullptr || !lloyd.variant_.squares() ? &changes_ : nullptr),
        assigner_(lloyd.assignerFrom(start.partition)),
        recorder_(points_, lloyd.variant_, steps) {
    if (!start.partition.empty()) {
      for (std::uint32_t row = 0; row < start.partition.size(); ++row) {
        clusters_.move(row, points_[row].data(), unassigned, start.partition[row]);
      }
      centroids_ = {points_.columns, std::vector<double>(start.k * points_.columns)};
      moveCentroids();
    }
    recorder_.started(centroids_, !start.partition.empty());
  }

  /// Returns whether any point changed its cluster.
  bool assign(std::span<const TieBreak> tieBreaks) {
    changes_.clear();
    if (tieBreaks.empty()) {
      assigner_->assign(centroids_, clusters_);
    } else {
      assignBreakingTies(tieBreaks);
    }
    recorder_.assigned(centroids_, changes_);
    return clusters_.changed();
  }

  void move() {
    moveCentroids();
    recorder_.moved(centroids_, clusters_);
  }

  /// Sends each centroid without points to the point that is then worst served. Returns whether there was one.
  bool relocateEmpty() {
    const Norm norm = lloyd_.norm_;
    std::vector<double> gaps;
    for (std::size_t cluster = 0; cluster < centroids_.size(); ++cluster) {
      if (!clusters_.isEmpty(cluster)) continue;
      if (gaps.empty()) {
        const Labels labels = assigner_->labels();
        gaps.resize(labels.size());
        for (std::size_t row = 0; row < labels.size(); ++row) {
          gaps[row] = gapBetween(norm, points_[row], centroids_[labels[row]]);
        }
      }
      const std::size_t worst = std::ranges::max_element(gaps) - gaps.begin();
      if (gaps[worst] == 0) {
        fail("Some points are too close together to tell apart, so they cannot fill {} clusters. Lower K.",
             centroids_.size());
      }
      std::ranges::copy(points_[worst], centroids_[cluster].begin());
      recorder_.relocated(centroids_, cluster, worst);
      for (std::size_t row = 0; row < gaps.size(); ++row) {
        gaps[row] = std::min(gaps[row], gapBetween(norm, points_[row], points_[worst]));
      }
    }
    return !gaps.empty();
  }

  /// What the last assignment added to a 64-bit hash of the labels.
  std::uint64_t hashOfChanges() const {
    std::uint64_t hash = 0;
    for (const auto [row, from, to] : changes_) hash += Random(row, to).next() - Random(row, from).next();
    return hash;
  }

  void finish(Fit& fit, const Context& context) {
    fit.labels = assigner_->labels();
    fit.centroids = std::move(centroids_);
    fit.cost = costOf(points_, fit.labels, fit.centroids, fit.variant);
    fit.distortion = fit.variant.squares() ? fit.cost / points_.size() : fit.cost;
    recorder_.finish(fit, context);
  }

 private:
  /// The clusters hear only of the outcome, in which a point may have gone nowhere.
  void assignBreakingTies(std::span<const TieBreak> tieBreaks) {
    const Labels before = assigner_->labels();
    Clusters unheard(lloyd_.sums_, centroids_.size());
    assigner_->assign(centroids_, unheard);
    Labels labels = assigner_->labels();
    for (const auto [iteration, row, cluster] : tieBreaks) {
      if (row >= labels.size() || cluster < 0 || std::cmp_greater_equal(cluster, centroids_.size())) continue;
      const auto distances = distancesToCenters({lent(points_)}, row, lloyd_.variant_.metric, centroids_, {});
      if (isTied(distances[cluster], std::ranges::min(distances))) labels[row] = cluster;
    }
    for (std::uint32_t row = 0; row < labels.size(); ++row) {
      if (labels[row] != before[row]) clusters_.move(row, points_[row].data(), before[row], labels[row]);
    }
    assigner_ = lloyd_.assignerFrom(labels);
  }

  void moveCentroids() {
    clusters_.moveCentroids(centroids_);
    if (lloyd_.variant_.center == Center::Mean) return;
    if (medians_) {
      medians_->follow(changes_);
    } else {
      medians_.emplace(points_, lloyd_.orders_, assigner_->labels(), centroids_.size());
    }
    medians_->moveCentroids(clusters_, centroids_);
  }

  const Lloyd& lloyd_;
  const Points& points_;
  Points centroids_;
  std::vector<Clusters::LabelChange> changes_; ///< by the last assignment, where anything needs them
  Clusters clusters_;
  std::unique_ptr<Assigner> assigner_;
  std::optional<Medians> medians_;
  Recorder recorder_;
};

Lloyd::Lloyd(const Points& points, Variant variant, const Context& context, AssignerKind method)
    : points_(points),
      variant_(variant),
      norm_(checkedNorm(variant)),
      magnitudes_(checkPoints(points)),
      sums_(points, magnitudes_),
      tree_(usesTree(points, method) ? std::make_shared<SummedTree>(points, sums_) : nullptr),
      filter_(!tree_ && norm_ == Norm::Euclidean && points.columns >= FloatFilter::fewestColumns
                  ? std::make_shared<FloatFilter>(points, magnitudes_.most)
                  : nullptr),
      orders_(variant.center == Center::Median ? sortColumns(points, context) : ColumnOrders{}) {}

std::unique_ptr<Assigner> Lloyd::assignerFrom(const Labels& start) const {
  return tree_ ? treeAssigner(points_, norm_, *tree_, start) : boundsAssigner(points_, norm_, filter_.get(), start);
}

void Lloyd::growStart(Options& options, const Fit& smaller, const Context& context) const {
  Random random(options.seed, options.k, options.restarts);
  options.extraStart = extendByPlusPlus(points_, shortcuts(), smaller.centroids, options.k, random, context);
}

void Lloyd::check(const Options& options) const {
  expect(options.extraMedoids.empty());
  checkCentroids(points_, options.centroids);
  checkCentroids(points_, options.extraStart);
  checkOptions(options, points_.size(), *this, "point");
}

Fit Lloyd::run(const Options& options, std::size_t restart, const Context& context, std::vector<Step>* steps) const {
  constexpr double startShare = 0.2;
  Run state(*this, startOf(points_, shortcuts(), options, restart, context.stage(0, startShare)), steps);
  Fit fit{.variant = variant_};
  std::vector<TieBreak> waiting = options.hasGivenStart() ? options.tieBreaks : std::vector<TieBreak>{};
  std::uint64_t hash = 0;
  std::vector<std::uint64_t> seen;
  if (!options.partition.empty() && waiting.empty()) seen.push_back(hash);

  // A round that relocates a centroid is never the last, even at the cap, since its cluster is still empty.
  for (bool relocated = false; relocated || (fit.iterations < options.maxIterations && !fit.cycled);) {
    // The number of rounds is not known in advance, so progress only approaches 1.
    context.progress(1 - (1 - startShare) * 30 / (30.0 + fit.iterations));
    ++fit.iterations;
    std::vector<TieBreak> due;
    std::ranges::copy_if(waiting, std::back_inserter(due),
                         [&](TieBreak tie) { return tie.iteration == fit.iterations; });
    std::erase_if(waiting, [&](TieBreak tie) { return tie.iteration <= fit.iterations; });
    fit.converged = !state.assign(due);
    if (fit.converged) break;
    state.move();
    relocated = state.relocateEmpty();

    // The labels decide all that follows, once no tie-break is waiting. K-means proper only falls, so never returns.
    if (variant_.squares() || !waiting.empty()) continue;
    hash += state.hashOfChanges();
    const auto visits = std::ranges::count(seen, hash);
    if (visits > 1) fail("The run goes round for ever with an empty cluster. Try another start, or use medoids.");
    fit.cycled = visits == 1;
    seen.push_back(hash);
  }
  state.finish(fit, context.stage(1, 1));
  return fit;
}

} // namespace clusterlab::kmeans
