// Results as programs get them: from the command line, the library and the element alike. They count from 0.
#include <algorithm>
#include <array>
#include <utility>

#include "api/findings.hpp"
#include "data/cross_table.hpp"
#include "data/doubts.hpp"
#include "data/matrix.hpp"
#include "scores/members.hpp"
#include "scores/sums_of_squares.hpp"

namespace clusterlab::api {
namespace {

constexpr std::array<std::string_view, 5> stepNames{"start", "assign", "move", "relocate", "swap"};

void add(Object& object, std::string_view key, Value value) { object.emplace_back(key, std::move(value)); }

Labels indices(std::span<const std::uint32_t> places) { return {places.begin(), places.end()}; }

List listOf(std::size_t count, const auto& valueAt) {
  List values;
  values.reserve(count);
  for (std::size_t index = 0; index < count; ++index) values.emplace_back(valueAt(index));
  return values;
}

void addReading(Object& result, const Source& source) {
  add(result, "kind", data::nameOf(source.dataset.kind));
  add(result, "rows", source.size());
  List roles;
  for (const data::Role role : source.roles()) {
    roles.emplace_back(Object{{"name", source.dataset.columns[roles.size()].name}, {"role", data::nameOf(role)}});
  }
  add(result, "roles", std::move(roles));
  List alternatives;
  for (const data::Note& note : data::notesOn(source.dataset, source.space)) {
    for (const data::Alternative& each : note.alternatives) {
      alternatives.emplace_back(
          Object{{"note", note.text}, {"label", each.label}, {"setting", each.setting}, {"value", each.value}});
    }
  }
  add(result, "alternatives", std::move(alternatives));
  if (const auto& sheet = source.dataset.origin.chosen.sheet) {
    add(result, "sheet", *sheet);
    add(result, "sheets", source.dataset.origin.sheets);
  }
  if (source.dataset.hasNames())
    add(result, "names", listOf(source.size(), [&](std::size_t item) { return source.nameOf(item); }));
}

/// The centres and the cost of a fit, a step or a local minimum. A sum of distances is not called SSE or J.
void addState(Object& result, const Findings& found, const auto& state) {
  const Source source = found.source();
  if (!source.dataset.isMatrix()) add(result, "centroids", source.space.toOriginal(state.centroids));
  if (!state.medoids.empty())
    add(result, "medoids",
        listOf(state.medoids.size(), [&](std::size_t at) { return source.rowOf(state.medoids[at]); }));
  if (!found.fit->variant.squares()) return add(result, "cost", state.cost);
  add(result, "distortion", state.distortion);
  add(result, "sse", state.cost);
}

void addFit(Object& result, const Findings& found) {
  const kmeans::Fit& fit = *found.fit;
  addState(result, found, fit);
  add(result, "iterations", fit.iterations);
  add(result, "converged", fit.converged);
  if (fit.cycled) add(result, "cycled", true);
  if (found.space->standardized()) add(result, "standardizedCentroids", fit.centroids);
}

void addElbow(Object& result, const ElbowResult& elbow) {
  const kmeans::Elbow& curve = elbow.curve;
  add(result, "k", listOf(curve.levels.size(), [&](std::size_t at) { return curve.levels[at].k; }));
  for (const Series& costs : costsOf(curve)) add(result, costs.key, costs.values);
  add(result, "elbow", curve.suggested);
  add(result, "silhouette", elbow.silhouettes);
  add(result, "sampled", elbow.sampled);
  if (!elbow.agreements.empty()) add(result, "agreement", elbow.agreements);
  add(result, "silhouettePeak", elbow.silhouettePeak);
  add(result, "widerMaxK", curve.widerMaxK);
  add(result, "verdict", verdictOf(elbow));
}

void addTree(Object& result, const Findings& found) {
  const Source source = found.source();
  const auto& merges = found.tree->tree.merges;
  Numbers rows{.columns = 4};
  rows.values.reserve(4 * merges.size());
  for (const auto& [a, b, height, size] : merges)
    rows.values.insert(rows.values.end(), {1.0 * a, 1.0 * b, height, 1.0 * size});
  add(result, "merges", std::move(rows));
  const bool isNumbered = !source.dataset.hasNames() && source.space.dropped.empty();
  add(result, "names", isNumbered ? Value(NumberedNames{source.size()}) : source.names());
  if (const auto correlation = found.tree->cophenetic.correlation) add(result, "cophenetic", correlation);
}

void addSilhouette(Object& result, const scores::Silhouette& silhouette) {
  add(result, "mean", silhouette.mean);
  add(result, "values", Numbers{silhouette.values});
  add(result, "a", Numbers{silhouette.own});
  add(result, "b", Numbers{silhouette.other});
  add(result, "nearest", silhouette.neighbors);
}

/// Of a cluster, or else of all rows.
List traitsIn(const data::Profiles& profiles, std::optional<std::size_t> cluster) {
  return listOf(profiles.traits.size(), [&](std::size_t at) {
    const data::Trait& trait = profiles.traits[at];
    const data::Spread& spread = cluster ? trait.clusters[*cluster] : trait.whole;
    Object described{{"name", trait.name}, {"count", spread.count}, {trait.isCategory ? "share" : "mean", spread.mean}};
    if (!trait.isCategory) add(described, "deviation", spread.deviation);
    if (cluster) add(described, "difference", spread.difference);
    if (!cluster) add(described, "clustered", trait.isClusteredOn);
    return described;
  });
}

void addProfiles(Object& result, const data::Profiles& profiles) {
  add(result, "profiles", listOf(profiles.clusters.size(), [&](std::size_t cluster) {
        const data::ClusterProfile& profile = profiles.clusters[cluster];
        return Object{{"size", profile.size},
                      {"share", profile.share},
                      {"sentence", profile.sentence},
                      {"typical", indices(profile.typical)},
                      {"traits", traitsIn(profiles, cluster)}};
      }));
  add(result, "overall", traitsIn(profiles, {}));
}

void addPalette(Object& result, const Findings& found) {
  const std::vector<data::PaletteEntry> palette = paletteOf(found);
  const data::PictureBits bits = bitsOf(*found.dataset, palette.size());
  add(result, "palette", listOf(palette.size(), [&](std::size_t at) {
        return Object{
            {"hex", data::hexOf(palette[at].colour)}, {"pixels", palette[at].pixels}, {"share", palette[at].share}};
      }));
  add(result, "bits", Object{{"before", bits.before}, {"after", bits.after}, {"perPixel", bits.perPixel}});
}

/// What the clusters mean, and how far to trust them.
void addMeaning(Object& result, const Findings& found) {
  if (!found.dataset->isMatrix()) {
    const scores::SumsOfSquares sums = scores::sumsOfSquares(found.space->points, *found.labels);
    add(result, "within", sums.within);
    add(result, "between", sums.between);
    add(result, "total", sums.total);
  }
  if (found.hasClusterNames()) {
    add(result, "clusterNames",
        listOf(scores::clusterCountOf(*found.labels), [&](std::size_t at) { return found.clusterName(at); }));
  }
  if (found.dataset->picture) addPalette(result, found);
  if (found.profiles) addProfiles(result, *found.profiles);
  if (found.stability) {
    const std::vector<double>& jaccards = found.stability->jaccards;
    add(result, "stability", jaccards);
    add(result, "stabilityRatings",
        listOf(jaccards.size(), [&](std::size_t at) { return scores::ratingOf(jaccards[at]).word; }));
  }
  if (const auto& assigned = found.assigned) {
    Labels far(found.newRows->rows());
    for (const std::uint32_t point : assigned->clusters.farRows) far[assigned->rows[point]] = 1;
    add(result, "assigned", data::labelsOfRows(assigned->clusters.labels, assigned->rows, far.size()));
    add(result, "far", std::move(far));
  }
  if (const auto& cross = found.crossTable)
    add(result, "crossTable",
        Object{{"names", cross->names}, {"counts", cross->counts}, {"agreement", cross->agreement}});
}

Object runStep(const Findings& found, std::size_t index) {
  const kmeans::Step& step = found.trace->steps[index];
  Object described{{"kind", stepNames[std::to_underlying(step.kind)]}, {"iteration", step.iteration}};
  addState(described, found, step);
  add(described, "labels", step.cost ? Value(kmeans::labelsAt(*found.trace, index)) : Value());
  add(described, "changed", indices(step.changed));
  if (step.kind == kmeans::StepKind::Relocate || step.kind == kmeans::StepKind::Swap) {
    add(described, "cluster", step.cluster);
    add(described, "point", step.point);
  }
  return described;
}

/// The names of a stage's rows: "BA", "MI/TO".
std::vector<std::string> clusterNames(const Source& source, const hierarchy::Stage& stage) {
  std::vector<std::string> names;
  for (const std::vector<hierarchy::Node>& members : stage.members) {
    std::string& name = names.emplace_back();
    for (const hierarchy::Node item : members) name += (item == members.front() ? "" : "/") + source.nameOf(item);
  }
  return names;
}

Object mergeStep(const Findings& found, std::size_t index) {
  const hierarchy::MergeStep& step = found.merging->steps[index];
  const std::vector<std::string> before = clusterNames(found.source(), found.merging->stages[index]);
  const hierarchy::Stage& after = found.merging->stages[index + 1];
  const auto named = [&](hierarchy::Pair pair) { return List{before[pair.first], before[pair.second]}; };
  return {{"m", index + 1},
          {"level", step.level},
          {"merged", named(step.pair)},
          {"closest", listOf(step.closest.size(), [&](std::size_t at) { return named(step.closest[at]); })},
          {"names", clusterNames(found.source(), after)},
          {"matrix", data::squareOf(after.distances)}};
}

List silhouetteStep(const Findings& found, std::size_t item) {
  List clusters;
  const ItemDistances all({.distances = found.distances}, found.settings.metric);
  for (const scores::RowList& members : scores::membersByLabel(*found.labels)) {
    const std::int32_t cluster = (*found.labels)[members.front()];
    const std::vector<double> terms = distancesToCluster(all, *found.labels, item, cluster);
    const double mean = std::ranges::fold_left(terms, 0.0, std::plus()) / terms.size(); // NaN for a lone item.
    clusters.emplace_back(Object{{"cluster", cluster}, {"distances", terms}, {"mean", mean}});
  }
  return clusters;
}

Object minimum(const Findings& found, std::size_t index) {
  Object described;
  addState(described, found, found.restarts->minima[index]);
  add(described, "count", found.restarts->minima[index].count);
  return described;
}

Object component(const Findings& found, std::size_t axis) {
  const std::span<const double> weights = found.components->axes[axis];
  return {{"share", found.components->share[axis]}, {"loadings", List(weights.begin(), weights.end())}};
}

} // namespace

Object describe(const Findings& found) {
  Object result;
  if (found.silhouette) {
    addSilhouette(result, *found.silhouette);
  } else if (found.elbow) {
    addElbow(result, *found.elbow);
  } else if (found.fit) {
    addFit(result, found);
  } else if (found.tree) {
    addTree(result, found);
  } else {
    addReading(result, found.source());
  }
  if (found.labels) add(result, "labels", *found.labels);
  if (found.tree) {
    for (Series& levels : levelsOf(found)) add(result, levels.key, Numbers{std::move(levels.values)});
  }
  if (found.labels && !found.silhouette) addMeaning(result, found);
  add(result, "features", found.space->names);
  add(result, "dropped", indices(found.space->dropped));
  add(result, "notes", found.notes());

  const auto addList = [&](std::string_view key, std::size_t count, auto valueAt) {
    add(result, key, listOf(count, [&](std::size_t index) { return valueAt(found, index); }));
  };
  if (found.components) addList("components", found.components->axes.size(), component);
  if (found.restarts) addList("minima", found.restarts->minima.size(), minimum);
  if (found.trace) addList("steps", found.trace->steps.size(), runStep);
  if (found.merging) addList("steps", found.merging->steps.size(), mergeStep);
  if (found.distances) addList("steps", found.distances->size, silhouetteStep);
  return result;
}

} // namespace clusterlab::api
