#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <catch2/matchers/catch_matchers_vector.hpp>

#include "kmeans/samples.hpp"
#include "reference/linkage.hpp"
#include "reference/scores.hpp"
#include "scores/agreement.hpp"
#include "scores/silhouette.hpp"
#include "scores/sums_of_squares.hpp"

using namespace clusterlab;
using namespace clusterlab::scores;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using samples::line;

namespace {

Silhouette silhouette(const Points& points, const Labels& labels) {
  return scores::silhouette({lent(points)}, Metric::Euclidean, labels);
}

Labels randomLabels(std::size_t count, std::size_t groups, Random& random) {
  Labels labels(count);
  for (std::int32_t& label : labels) label = static_cast<std::int32_t>(7 * random.below(groups));
  return labels;
}

} // namespace

TEST_CASE("a lone point has a silhouette of 0") {
  const Silhouette result = silhouette(line({0, 2, 10}), {0, 0, 1});
  CHECK(result.values == std::vector{0.8, 0.75, 0.0});
  CHECK(*result.mean == Approx(1.55 / 3));
  CHECK(result.sample.empty());
}

TEST_CASE("one cluster has no silhouette, and equal points score 0") {
  CHECK_FALSE(silhouette(line({0, 2, 10}), {0, 0, 0}).mean);
  CHECK_FALSE(silhouette({2, {}}, {}).mean);
  const std::vector<double> zeros(4);
  CHECK(silhouette(line({5, 5, 5, 5}), {0, 0, 1, 1}) == Silhouette{0.0, zeros, {}, zeros, zeros, {1, 1, 0, 0}});
}

TEST_CASE("the silhouette refuses what it cannot score") {
  CHECK_THROWS_WITH(silhouette(line({0, 2, 10}), {0, 1}), ContainsSubstring("2 labels for 3 points"));
  CHECK_THROWS_WITH(silhouette(line({0, 1e300}), {0, 1}), ContainsSubstring("too large"));
  CHECK_THROWS_WITH(silhouette(line({0, 1e-300}), {0, 1}), ContainsSubstring("too small"));
  CHECK_THROWS_WITH(silhouette({lent(line({1e308, 0, 1}))}, Metric::Manhattan, {0, 1, 1}),
                    ContainsSubstring("too large"));
  CHECK_THROWS_WITH(silhouette(line({0, NAN}), {0, 1}), ContainsSubstring("finite"));
}

TEST_CASE("silhouettes of a matrix, as worked by hand") {
  const auto score = [](const DistanceMatrix& matrix) { return silhouette({{}, lent(matrix)}, {}, {1, 1, 2, 2}); };
  const auto closeTo = [](const std::vector<double>& values) { return Catch::Matchers::Approx(values).margin(5e-4); };
  const Silhouette first = score({4, {2, 7, 9, 5, 8, 3}});
  CHECK_THAT(first.values, closeTo({0.75, 0.692, 0.5, 0.647}));
  CHECK(first.own == std::vector<double>{2, 2, 3, 3});
  CHECK(first.other == std::vector<double>{8, 6.5, 6, 8.5});
  CHECK(first.neighbors == Labels{2, 2, 1, 1});
  // An exercise of Tan, Steinbach and Kumar, Introduction to Data Mining.
  const Silhouette second = score({4, {0.1, 0.65, 0.55, 0.7, 0.6, 0.3}});
  CHECK_THAT(second.values, closeTo({0.833, 0.846, 0.556, 0.478}));
  CHECK(*second.mean == Approx(0.68).margin(0.005));
}

TEST_CASE("the silhouette follows its definition, under every metric and from a matrix") {
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    Random random(seed);
    const Metric metric = seed < 150 ? Metric::Euclidean : static_cast<Metric>(seed % metricTable.size());
    CAPTURE(seed, nameOf(metric));
    const std::size_t count = 1 + random.below(seed < 150 ? 120 : 60);
    const Points points = byDirection(metric) ? samples::filled(count, 3, [&] { return random.normal(); })
                                              : samples::awkward(count, 1 + random.below(4), random);
    const Labels labels = randomLabels(count, 1 + random.below(random.below(2) == 0 ? 4 : 40), random);
    const DistanceMatrix distances = reference::distances(points, metric);
    const std::array results{silhouette({lent(points)}, metric, labels), silhouette({{}, lent(distances)}, {}, labels)};
    for (std::size_t row = 0; row < count; ++row) {
      const auto expected = reference::silhouetteOf(distances, labels, row);
      for (const Silhouette& result : results) {
        REQUIRE(result.values[row] == Approx(expected.value).epsilon(0).margin(1e-12));
        if (!result.mean) continue;
        REQUIRE(result.own[row] == Approx(expected.a));
        REQUIRE(result.other[row] == Approx(expected.b));
        REQUIRE(expected.means.at(result.neighbors[row]) == Approx(expected.b));
      }
    }
  }
}

TEST_CASE("a sampled silhouette is close to the exact one, and leaves out no cluster") {
  Random random(1);
  const std::vector<std::size_t> sizes{5000, 1000, 60, 3};
  const Points points = samples::blobs(sizes, 2, 3, random);
  Labels labels;
  for (std::int32_t blob = 0; blob < 4; ++blob) labels.insert(labels.end(), sizes[blob], blob);
  const Silhouette exact = silhouette(points, labels);
  const Silhouette sampled = sampledSilhouette({lent(points)}, Metric::Euclidean, labels, 1000);
  CHECK(*sampled.mean == Approx(*exact.mean).margin(0.03));
  REQUIRE(sampled.sample.size() == sampled.values.size());
  CHECK(sampled.sample.size() == Approx(1000).margin(100));
  CHECK(std::ranges::is_sorted(sampled.sample));
  CHECK(sampled.sample.back() == points.size() - 1);
  double worst = 0;
  for (std::size_t at = 0; at < sampled.sample.size(); ++at) {
    worst = std::max(worst, std::abs(sampled.values[at] - exact.values[sampled.sample[at]]));
  }
  CHECK(worst < 0.15);

  const Items items{lent(points)};
  const Silhouette manhattan = sampledSilhouette(items, Metric::Manhattan, labels, 1000);
  CHECK(manhattan.sample == sampled.sample);
  CHECK(*manhattan.mean == Approx(*silhouette(items, Metric::Manhattan, labels).mean).margin(0.03));
}

TEST_CASE("silhouettes that share their distances have the bits of those that measure") {
  Random random(5);
  const Points points = samples::blobs({70, 1, 90}, 50, 9, random);
  for (const Metric metric : {Metric::Euclidean, Metric::Manhattan, Metric::Cosine}) {
    for (const std::size_t limit : {100, 200}) {
      SilhouetteSeries series({lent(points)}, metric, limit);
      for (std::size_t k = 1; k < 5; ++k) {
        Labels labels(points.size());
        for (std::int32_t& label : labels) label = static_cast<std::int32_t>(random.below(k));
        CHECK(series.next(labels) == sampledSilhouette({lent(points)}, metric, labels, limit));
      }
    }
  }
}

TEST_CASE("the adjusted Rand index has scikit-learn's documented values") {
  CHECK(adjustedRandIndex({0, 0, 1, 1}, {1, 1, 0, 0}) == 1);
  CHECK(adjustedRandIndex({0, 0, 1, 2}, {0, 0, 1, 1}) == Approx(4.0 / 7));
  CHECK(adjustedRandIndex({0, 0, 0, 0}, {0, 1, 2, 3}) == 0);
  CHECK(adjustedRandIndex({0, 0, 1, 1}, {0, 1, 0, 1}) == Approx(-0.5));
}

TEST_CASE("the adjusted Rand index follows its definition, and skips unknown classes") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    Labels first = randomLabels(random.below(50), 1 + random.below(6), random);
    Labels second = randomLabels(first.size(), 1 + random.below(6), random);
    const double expected = reference::adjustedRandIndex(first, second);
    first.push_back(0);
    second.push_back(-1);
    REQUIRE(adjustedRandIndex(first, second) == Approx(expected).margin(1e-12));
  }
  CHECK_THROWS_WITH(adjustedRandIndex({0}, {0, 1}), ContainsSubstring("same points"));
}

TEST_CASE("the sums of squares within and between clusters add up to the total") {
  CHECK(sumsOfSquares(line({1, 2, 4, 5}), {0, 0, 1, 1}) == SumsOfSquares{{0.5, 0.5}, 9, 10});
  CHECK(std::isinf(sumsOfSquares(line({-1e308, 1e308, 0}), {0, 0, 1}).total));
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    Random random(seed);
    const Points points = samples::awkward(1 + random.below(60), 1 + random.below(4), random);
    const Labels labels = randomLabels(points.size(), 1 + random.below(5), random);
    const DistanceMatrix distances = reference::distances(points);
    const SumsOfSquares sums = sumsOfSquares(points, labels);
    REQUIRE(sums.allWithin() == Approx(reference::pairSquares(distances, labels)).epsilon(1e-12));
    REQUIRE(sums.total == Approx(reference::pairSquares(distances, Labels(labels.size()))).epsilon(1e-12));
  }
}
