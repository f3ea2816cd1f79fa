#include <algorithm>

#include "story/kmeans/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

TableCell membersCell(const KMeansStep& step, std::size_t cluster) {
  const std::size_t size = step.sizeOf(cluster);
  if (!step.isSmall()) return numberCell(size, {.cluster = cluster});
  std::vector<std::string> names;
  for (const std::size_t point : step.membersOf(cluster)) names.push_back(step.source.nameOf(point));
  const std::string members = size > mostTerms ? say(says::points, {{"n", size}}) : joined(names, ", ");
  return {.text = size == 0 ? "none" : members, .subject = {.cluster = cluster}};
}

/// "μ₁", or a medoid by its own name.
TableCell centerCell(const KMeansStep& step, std::size_t cluster) {
  if (step.now.medoids.empty()) return clusterCell(step.center(cluster), cluster);
  return clusterCell(itemName(step.source, step.now.medoids[cluster]), cluster);
}

/// `cellOf` takes a cluster and a feature.
Table byCluster(const KMeansStep& step, std::string title, const auto& cellOf) {
  const std::size_t features = std::min(step.points().columns, shownFeatures);
  const bool ofMedoids = !step.now.medoids.empty();
  Table table{std::move(title), {{ofMedoids ? "Medoid" : "Centroid"}}};
  if (step.now.cost) table.header.push_back({"Points"});
  for (std::size_t feature = 0; feature < features; ++feature)
    table.header.push_back({step.source.space.names[feature]});
  for (std::size_t cluster = 0; cluster < std::min(step.clusters(), shownRows); ++cluster) {
    std::vector<TableCell>& row = table.rows.emplace_back(1, centerCell(step, cluster));
    if (step.now.cost) row.push_back(membersCell(step, cluster));
    for (std::size_t feature = 0; feature < features; ++feature) row.push_back(cellOf(cluster, feature));
  }
  return table;
}

Table meansTable(const KMeansStep& step) {
  return byCluster(step, step.variant().center == kmeans::Center::Mean ? says::meansTitle : says::mediansTitle,
                   [&](std::size_t cluster, std::size_t feature) {
                     return TableCell{.text = centerArithmetic(step, cluster, feature),
                                      .subject = {.cluster = cluster}};
                   });
}

} // namespace

Table centroidsTable(const KMeansStep& step) {
  return byCluster(step,
                   !step.now.medoids.empty() ? "Medoids"
                   : step.index > 0          ? "Centroids"
                                             : "Starting centroids",
                   [&](std::size_t cluster, std::size_t feature) {
                     const bool relocated = step.now.kind == kmeans::StepKind::Relocate && cluster == step.now.cluster;
                     return numberCell(step.now.centroids[cluster][feature], {.cluster = cluster},
                                       relocated ? Mark::Changed : Mark::None);
                   });
}

std::string centerArithmetic(const KMeansStep& step, std::size_t cluster, std::size_t feature) {
  const std::size_t size = step.sizeOf(cluster);
  const double mean = step.now.centroids[cluster][feature];
  if (size == 0) return say(says::staysAt, {{"value", mean}});
  std::vector<double> values;
  for (const std::size_t point : step.isSmall() ? step.membersOf(cluster) : std::vector<std::size_t>()) {
    values.push_back(step.points()[point][feature]);
  }
  const bool showsTerms = step.isSmall() && size > 1 && size <= mostTerms;
  if (step.variant().center == kmeans::Center::Median) {
    std::ranges::sort(values);
    std::vector<std::string> terms(values.size());
    std::ranges::transform(values, terms.begin(), [](double value) { return rounded(value); });
    return showsTerms ? text("median({}) = {}", joined(terms, ", "), rounded(mean)) : rounded(mean);
  }
  // Worked back from the mean, a sum of zero would show its rounding error, so a small one is added up.
  const double sum = step.isSmall() ? std::ranges::fold_left(values, 0.0, std::plus()) : mean * size;
  return text("{} / {} = {}", showsTerms ? text("({})", sumOf(values)) : rounded(sum, 6), size, rounded(mean));
}

Table distancesTable(const KMeansStep& step) {
  const bool hasPlaces = !step.points().empty();
  const std::string_view title = step.showsSquares()                          ? says::squaredDistancesTitle
                                 : step.variant().metric == Metric::Euclidean ? says::distancesTitle
                                                                              : says::metricDistancesTitle;
  Table table{say(title, {{"metric", traitsOf(step.variant().metric).title},
                          {"center", step.now.medoids.empty() ? "centroid" : "medoid"}}),
              {{hasPlaces ? "Point" : "Item"}}};
  if (hasPlaces) table.header.push_back({"At"});
  for (std::size_t cluster = 0; cluster < step.clusters(); ++cluster) table.header.push_back(centerCell(step, cluster));
  table.header.push_back({"Cluster"});

  for (std::size_t point = 0; point < step.source.size(); ++point) {
    const Assignment assigned = step.assignmentOf(point);
    std::vector<TableCell> row{{.text = step.source.nameOf(point), .subject = {.point = point}}};
    if (hasPlaces) row.push_back({.text = coordinates(step.points()[point]), .subject = {.point = point}});
    for (std::size_t cluster = 0; cluster < step.clusters(); ++cluster) {
      const double distance = assigned.distances[cluster];
      row.push_back(
          numberCell(step.showsSquares() ? distance * distance : distance, {point, cluster}, assigned.markOf(cluster)));
    }
    TableCell& joins = row.emplace_back(clusterCell(text("{}", assigned.cluster + 1), assigned.cluster));
    joins.subject.point = point;
    if (assigned.before && assigned.before != assigned.cluster) {
      joins.text = say(says::wasIn, {{"cluster", joins.text}, {"before", *assigned.before + 1}});
      joins.mark = Mark::Changed;
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

void addClosingNotes(Working& shown, const KMeansStep& step) {
  const kmeans::Step& now = step.now;
  if (now.cost && step.variant().squares()) {
    shown.notes.push_back(
        say(says::distortion, {{"SSE", *now.cost}, {"m", text("{}", step.source.size())}, {"J", *now.distortion}}));
  } else if (now.cost) {
    std::vector<double> terms;
    for (std::size_t point = 0; point < step.source.size() && step.source.size() <= workedItems; ++point) {
      const Assignment assigned = step.assignmentOf(point);
      terms.push_back(assigned.distances[assigned.cluster]);
    }
    shown.notes.push_back(say(terms.empty() ? says::totalDistance : says::totalDistanceSum,
                              {{"sum", sumOf(terms)}, {"value", *now.cost}}));
  }
  if (step.source.space.standardized()) shown.notes.emplace_back(says::standardUnits);
  if (step.points().columns > shownFeatures || step.clusters() > shownRows)
    shown.notes.emplace_back(says::centroidsCutShort);
}

Working work(const KMeansStep& step) {
  using enum kmeans::StepKind;
  const kmeans::Step& now = step.now;
  Working shown;
  if (now.kind == Assign && step.isSmall()) {
    shown.tables.push_back(distancesTable(step));
    addTiedPoints(shown, step);
  }
  shown.tables.push_back(now.kind == Move || (now.kind == Start && now.cost) ? meansTable(step) : centroidsTable(step));
  addClosingNotes(shown, step);
  const bool isBest = step.variant() == kmeans::Variant{kmeans::Center::Median, Metric::Manhattan};
  const std::initializer_list<Blank> parts{{"center", step.centerWord()}, {"metric", titleOf(step.variant().metric)}};
  const bool isOfSquares = step.variant().squares();
  if (now.kind == Assign && !step.isLast())
    shown.notes.push_back(say(isOfSquares ? says::whyAssign : says::whyAssignTotal, parts));
  if (now.kind == Move)
    shown.notes.push_back(say(isOfSquares ? says::whyMove : isBest ? says::whyMedian : says::mayRise, parts));
  return shown;
}

} // namespace clusterlab::story
