#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "api/analyses.hpp"
#include "api/source.hpp"
#include "api/value.hpp"
#include "core/distances.hpp"
#include "data/palette.hpp"
#include "data/profiles.hpp"
#include "data/projection.hpp"
#include "hierarchy/cut.hpp"
#include "hierarchy/height_scale.hpp"
#include "hierarchy/textbook.hpp"
#include "kmeans/trace.hpp"
#include "scores/assign.hpp"
#include "scores/silhouette.hpp"
#include "scores/stability.hpp"
#include "settings/settings.hpp"

namespace clusterlab::api {

template <class T>
using Shared = std::shared_ptr<const T>;

template <class T>
Shared<T> kept(T value) {
  return std::make_shared<T>(std::move(value));
}

/// The clusters that the rows of another table fall in.
struct AssignedTable {
  /// The row of each of `clusters.labels`. Other rows lack a value.
  std::vector<std::uint32_t> rows;
  scores::AssignedRows clusters;
  std::vector<std::string> notes;
  /// In the space that was clustered.
  Points points;
};

/// The clusters against other labels of the same items.
struct CrossTable {
  /// Of the other labels.
  std::vector<std::string> names;
  /// As counts[cluster][label].
  std::vector<std::vector<std::size_t>> counts;
  /// The adjusted Rand index.
  double agreement = 0;
};

/// The name that was given to a cluster, or else `prefix` and its number from 1.
std::string clusterName(std::span<const std::string> names, std::size_t cluster, std::string_view prefix = {});

/// The similarity of an item to itself, if the data is similarities. It reads the whole matrix.
std::optional<double> similarityDiagonal(const data::Dataset& dataset);

/// All that an output is written from, whether a command or the app found it. A part that is null is not written.
struct Findings {
  /// Blank for bare points.
  Shared<data::Dataset> dataset;
  Shared<data::FeatureSpace> space;
  settings::Settings settings;
  /// The cluster of each item.
  Shared<Labels> labels;

  Shared<kmeans::Fit> fit;
  Shared<kmeans::Result> restarts;
  Shared<kmeans::Trace> trace;
  Shared<ElbowResult> elbow;
  Shared<TreeResult> tree;
  Shared<hierarchy::Cut> cut;
  Shared<hierarchy::TextbookRun> merging;
  /// The merges whose branches change sides.
  std::vector<std::uint32_t> flipped;
  Shared<scores::Silhouette> silhouette;
  /// Between all items, for the working of their silhouettes.
  Shared<DistanceMatrix> distances;

  Shared<data::Profiles> profiles;
  Shared<scores::Stability> stability;
  Shared<data::Dataset> newRows;
  Shared<AssignedTable> assigned;
  Shared<CrossTable> crossTable;
  Shared<data::Projection> components;
  /// Notes on how the request was taken.
  std::vector<std::string> remarks;

  Source source() const { return {*dataset, *space}; }
  hierarchy::HeightScale heightScale() const {
    return heightScaleFor(settings.linkage, settings.halfHeights, similarityDiagonal(*dataset));
  }
  bool hasClusterNames() const;
  /// Its name, or else its number from 1.
  std::string clusterName(std::size_t cluster) const { return api::clusterName(settings.clusterNames, cluster); }
  /// What a reader should know about the data and the result.
  std::vector<std::string> notes() const;
  bool operator==(const Findings&) const = default;
};

/// One number for each merge or each K, with what programs and people call it.
struct Series {
  std::string_view key, title;
  std::vector<double> values;
};

/// What stands beside the heights of the tree: similarities, halves, or Ward's error sum of squares.
std::vector<Series> levelsOf(const Findings& found);
/// What the curve measures. Only squared distances to means are called J and SSE.
std::vector<Series> costsOf(const kmeans::Elbow& curve);

/// The colour of each cluster of a picture.
std::vector<data::PaletteEntry> paletteOf(const Findings& found);
/// The picture at full size in those colours, as a PNG file.
std::string reducedPicture(const Findings& found, const Context& context);

/// The terms of a silhouette's a or b: from an item to each other member of a cluster, in the order of the items.
std::vector<double> distancesToCluster(const ItemDistances& distances, const Labels& labels, std::size_t item,
                                       std::int32_t cluster);

/// The result as programs get it, counted from 0. Without one, how the data was read.
Object describe(const Findings& found);

/// Without a line end.
std::string newick(const Findings& found);

} // namespace clusterlab::api
