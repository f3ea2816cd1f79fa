#include "scores/block_distances.hpp"

namespace clusterlab::scores {

BlockDistances::BlockDistances(const Points& points, const RowList& rows, const DistanceMatrix* known)
    : points_(points), rows_(rows), known_(known), toCluster_(rows.size(), Lanes(0)) {
  if (known != nullptr) return;
  constexpr std::size_t wideColumns = 48;
  if (points.columns >= wideColumns) {
    wide_.emplace(Norm::Euclidean).assign(points, rows);
  } else {
    grouped_ = chosenRows(points, rows);
    block_.resize(points.columns * blockSize);
  }
}

void BlockDistances::load(std::size_t first, std::size_t last) {
  first_ = first;
  last_ = last;
  present_ = Lanes::generate([&](std::size_t lane) { return first + lane < last ? 1.0 : 0.0; });
  for (std::size_t at = 0; at < block_.size(); ++at) block_[at] = grouped_[placeOf(at % blockSize)][at / blockSize];
  if (!wide_ || last <= bandFirst_ + band_.size()) return;
  bandFirst_ = first;
  const auto rows = std::span(rows_).subspan(first, std::min(6 * blockSize, rows_.size() - first));
  wide_->measure(chosenRows(points_, rows).values, first, band_);
}

void BlockDistances::addStretch(std::size_t begin, std::size_t count, Lanes& sums) {
  const auto addAll = [&](auto distancesTo) {
    const Lanes present = present_;
    Lanes sum = sums, *later = &toCluster_[begin];
    for (std::size_t at = 0, inBlock = last_ - std::min(begin, last_); at < count; ++at) {
      const Lanes distances = distancesTo(at) * present;
      sum = sum + distances;
      if (at >= inBlock) later[at] = later[at] + distances;
    }
    sums = sum;
  };
  const auto lanesAt = [](const double* from) { return Lanes::generate([=](std::size_t lane) { return from[lane]; }); };
  if (grouped_.columns == 2) { // The block stays in registers.
    return addAll(
        [xs = lanesAt(&block_[0]), ys = lanesAt(&block_[blockSize]), to = grouped_[begin].data()](std::size_t at) {
          const Lanes x = xs - Lanes(to[2 * at]), y = ys - Lanes(to[2 * at + 1]);
          return sqrt(x * x + y * y);
        });
  }
  std::array<double, stretch * blockSize> found;
  if (known_ != nullptr) {
    for (std::size_t lane = 0; lane < blockSize; ++lane) {
      for (std::size_t at = 0, row = rows_[placeOf(lane)]; at < count; ++at)
        found[at * blockSize + lane] = (*known_)(row, rows_[begin + at]);
    }
  } else if (wide_) {
    for (std::size_t lane = 0; lane < blockSize; ++lane) {
      const double* lengths = &band_[placeOf(lane) - bandFirst_][begin];
      for (std::size_t at = 0; at < count; ++at) found[at * blockSize + lane] = lengths[at];
    }
  } else {
    gapsToBlock(Norm::Euclidean, block_, {grouped_[begin].data(), count * grouped_.columns}, found.data());
  }
  addAll([&, isRooted = block_.empty()](std::size_t at) {
    const Lanes lanes = lanesAt(&found[at * blockSize]);
    return isRooted ? lanes : sqrt(lanes);
  });
}

} // namespace clusterlab::scores
