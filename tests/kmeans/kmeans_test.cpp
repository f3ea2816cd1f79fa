#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <limits>

#include "kmeans/float_filter.hpp"
#include "kmeans/lloyd.hpp"
#include "kmeans/samples.hpp"
#include "reference/lloyd.hpp"

using namespace clusterlab;
using namespace clusterlab::kmeans;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using samples::line;

namespace {

constexpr std::array inits{Init::PlusPlus, Init::Random, Init::Partition};

Trace traced(const Points& points, const Options& options, AssignerKind method) {
  return Lloyd(points, options.variant, {}, method).replay(options, 0);
}

/// Runs tasks last to first, as threads might.
Context backwards() {
  return {.inParallel = [](std::size_t count, const Context::Task& task) {
    while (count > 0) task(--count);
  }};
}

} // namespace

TEST_CASE("Han and Kamber's eight points") {
  const Points points{2, {2, 10, 2, 5, 8, 4, 5, 8, 7, 5, 6, 4, 1, 2, 4, 9}};
  const Trace trace = replay(points, {.centroids = {2, {2, 10, 5, 8, 1, 2}}}, 0);
  CHECK(labelsAt(trace, 0).empty());
  CHECK(labelsAt(trace, 1) == Labels{0, 2, 1, 1, 1, 1, 2, 1});
  CHECK(*trace.steps[1].cost == Approx(67));
  CHECK(trace.steps[2].centroids.values == std::vector<double>{2, 10, 6, 6, 1.5, 3.5});
  CHECK(trace.steps[3].changed == std::vector<std::uint32_t>{7});
  CHECK(trace.fit.labels == Labels{0, 2, 1, 0, 1, 1, 2, 0});
  CHECK(trace.fit.cost == Approx(14.333333));
  CHECK(trace.fit.distortion == Approx(14.333333 / 8));
  CHECK(trace.fit.iterations == 4);
}

TEST_CASE("the exercise of James and others starts from a partition") {
  const Fit best = fit({2, {1, 4, 1, 3, 0, 4, 5, 1, 6, 2, 4, 0}}, {.partition = {0, 0, 1, 1, 0, 1}}).best;
  CHECK(best.labels == Labels{0, 0, 0, 1, 1, 1});
  CHECK(best.centroids.values == std::vector<double>{2.0 / 3, 11.0 / 3, 5, 1});
}

TEST_CASE("every start copes with repeated rows, offsets and numbering") {
  for (const Init init : inits) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      Options options{.k = 3, .restarts = 1, .seed = seed, .init = init};
      CHECK(fit(line({4, 4, 4, 10, 20}), options).best.cost == 0);
      CHECK(fit(line({0.1, 0.1, 0.1, 0.7, 0.7, 0.7, 3}), options).best.cost == 0);
      options.k = 2;
      options.restarts = 10;
      CHECK(fit(line({1.7e12, 1.7e12 + 1, 1.7e12 + 10, 1.7e12 + 11}), options).best.cost == 1);
      CHECK(fit(line({10, 0, 11, 1}), options).best.labels == Labels{0, 1, 0, 1});
    }
  }
  CHECK(fit(line({10, 0, 11, 1}), {.centroids = line({0, 10})}).best.labels == Labels{1, 0, 1, 0});
  CHECK(fit(line({10, 0, 11, 1}), {.partition = {1, 0, 1, 0}}).best.labels == Labels{1, 0, 1, 0});
}

TEST_CASE("an idle centroid moves to the worst-served point, in a round that is never the last") {
  for (const std::size_t cap : {1, 300}) {
    const Trace trace = replay(line({0, 1, 10, 12}), {.maxIterations = cap, .centroids = line({0, 11, 100})}, 0);
    CHECK(trace.steps[3].kind == StepKind::Relocate);
    CHECK(trace.steps[3].cluster == 2);
    CHECK(trace.steps[3].point == 2);
    CHECK(trace.fit.labels == Labels{0, 0, 2, 1});
    CHECK(trace.fit.cost == 0.5);
  }
}

TEST_CASE("a run that meets the iteration cap has not converged") {
  const Points points = line({0, 2, 3, 10, 11});
  const Fit capped = fit(points, {.maxIterations = 1, .centroids = line({0, 2})}).best;
  CHECK_FALSE(capped.converged);
  CHECK(capped.centroids == line({0, 6.5}));
  const Fit whole = fit(points, {.centroids = line({0, 2})}).best;
  CHECK(whole.converged);
  CHECK(whole.centroids == line({5.0 / 3, 10.5}));
  CHECK(whole.cost == Approx(31.0 / 6));
}

TEST_CASE("a tied point at first takes the lowest centroid, and later stays") {
  CHECK(fit(line({0, 1, 2}), {.centroids = line({2, 0})}).best.labels == Labels{1, 0, 0});
  CHECK(fit(line({0, 2, 6}), {.partition = {0, 1, 1}}).best.labels == Labels{0, 1, 1});
  CHECK(nearestCentroids(line({0, 2, 6}), line({0, 4})) == Labels{0, 0, 1});
}

TEST_CASE("the earliest of equally good restarts wins, in any order of running") {
  const Points square{2, {0, 0, 1, 0, 0, 1, 1, 1}};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Options options{.k = 2, .restarts = 40, .seed = seed, .init = Init::Random};
    const Result result = fit(square, options);
    const std::size_t earliest = std::ranges::min_element(result.distortions) - result.distortions.begin();
    CHECK(result.best == replay(square, options, earliest).fit);
    CHECK(result == fit(square, options, backwards()));
  }
}

TEST_CASE("minima are distinct, sorted, counted, and can be replayed") {
  Random random(1);
  const Points points = samples::blobs({30, 30, 30, 30, 30}, 2, 8, random);
  for (const Init init : inits) {
    const Options options{.k = 6, .restarts = 30, .init = init};
    const Result result = fit(points, options);
    std::vector<Labels> ends(30);
    for (std::size_t restart = 0; restart < 30; ++restart) ends[restart] = replay(points, options, restart).fit.labels;
    std::size_t total = 0;
    for (const Minimum& minimum : result.minima) {
      const Trace trace = replay(points, options, minimum.restart);
      CHECK(trace.fit.centroids == minimum.centroids);
      CHECK(trace.steps.back().centroids == minimum.centroids);
      CHECK(labelsAt(trace, 1 - (init == Init::Partition)).size() == points.size());
      if (init != Init::Partition) CHECK(labelsAt(trace, 1) == nearestCentroids(points, trace.steps[0].centroids));
      CHECK(std::cmp_equal(std::ranges::count(ends, trace.fit.labels), minimum.count));
      total += minimum.count;
    }
    CHECK(total == 30);
    CHECK(result.minima.size() > 1);
    CHECK(std::ranges::is_sorted(result.minima, {}, &Minimum::cost));
    CHECK(result.best.distortion == std::ranges::min(result.distortions));
  }
}

TEST_CASE("greedy k-means++ finds separate blobs far more often than random examples do") {
  Random random(2);
  const Points points = samples::blobs(std::vector<std::size_t>(8, 41), 2, 12, random);
  CHECK(fit(points, {.k = 8, .restarts = 100}).minima[0].count >= 90);
  CHECK(fit(points, {.k = 8, .restarts = 100, .init = Init::Random}).minima[0].count <= 30);
}

TEST_CASE("every assigner takes the reference's steps on grids, lines, duplicates and offsets") {
  const Variant variant =
      GENERATE(Variant{}, Variant{Center::Mean, Metric::Manhattan}, Variant{Center::Median, Metric::Manhattan},
               Variant{Center::Median, Metric::Euclidean});
  std::size_t relocations = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Points points =
        samples::awkward(1 + random.below(seed % 4 == 0 ? 1500 : 60), 1 + random.below(seed % 5 < 2 ? 20 : 3), random);
    const std::size_t k = distinctPoints(points, 1 + random.below(12));
    Options options{.centroids = {points.columns, {}}};
    for (std::size_t cluster = 0; cluster < k; ++cluster) options.centroids.append(points[random.below(points.size())]);
    Points start = options.centroids;
    if (seed % 3 == 0) {
      options = {.partition = startOf(points, {}, {.k = k, .seed = seed, .init = Init::Partition}, 0, {}).partition};
      start = reference::centers(points, options.partition, start, variant.center);
    }
    options.variant = variant;

    const auto states = reference::lloyd(points, start, options.partition, variant);
    const Trace trace = traced(points, options, AssignerKind::Bounds);
    REQUIRE(trace.steps.size() == states.size());
    for (std::size_t index = 0; index < states.size(); ++index) {
      const auto& [kind, labels, centroids] = states[index];
      const Step& step = trace.steps[index];
      relocations += kind == StepKind::Relocate;
      REQUIRE((step.kind == kind && step.centroids == centroids && labelsAt(trace, index) == labels));
      if (labels.empty()) continue;
      // Far from 0, a mean is only as exact as the gaps between doubles there.
      const double tolerance = points.values[0] > 1e12 ? 1e-3 : 1e-11;
      REQUIRE(*step.cost == Approx(reference::cost(points, labels, centroids, variant)).epsilon(tolerance));
      const bool onlyFalls = (variant.center == Center::Median) == (variant.metric == Metric::Manhattan);
      if (index > 1 && onlyFalls) REQUIRE(*step.cost <= *trace.steps[index - 1].cost);
    }
    REQUIRE(trace.fit.cycled == (states.back().kind == StepKind::Move));
    REQUIRE(trace.fit.converged != trace.fit.cycled);
    REQUIRE(traced(points, options, AssignerKind::Tree) == trace);
  }
  CHECK(relocations > 100);
}

TEST_CASE("every assigner gives the same bits on fractions, at any scale and with far outliers") {
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const double scale = std::array{0.1, 1e-135, 1e130}[random.below(3)];
    Points points = samples::filled(500 + random.below(2000), 1 + random.below(seed % 2 == 0 ? 3 : 20),
                                    [&] { return scale * (seed % 5 < 2 ? random.below(30) : random.normal()); });
    if (seed % 7 == 0) points.values[5] = 1e139;
    const Options options{.k = 2 + random.below(seed % 9 == 0 ? 27 : 12), .seed = seed, .init = inits[seed % 3]};
    const Trace trace = traced(points, options, AssignerKind::Bounds);
    CHECK(trace.fit.cost == Approx(reference::sumOfSquares(points, trace.fit.labels, trace.fit.centroids)));
    REQUIRE(traced(points, options, AssignerKind::Tree) == trace);
  }
}

TEST_CASE("colours that share places in the tree get the same starts and steps as without it") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const double unit = seed % 8 == 0 ? 0.1 : 20;
    const Points points =
        samples::filled(3000 + random.below(64), 3, [&] { return unit * random.below(1 + random.below(9)); });
    Options options{.k = 2 + random.below(20), .seed = seed};
    if (seed % 5 == 0) {
      for (std::size_t row = 0; row < points.size(); ++row) options.partition.push_back(row % 4);
    }
    REQUIRE(traced(points, options, AssignerKind::Tree) == traced(points, options, AssignerKind::Bounds));
  }
}

TEST_CASE("in many columns, points a hair from a border and centroids far away are still assigned exactly") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::size_t columns = 8 + random.below(seed % 10 == 0 ? 993 : 30);
    const double offset = seed % 3 == 0 ? 1e6 : 0;
    Points centroids = samples::filled(3, columns, [&] { return offset + random.normal(); });
    if (seed % 4 == 0) centroids[2][0] = std::array{1e5, 1e14, 1e25, 1e100}[seed / 4 % 4];
    Points points = samples::filled(200, columns, [] { return 0; });
    for (std::size_t row = 0; row < 200; ++row) {
      const double share = row < 20 ? row % 2 : 0.5 + std::ldexp(random.uniform(-1, 1), -static_cast<int>(row / 4));
      for (std::size_t column = 0; column < columns; ++column) {
        points[row][column] = std::lerp(centroids[0][column], centroids[1][column], share);
      }
    }
    REQUIRE(labelsAt(replay(points, {.centroids = centroids}, 0), 1) == reference::assign(points, {}, centroids));
  }
}

TEST_CASE("in many columns, the filter changes no start of k-means++ and no step") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::size_t columns = 20 + random.below(90);
    Points points = seed % 2 == 0 ? samples::awkward(20 + random.below(200), columns, random)
                                  : samples::blobs({40, 3, 90}, columns, seed % 4 == 1 ? 8 : 1e5, random);
    for (double& value : points.values) value *= std::array{1.0, 1e-130, 1e120}[seed % 3];
    const Options options{.k = distinctPoints(points, 2 + random.below(9)), .seed = seed};
    const FloatFilter filter(points, checkMagnitudes(points).most);
    const Points start = startOf(points, {}, options, 0, {}).centroids;
    REQUIRE(startOf(points, {.filter = &filter}, options, 0, {}).centroids == start);
    REQUIRE(traced(points, {.centroids = start}, AssignerKind::Bounds).fit.labels ==
            traced(points, {.centroids = start}, AssignerKind::Tree).fit.labels);
  }
}

TEST_CASE("a far outlier does not blur the other means") {
  const Fit best = fit(line({0, 1, 10, 11, 1e100}), {.partition = {0, 1, 2, 2, 2}}).best;
  CHECK(best.centroids == line({0.5, 10.5, 1e100}));
  CHECK(best.cost == 1);
}

TEST_CASE("a trace is not much larger than its labels") {
  Random random(3);
  const Points points = samples::filled(100'000, 2, [&] { return random.normal(); });
  const Trace trace = replay(points, {.k = 16}, 0);
  std::size_t changes = 0;
  for (const Step& step : trace.steps) changes += step.changed.size();
  CHECK(trace.steps.size() > 100);
  CHECK(changes < 2 * points.size());
  CHECK(labelsAt(trace, 1) == nearestCentroids(points, trace.steps[0].centroids));
}

TEST_CASE("progress rises to 1, and can cancel a run") {
  Random random(4);
  const Points points = samples::blobs({100, 100}, 2, 2, random);
  std::vector<double> fractions;
  fit(points, {.k = 4}, {[&](double fraction) { fractions.push_back(fraction); }});
  CHECK(std::ranges::is_sorted(fractions, [](double a, double b) { return a < b - 1e-12; }));
  CHECK(fractions.back() == Approx(1));
  CHECK_THROWS_AS(fit(points, {.centroids = {2, {0, 0}}}, {[](double) { throw Cancelled(); }}), Cancelled);
}

TEST_CASE("input that cannot be clustered gets a message that names the cause") {
  const auto refuses = [](const Points& points, const Options& options, const char* cause) {
    CHECK_THROWS_WITH(fit(points, options), ContainsSubstring(cause));
  };
  const Points three = line({1, 2, 3});
  const double nan = std::numeric_limits<double>::quiet_NaN();
  refuses({2, {}}, {}, "no points");
  refuses(line({2, 2, 2, 7, 7}), {.k = 3}, "only 2 distinct points");
  refuses(line({0.0, -0.0}), {.k = 2}, "is only 1 distinct point");
  refuses(three, {.k = 0}, "K must be from 1 to 1,000");
  refuses(three, {.k = 1001}, "K must be from 1 to 1,000");
  refuses(three, {.restarts = 0}, "restarts");
  refuses(three, {.maxIterations = 0}, "iterations");
  refuses(three, {.centroids = {2, {1, 2}}}, "needs 1 coordinate");
  refuses(three, {.centroids = line({1, nan})}, "Centroid 2, column 1 is nan");
  refuses(three, {.centroids = line({1}), .partition = {0, 0, 0}}, "Choose one");
  refuses(three, {.partition = {0, 1}}, "2 cluster numbers for 3 points");
  refuses(three, {.partition = {0, 0, 2'000'000'000}}, "no point in cluster 2");
  refuses(three, {.partition = {0, -1, 1}}, "below");
  refuses({2, {1, 2, 3, nan}}, {.k = 1}, "Point 2, column 2 is nan");
  refuses(line({1, -std::numeric_limits<double>::infinity()}), {.k = 1}, "finite");
  refuses(line({1e300, -1e300}), {.k = 2}, "too large");
  refuses(line({1e-300, 2e-300}), {.k = 2}, "too small");
  refuses(line({0, 1e-300, 1}), {.k = 3}, "too close");
  refuses(line({0, 1e-300, 1}), {.k = 3, .init = Init::Random}, "too close");
  CHECK(fit(line({0, 1e-300, 1}), {.k = 3, .init = Init::Partition}).best.labels == Labels{0, 1, 2});
  CHECK(fit(line({1e-300, 3e-300, 1}), {.k = 2}).best.centroids == line({(1e-300 + 3e-300) / 2, 1}));
  CHECK_THROWS_WITH(replay(three, {}, 10), ContainsSubstring("from 1 to 10"));
}
