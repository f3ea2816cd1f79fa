#include "hierarchy/fast/centres.hpp"

namespace clusterlab::hierarchy {

Centres::Centres(const MetricSpace& space, std::vector<double> sizes, Linkage linkage)
    : norm_(space.norm),
      halves_(traitsOf(linkage).halves),
      positions_(space.points),
      residues_{positions_.columns, std::vector<double>(positions_.values.size())},
      sizes_(std::move(sizes)),
      index_(positions_, norm_) {
  for (std::uint32_t cluster = 0; cluster < sizes_.size(); ++cluster)
    if (sizes_[cluster] > 1) index_.weigh(cluster, 1 / sizes_[cluster]);
}

double Centres::padding(std::uint32_t cluster) const {
  double size = 0;
  for (const double coordinate : positions_[cluster]) size += gapTerm(norm_, coordinate);
  return reachPadding(norm_, 0x1p-52) * size;
}

void Centres::merge(std::uint32_t kept, std::uint32_t absorbed) {
  const double part = share(kept, absorbed);
  for (std::size_t column = 0; column < positions_.columns; ++column) {
    const double from = positions_[kept][column];
    const double step = residues_[kept][column] + part * difference(absorbed, kept, column);
    positions_[kept][column] = from + step;
    residues_[kept][column] = step - (positions_[kept][column] - from);
  }
  sizes_[kept] += sizes_[absorbed];
  index_.moved(kept);
  index_.weigh(kept, 1 / sizes_[kept]);
  index_.remove(absorbed);
}

} // namespace clusterlab::hierarchy
