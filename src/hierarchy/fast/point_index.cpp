#include "hierarchy/fast/point_index.hpp"

#include "core/distances.hpp"

namespace clusterlab::hierarchy {
namespace {

constexpr std::size_t largestLeaf = 1024;

/// It is cut a few times even if it would fit one leaf, so that groups far apart do not share an origin.
SearchTree indexTree(const Points& points, Norm norm) {
  const std::size_t columns = std::min<std::size_t>(points.columns, 16);
  return {points, norm, std::min({lanes * (columns * columns / 4 + 1), points.size() / 4 + lanes, largestLeaf})};
}

} // namespace

PointIndex::PointIndex(const Points& positions, Norm norm)
    : positions_(positions),
      norm_(norm),
      tree_(indexTree(positions, norm)),
      left_(positions.size()),
      homes_(left_),
      gaps_(largestLeaf) {
  std::vector<std::uint32_t> points(left_);
  std::iota(points.begin(), points.end(), 0);
  fill(points, std::vector<float>(left_, 1));
}

/// Puts the points of a new tree into its slots, where each leaf has them in the order given.
void PointIndex::fill(const std::vector<std::uint32_t>& points, const std::vector<float>& weights) {
  leaves_.assign(tree_.nodes.size(), {});
  pointAt_.assign(tree_.slotCount(), 0);
  weights_.assign(tree_.slotCount(), 0);
  for (const std::uint32_t leaf : tree_.leaves)
    for (std::uint32_t place = tree_.nodes[leaf].begin; place < tree_.nodes[leaf].end; ++place)
      homes_[points[tree_.order[place]]].leaf = leaf;
  for (std::size_t at = 0; at < points.size(); ++at) {
    auto& [leaf, slot] = homes_[points[at]];
    slot = tree_.firstSlot(leaf) + leaves_[leaf].count++;
    pointAt_[slot] = points[at];
    weights_[slot] = weights[at];
    tree_.store(leaf, slot, positions_[points[at]].data());
  }
}

void PointIndex::rebuild() {
  std::vector<std::uint32_t> points(left_);
  std::vector<float> weights(left_);
  for (std::size_t at = 0; const std::uint32_t leaf : tree_.leaves) {
    std::copy_n(&pointAt_[tree_.firstSlot(leaf)], leaves_[leaf].count, points.data() + at);
    std::copy_n(&weights_[tree_.firstSlot(leaf)], leaves_[leaf].count, weights.data() + at);
    at += leaves_[leaf].count;
  }
  tree_ = indexTree(chosenRows(positions_, points), norm_);
  fill(points, weights);
}

void PointIndex::search(std::uint32_t point, Seeker& seeker) {
  const double* const position = positions_[point].data();
  tree_.around(homes_[point].leaf, position, position, [&](std::uint32_t leaf, double gap) {
    if (gap <= seeker.base + seeker.slope * leaves_[leaf].heaviest) scan(leaf, point, seeker);
    return seeker.base + seeker.slope;
  });
}

[[gnu::noinline]] void PointIndex::scan(std::uint32_t leaf, std::uint32_t point, Seeker& seeker) {
  const std::uint32_t first = tree_.firstSlot(leaf);
  const std::uint32_t* const points = &pointAt_[first];
  const float* const weights = &weights_[first];
  float* const gaps = gaps_.data();
  std::uint32_t count = leaves_[leaf].count;
  const bool limited = seeker.limit < left_ && left_ == homes_.size();
  if (limited) count = std::lower_bound(points, points + count, seeker.limit) - points;

  const FloatBound bound = tree_.measure(positions_[point].data(), leaf, count, gaps);
  float base = 0, slope = 0;
  const auto narrow = [&] {
    base = bound.above(seeker.base);
    slope = static_cast<float>(seeker.slope * bound.scale);
  };
  if (homes_[point].leaf == leaf) gaps[homes_[point].slot - first] = std::numeric_limits<float>::infinity();
  // Starting from the nearest spares sorted rows from offering one after another.
  if (seeker.base == infinity && count > 0) {
    float* const nearest = std::min_element(gaps, gaps + count);
    if (points[nearest - gaps] != point) seeker.consider(points[nearest - gaps]);
    *nearest = std::numeric_limits<float>::infinity();
  }
  narrow();
  Floats heaviest(0.0F);
  for (std::uint32_t block = 0; block < count; block += lanes) {
    std::uint32_t near = 0;
    for (std::uint32_t lane = 0; lane < lanes; lane += Floats::size) {
      const Floats weight = Floats::load_unaligned(weights + block + lane);
      near |= (Floats::load_unaligned(gaps + block + lane) < base + slope * weight).mask() << lane;
      heaviest = xsimd::max(heaviest, weight);
    }
    for (; near != 0; near &= near - 1) {
      const std::uint32_t at = block + std::countr_zero(near);
      if (at >= count || gaps[at] >= base + slope * weights[at]) continue;
      seeker.consider(points[at]);
      narrow();
    }
  }
  if (!limited) leaves_[leaf].heaviest = xsimd::reduce_max(heaviest);
}

void PointIndex::moved(std::uint32_t point) {
  tree_.store(homes_[point].leaf, homes_[point].slot, positions_[point].data());
  tree_.enclose(homes_[point].leaf, positions_[point].data());
}

void PointIndex::weigh(std::uint32_t point, double weight) {
  weights_[homes_[point].slot] = static_cast<float>(weight * (1 + 0x1p-23) + 1e-36); // It must not round down.
}

void PointIndex::remove(std::uint32_t point) {
  const auto [leaf, slot] = homes_[point];
  const std::uint32_t last = tree_.firstSlot(leaf) + --leaves_[leaf].count;
  pointAt_[slot] = pointAt_[last];
  homes_[pointAt_[slot]].slot = slot;
  weights_[slot] = weights_[last];
  weights_[last] = 0;
  tree_.store(leaf, slot, positions_[pointAt_[slot]].data());
  if (2 * --left_ < tree_.order.size() && tree_.leaves.size() > 1) rebuild();
}

} // namespace clusterlab::hierarchy
