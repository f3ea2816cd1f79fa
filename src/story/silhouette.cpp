#include "story/silhouette.hpp"

#include <algorithm>

#include "api/findings.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {

Working silhouetteWorking(const api::Source& source, const Items& items, Metric metric, const Labels& labels,
                          const scores::Silhouette& silhouette) {
  if (items.size() > workedPoints || !silhouette.mean) return {};
  const ItemDistances distances(items, metric);
  // "(7 + 9) / 2 = 8"
  const auto arithmetic = [&](std::size_t point, std::int32_t cluster, double mean) {
    constexpr std::size_t longestSum = 5;
    const std::vector<double> terms = api::distancesToCluster(distances, labels, point, cluster);
    if (terms.empty()) return std::string("–");
    if (terms.size() == 1 || terms.size() > longestSum) return rounded(mean);
    return text("({}) / {} = {}", sumOf(terms), terms.size(), rounded(mean));
  };

  Table table{says::silhouettesTitle, {{"Point"}, {"Cluster"}, {"s"}, {"a"}, {"b"}}};
  bool hasLonePoint = false;
  for (std::size_t point = 0; point < labels.size(); ++point) {
    const std::int32_t neighbor = silhouette.neighbors[point];
    const std::string b = arithmetic(point, neighbor, silhouette.other[point]);
    table.rows.push_back({{source.nameOf(point)},
                          clusterCell(text("{}", labels[point] + 1), labels[point]),
                          numberCell(silhouette.values[point]),
                          {arithmetic(point, labels[point], silhouette.own[point])},
                          {say(says::toCluster, {{"mean", b}, {"cluster", neighbor + 1}})}});
    for (TableCell& cell : table.rows.back()) cell.subject.point = point;
    hasLonePoint |= std::ranges::count(labels, labels[point]) == 1;
  }
  Working shown{{std::move(table)}, {says::silhouetteRule, say(says::meanSilhouette, {{"value", *silhouette.mean}})}};
  if (hasLonePoint) shown.notes.emplace_back(says::silhouetteAlone);
  return shown;
}

Working silhouetteWorking(const Results& results) {
  const auto silhouette = results.silhouette();
  if (!silhouette) return {};
  return silhouetteWorking(results.source(), *results.items(), metricOf(results.document()),
                           *results.snapshot(results::lastStep)->labels, *silhouette);
}

} // namespace clusterlab::story
