#include "hierarchy/agglomerate.hpp"

#include "hierarchy/checks.hpp"
#include "hierarchy/matrix_linkage.hpp"
#include "hierarchy/textbook.hpp"

namespace clusterlab::hierarchy {

Tree agglomerate(const Points& points, const Options& options, const Context& context) {
  check(points, options);
  return agglomerate(pairwiseDistances(points, options.metric, context.stage(0, 0.5)), options, context.stage(0.5, 1));
}

Tree agglomerate(DistanceMatrix distances, const Options& options, const Context& context) {
  if (distances.size <= workingLimit) {
    Textbook method(std::move(distances), options);
    while (!method.finished()) method.advance();
    return method.tree();
  }
  const double unit = unitFor(check(distances));
  const bool squares = usesCentres(options.linkage);
  for (double& distance : distances.condensed) {
    distance /= unit;
    if (squares) distance *= distance;
  }
  std::vector<double> sizes(distances.size, 1);
  Joins joins = matrixLinkage(std::move(distances), std::move(sizes), options.linkage, context);
  if (squares)
    for (Join& join : joins) join.height = std::sqrt(join.height);
  return treeOf(joins, options.linkage, unit);
}

double expectedSeconds(std::size_t items, std::size_t columns, const Options& /*options*/) {
  return pairCount(items) * (8 + columns / 4.0) * 1e-9;
}

} // namespace clusterlab::hierarchy
