#include "api/request.hpp"

#include <ranges>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace clusterlab::api {
namespace {

settings::Field optionalLinkage(std::optional<hierarchy::Linkage>& variable) {
  const auto write = [](std::optional<hierarchy::Linkage> value, const settings::Field&) {
    return value ? nameOf(*value) : "";
  };
  const auto read = [](std::string_view typed, const settings::Field& field) {
    return parseChoice(typed, field).transform([](std::size_t index) {
      return std::optional(static_cast<hierarchy::Linkage>(index));
    });
  };
  return settings::bound(variable,
                         {.type = settings::Field::Type::Choice, .accepts = "{2}", .choices = hierarchy::linkageNames},
                         write, read);
}

} // namespace

data::ReadOptions readingOfSecondFile(const Request& request) {
  data::ReadOptions reading = request.settings.reading;
  reading.kind = data::Kind::Points;
  reading.sheet.reset();
  return reading;
}

settings::SettingsTable settingsTable(Request& request) {
  using settings::flag;
  settings::SettingsTable all = settingsTable(request.settings);
  settingNamed(all, "k").field = settings::whole(request.k, 1, limits::clusters);
  if (request.command != Command::Tree) {
    settingNamed(all, "metric") = {"metric", "",
                                   "How far apart two points are; auto is Euclidean, or Manhattan for medians",
                                   settingNamed(all, "kmeans-metric").field};
    settingNamed(all, "linkage") = {"linkage", "", "Cut a tree with this linkage, instead of running k-means",
                                    optionalLinkage(request.linkage)};
  }
  all.insert(all.end(),
             {{"labels", "", "The cluster of each point", settings::ordinals(request.labels, limits::rows)},
              {"steps", "", "Show the working, step by step", flag(request.steps)},
              {"squared", "", "Show squared distances in the working", flag(request.squared)},
              {"cophenetic", "", "Measure how well the tree keeps the distances", flag(request.cophenetic)},
              {"newick", "", "Write the tree as Newick", flag(request.newick)},
              {"profiles", "", "Add each cluster's profile to the JSON", flag(request.profiles)},
              {"stability", "", "Measure how well each cluster survives resampling", flag(request.stability)},
              {"report", "", "Write a report to print or hand over, as one HTML file", flag(request.report)},
              {"loadings", "", "Say what the first two principal components are made of", flag(request.loadings)}});

  settings::SettingsTable taken;
  const std::string names =
      text("{} columns standardize missing missing-codes dash", commands[std::to_underlying(request.command)].settings);
  for (const auto name : std::views::split(names, ' ')) {
    if (!name.empty()) taken.push_back(settingNamed(all, std::string_view(name)));
  }
  for (const settings::Setting& setting : all) {
    if (setting.rules.effect == settings::Effect::Data) taken.push_back(setting);
  }
  return taken;
}

void check(const Request& request) {
  const settings::Settings& settings = request.settings;
  if (request.command == Command::KMeans && !request.k && !settings.hasGivenStart()) {
    fail(
        "Give k, the number of clusters, or else starting centroids or a partition. The elbow curve helps to choose "
        "k.");
  }
  if (!settings.centroids.empty() && !settings.partition.empty()) fail("Give centroids or a partition, not both.");
  if (settings.grownStart && settings.hasGivenStart()) fail("Give a start or have one grown, not both.");
  if (request.k && settings.height) fail("Give k or a height to cut the tree at, not both.");
  if (request.command == Command::Silhouette && (request.k || request.linkage) && !request.labels.empty())
    fail("Give the labels to score or a k to find them with, not both.");
  if (request.command == Command::Silhouette && request.linkage && !request.k) fail("Give a k to cut the tree into.");
  if (request.linkage && settings.center != kmeans::Center::Mean) fail("Give a linkage or a center, not both.");
  if (!settings.tieBreaks.empty() && !settings.hasGivenStart())
    fail("Tie-breaks need starting centroids or a partition.");
  if (settings.halfHeights && !traitsOf(settings.linkage).datesNodes)
    fail("Half heights go with average or weighted linkage, not {}.", titleOf(settings.linkage));
  if (const Metric metric = settings.kmeansMetric.value_or(settings.metric);
      settings.standardize && countsColumns(metric))
    fail("{} distance compares the values as they are, so it cannot go with standardize.", titleOf(metric));
  const bool isAboutClusters = request.explainsClusters() || !request.labels.empty() || !settings.clusterNames.empty();
  if (request.command == Command::Tree && isAboutClusters && !request.findsClusters())
    fail("That needs a cut of the tree into clusters. Give k or a height.");
}

} // namespace clusterlab::api
