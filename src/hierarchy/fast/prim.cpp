#include "hierarchy/fast/methods.hpp"
#include "hierarchy/fast/point_index.hpp"

namespace clusterlab::hierarchy {
namespace {

/// Each point outside the tree keeps its shortest edge into it. Its weight in the index is in proportion to that edge,
/// so a search from the tree's newest point is offered only the points whose edge it may shorten.
class Prim final : Seeker {
 public:
  explicit Prim(const MetricSpace& space)
      : space_(space),
        index_(space.points, space.norm),
        leastOfGroup_(space.size() / groupSize + 1, infinity),
        gaps_(leastOfGroup_.size() * groupSize, infinity),
        partners_(space.size()) {
    base = 0;
    for (std::size_t point = 0; point < space.size(); ++point) slope = std::max(slope, space.gap(0, point));
    slope = 2 * slope + tinyLength * tinyLength;
  }

  Joins run(const Context& context) {
    Joins edges;
    for (std::size_t outside = space_.size() - 1; outside > 0; --outside) {
      if (outside % 64 == 0) context.progress(1 - static_cast<double>(pairCount(outside)) / pairCount(space_.size()));
      index_.search(newest_, *this);
      index_.remove(newest_);
      gaps_[newest_] = infinity;
      leastOfGroup_[newest_ / groupSize] = gaps_[nearestIn(newest_ / groupSize)];
      newest_ = nearestIn(std::ranges::min_element(leastOfGroup_) - leastOfGroup_.begin());
      edges.push_back({partners_[newest_], newest_, gaps_[newest_]});
    }
    return edges;
  }

 private:
  static constexpr std::size_t groupSize = 128;

  std::uint32_t nearestIn(std::size_t group) const {
    const auto first = gaps_.begin() + group * groupSize;
    return std::min_element(first, first + groupSize) - gaps_.begin();
  }

  void consider(std::uint32_t point) override {
    const double gap = space_.gap(newest_, point);
    if (gap >= gaps_[point]) return;
    gaps_[point] = gap;
    partners_[point] = newest_;
    index_.weigh(point, gap / slope);
    leastOfGroup_[point / groupSize] = std::min(leastOfGroup_[point / groupSize], gap);
  }

  const MetricSpace& space_;
  PointIndex index_;
  std::vector<double> leastOfGroup_; ///< so that finding the least gap does not read them all
  std::vector<double> gaps_;
  std::vector<std::uint32_t> partners_;
  std::uint32_t newest_ = 0;
};

} // namespace

Joins prim(const MetricSpace& space, const Context& context) { return Prim(space).run(context); }

} // namespace clusterlab::hierarchy
