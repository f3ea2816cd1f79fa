#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "settings/settings.hpp"

namespace clusterlab::api {

enum class Command : std::uint8_t { KMeans, Elbow, Tree, Silhouette, Inspect };

struct CommandTraits {
  std::string_view name, purpose;
  /// Its own settings, with spaces between them. Every command also takes those that read and prepare the data.
  std::string_view settings;
};

/// In the order of the enum.
constexpr std::array<CommandTraits, 5> commands{{
    {"kmeans", "Find K clusters by k-means, k-medians or k-medoids",
     "k restarts seed init grown-start center metric centroids partition tie-breaks max-iterations steps squared "
     "cluster-names profiles stability report"},
    {"elbow", "Find the least cost for each K, or that of a tree's cuts, and suggest a K",
     "max-k restarts seed init center metric max-iterations linkage"},
    {"tree", "Merge the closest clusters until one is left",
     "linkage metric k height ties half-heights cophenetic newick steps cluster-names profiles stability seed report"},
    {"silhouette", "Score clusters: the given labels, those that -k finds, or the class column",
     "labels k restarts seed init grown-start center metric max-iterations linkage steps cluster-names"},
    {"inspect", "Say how a file is read", "loadings"},
}};

/// What the command line or the JavaScript library is asked to do.
struct Request {
  Command command = Command::Inspect;
  settings::Settings settings;
  /// Takes the place of `settings.k`, since here K has no default.
  std::optional<std::size_t> k;
  /// For `elbow` and `silhouette`, which cut a tree only if this is given.
  std::optional<hierarchy::Linkage> linkage;
  /// The clusters that a silhouette scores, or the labels that another command's clusters are compared with.
  Labels labels;
  std::vector<std::string> labelNames;
  /// To assign to the clusters.
  std::shared_ptr<const data::Dataset> newRows;
  /// They came as a bare array, so their columns are matched by place.
  bool newRowsAreUnnamed = false;
  /// The names of the rows and of the columns, for an array, which has none of its own.
  std::vector<std::string> names;
  std::vector<std::string> features;
  bool steps = false;
  bool cophenetic = false;
  bool newick = false;
  bool squared = false;
  bool profiles = false;
  bool stability = false;
  bool report = false;
  bool loadings = false;

  bool usesTree() const { return command == Command::Tree || linkage; }
  /// Whether its result is a set of clusters.
  bool findsClusters() const {
    return command == Command::KMeans || (command == Command::Tree && (k || settings.height));
  }
  /// Whether it asks for something that reads the table again once the clusters are found.
  bool explainsClusters() const { return profiles || stability || report || newRows; }
};

/// How to read a second file that goes with the request's own: in the same way, but always as a table.
data::ReadOptions readingOfSecondFile(const Request& request);

/// The settings that the request's command takes.
settings::SettingsTable settingsTable(Request& request);

/// Fails if settings contradict each other, or one is missing.
void check(const Request& request);

} // namespace clusterlab::api
