#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/dataset.hpp"
#include "data/features.hpp"
#include "hierarchy/agglomerate.hpp"
#include "kmeans/elbow.hpp"
#include "kmeans/kmeans.hpp"
#include "settings/given_start.hpp"
#include "settings/table.hpp"

namespace clusterlab::settings {

/// In the order of kmeans::Init.
constexpr std::array<std::string_view, 3> initNames{"kmeans++", "random", "partition"};
/// In the order of kmeans::Center.
constexpr std::array<std::string_view, 3> centerNames{"mean", "median", "medoid"};

/// What a tree is made from, as Rules::dependsOn lists it.
constexpr std::string_view treeInputs = "data linkage metric columns standardize missing missing-codes dash";

/// Everything that decides a result, apart from the data.
struct Settings {
  std::size_t k = 3;
  std::size_t restarts = 10;
  std::uint64_t seed = 1;
  kmeans::Init init = kmeans::Init::PlusPlus;
  /// See kmeans::withGrownStart. Picking a K on the elbow curve turns it on.
  bool grownStart = false;
  kmeans::Center center = kmeans::Center::Mean;
  /// Unset is `usualMetric`.
  std::optional<Metric> kmeansMetric;
  GivenCentroids centroids;
  Labels partition;
  /// A row of round, point and cluster for each, all counted from 1.
  Points tieBreaks;
  std::size_t maxIterations = 300;
  /// Unset goes on past 10 while the evidence for a K still rises.
  std::optional<std::size_t> maxK;

  hierarchy::Linkage linkage = hierarchy::Linkage::Single;
  Metric metric = Metric::Euclidean;
  /// When set, the tree is cut here instead of into K clusters.
  std::optional<double> height;
  /// For each merge in turn, which of the closest pairs to take.
  std::vector<std::int32_t> ties;
  /// Nodes stand at half the distance, as biologists draw average linkage.
  bool halfHeights = false;
  /// By cluster. An empty or absent name leaves the number.
  std::vector<std::string> clusterNames;

  std::vector<std::string> columns;
  bool standardize = false;
  /// The settings missing, missing-codes and dash.
  data::MissingValues missing;
  /// The settings as, header, separator, decimal, keep-totals, transpose, sheet and encoding.
  data::ReadOptions reading;

  bool hasGivenStart() const { return !centroids.empty() || !partition.empty(); }
  bool operator==(const Settings&) const = default;
};

SettingsTable settingsTable(Settings& settings);

/// Means and medians make sense under few metrics.
constexpr bool suits(Metric metric, kmeans::Center center) {
  return center == kmeans::Center::Medoid || metric == Metric::Euclidean || metric == Metric::Manhattan;
}

constexpr Metric usualMetric(kmeans::Center center) {
  return center == kmeans::Center::Median ? Metric::Manhattan : Metric::Euclidean;
}

/// A matrix has no coordinates to average, so it always gets medoids.
kmeans::Variant variantOf(const Settings& settings, const data::Dataset& dataset);
/// A given start is looked up by name, or moved into the space that is clustered.
kmeans::Options kmeansOptions(const Settings& settings, const data::Dataset& dataset, const data::FeatureSpace& space);
kmeans::ElbowOptions elbowOptions(const Settings& settings, const data::Dataset& dataset);
hierarchy::TreeOptions treeOptions(const Settings& settings);

} // namespace clusterlab::settings
