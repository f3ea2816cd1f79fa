#include "lab/results.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "jobs/call.hpp"
#include "lab/results_cache.hpp"

namespace clusterlab::lab {
namespace {

/// The silhouette plot of more points than this is of a sample.
constexpr std::size_t silhouetteLimit = 2'000;
/// Among more points, the silhouettes of every K take too much of a frame.
constexpr std::size_t mostScoredInDrag = 500;
/// For each value, and for each row.
constexpr double secondsToAverage = 25e-9;
constexpr double secondsToClassify = 80e-9;

jobs::Items itemsOf(const std::shared_ptr<const data::Dataset>& dataset,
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

Results::Results(Document document, Runner* runner)
    : document_(std::move(document)), cache_(std::make_unique<Cache>(runner)) {}

Results::~Results() = default;

void Results::show(Document document) {
  const Document old = std::exchange(document_, std::move(document));
  const jobs::Settings& settings = document_.settings;
  const bool sameSettings = settings == old.settings;
  if (!sameSettings) ++cache_->settings;
  if (document_.display.flipped != old.display.flipped) ++cache_->flips;
  if (document_.data != old.data || settings.columns != old.settings.columns ||
      settings.standardize != old.settings.standardize) {
    cache_->forgetItems();
  }
  cache_->scheduler.supersede([this] { askForView(); }, sameSettings);
}

void Results::askForView() {
  plane();
  snapshot();
  if (document_.display.view == View::Elbow) silhouette();
  if (document_.display.view == View::Hierarchy && document_.display.compare) comparison();
}

Scheduler& Results::scheduler() const { return cache_->scheduler; }
std::optional<Standing> Results::activity() const { return scheduler().activity(); }
void Results::cancel() { scheduler().cancel(); }

void Results::retry() {
  if (cache_->space.failed() || cache_->items.failed()) cache_->forgetItems();
  cache_->derived = {};
  scheduler().retry();
  askForView();
}

Outcome<data::FeatureSpace> Results::space() {
  return cache_->space.outcome({}, [this] {
    if (document_.data->isMatrix()) return data::FeatureSpace{};
    return data::featureSpace(*document_.data, document_.settings.columns, document_.settings.standardize);
  });
}

Outcome<jobs::Items> Results::items() {
  const auto features = space();
  if (!features) return {waitingOn(features)};
  return cache_->items.outcome({}, [&] { return itemsOf(document_.data, features.value); });
}

Outcome<jobs::Items> Results::coordinates() {
  if (!document_.data->isMatrix()) return items();
  return {{Status::Impossible,
           "K-means averages coordinates, and a matrix has none. Use the Hierarchy tab, or open a table of points."}};
}

jobs::Source Results::source() {
  static const data::FeatureSpace none;
  const auto features = space();
  return {*document_.data, features ? *features : none};
}

Outcome<Plane> Results::plane() {
  const auto features = space();
  if (!features) return {waitingOn(features)};
  const Display& display = document_.display;
  const Points& points = features->points;
  const bool wantsComponents =
      display.axes == Axes::Components ||
      (display.axes == Axes::Automatic && points.columns > 2 && display.x.empty() && display.y.empty());
  const bool projected = document_.data->isMatrix() || (wantsComponents && points.columns > 1 && points.size() > 1);
  if (!projected) {
    const std::size_t namedY = plottedFeature(*features, display.y, points.columns);
    const std::size_t x = plottedFeature(*features, display.x, namedY == 0 && points.columns > 1 ? 1 : 0);
    const std::size_t y = plottedFeature(*features, display.y, x == 0 && points.columns > 1 ? 1 : 0);
    return cache_->derived.plane.outcome({Identity(), x, y}, [&] { return planeOfColumns(features.value, x, y); });
  }
  const auto all = items();
  if (!all) return {waitingOn(all)};
  const auto projection = cache_->run(cache_->derived.projectionJob, {}, "Laying out the points…",
                                      [&] { return jobs::ProjectionJob{*all}; });
  if (!projection) return {waitingOn(projection)};
  return cache_->derived.plane.outcome({projection.value, 0, 0},
                                       [&] { return planeOfProjection(features.value, projection.value); });
}

bool Results::showsTree() const {
  const View view = document_.display.view;
  return view == View::Hierarchy || (view == View::Data && document_.data->isMatrix());
}

Outcome<Snapshot> Results::snapshot(std::optional<std::size_t> step) {
  const Display& display = document_.display;
  const bool hasSteps = display.view == View::KMeans || display.view == View::Hierarchy;
  const std::size_t shown = hasSteps ? step.value_or(display.step.value_or(lastStep)) : lastStep;
  return showsTree() ? treeSnapshot(shown) : runSnapshot(shown);
}

Outcome<Snapshot> Results::runSnapshot(std::size_t step) {
  const auto run = trace();
  if (!run) return {waitingOn(run)};
  step = std::min(step, run->steps.size() - 1);
  auto& slot = step + 1 == run->steps.size() ? cache_->derived.finalSnapshot : cache_->derived.snapshot;
  return slot.outcome({run.value, step}, [&] {
    const bool swept = document_.display.view == View::Elbow;
    return snapshotOfRun(*run, step, swept ? Labels{} : document_.settings.partition);
  });
}

Outcome<data::Summary> Results::clusters() {
  const auto last = snapshot(lastStep);
  if (!last) return {waitingOn(last)};
  return cache_->run(cache_->derived.summaryJob, {last.value, 0}, "Summing up the clusters…", [&] {
    const auto summarize = [](const Context&, const auto& dataset, const auto& features, const auto& labels) {
      return data::summarize(*dataset, *features, *labels);
    };
    const double seconds = space()->points.values.size() * secondsToAverage + secondsForClasses(*document_.data);
    return jobs::call(seconds, summarize, document_.data, space().value, last->labels);
  });
}

Outcome<Labels> Results::classes() {
  return cache_->run(cache_->derived.classesJob, {}, "Reading the classes…", [&] {
    const auto classify = [](const Context&, const auto& dataset, const auto& features) {
      return data::classesOf(*dataset, *features).value_or(data::Classes{}).labels;
    };
    return jobs::call(secondsForClasses(*document_.data), classify, document_.data, space().value);
  });
}

Outcome<kmeans::Result> Results::restarts() {
  const auto all = coordinates();
  if (!all) return {waitingOn(all)};
  return cache_->run(cache_->derived.restartsJob, {Identity(), cache_->settings}, "Running k-means…",
                     [&] { return jobs::KMeansJob{all->points, jobs::kmeansOptions(document_.settings, *space())}; });
}

std::size_t Results::shownMinimum() {
  const auto result = restarts();
  const std::size_t asked = document_.display.minimum.value_or(0);
  return result && asked < result->minima.size() ? asked : 0;
}

Outcome<kmeans::Trace> Results::trace() {
  auto& slot = cache_->derived.traceJob;
  constexpr std::string_view doing = "Retracing the run…";
  if (document_.display.view == View::Elbow) {
    const auto sweep = elbow();
    if (!sweep.ready()) return {waitingOn(sweep)};
    const std::vector<kmeans::ElbowLevel>& levels = sweep->curve.levels;
    const kmeans::ElbowLevel& level = levels[std::min(document_.settings.k, levels.size()) - 1];
    return cache_->run(slot, {sweep.value, level.k}, doing,
                       [&] { return jobs::TraceJob{items()->points, level.options, level.restart}; });
  }
  const auto result = restarts();
  if (!result) return {waitingOn(result)};
  const std::size_t restart = result->minima[shownMinimum()].restart;
  return cache_->run(slot, {result.value, restart}, doing, [&] {
    return jobs::TraceJob{items()->points, jobs::kmeansOptions(document_.settings, *space()), restart};
  });
}

Outcome<jobs::ElbowResult> Results::elbow() {
  const auto all = coordinates();
  if (!all) return {waitingOn(all)};
  const auto known = classes();
  if (!known) return {waitingOn(known)};
  const bool silhouettesWait =
      isDragging() && all->size() > mostScoredInDrag && document_.display.criterion != Criterion::Silhouette;
  auto& slot = silhouettesWait ? cache_->derived.draggedElbowJob : cache_->derived.elbowJob;
  return cache_->run(slot, {Identity(), cache_->settings}, "Trying each K…", [&] {
    return jobs::ElbowJob{all->points, jobs::elbowOptions(document_.settings), *known, !silhouettesWait};
  });
}

Outcome<scores::Silhouette> Results::silhouette() {
  const auto run = trace();
  if (!run) return {waitingOn(run)};
  return cache_->run(cache_->derived.silhouetteJob, {run.value, 0}, "Measuring silhouettes…",
                     [&] { return jobs::SilhouetteJob{items()->points, run->fit.labels, silhouetteLimit}; });
}

} // namespace clusterlab::lab
