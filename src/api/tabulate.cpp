#include "api/tabulate.hpp"

#include <cmath>

#include "core/text.hpp"
#include "data/csv_writer.hpp"
#include "data/summary.hpp"
#include "scores/members.hpp"

namespace clusterlab::api {
namespace {

double fromOne(std::size_t index) { return static_cast<double>(index + 1); }

template <auto Tabulate>
std::string csvOf(const Findings& found) {
  return toCsv(Tabulate(found));
}

void addColumns(ResultTable& table, std::vector<Series> all) {
  for (Series& series : all) {
    table.add(std::string(series.title), [values = std::move(series.values)](std::size_t at) { return values[at]; });
  }
}

/// In the table's units. A medoid's come from its own row, which no standardising has rounded.
Points centersOf(const Findings& found) {
  Points centers = found.space->toOriginal(found.fit->centroids);
  for (std::size_t cluster = 0; cluster < found.fit->medoids.size(); ++cluster) {
    const std::size_t row = found.source().rowOf(found.fit->medoids[cluster]);
    for (std::size_t feature = 0; feature < centers.columns; ++feature)
      centers[cluster][feature] = found.space->valuesOf(*found.dataset, feature)[row];
  }
  return centers;
}

ResultTable plainSilhouetteTable(const Findings& found) {
  ResultTable table = silhouetteTable(found);
  table.columns.resize(3);
  return table;
}

/// A row for each cluster and one for all: the size, the sentence, and the mean and spread of every trait.
ResultTable profilesTable(const Findings& found) {
  const std::vector<data::ClusterProfile>& clusters = found.profiles->clusters;
  const std::size_t all = clusters.size();
  const double rows = found.labels->size();
  ResultTable table{.title = "Profiles", .rows = all + 1};
  table.add("cluster", [&found, all](std::size_t at) { return at == all ? "all" : found.clusterName(at); });
  table.add("size", [&clusters, all, rows](std::size_t at) { return at == all ? rows : clusters[at].size; });
  table.add("share", [&clusters, all](std::size_t at) { return at == all ? 1 : clusters[at].share; });
  table.add("sentence", [&clusters, all](std::size_t at) { return at == all ? "" : clusters[at].sentence; });
  for (const data::Trait& trait : found.profiles->traits) {
    const auto addPart = [&](std::string_view title, double data::Spread::* part) {
      table.add(text("{} ({})", trait.name, title),
                [&trait, all, part](std::size_t at) { return (at == all ? trait.whole : trait.clusters[at]).*part; });
    };
    addPart(trait.isCategory ? "share" : "mean", &data::Spread::mean);
    if (!trait.isCategory) addPart("SD", &data::Spread::deviation);
  }
  return table;
}

std::string labelledRows(const Findings& found) {
  return data::labelledCsv(*found.dataset, found.space->rows, *found.labels, found.settings.clusterNames);
}

std::string assignedRows(const Findings& found) {
  const auto& [rows, clusters, notes, points] = *found.assigned;
  return data::labelledCsv(*found.newRows, rows, clusters.labels, found.settings.clusterNames, clusters.farRows);
}

} // namespace

ResultTable byCluster(std::string title, const Findings& found) {
  ResultTable table{.title = std::move(title), .rows = scores::clusterCountOf(*found.labels)};
  table.add("cluster", fromOne);
  if (found.hasClusterNames()) table.add("name", [&found](std::size_t cluster) { return found.clusterName(cluster); });
  return table;
}

ResultTable clustersTable(const Findings& found) {
  data::Summary means = data::summarize(*found.dataset, *found.space, *found.labels);
  const kmeans::Center center = found.fit ? found.fit->variant.center : kmeans::Center::Mean;
  if (center != kmeans::Center::Mean) means.centroids = centersOf(found);
  const Shared<data::Summary> summary = kept(std::move(means));
  ResultTable table = byCluster(center == kmeans::Center::Median ? "Clusters, with their medians" : "Clusters", found);
  table.add("size", [summary](std::size_t cluster) { return 1.0 * summary->sizes[cluster]; });
  if (center == kmeans::Center::Medoid)
    table.add("medoid", [&found](std::size_t cluster) { return found.source().nameOf(found.fit->medoids[cluster]); });
  for (std::size_t at = 0; at < found.space->names.size(); ++at)
    table.add(found.space->names[at], [summary, at](std::size_t cluster) { return summary->centroids[cluster][at]; });
  for (std::size_t at = 0; at < summary->classes.size(); ++at)
    table.add(summary->classes[at], [summary, at](std::size_t cluster) { return 1.0 * summary->counts[cluster][at]; });
  return table;
}

ResultTable stabilityTable(const Findings& found) {
  const scores::Stability& stability = *found.stability;
  ResultTable table = byCluster(text("Stability over {}", counted(stability.resamples, "resample")), found);
  table.add("mean Jaccard", [&stability](std::size_t cluster) { return stability.jaccards[cluster]; });
  table.add("rating", [&stability](std::size_t cluster) {
    return std::string(scores::ratingOf(stability.jaccards[cluster]).word);
  });
  return table;
}

ResultTable crossCountsTable(const Findings& found) {
  const CrossTable& cross = *found.crossTable;
  ResultTable table = byCluster("Clusters against the other labels", found);
  for (std::size_t at = 0; at < cross.names.size(); ++at)
    table.add(cross.names[at], [&cross, at](std::size_t cluster) { return 1.0 * cross.counts[cluster][at]; });
  return table;
}

ResultTable loadingsTable(const Findings& found) {
  const Points& axes = found.components->axes;
  ResultTable table{.title = "Loadings", .rows = axes.columns};
  table.add("feature", [&found](std::size_t feature) { return found.space->names[feature]; });
  for (std::size_t axis = 0; axis < axes.size(); ++axis)
    table.add(text("PC{}", axis + 1), [&axes, axis](std::size_t feature) { return axes[axis][feature]; });
  return table;
}

ResultTable elbowTable(const Findings& found) {
  const ElbowResult& elbow = *found.elbow;
  ResultTable table{.title = "The clusters for each K", .rows = elbow.curve.levels.size()};
  table.add("K", fromOne);
  addColumns(table, costsOf(elbow.curve));
  table.add(elbow.sampled ? "silhouette (sampled)" : "silhouette",
            [&elbow](std::size_t at) { return elbow.silhouettes[at].value_or(NAN); });
  if (!elbow.agreements.empty()) addColumns(table, {{"", "adjusted Rand index", elbow.agreements}});
  return table;
}

ResultTable mergesTable(const Findings& found) {
  const hierarchy::Tree& tree = found.tree->tree;
  const auto nameOf = [source = found.source(), &tree](hierarchy::Node node) {
    return tree.isLeaf(node) ? source.nameOf(node) : text("merge {}", node - tree.items() + 1);
  };
  ResultTable table{.title = "Merges", .rows = tree.merges.size()};
  table.add("merge", fromOne);
  table.add("first", [&tree, nameOf](std::size_t at) { return nameOf(tree.merges[at].a); });
  table.add("second", [&tree, nameOf](std::size_t at) { return nameOf(tree.merges[at].b); });
  table.add("height", [&tree](std::size_t at) { return tree.merges[at].height; });
  table.add("size", [&tree](std::size_t at) { return 1.0 * tree.merges[at].size; });
  addColumns(table, levelsOf(found));
  return table;
}

ResultTable silhouetteTable(const Findings& found) {
  const scores::Silhouette& silhouette = *found.silhouette;
  const auto clusterIn = [&found](const Labels& labels) {
    return [&found, &labels](std::size_t item) -> ResultTable::Cell {
      if (found.hasClusterNames()) return found.clusterName(labels[item]);
      return labels[item] + 1.0;
    };
  };
  ResultTable table{.title = "Silhouettes", .rows = found.labels->size()};
  table.add("point", [&found](std::size_t item) { return found.source().nameOf(item); });
  table.add("cluster", clusterIn(*found.labels));
  addColumns(table, {{"", "silhouette", silhouette.values}});
  if (!silhouette.mean) return table;
  addColumns(table, {{"", "a", silhouette.own}, {"", "b", silhouette.other}});
  table.add("nearest", clusterIn(silhouette.neighbors));
  return table;
}

ResultTable columnsTable(const Source& source) {
  const data::Dataset& dataset = source.dataset;
  ResultTable table{.title = dataset.isMatrix() ? "Items" : "Columns",
                    .rows = dataset.items.size() + dataset.columns.size()};
  table.add(dataset.isMatrix() ? "item" : "column", fromOne);
  table.add("name",
            [&dataset](std::size_t at) { return dataset.isMatrix() ? dataset.items[at] : dataset.columns[at].name; });
  if (!dataset.isMatrix())
    table.add("role", [roles = source.roles()](std::size_t at) { return std::string(data::nameOf(roles[at])); });
  return table;
}

std::span<const CsvTable> csvTables() {
  using enum Command;
  static constexpr std::array tables = std::to_array<CsvTable>({
      {"rows", KMeans, labelledRows},
      {"clusters", KMeans, csvOf<clustersTable>},
      {"profiles", KMeans, csvOf<profilesTable>, &Request::profiles},
      {"stability", KMeans, csvOf<stabilityTable>, &Request::stability},
      {"assigned", KMeans, assignedRows},
      {"cross-table", KMeans, csvOf<crossCountsTable>},
      {"palette", KMeans, [](const Findings& found) { return data::paletteCsv(paletteOf(found)); }},
      {"elbow", Elbow, csvOf<elbowTable>},
      {"merges", Tree, csvOf<mergesTable>},
      {"silhouettes", Silhouette, csvOf<plainSilhouetteTable>},
      {"silhouette-working", Silhouette, csvOf<silhouetteTable>},
      {"data", Inspect, [](const Findings& found) { return data::toCsv(*found.dataset); }},
      {"loadings", Inspect, csvOf<loadingsTable>, &Request::loadings},
  });
  return tables;
}

const CsvTable& csvTable(std::string_view name) { return *std::ranges::find(csvTables(), name, &CsvTable::name); }

} // namespace clusterlab::api
