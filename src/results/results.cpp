#include "results/results.hpp"

#include <bit>
#include <utility>

#include "api/findings.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "data/doubts.hpp"
#include "data/summary.hpp"
#include "jobs/call.hpp"
#include "model/cluster_names.hpp"
#include "results/cache.hpp"
#include "results/costs.hpp"

namespace clusterlab::results {
namespace {

/// Among more points, the silhouettes of every K take too much of a frame.
constexpr std::size_t mostScoredInDrag = 500;
constexpr double secondsToClassify = 80e-9;

Items itemsOf(const std::shared_ptr<const data::Dataset>& dataset,
              const std::shared_ptr<const data::FeatureSpace>& space) {
  if (dataset->isMatrix()) {
    if (dataset->rows() < 2) fail("A matrix needs at least two items. Add some in the Data tab, or choose an example.");
    if (dataset->kind == data::Kind::Distances) return {.distances = {dataset, &dataset->matrix}};
    return {.distances = std::make_shared<const DistanceMatrix>(data::distancesOf(*dataset))};
  }
  if (space->points.size() < 2 && !space->dropped.empty()) {
    fail("Too few rows have a value for every feature. Fill in the empty cells in the Data tab, or ignore a column.");
  }
  if (space->points.empty()) fail("There are no points yet. Click the plot to add some, or choose an example.");
  if (space->points.size() == 1) fail("One point is too few to cluster. Click the plot to add more.");
  return {.points = {space, &space->points}};
}

double secondsForClasses(const data::Dataset& dataset) {
  return dataset.column(data::Role::Class) != nullptr ? dataset.rows() * secondsToClassify : 0;
}

} // namespace

Results::Results(model::Document document, jobs::Runner* runner)
    : document_(std::move(document)), cache_(std::make_unique<Cache>(runner)) {}

Results::~Results() = default;

void Results::show(model::Document document, bool isDragging) {
  isDragging_ = isDragging;
  const model::Document old = std::exchange(document_, std::move(document));
  const settings::Settings& settings = document_.settings;
  const bool sameSettings = settings == old.settings;
  if (!sameSettings) ++cache_->settings;
  if (document_.display.flipped != old.display.flipped) ++cache_->flips;
  if (document_.display.kept != old.display.kept || document_.newRows != old.newRows) ++cache_->others;
  if (document_.data != old.data || settings.columns != old.settings.columns ||
      settings.standardize != old.settings.standardize || settings.missing != old.settings.missing) {
    cache_->forgetItems();
  }
  cache_->scheduler.supersede([this] { askForView(); }, sameSettings);
}

void Results::askForView() const {
  plane();
  snapshot();
  if (document_.display.view == model::View::Elbow) silhouette();
  if (document_.display.view == model::View::Hierarchy && document_.display.compare) comparison();
}

jobs::Scheduler& Results::scheduler() const { return cache_->scheduler; }

void Results::retry() {
  if (cache_->space.failed() || cache_->items.failed()) cache_->forgetItems();
  cache_->derived = {};
  scheduler().retry();
  askForView();
}

jobs::Outcome<data::FeatureSpace> Results::space() const {
  return cache_->space.outcome({}, [this] {
    if (document_.data->isMatrix()) return data::FeatureSpace{};
    return data::featureSpace(*document_.data, document_.settings.columns, document_.settings.standardize,
                              document_.settings.missing);
  });
}

jobs::Outcome<std::vector<data::Note>> Results::notes() const {
  return cache_->derived.notes.outcome({}, [this] { return data::notesOn(*document_.data, source().space); });
}

jobs::Outcome<Items> Results::items() const {
  const auto features = space();
  if (!features) return {features.status()};
  if (document_.settings.standardize && countsColumns(metricOf(document_)) && !document_.data->isMatrix()) {
    return {{jobs::Phase::Impossible,
             text("{} distance counts values as they stand. Turn off Standardise, or choose another distance.",
                  titleOf(metricOf(document_)))}};
  }
  return cache_->items.outcome({}, [&] { return itemsOf(document_.data, features.value); });
}

api::Source Results::source() const {
  static const data::FeatureSpace none;
  const auto features = space();
  return {*document_.data, features ? *features : none};
}

jobs::Outcome<Plane> Results::plane() const {
  const auto features = space();
  if (!features) return {features.status()};
  const model::Display& display = document_.display;
  const Points& points = features->points;
  const bool wantsComponents =
      display.axes == model::Axes::Components ||
      (display.axes == model::Axes::Automatic && points.columns > 2 && display.x.empty() && display.y.empty());
  const bool projected = document_.data->isMatrix() || (wantsComponents && points.columns > 1 && points.size() > 1);
  if (!projected) {
    const std::size_t namedY = plottedFeature(*features, display.y, points.columns);
    const std::size_t x = plottedFeature(*features, display.x, namedY == 0 && points.columns > 1 ? 1 : 0);
    const std::size_t y = plottedFeature(*features, display.y, x == 0 && points.columns > 1 ? 1 : 0);
    return cache_->derived.plane.outcome({Identity(), x, y}, [&] { return planeOfColumns(features.value, x, y); });
  }
  const auto all = items();
  if (!all) return {all.status()};
  const auto projection = cache_->run({"Laying out the points…"}, {}, [&] {
    const auto project = [](const Context&, const Items& of) {
      return of.points ? data::principalComponents(*of.points) : data::classicalScaling(*of.distances);
    };
    return jobs::call(costs::projection(*all), project, *all);
  });
  if (!projection) return {projection.status()};
  return cache_->derived.plane.outcome({projection.value, 0, 0},
                                       [&] { return planeOfProjection(features.value, projection.value); });
}

jobs::Outcome<Snapshot> Results::snapshot(std::optional<std::size_t> step) const {
  const model::Display& display = document_.display;
  const std::size_t shown = document_.showsSteps() ? step.value_or(display.step.value_or(lastStep)) : lastStep;
  switch (document_.method) {
    case model::Method::KMeans:
    case model::Method::Medoids:
      return runSnapshot(shown);
    case model::Method::Hierarchy:
      break;
  }
  return treeSnapshot(shown);
}

jobs::Outcome<Labels> Results::classes() const {
  return cache_->run({"Reading the classes…"}, {}, [&] {
    const auto classify = [](const Context&, const auto& dataset, const auto& features) {
      return data::classesOf(*dataset, *features).value_or(data::Classes{}).labels;
    };
    return jobs::call(secondsForClasses(*document_.data), classify, document_.data, space().value);
  });
}

std::uint32_t Results::fingerprint() const {
  const auto last = snapshot(lastStep);
  if (!last) return 0;
  return *cache_->derived.fingerprint.get({last->labels}, [&] {
    std::uint64_t hash = 0;
    for (const std::int32_t label : *last->labels) hash = (std::rotl(hash, 23) + label + 1) * goldenRatio;
    return static_cast<std::uint32_t>(hash >> 32) | 1;
  });
}

std::span<const std::string> Results::clusterNames() const {
  const model::Display& display = document_.display;
  if (display.namedClusters == 0 && display.earlierNames.empty()) return document_.settings.clusterNames;
  return namesOf(document_, fingerprint());
}

std::string Results::clusterName(std::size_t cluster) const {
  return api::clusterName(clusterNames(), cluster, "Cluster ");
}

jobs::Outcome<api::ElbowResult> Results::elbow() const {
  const auto all = items();
  if (!all) return {all.status()};
  const auto known = classes();
  if (!known) return {known.status()};
  const bool cutsTree = document_.method == model::Method::Hierarchy;
  const auto built = cutsTree ? tree() : jobs::Outcome<api::TreeResult>{{jobs::Phase::Ready}};
  if (!built.ready()) return {built.status()};

  const bool silhouettesWait =
      isDragging_ && all->size() > mostScoredInDrag && document_.display.criterion != model::Criterion::Silhouette;
  return cache_->run({"Trying each K…", silhouettesWait}, {built.value, cache_->settings}, [&] {
    const auto sweep = [](const jobs::JobContext& context, const Items& of, const auto& whole,
                          const kmeans::ElbowOptions& how, const Labels& truth, bool silhouettes) {
      const auto show = [&](const api::ElbowResult& soFar) {
        if (context.onPartial) context.onPartial(jobs::Wire::box(soFar));
      };
      if (!whole) return api::scoredElbow(of, how, truth, silhouettes, context, show);
      return api::scoredCuts(of, whole->tree, how.variant.metric, how.maxK, truth, silhouettes, context, show);
    };
    kmeans::ElbowOptions options = elbowOptions(document_.settings, *document_.data);
    if (cutsTree) options = {.maxK = options.maxK, .variant = {.metric = metricOf(document_)}};
    return jobs::call(costs::elbow(*all, options), sweep, *all, built.value, options, *known, !silhouettesWait);
  });
}

jobs::Outcome<scores::Silhouette> Results::silhouette() const {
  const auto shown = snapshot(lastStep);
  if (!shown) return {shown.status()};
  return cache_->run({"Measuring silhouettes…"}, {shown.value, 0}, [&] {
    const auto score = [](const Context& context, const Items& of, Metric metric, const auto& labels) {
      return scores::sampledSilhouette(of, metric, *labels, api::silhouetteSample, context);
    };
    return jobs::call(costs::silhouette(*items()), score, *items(), metricOf(document_), shown->labels);
  });
}

} // namespace clusterlab::results
