#include "files/code.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "data/csv_writer.hpp"
#include "files/exports.hpp"
#include "files/script.hpp"
#include "kmeans/centers.hpp"
#include "kmeans/medoids.hpp"
#include "results/meaning.hpp"

namespace clusterlab::files {
namespace {

constexpr std::size_t mostNumbersInCode = 2'000;
/// Searching a run for ties happens within a frame.
constexpr double mostSearchedTerms = 2e7;
/// SciPy and R hold two copies of all distances, which then take 3.2 GB.
constexpr std::size_t mostItemsWithMatrix = 20'000;
constexpr std::size_t mostItemsInHclust = 65'536;

std::size_t widthOf(const Items& items) { return items.points ? items.points->columns : items.size(); }

double numberAt(const api::Source& source, const Items& items, std::size_t row, std::size_t column) {
  if (items.distances) return (*items.distances)(row, column);
  return source.space.valuesOf(source.dataset, column)[source.rowOf(row)];
}

/// Whether the least two are equal.
bool leastAreTied(std::vector<double> values) {
  if (values.size() < 2) return false;
  std::ranges::partial_sort(values, values.begin() + 2);
  return kmeans::isTied(values[0], values[1]);
}

/// Whether some item is equally near its two nearest centres, in a fit or at a step.
bool hasTie(const Items& items, Metric metric, const auto& state) {
  for (std::size_t item = 0; item < items.size(); ++item) {
    if (leastAreTied(kmeans::distancesToCenters(items, item, metric, state.centroids, state.medoids))) return true;
  }
  return false;
}

/// Whether a script goes the way that the run went. Libraries differ in what they do about ties and empty clusters,
/// while the plain loop has the lab's rule for ties. A large run is not searched for them.
bool othersFollow(const Script& script, const Items& items, const kmeans::Trace& trace,
                  const settings::Settings& settings) {
  const double centers = script.usesMedoids() ? items.size() : script.numbering.size();
  const double columns = items.points ? items.points->columns : 1;
  if (items.size() * columns * centers * trace.steps.size() >= mostSearchedTerms) return false;
  if (script.usesMedoids()) {
    const auto isTiedSwap = [&](const kmeans::Step& before, const kmeans::Step& step) {
      return step.medoids != before.medoids &&
             leastAreTied(kmeans::swapCosts(items, script.metric, before.medoids).values);
    };
    return items.size() <= kmeans::pamLimit && std::ranges::adjacent_find(trace.steps, isTiedSwap) == trace.steps.end();
  }
  const bool knowsTies = !script.variant.squares() && !settings.centroids.empty() && settings.tieBreaks.empty();
  return std::ranges::none_of(trace.steps, [&](const kmeans::Step& step) {
    return step.kind == kmeans::StepKind::Relocate ||
           (step.kind == kmeans::StepKind::Assign && !knowsTies && hasTie(items, script.metric, step));
  });
}

void addStart(Script& script, const auto& state) {
  if (script.usesMedoids()) {
    script.medoids.push_back(state.medoids);
  } else {
    script.starts.push_back(state.centroids);
  }
}

void addRun(Script& script, const results::Results& results) {
  const auto trace = results.trace();
  const kmeans::Fit& fit = trace->fit;
  const Items items = *results.items();
  const settings::Settings& settings = results.document().settings;
  const std::string_view centers = script.usesMedoids() ? "medoids" : "centroids";
  for (const std::int32_t label : fit.labels) {
    if (!std::ranges::contains(script.numbering, label)) script.numbering.push_back(label);
  }
  script.maxIterations = fit.cycled ? fit.iterations : settings.maxIterations;
  const bool follows = !fit.converged || othersFollow(script, items, *trace, settings);
  if (follows) {
    addStart(script, trace->steps.front());
    script.remarks.push_back(text("These are the {} that the run on screen started from.", centers));
  } else {
    addStart(script, fit);
    script.remarks.emplace_back(
        "Libraries differ on ties and empty clusters, so this starts where the lab's run ended.");
  }
  if ((!follows || script.usesMedoids()) && fitsInCode(items) && hasTie(items, script.metric, fit)) {
    if (script.variant.squares() || script.usesMedoids()) {
      script.remarks.push_back(
          text("A point is equally near two of these {}, and may go to the other one here.", centers));
    } else {
      script.startLabels = fit.labels;
    }
  }
  if (fit.cycled) script.remarks.emplace_back("It goes round in a cycle, so it is stopped where the lab stopped.");
  if (!fit.converged && script.usesMedoids()) script.remarks.emplace_back("It was stopped early; R's pam goes on.");
  if (!fit.converged && script.variant.squares())
    script.remarks.emplace_back("It was stopped early; scikit-learn then assigns the points once more.");
  script.remarks.push_back(
      script.variant.squares()
          ? text("Cluster Lab gets J = {} and SSE = {}.", rounded(fit.distortion, 7), rounded(fit.cost, 7))
          : text("Cluster Lab gets a cost of {}, the sum of the distances.", rounded(fit.cost, 7)));
}

void addSweep(Script& script, const results::Results& results) {
  const auto sweep = results.elbow();
  if (!sweep.ready()) fail("There is no curve to write code for. {}", sweep.message);
  const kmeans::Elbow& curve = sweep->curve;
  script.quantity = curve.quantity;
  script.clusters = curve.levels.size();
  if (script.isTree) return;
  for (const kmeans::ElbowLevel& level : curve.levels) addStart(script, level);
  script.remarks.push_back(text("The best {} that Cluster Lab found for each K. Other starts may give a higher {}.",
                                script.usesMedoids() ? "medoids" : "centroids",
                                script.variant.squares() ? "J" : "cost"));
  if (!script.variant.squares() && !script.usesMedoids())
    script.remarks.emplace_back("Where a point is equally near two of them, this run may end elsewhere.");
}

void suitToSize(Script& script, std::size_t items) {
  if (items <= mostItemsWithMatrix) return;
  const std::string gigabytes = rounded(2e-9 * sizeof(double) * pairCount(items), 2);
  script.withoutMatrix = script.isTree && !countsColumns(script.metric) &&
                         script.quantity != kmeans::CurveQuantity::PairSquares &&
                         (measures(script.linkage, hierarchy::Measure::NearestPair) || usesCentres(script.linkage));
  if (script.withoutMatrix) {
    script.remarks.push_back(text("All distances would take {} GB, so this uses the package fastcluster.", gigabytes));
    script.remarks.emplace_back("It needs little memory, but ten times the points take a hundred times as long.");
  } else if (items <= mostItemsInHclust) {
    script.remarks.push_back(text("This needs about {} GB of memory for all distances.", gigabytes));
  } else {
    fail(
        "No script can build this tree: for {} linkage R takes at most {} items, and Python would need {} GB of "
        "memory. Choose single or Ward linkage, or export the merge table.",
        titleOf(script.linkage), grouped(mostItemsInHclust), gigabytes);
  }
}

void addTree(Script& script, const results::Results& results) {
  script.scale = results.heightScale();
  if (!script.isSweep) script.clusters = results.cut()->roots.size();
  const std::vector<hierarchy::Merge>& merges = results.tree()->tree.merges;
  const auto merging = results.merging();
  const bool ties =
      merging ? std::ranges::any_of(merging->steps, [](const auto& step) { return step.closest.size() > 1; })
              : std::ranges::adjacent_find(merges, hierarchy::tied, &hierarchy::Merge::height) != merges.end();
  if (ties)
    script.remarks.emplace_back("Some pairs tie. A library that takes another pair first may get another tree.");
  script.remarks.push_back(text("Cluster Lab's last merge is at height {}.", rounded(merges.back().height, 7)));
}

} // namespace

bool fitsInCode(const Items& items) { return std::uint64_t{items.size()} * widthOf(items) <= mostNumbersInCode; }

std::string numbersCsv(const api::Findings& found) {
  const api::Source source = found.source();
  const Items items = source.items();
  data::CsvWriter csv;
  for (std::size_t row = 0; row < items.size(); ++row) {
    for (std::size_t column = 0; column < widthOf(items); ++column) csv.cell(numberAt(source, items, row, column));
    csv.endRow();
  }
  return csv.take();
}

std::string asCode(const results::Results& results, Language language) {
  if (const auto result = results.snapshot(); !result) fail("There is no result to write code for. {}", result.message);
  const model::Document& document = results.document();
  const api::Source source = results.source();
  const Items items = *results.items();
  const bool isTree = document.method == model::Method::Hierarchy;
  Script script{.isTree = isTree,
                .isSweep = document.display.view == model::View::Elbow,
                .isMatrix = source.dataset.isMatrix(),
                .standardize = source.space.standardized(),
                .features = source.space.names,
                .variant = variantOf(document.settings, source.dataset),
                .linkage = document.settings.linkage};
  script.metric = isTree ? treeOptions(document).metric : script.variant.metric;
  if (fitsInCode(items)) {
    script.numbers.columns = widthOf(items);
    for (std::size_t row = 0; row < items.size(); ++row) {
      for (std::size_t column = 0; column < widthOf(items); ++column) {
        script.numbers.values.push_back(numberAt(source, items, row, column));
      }
    }
    if (source.dataset.hasNames() || !source.space.dropped.empty()) script.names = source.names();
  } else {
    script.file = fileName(document, numbersEnding);
  }
  if (const api::Findings found = findingsOf(results); found.hasClusterNames() && !script.isSweep) {
    for (std::size_t cluster = 0; cluster < results.snapshot(results::lastStep)->sizes.size(); ++cluster)
      script.clusterNames.push_back(found.clusterName(cluster));
  }
  if (script.isSweep) addSweep(script, results);
  if (isTree || script.usesMedoids()) suitToSize(script, items.size());
  if (isTree) addTree(script, results);
  if (!isTree && !script.isSweep) addRun(script, results);
  const hierarchy::LinkageTraits& linkage = traitsOf(script.linkage);
  if (language == Language::Python && linkage.scipyName.empty()) fail("SciPy has no {} linkage.", linkage.phrase);
  if (language == Language::R && linkage.rName.empty()) fail("R's hclust has no {} linkage.", linkage.phrase);
  return language == Language::Python ? python::written(script) : r::written(script);
}

} // namespace clusterlab::files
