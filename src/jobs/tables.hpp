#pragma once

#include "jobs/describe.hpp"
#include "jobs/table.hpp"

// Results as tables, to read (toText) or to save (toCsv). For the user's rows with a cluster, see data::labelledCsv.
namespace clusterlab::jobs {

/// Each cluster's size, its centroid in the original units, and how many of each class it holds.
Table clustersTable(const Source& source, const Labels& labels);
/// J, SSE and the scores of each K.
Table elbowTable(const ElbowResult& elbow);
/// What each merge joins, an item by name or an earlier merge by number, with its height and size.
Table mergesTable(const Source& source, const hierarchy::Tree& tree);
Table silhouetteTable(const Source& source, const Labels& labels, const scores::Silhouette& silhouette);
/// The role of each column.
Table columnsTable(const Source& source);

} // namespace clusterlab::jobs
