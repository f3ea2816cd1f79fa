#include "hierarchy/fast/near_edges.hpp"

#include "hierarchy/fast/methods.hpp"

namespace clusterlab::hierarchy {

NearEdges::NearEdges(const MetricSpace& space)
    : tree(space.points, space.norm, lanes),
      floors(space.size()),
      norm_(space.norm),
      numberBits_(static_cast<std::int32_t>(std::bit_ceil(space.size()) - 1)),
      gapUnit_(1 / tree.gapScale()),
      corners_(2 * tree.leaves.size() * space.points.columns),
      queries_(lanes * space.points.columns) {
  for (const std::uint32_t leaf : tree.leaves) addLeaf(leaf);
}

[[gnu::noinline]] void NearEdges::addLeaf(std::uint32_t leaf) {
  const KdNode node = tree.nodes[leaf];
  for (std::uint32_t lane = 0; lane < node.size(); ++lane)
    tree.store(leaf, tree.firstSlot(leaf) + lane, tree.points[node.begin + lane].data());
  float* corner = cornersOf(leaf);
  for (std::size_t column = 0; column < tree.points.columns; ++column)
    for (const double side : {tree.low(leaf)[column], tree.high(leaf)[column]})
      *corner++ = tree.floatOf(side - tree.origin(leaf)[column]);
}

// A point's own leaf is left out, since tight clumps find their near edges at once but must still be joined.
bool NearEdges::beatsAllPairs() {
  const std::size_t count = tree.leaves.size(), trials = std::min<std::size_t>(count / 16 + 1, 64);
  const auto tryLeaf = [&](std::size_t trial) { search(tree.leaves[(2 * trial + 1) * count / (2 * trials)], false); };
  tryLeaf(0);
  const std::size_t points = floors.size(), columns = tree.points.columns;
  const double reach = gapOfKey(nearest_.back()[0]);
  // Beside a value such as 1e30, gaps vanish in floats, and the trial shows nothing.
  if (tree.boundWithin(0).below(reach) <= 0) return isCrowded(points, columns);

  // Floats cannot tell apart the edges to a far group, so Prim's method may have to measure them all exactly.
  const double far = 1e6 * reach * gapUnit_;
  double farShare = 0;
  for (std::size_t at = 0; at < 64; ++at) farShare += (gap(at * points / 64, at * 27 % 64 * points / 64) > far) / 64.0;

  // In units of `work_`, as measured on many kinds of data: what Prim's method takes, less a cost for each point here.
  const double allPairs = pairCount(points) * (4 + 0.2 * columns) * (1 + 12 * farShare) - 1000.0 * points;
  const double budget = allPairs / count * trials;
  for (std::size_t trial = 1; trial < trials && work_ < budget; ++trial) tryLeaf(trial);
  return work_ < budget;
}

[[gnu::noinline]] void NearEdges::addFrom(std::uint32_t leaf) {
  search(leaf, true);
  const KdNode node = tree.nodes[leaf];
  const FloatBound bound = tree.boundWithin(widest_);
  std::array<Join, std::size_t{lanes} * ranks> found;
  std::size_t count = 0;
  for (std::uint32_t lane = 0; lane < node.size(); ++lane) {
    const std::uint32_t from = node.begin + lane;
    floors[from] = infinity; // This leaves out the point itself.
    for (const auto& keys : nearest_) {
      const std::uint32_t to = keys[lane] & numberBits_;
      found[count] = {from, to, gap(from, to)};
      count += found[count].height >= floors[to]; // Below its floor, the other end has listed it already.
    }
    floors[from] = bound.below(gapOfKey(nearest_.back()[lane]));
  }
  edges.insert(edges.end(), found.begin(), found.begin() + count);
}

[[gnu::noinline]] void NearEdges::search(std::uint32_t leaf, bool within) {
  const auto none = std::bit_cast<std::int32_t>(SearchTree::beyondAll) & ~numberBits_;
  for (auto& keys : nearest_) keys.fill(none);
  // Empty lanes want nothing.
  std::fill(nearest_.back().begin() + tree.nodes[leaf].size(), nearest_.back().end(), 0);
  widest_ = 0;
  tree.around(leaf, tree.low(leaf).data(), tree.high(leaf).data(), [&](std::uint32_t other, double /*gap*/) {
    if (other == leaf && !within) return infinity;
    return norm_ == Norm::Manhattan ? compare<Norm::Manhattan>(leaf, other) : compare<Norm::Euclidean>(leaf, other);
  });
}

/// Offers the points of one leaf to those of another, and returns the gap beyond which they need no more.
template <Norm Kind>
[[gnu::noinline]] double NearEdges::compare(std::uint32_t own, std::uint32_t other) {
  const std::size_t columns = tree.points.columns;
  const double *const origin = tree.origin(own), *const otherOrigin = tree.origin(other);
  const float *const floats = tree.floatsAt(tree.firstSlot(own)), *const corners = cornersOf(other);
  float* const queries = queries_.data();
  const auto keysAt = [&](std::size_t rank, std::size_t lane) { return Keys::load_unaligned(&nearest_[rank][lane]); };

  // Moves the points to the other leaf's origin, and measures them to its box.
  std::array<Four, lanes / width> toBox;
  toBox.fill(0.0F);
  float across = 0;
  for (std::size_t column = 0; column < columns; ++column) {
    const float shift = tree.floatOf(origin[column] - otherOrigin[column]);
    const float low = corners[2 * column], high = corners[2 * column + 1];
    across += gapTerm(Kind, high - low);
    for (std::size_t lane = 0; lane < lanes; lane += width) {
      const Four query = Four::load_unaligned(floats + column * lanes + lane) + shift;
      query.store_unaligned(queries + column * lanes + lane);
      toBox[lane / width] += gapTerm(Kind, query - xsimd::min(xsimd::max(query, Four(low)), Four(high)));
    }
  }
  widest_ = greater(widest_, across);
  std::uint32_t wanting = 0;
  for (std::size_t lane = 0; lane < lanes; lane += width)
    wanting |=
        (xsimd::bitwise_cast<std::int32_t>(toBox[lane / width]) < (keysAt(ranks - 1, lane) & ~numberBits_)).mask()
        << lane;

  const KdNode node = tree.nodes[other];
  const float* const targets = tree.floatsAt(tree.firstSlot(other));
  std::uint32_t compared = 0;
  for (; wanting != 0; compared += node.size()) {
    const std::uint32_t lane = std::countr_zero(wanting) / width * width;
    wanting &= ~0U << (lane + width);
    std::array<Keys, ranks> keys;
    for (std::size_t rank = 0; rank < ranks; ++rank) keys[rank] = keysAt(rank, lane);
    Keys number(static_cast<std::int32_t>(node.begin));
    for (std::uint32_t first = 0; first < node.size(); first += width) {
      std::array<Four, width> gaps;
      gaps.fill(0.0F);
      for (std::size_t at = 0; at < columns * lanes; at += lanes) {
        const Four query = Four::load_unaligned(queries + at + lane);
        for (std::size_t i = 0; i < width; ++i) gaps[i] += gapTerm(Kind, query - targets[at + first + i]);
      }
      for (const Four& gap : gaps) {
        const Keys key = (xsimd::bitwise_cast<std::int32_t>(gap) & ~numberBits_) | number;
        for (std::size_t rank = ranks - 1; rank > 0; --rank)
          keys[rank] = xsimd::min(keys[rank], xsimd::max(keys[rank - 1], key));
        keys[0] = xsimd::min(keys[0], key);
        number += 1;
      }
    }
    for (std::size_t rank = 0; rank < ranks; ++rank) keys[rank].store_unaligned(&nearest_[rank][lane]);
  }
  work_ += width * (compared + 16.0) * (columns + 5);

  Keys reach(0);
  for (std::size_t lane = 0; lane < lanes; lane += width) reach = xsimd::max(reach, keysAt(ranks - 1, lane));
  return gapOfKey(xsimd::reduce_max(reach)) * gapUnit_;
}

} // namespace clusterlab::hierarchy
