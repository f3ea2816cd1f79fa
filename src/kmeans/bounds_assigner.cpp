#include <cmath>

#include "kmeans/assign_rows.hpp"

namespace clusterlab::kmeans {
namespace {

/// Bounds on a true distance, given one that was computed with rounding and perhaps underflow.
double atMost(double distance) { return distance * (1 + 1e-11) + 1e-155; }
double atLeast(double distance) { return distance * (1 - 1e-11) - 1e-155; }

/// A point's lead is how much nearer its centroid is than the next. A move can shrink it by no more than the way that
/// its centroid went plus the longest way that another did. Each cluster adds up that loss, and a point is measured
/// again only when the loss has used up its lead.
class BoundsAssigner final : public Assigner {
 public:
  BoundsAssigner(const Points& points, Labels start)
      : points_(points), labels_(std::move(start)), safeUntil_(points.size()), due_(points.size() + 1) {
    labels_.resize(points.size(), unassigned);
  }

  void assign(const Points& centroids, Clusters& clusters) override {
    const bool first = previous_.empty();
    addLosses(centroids);
    std::size_t count = 0;
    for (std::uint32_t row = 0; row < labels_.size(); ++row) {
      due_[count] = row;
      count += first || safeUntil_[row] <= losses_[labels_[row]];
    }

    Block block(points_.columns);
    for (std::size_t at = 0; at < count; at += blockSize) {
      block.gather(points_.values.data(), count - at, [&](std::size_t lane) { return due_[at + lane]; });
      const Nearest nearest = block.nearest(centroids.values.data(), EveryCentroid{centroids.size()});
      for (std::size_t lane = 0; lane < std::min(blockSize, count - at); ++lane) {
        const std::uint32_t row = due_[at + lane];
        std::int32_t& label = labels_[row];
        if (label != nearest.label(lane) && leaves(points_[row], label, centroids, nearest.first[lane])) {
          clusters.move(row, points_[row].data(), label, nearest.label(lane));
          label = nearest.label(lane);
        }
        const double lead = atLeast(std::sqrt(nearest.second[lane])) - atMost(std::sqrt(nearest.first[lane]));
        safeUntil_[row] = atLeast(losses_[label] + lead);
      }
    }
  }

  Labels labels() override { return labels_; }

 private:
  void addLosses(const Points& centroids) {
    const std::size_t k = centroids.size();
    losses_.resize(k);
    if (!previous_.empty()) {
      std::vector<double> ways(k);
      double longest = 0;
      double next = 0;
      for (std::size_t cluster = 0; cluster < k; ++cluster) {
        ways[cluster] = std::sqrt(squaredDistance(previous_[cluster], centroids[cluster]));
        next = std::max(next, std::min(longest, ways[cluster]));
        longest = std::max(longest, ways[cluster]);
      }
      for (std::size_t cluster = 0; cluster < k; ++cluster) {
        losses_[cluster] = atMost(losses_[cluster] + ways[cluster] + (ways[cluster] == longest ? next : longest));
      }
    }
    previous_ = centroids;
  }

  const Points& points_;
  Labels labels_;
  Points previous_;
  std::vector<double> losses_;
  std::vector<double> safeUntil_; ///< the loss of its cluster at which a point is due
  std::vector<std::uint32_t> due_;
};

} // namespace

AssignerFactory boundsAssigners(const Points& points) {
  return [&points](const Labels& start) { return std::make_unique<BoundsAssigner>(points, start); };
}

} // namespace clusterlab::kmeans
