#include <numeric>

#include "kmeans/assigner.hpp"
#include "kmeans/block.hpp"
#include "kmeans/summed_tree.hpp"

namespace clusterlab::kmeans {
namespace {

/// The owner of a node whose points may be in several clusters.
constexpr std::int32_t mixed = -2;

/// A point's label is the owner of the highest node above it that has one, and otherwise its entry in `labels_`.
/// So a step costs time only along the borders between clusters.
class TreeAssigner final : public Assigner {
 public:
  /// `start` is in tree order.
  TreeAssigner(const SummedTree& tree, Norm norm, Labels start)
      : summed_(tree), tree_(tree.kd()), norm_(norm), owners_(tree_.nodes.size(), mixed), labels_(std::move(start)) {
    if (labels_.empty()) owners_[0] = unassigned;
    labels_.resize(tree_.order.size());
  }

  void assign(const Points& centroids, Clusters& clusters) override {
    const auto k = static_cast<std::uint32_t>(centroids.size());
    candidates_.resize(std::max<std::size_t>(candidates_.size(), k));
    std::iota(candidates_.begin(), candidates_.begin() + k, 0);
    visits_.assign(1, {0, 0, k});
    const std::size_t columns = centroids.columns;
    while (!visits_.empty()) {
      if (norm_ == Norm::Manhattan) {
        visitSome<Norm::Manhattan>(columns, centroids, clusters);
      } else {
        withColumns(columns, [&](auto fixed) { visitSome<Norm::Euclidean>(fixed, centroids, clusters); });
      }
    }
  }

  Labels labels() override {
    for (std::uint32_t node = 0; node < owners_.size(); ++node) {
      if (owners_[node] != mixed) passOwnerDown(node);
    }
    return summed_.byRow(labels_);
  }

 private:
  /// A node, and the range of `candidates_` that may be nearest to one of its points.
  struct Visit {
    std::uint32_t node, begin, end;
  };

  /// Not all, because a browser optimises a function only between calls.
  template <Norm Kind, class Columns>
  [[gnu::noinline]] void visitSome(Columns columns, const Points& centroids, Clusters& clusters) {
    PointBlock block(columns);
    for (int left = 64; left > 0 && !visits_.empty(); --left) {
      const Visit visit = visits_.back();
      visits_.pop_back();
      const std::span<const std::int32_t> survivors = filter<Kind>(visit, columns, centroids.values.data());
      if (survivors.size() == 1) {
        if (owners_[visit.node] != survivors[0]) give(visit.node, survivors[0], clusters);
        continue;
      }
      if (owners_[visit.node] != mixed) passOwnerDown(visit.node);
      const KdNode node = tree_.nodes[visit.node];
      if (node.isLeaf()) {
        measure<Kind>(node, block, centroids, survivors, clusters);
        continue;
      }
      const auto end = static_cast<std::uint32_t>(visit.end + survivors.size());
      visits_.push_back({node.left + 1, visit.end, end});
      visits_.push_back({node.left, visit.end, end});
    }
  }

  /// Appends the candidates that are not farther than another from every point of the node's box.
  template <Norm Kind, class Columns>
  std::span<const std::int32_t> filter(Visit visit, Columns columns, const double* centroids) {
    const std::size_t count = visit.end - visit.begin;
    if (candidates_.size() < visit.end + count) candidates_.resize(2 * (visit.end + count));
    const std::span<const std::int32_t> candidates(&candidates_[visit.begin], count);
    const double* low = tree_.low(visit.node).data();
    const double* high = low + columns;

    std::int32_t central = 0;
    double least = infinity;
    for (const std::int32_t candidate : candidates) {
      double distance = 0;
      for (std::size_t column = 0; column < columns; ++column) {
        const double offset = (low[column] + high[column]) / 2 - centroids[candidate * columns + column];
        distance += gapTerm(Kind, offset);
      }
      central = distance < least ? candidate : central;
      least = std::min(least, distance);
    }

    // The margins exceed any rounding or underflow in a distance from within the box, and what counts as a tie.
    const double margin = 1e-11 * gapBetween(Kind, {low, columns}, {high, columns}) + 1e-300;
    const double* best = centroids + central * columns;
    std::int32_t* survivors = &candidates_[visit.end];
    std::size_t kept = 0;
    for (const std::int32_t candidate : candidates) {
      const double* rival = centroids + candidate * columns;
      double toRival = 0;
      double toBest = 0;
      for (std::size_t column = 0; column < columns; ++column) {
        const double corner = low[column + (rival[column] > best[column]) * columns]; // the one that favours the rival
        toRival += gapTerm(Kind, corner - rival[column]);
        toBest += gapTerm(Kind, corner - best[column]);
      }
      survivors[kept] = candidate;
      kept += toRival <= toBest * (1 + 1e-11) + margin;
    }
    return {survivors, kept};
  }

  template <Norm Kind, class Columns>
  void measure(KdNode leaf, PointBlock<Columns>& block, const Points& centroids,
               std::span<const std::int32_t> candidates, Clusters& clusters) {
    std::int32_t* labels = labels_.data();
    for (std::size_t first = leaf.begin; first < leaf.end; first += blockSize) {
      block.load(tree_.points.values.data(), first, leaf.end);
      const Nearest nearest = block.template nearest<Kind>(centroids.values.data(), candidates);
      if (first + blockSize <= leaf.end && nearest.matches(labels + first)) continue;
      for (std::size_t row = first, end = std::min<std::size_t>(first + blockSize, leaf.end); row < end; ++row) {
        std::int32_t label = nearest.label(row - first);
        if (label == labels[row]) continue;
        label = settleTie<Kind>(tree_.points[row], centroids, label, labels[row]);
        if (label != labels[row]) movePoint(row, std::exchange(labels[row], label), label, clusters);
      }
    }
  }

  /// Moves all of a node's points to one cluster.
  [[gnu::noinline]] void give(std::uint32_t top, std::int32_t cluster, Clusters& clusters) {
    giving_.assign(1, top);
    while (!giving_.empty()) {
      const std::uint32_t index = giving_.back();
      giving_.pop_back();
      const KdNode node = tree_.nodes[index];
      const std::int32_t owner = std::exchange(owners_[index], cluster);
      if (owner == cluster) continue;
      if (owner != mixed) {
        clusters.moveGroup(summed_.rowsAt(node.begin, node.end), summed_.sumOf(index), owner, cluster);
      } else if (node.isLeaf()) {
        for (std::size_t row = node.begin; row < node.end; ++row) {
          if (labels_[row] != cluster) movePoint(row, labels_[row], cluster, clusters);
        }
      } else {
        giving_.push_back(node.left);
        giving_.push_back(node.left + 1);
      }
    }
  }

  [[gnu::noinline]] void passOwnerDown(std::uint32_t index) {
    const std::int32_t owner = std::exchange(owners_[index], mixed);
    const KdNode node = tree_.nodes[index];
    if (node.isLeaf()) {
      std::fill_n(&labels_[node.begin], node.size(), owner);
    } else {
      owners_[node.left] = owners_[node.left + 1] = owner;
    }
  }

  [[gnu::noinline]] void movePoint(std::size_t row, std::int32_t from, std::int32_t to, Clusters& clusters) const {
    clusters.move(summed_.rowsAt(row, row + 1), tree_.points[row].data(), from, to);
  }

  const SummedTree& summed_;
  const KdTree& tree_;
  Norm norm_;
  Labels owners_;
  Labels labels_; ///< in tree order
  Labels candidates_;
  std::vector<Visit> visits_;
  std::vector<std::uint32_t> giving_;
};

} // namespace

std::unique_ptr<Assigner> treeAssigner(const Points& points, Norm norm, const SummedTree& tree, const Labels& start) {
  std::optional<Labels> labels = tree.byPlace(start);
  if (!labels) return boundsAssigner(points, norm, nullptr, start);
  return std::make_unique<TreeAssigner>(tree, norm, std::move(*labels));
}

} // namespace clusterlab::kmeans
