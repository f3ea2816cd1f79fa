#include "api/answer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/explain.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/value_range.hpp"
#include "data/matrix.hpp"
#include "data/summary.hpp"
#include "hierarchy/euclidean.hpp"
#include "scores/members.hpp"

namespace clusterlab::api {
namespace {

constexpr std::size_t mostWorkedSilhouettes = 40;

/// The labels that came with the request, or else the class column's. Empty if there are neither.
Labels knownLabels(const Answer& answer) {
  if (const Labels& given = answer.request.labels; !given.empty()) {
    const std::size_t size = answer.source().size();
    if (given.size() == size) return given;
    fail("There must be one label for each point, but there are {} for {}.", counted(given.size(), "label"),
         counted(size, "point"));
  }
  std::optional<data::Classes> classes = data::classesOf(*answer.dataset, *answer.space);
  return classes ? std::move(classes->labels) : Labels();
}

/// Says so where a matrix gets medoids that were not asked for.
void suitCenterToMatrix(Answer& answer) {
  if (!answer.dataset->isMatrix() || answer.settings.center == kmeans::Center::Medoid) return;
  if (answer.settings.center == kmeans::Center::Median) fail("A matrix has no coordinates for medians. Use medoids.");
  answer.remarks.emplace_back("A matrix has no coordinates to average, so each cluster's centre is a medoid (PAM).");
}

void runKMeans(Answer& answer, const Items& items, const Context& context) {
  const Request& request = answer.request;
  suitCenterToMatrix(answer);
  kmeans::Options options = kmeansOptions(answer.settings, *answer.dataset, *answer.space);
  if (options.hasGivenStart() && request.k && request.k != options.clusterCount()) {
    fail("k is {}, but the given start has {}. Leave k out, or change one of them.", *request.k,
         counted(options.clusterCount(), "cluster"));
  }
  const double growing = answer.settings.grownStart ? 0.7 : 0; // Its share of the progress bar.
  if (answer.settings.grownStart) options = kmeans::withGrownStart(items, options, context.stage(0, growing));
  answer.restarts = kept(kmeans::fit(items, options, context.stage(growing, 1)));
  answer.fit = {answer.restarts, &answer.restarts->best};
  answer.labels = {answer.fit, &answer.fit->labels};
  if (!request.steps || request.command != Command::KMeans) return;
  answer.trace = kept(kmeans::replay(items, options, answer.restarts->minima.front().restart, context));
  if (std::uint64_t{items.size()} * answer.trace->steps.size() > limits::values) {
    fail("{} of {} are too much to list. Leave out steps, or use fewer points.",
         counted(answer.trace->steps.size(), "step"), counted(items.size(), "point"));
  }
}

void runTree(Answer& answer, const Items& items, const Context& context) {
  const Request& request = answer.request;
  const hierarchy::TreeOptions options = treeOptions(answer.settings);
  const bool isLastUse =
      request.command == Command::Tree && !request.steps && !request.cophenetic && !request.explainsClusters();
  if (items.distances && isLastUse) { // Building in the answer's own matrix saves a copy of up to 400 MB.
    auto& distances = const_cast<DistanceMatrix&>(*items.distances);
    std::string note = hierarchy::euclideanNote(distances, options.linkage);
    answer.tree =
        kept<TreeResult>({.tree = hierarchy::agglomerate(DistanceMatrix{distances.size, std::move(distances.condensed)},
                                                         options, context),
                          .note = std::move(note)});
  } else {
    if (request.steps && request.command == Command::Tree)
      answer.merging = kept(items.visit([&](const auto& all) { return working(all, options); }));
    answer.tree = kept(scoredTree(items, options, request.cophenetic, context));
  }
  if (request.k) answer.cut = kept(hierarchy::cutInto(answer.tree->tree, *request.k));
  if (answer.settings.height) answer.cut = kept(hierarchy::cutAt(answer.tree->tree, *answer.settings.height));
  if (answer.cut) answer.labels = {answer.cut, &answer.cut->labels};
}

void runElbow(Answer& answer, const Items& items, const Context& context) {
  const settings::Settings& settings = answer.settings;
  const Labels classes = knownLabels(answer);
  if (answer.request.linkage) {
    runTree(answer, items, context);
    answer.elbow = kept(scoredCuts(items, answer.tree->tree, settings.metric, settings.maxK, classes, true, context));
    answer.remarks.push_back(std::exchange(answer.tree, {})->note);
  } else {
    suitCenterToMatrix(answer);
    answer.elbow = kept(scoredElbow(items, elbowOptions(settings, *answer.dataset), classes, true, context));
  }
}

void runSilhouette(Answer& answer, const Items& items, const Context& context) {
  const Request& request = answer.request;
  if (request.steps && items.size() > mostWorkedSilhouettes)
    fail("The working can be shown for up to {} items, but there are {}.", mostWorkedSilhouettes,
         grouped(items.size()));
  if (request.k) {
    (request.linkage ? runTree : runKMeans)(answer, items, context);
  } else {
    answer.labels = kept(knownLabels(answer));
  }
  if (answer.labels->empty()) fail("Give the labels to score, a k to find them with, or a class column.");
  if (answer.tree) answer.remarks.push_back(std::exchange(answer.tree, {})->note);
  answer.restarts = nullptr;
  answer.silhouette = kept(scores::silhouette(items, answer.settings.metric, *answer.labels, context));
  if (request.steps)
    answer.distances = kept(items.points ? pairwiseDistances(*items.points, answer.settings.metric) : *items.distances);
}

Answer completed(Request request, data::Dataset dataset, data::FeatureSpace space, const Context& context) {
  check(request);
  settings::Settings& settings = request.settings;
  settings.k = request.k.value_or(settings.k);
  settings.linkage = request.linkage.value_or(settings.linkage);
  if (request.command != Command::Tree) settings.metric = variantOf(settings, dataset).metric;
  Answer answer{{kept(std::move(dataset)), kept(std::move(space)), settings}, std::move(request)};

  if (answer.request.command == Command::Inspect) return answer;
  const Items items = answer.source().items();
  // In the order of Command.
  constexpr std::array runs{runKMeans, runElbow, runTree, runSilhouette};
  runs[std::to_underlying(answer.request.command)](answer, items, context);
  if (!answer.request.findsClusters()) return answer;
  if (const std::size_t names = answer.settings.clusterNames.size(), clusters = scores::clusterCountOf(*answer.labels);
      names > clusters)
    fail("There are {} for {}.", counted(names, "cluster name"), counted(clusters, "cluster"));
  explainClusters(answer, context);
  return answer;
}

void giveNames(data::Dataset& dataset, std::vector<std::string> names) {
  const std::size_t rows = dataset.rows();
  if (names.size() != rows) fail("There are {} for {}.", counted(names.size(), "name"), counted(rows, "row"));
  if (dataset.isMatrix()) {
    dataset.items = std::move(names);
  } else {
    dataset.columns.push_back(
        {"name", data::Role::Name, std::vector<double>(rows, data::noNumber), data::CellTexts::of(names)});
  }
}

} // namespace

data::Dataset tableOf(const Points& points, const std::vector<std::string>& features) {
  data::Dataset table = data::fromPoints(points);
  if (!features.empty() && features.size() != points.columns) {
    fail("There are {} for {}.", counted(features.size(), "feature name"), counted(points.columns, "column"));
  }
  for (std::size_t column = 0; column < features.size(); ++column) table.columns[column].name = features[column];
  return table;
}

void checkFinite(const Points& points) {
  if (allFinite(points.values)) return;
  const auto bad = std::ranges::find_if_not(points.values, [](double value) { return std::isfinite(value); });
  const std::size_t at = bad - points.values.begin();
  fail("Row {}, column {} is {}. Every value must be a finite number.", at / points.columns + 1,
       at % points.columns + 1, std::isnan(*bad) ? "NaN" : "infinite");
}

Answer answer(Request request, data::Dataset dataset, const Context& context) {
  const settings::Settings& settings = request.settings;
  if (!request.names.empty()) giveNames(dataset, request.names);
  data::FeatureSpace space;
  if (!dataset.isMatrix()) {
    space = data::featureSpace(dataset, settings.columns, settings.standardize, settings.missing);
  } else if (!settings.columns.empty() || settings.standardize ||
             settings.kmeansMetric.value_or(settings.metric) != Metric::Euclidean) {
    fail(
        "This is a matrix of {}, so columns, standardize and metric do not apply. If its rows are points, set “as” to "
        "points.",
        data::nameOf(dataset.kind));
  }
  return completed(std::move(request), std::move(dataset), std::move(space), context);
}

Answer answer(Request request, Points points, const Context& context) {
  if (points.empty()) fail("There are no points. Give at least one.");
  checkFinite(points);
  const settings::Settings& settings = request.settings;
  if (settings.reading.transpose == true)
    fail("Only a file or text can be transposed. Give an array with a row for each point.");
  if (const data::Kind kind = settings.reading.kind.value_or(data::Kind::Points); kind != data::Kind::Points) {
    data::Dataset matrix = data::fromMatrix(data::condense(std::exchange(points, {}), kind), {}, kind);
    return answer(std::move(request), std::move(matrix), context);
  }
  if (!settings.columns.empty() || settings.standardize || !settings.missing.codes.empty() || !request.names.empty() ||
      request.explainsClusters()) {
    data::Dataset table = tableOf(std::exchange(points, {}), request.features);
    return answer(std::move(request), std::move(table), context);
  }
  std::vector<std::string> names;
  const data::Dataset header = tableOf({.columns = points.columns}, request.features);
  names.reserve(points.columns);
  for (const data::Column& column : header.columns) names.push_back(column.name);
  return completed(std::move(request), {}, {std::move(points), std::move(names)}, context);
}

Object describe(const Answer& answer) {
  Object result = describe(static_cast<const Findings&>(answer));
  if (answer.request.newick) result.emplace_back("newick", newick(answer));
  return result;
}

} // namespace clusterlab::api
