#include "api/explain.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "data/cross_table.hpp"
#include "data/new_rows.hpp"
#include "scores/agreement.hpp"
#include "scores/members.hpp"

namespace clusterlab::api {
namespace {

/// A bare array has the table's features in order, or else just the clustered ones.
data::Dataset namedLikeData(data::Dataset rows, const Source& source) {
  std::vector<std::size_t> places = source.dataset.features();
  if (places.size() != rows.columns.size()) places = source.space.columns;
  if (places.size() != rows.columns.size())
    fail("The rows to assign have {}, but the data has {}.", counted(rows.columns.size(), "column"),
         counted(places.size(), "feature"));
  for (std::size_t at = 0; at < places.size(); ++at) rows.columns[at].name = source.dataset.columns[places[at]].name;
  return rows;
}

AssignedTable assigned(Answer& answer, const Context& context) {
  if (answer.dataset->isMatrix())
    fail("A matrix has no columns to match, so new rows cannot be assigned to its clusters.");
  Shared<data::Dataset>& table = answer.newRows = answer.request.newRows;
  if (answer.request.newRowsAreUnnamed) table = kept(namedLikeData(*table, answer.source()));
  data::NewRows placed = data::placeRows(*answer.dataset, *answer.space, *table);
  return {std::move(placed.rows),
          scores::assignRows(placed.points, answer.space->points, *answer.labels,
                             answer.fit ? answer.fit->centroids : Points(),
                             answer.fit ? answer.fit->variant.metric : answer.settings.metric, context),
          std::move(placed.notes), std::move(placed.points)};
}

/// The other labels are of the clustered items, or of all the table's rows. An item that has −1 is left out.
CrossTable crossTable(const Answer& answer) {
  const Source source = answer.source();
  const Labels& other = answer.request.labels;
  const bool ofItems = other.size() == source.size();
  if (!ofItems && other.size() != source.dataset.rows()) {
    fail("There are {} to compare with, but {}.", counted(other.size(), "label"),
         counted(std::max(source.dataset.rows(), source.size()), "row"));
  }
  Labels ours, theirs;
  for (std::size_t item = 0; item < source.size(); ++item) {
    const std::int32_t label = other[ofItems ? item : source.rowOf(item)];
    if (label < 0) continue;
    ours.push_back((*answer.labels)[item]);
    theirs.push_back(label);
  }
  if (theirs.empty() || std::cmp_greater_equal(std::ranges::max(theirs), limits::clusters))
    fail("The labels to compare with must be from 1 to {} groups.", grouped(limits::clusters));
  CrossTable cross{answer.request.labelNames, data::crossCounts(ours, theirs), scores::adjustedRandIndex(ours, theirs)};
  const std::size_t columns = cross.counts.front().size();
  cross.counts.resize(scores::clusterCountOf(*answer.labels), std::vector<std::size_t>(columns));
  while (cross.names.size() < columns) cross.names.push_back(std::to_string(cross.names.size() + 1));
  cross.names.resize(columns);
  return cross;
}

} // namespace

void explainClusters(Answer& answer, const Context& context) {
  const Request& request = answer.request;
  const settings::Settings& settings = answer.settings;
  const std::size_t clusters = scores::clusterCountOf(*answer.labels);
  if (request.newRows) answer.assigned = kept(assigned(answer, context));
  if (!request.labels.empty()) answer.crossTable = kept(crossTable(answer));
  if (request.profiles) {
    answer.profiles =
        kept(data::profileClusters(*answer.dataset, *answer.space, *answer.labels, {.mostTraits = SIZE_MAX}, context));
  }
  if (!request.stability) return;
  const scores::ClusterRecipe recipe = answer.cut
                                           ? scores::ClusterRecipe(scores::TreeRecipe{treeOptions(settings), clusters})
                                           : kmeansOptions(settings, *answer.dataset, *answer.space);
  answer.stability =
      kept(scores::stability(answer.source().items(), recipe, *answer.labels, {.seed = settings.seed}, context));
}

void addComponents(Answer& answer) {
  if (!answer.request.loadings) return;
  const Points& points = answer.space->points;
  if (points.size() < 2 || points.columns < 2)
    fail("Principal components need a table with at least two rows and two features.");
  answer.components = kept(data::principalComponents(points));
}

} // namespace clusterlab::api
