#include "settings/settings.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"

namespace clusterlab::settings {
namespace {

constexpr double largestExactWhole = 0x1p53 - 1;

constexpr std::array<std::string_view, 4> kindNames{"auto", "points", "distances", "similarities"};
constexpr std::array kinds{data::Kind::Points, data::Kind::Distances, data::Kind::Similarities};
constexpr std::array<std::string_view, 6> separatorNames{"auto", "comma", "semicolon", "tab", "bar", "space"};
constexpr std::array separators{',', ';', '\t', '|', ' '};
constexpr std::array<std::string_view, 3> decimalNames{"auto", "point", "comma"};
constexpr std::array decimalMarks{'.', ','};
constexpr auto metrics = [] {
  std::array<Metric, metricNames.size()> all{};
  for (std::size_t row = 0; row < all.size(); ++row) all[row] = static_cast<Metric>(row);
  return all;
}();
constexpr auto metricChoices = [] {
  std::array<std::string_view, metricNames.size() + 1> all{"auto"};
  std::ranges::copy(metricNames, all.begin() + 1);
  return all;
}();
constexpr std::array<std::string_view, 2> missingNames{"drop", "mean"};
constexpr std::array<std::string_view, 2> dashNames{"missing", "zero"};

/// On the command line it then takes no value.
Field asFlag(Field field) {
  field.type = Field::Type::Flag;
  return field;
}

Field tieBreaks(Points& variable) {
  const auto write = [](Points rows, const Field&) { return points(rows).write(points(rows)); };
  const auto read = [](std::string_view typed, const Field&) {
    const auto isOrdinal = [](double value) {
      return value >= 1 && value <= limits::rows && value == std::floor(value);
    };
    Points rows;
    const bool fits = points(rows).read(points(rows), typed) && (rows.empty() || rows.columns == 3);
    return fits && std::ranges::all_of(rows.values, isOrdinal) ? std::optional(rows) : std::nullopt;
  };
  return bound(variable, {.accepts = "a round, a point and a cluster, each counted from 1, such as 3,4,1"}, write,
               read);
}

std::vector<kmeans::TieBreak> tieBreaksIn(const Points& rows) {
  std::vector<kmeans::TieBreak> all;
  all.reserve(rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row)
    all.emplace_back(rows[row][0], rows[row][1] - 1, rows[row][2] - 1);
  return all;
}

} // namespace

SettingsTable settingsTable(Settings& settings) {
  data::ReadOptions& reading = settings.reading;
  constexpr Rules ofReading{.effect = Effect::Data, .group = "points"};
  return {
      {"k", "K", "The number of clusters", whole(settings.k, 1, limits::clusters)},
      {"restarts", "Restarts", "How many starts to try; the best run is kept", whole(settings.restarts, 1, 10'000)},
      {"seed", "Seed", "The same seed gives the same result everywhere", whole(settings.seed, 0, largestExactWhole)},
      {"init", "Start", "How each run picks its start", choice(settings.init, initNames)},
      {"center", "Centre", "What stands for a cluster: k-means, k-medians or k-medoids",
       choice(settings.center, centerNames)},
      {"kmeans-metric",
       "Distance",
       "How far a point is from a centre; auto is Manhattan for medians, and else Euclidean",
       choiceOrAuto<metrics>(settings.kmeansMetric, metricChoices),
       {.group = "metric"}},
      {"centroids",
       "Starting centroids",
       "Start from these centroids, in the data's own units, or from the points with these names",
       givenCentroids(settings.centroids),
       {.dependsOn = "data columns partition grown-start",
        .overrides = "init",
        .lossNote = "The starting centroids no longer fit, so k-means picks its own. Undo brings them back."}},
      {"partition",
       "Starting partition",
       "Start with each point in this cluster",
       ordinals(settings.partition, limits::clusters),
       {.dependsOn = "data centroids grown-start",
        .overrides = "init",
        .lossNote = "The starting partition no longer fits, so k-means picks its own start. Undo brings it back."}},
      {"grown-start",
       "Grown start",
       "Also start from the best fit for K - 1, which gives the elbow curve's fit",
       flag(settings.grownStart),
       {.dependsOn = "data restarts seed init center kmeans-metric centroids partition max-iterations"}},
      {"tie-breaks",
       "The choice for a tied point",
       "With a given start: round, point and cluster, for each tied point that is to go the other way",
       tieBreaks(settings.tieBreaks),
       {.dependsOn = "data cells columns standardize center kmeans-metric centroids partition",
        .lossNote = "Your choice for a tied point no longer fits the run, so it was dropped. Undo brings it back."}},
      {"max-iterations", "Most rounds", "Stop a run after this many rounds",
       whole(settings.maxIterations, 1, 1'000'000)},
      {"max-k", "Largest K", "The largest K to try; unset goes past 10 while the evidence still rises",
       whole(settings.maxK, 1, limits::clusters)},
      {"linkage", "Linkage", "How far apart two clusters are", choice(settings.linkage, hierarchy::linkageNames)},
      {"metric", "Distance", "How far apart two points are, in a tree", choice(settings.metric, metricNames)},
      {"height",
       "Cut at height",
       "Cut the tree here: merges at or below it apply",
       number(settings.height, 0),
       {.dependsOn = treeInputs, .overrides = "k"}},
      {"ties",
       "The choice among tied pairs",
       "For each merge in turn, which of the equally close pairs to take",
       ordinals(settings.ties, pairCount(hierarchy::workingLimit)),
       {.dependsOn = treeInputs,
        .lossNote = "Your choice among tied pairs no longer fits the tree, so it was dropped. Undo brings it back."}},
      {"half-heights", "Nodes at half the distance", "Draw and export the tree as biologists do for average linkage",
       flag(settings.halfHeights)},
      {"cluster-names",
       "Cluster names",
       "Names for the clusters, in order",
       namesWithGaps(settings.clusterNames),
       {.dependsOn = "data"}},
      {"columns",
       "Cluster on",
       "The features, by name or number; -NAME leaves one out",
       names(settings.columns),
       {.dependsOn = "data"}},
      {"standardize",
       "Standardise",
       "Give every feature mean 0 and standard deviation 1",
       flag(settings.standardize),
       {.dependsOn = "data"}},
      {"missing",
       "Missing values",
       "Leave out a row with a missing value, or fill it with the column's mean",
       choice(settings.missing.action, missingNames),
       {.dependsOn = "data"}},
      {"missing-codes",
       "Codes for missing",
       "Numbers that stand for a missing value, such as 9999,-99",
       numbers(settings.missing.codes),
       {.dependsOn = "data"}},
      {"dash",
       "A dash means",
       "What a dash in a column of numbers means",
       choice(settings.missing.dash, dashNames),
       {.dependsOn = "data"}},
      {"as", "Read as", "What the table holds", choiceOrAuto<kinds>(reading.kind, kindNames), ofReading},
      {"header", "The first row is a header", "Whether the first row names the columns", answer(reading.header),
       ofReading},
      {"separator", "Separator", "What stands between cells",
       choiceOrAuto<separators>(reading.separator, separatorNames), ofReading},
      {"decimal", "Decimal mark", "The decimal mark", choiceOrAuto<decimalMarks>(reading.decimalMark, decimalNames),
       ofReading},
      {"keep-totals", "Keep the totals as a row", "Whether a last row that looks like totals is clustered",
       answer(reading.keepTotals), ofReading},
      {"transpose", "Each column is a point", "Take each column of the file as a point",
       asFlag(answer(reading.transpose)), ofReading},
      {"sheet", "Sheet", "The sheet of a workbook, by name or number", words(reading.sheet), ofReading},
      {"encoding", "Encoding", "The encoding of text that is not UTF-8, such as windows-1252", words(reading.encoding),
       ofReading},
  };
}

kmeans::Variant variantOf(const Settings& settings, const data::Dataset& dataset) {
  if (dataset.isMatrix()) return {kmeans::Center::Medoid};
  return {settings.center, settings.kmeansMetric.value_or(usualMetric(settings.center))};
}

kmeans::Options kmeansOptions(const Settings& settings, const data::Dataset& dataset, const data::FeatureSpace& space) {
  kmeans::Options options{.k = settings.k,
                          .restarts = settings.restarts,
                          .seed = settings.seed,
                          .init = settings.init,
                          .maxIterations = settings.maxIterations,
                          .partition = settings.partition,
                          .variant = variantOf(settings, dataset),
                          .tieBreaks = tieBreaksIn(settings.tieBreaks)};
  placeStart(options, settings.centroids, dataset, space);
  return options;
}

kmeans::ElbowOptions elbowOptions(const Settings& settings, const data::Dataset& dataset) {
  return {.maxK = settings.maxK,
          .restarts = settings.restarts,
          .seed = settings.seed,
          .init = settings.init,
          .maxIterations = settings.maxIterations,
          .variant = variantOf(settings, dataset)};
}

hierarchy::TreeOptions treeOptions(const Settings& settings) {
  return {.linkage = settings.linkage, .metric = settings.metric, .ties = {settings.ties.begin(), settings.ties.end()}};
}

} // namespace clusterlab::settings
