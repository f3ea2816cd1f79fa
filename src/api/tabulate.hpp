#pragma once

#include <span>

#include "api/findings.hpp"
#include "api/request.hpp"
#include "api/result_table.hpp"

// Results as tables, to read (toText) or to save (toCsv).
namespace clusterlab::api {

/// A row for each cluster with its number and any name, to add columns to.
ResultTable byCluster(std::string title, const Findings& found);
/// Each cluster's size, its centre in the original units, and how many of each class it holds.
ResultTable clustersTable(const Findings& found);
/// The cost and the scores of each K.
ResultTable elbowTable(const Findings& found);
/// What each merge joins, an item by name or an earlier merge by number, with its height and size.
ResultTable mergesTable(const Findings& found);
/// Each item's silhouette, with a, b and the nearest other cluster.
ResultTable silhouetteTable(const Findings& found);
ResultTable stabilityTable(const Findings& found);
ResultTable crossCountsTable(const Findings& found);
/// The weight of each feature in the first two principal components.
ResultTable loadingsTable(const Findings& found);
/// The role of each column, or the items of a matrix.
ResultTable columnsTable(const Source& source);

/// A table that the command line writes with `--csv`. The app exports some.
struct CsvTable {
  std::string_view name;
  /// The command whose result it shows. Those of `kmeans` show any clusters, so they serve a cut tree too.
  Command command;
  std::string (*write)(const Findings&);
  /// What a request must ask for to have it.
  bool Request::* needs = nullptr;
};

std::span<const CsvTable> csvTables();
/// The name must be one of theirs.
const CsvTable& csvTable(std::string_view name);

} // namespace clusterlab::api
