#include "scores/block_distances.hpp"

namespace clusterlab::scores {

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
  } else {
    gapsToBlock(Norm::Euclidean, block_, {grouped_[begin].data(), count * grouped_.columns}, found.data());
  }
  addAll([&, isRooted = known_ != nullptr](std::size_t at) {
    const Lanes lanes = lanesAt(&found[at * blockSize]);
    return isRooted ? lanes : sqrt(lanes);
  });
}

} // namespace clusterlab::scores
