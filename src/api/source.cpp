#include "api/source.hpp"

#include <memory>

namespace clusterlab::api {

std::vector<std::string> Source::names() const {
  std::vector<std::string> all(size());
  for (std::size_t item = 0; item < all.size(); ++item) all[item] = nameOf(item);
  return all;
}

Items Source::items() const {
  if (!dataset.isMatrix()) return {.points = lent(space.points)};
  if (dataset.kind == data::Kind::Distances) return {.distances = lent(dataset.matrix)};
  return {.distances = std::make_shared<DistanceMatrix>(data::distancesOf(dataset))};
}

std::vector<data::Role> Source::roles() const { return data::rolesWith(dataset, space.columns); }

} // namespace clusterlab::api
