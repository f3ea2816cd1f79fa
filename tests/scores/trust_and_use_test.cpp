#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "kmeans/samples.hpp"
#include "reference/linkage.hpp"
#include "scores/assign.hpp"
#include "scores/stability.hpp"

using namespace clusterlab;
using namespace clusterlab::scores;
using Catch::Approx;
using Catch::Matchers::ContainsSubstring;
using hierarchy::Linkage;
using kmeans::Center;
using samples::line;

namespace {

Stability stabilityOf(const Items& items, const ClusterRecipe& recipe, std::size_t resamples,
                      const Context& context = {}) {
  return stability(items, recipe, clusterAfresh(items, recipe, 1), {resamples}, context);
}

} // namespace

TEST_CASE("stability agrees with clusterboot") {
  const Points points = line({0, 1.1, 2.3, 3.6, 5.7, 7.1, 8.6, 10.2, 20, 21.7, 23.5, 40});
  const std::vector<std::pair<ClusterRecipe, std::vector<double>>> fromR{
      // fpc 2.2, with B = 10,000.
      {TreeRecipe{{Linkage::Single}, 2}, {0.903, 0.652}},
      {TreeRecipe{{Linkage::Ward}, 3}, {0.858, 0.969, 0.653}}};
  for (const auto& [recipe, expected] : fromR) {
    const Stability found = stabilityOf({lent(points)}, recipe, 2'000);
    for (std::size_t at = 0; at < expected.size(); ++at)
      CHECK(found.jaccards.at(at) == Approx(expected[at]).margin(0.03));
  }
}

TEST_CASE("separate blobs are stable under every method, and the parts of one blob are not") {
  Random random(1);
  const Points apart = samples::blobs({30, 30, 30}, 5, 15, random), one = samples::blobs({90}, 5, 1, random);
  const std::vector<ClusterRecipe> recipes{
      kmeans::Options{}, kmeans::Options{.variant = {Center::Median, Metric::Manhattan}},
      kmeans::Options{.restarts = 1, .variant = {Center::Medoid}}, TreeRecipe{{Linkage::Ward}, 3},
      TreeRecipe{{Linkage::Average, Metric::Cosine}, 3}};
  for (const ClusterRecipe& recipe : recipes) {
    CHECK(stabilityOf({lent(apart)}, recipe, 20) == Stability{{1, 1, 1}, {0, 0, 0}, {20, 20, 20}, 20});
    const Stability parts = stabilityOf({lent(one)}, recipe, 20);
    CHECK_FALSE(ratingOf(std::ranges::min(parts.jaccards)).isStable);
    CHECK(std::ranges::max(parts.dissolved) > 0);
  }
  const DistanceMatrix distances = pairwiseDistances(one, Metric::Euclidean);
  for (const ClusterRecipe& recipe : {recipes[2], recipes[3]})
    CHECK(stabilityOf({{}, lent(distances)}, recipe, 20) == stabilityOf({lent(one)}, recipe, 20));
}

TEST_CASE("stability follows its seed alone, and can be cancelled") {
  Random random(1);
  const Points points = samples::blobs({50}, 2, 1, random);
  const Items items{lent(points)};
  const kmeans::Options options;
  const Context backwards{.inParallel = [](std::size_t count, const Context::Task& task) {
    while (count > 0) task(--count);
  }};
  CHECK(stabilityOf(items, options, 10, backwards) == stabilityOf(items, options, 10));
  CHECK(stability(items, options, clusterAfresh(items, options, 1), {10, 2}) != stabilityOf(items, options, 10));
  CHECK_THROWS_AS(stabilityOf(items, options, 10, {[](double) { throw Cancelled(); }}), Cancelled);
}

TEST_CASE("a resample may have fewer distinct items than K, and a given start does not carry over") {
  const Points points = line({2, 2, 7, 30});
  for (const ClusterRecipe& recipe :
       {ClusterRecipe(kmeans::Options{.partition = {0, 0, 1, 2}}), ClusterRecipe(TreeRecipe{{}, 3})}) {
    const Stability found = stability({lent(points)}, recipe, {0, 0, 1, 2}, {1'000});
    // Each comes back exactly when it is drawn.
    CHECK(found.jaccards[0] == Approx(1 - 1.0 / 16).margin(0.04));
    CHECK(found.jaccards[2] == Approx(1 - 81.0 / 256).margin(0.04));
  }
}

TEST_CASE("the resamples of many items are small, say so, and miss no cluster") {
  Random random(1);
  const Points points = samples::blobs({15'000, 15'000, 3}, 2, 100, random);
  const Stability found = stabilityOf({lent(points)}, TreeRecipe{{}, 3}, 5);
  CHECK((found.sampled > 1'000 && found.sampled <= 5'000));
  CHECK(found.jaccards == std::vector<double>{1, 1, 1});
}

TEST_CASE("stability has Hennig's words") {
  for (const auto& [jaccard, word] :
       {std::pair{0.5, "dissolved"}, {0.59, "unstable"}, {0.6, "doubtful"}, {0.75, "stable"}, {0.85, "highly stable"}})
    CHECK(ratingOf(jaccard).word == word);
}

TEST_CASE("a new row joins the nearest centre, or a tree's nearest row, and a far one is flagged") {
  const Points points = line({0, 4, 8, 12, 20, 22}), centers = line({6, 21}), rows = line({14, 13.5, -3, -3.5, 100});
  const Labels labels{0, 0, 0, 0, 1, 1};
  CHECK(assignRows(rows, points, labels, centers, Metric::Euclidean) ==
        AssignedRows{{1, 0, 0, 0, 1}, {7, 7.5, 9, 9.5, 79}, {3, 4}});
  CHECK(assignRows(rows, points, labels, {}, Metric::Euclidean) ==
        AssignedRows{{0, 0, 0, 0, 1}, {2, 1.5, 3, 3.5, 78}, {4}});
  // A cluster of one row reaches as far as the average row is from its centre.
  CHECK(assignRows(line({51, 53}), line({0, 4, 50}), {0, 0, 1}, line({2, 50}), {}).farRows == std::vector{1U});
  CHECK(assignRows(line({}), points, labels, centers, {}) == AssignedRows{});
  CHECK_THROWS_WITH(assignRows(line({1, 1e300}), points, labels, centers, {}), ContainsSubstring("New row 2"));
}

TEST_CASE("every search finds the nearest row, under every metric") {
  for (std::uint64_t seed = 0; seed < 36; ++seed) {
    const auto metric = static_cast<Metric>(seed % metricTable.size());
    CAPTURE(seed, nameOf(metric));
    Random random(seed);
    const std::size_t columns = (seed / 6 % 3 == 2 ? 63 : byDirection(metric) ? 3 : 1) + random.below(3);
    const auto value = [&] { return byDirection(metric) ? random.normal() : random.below(30) / 10.0; };
    const Points points = samples::filled(seed < 18 ? 20 : 600, columns, value),
                 rows = samples::filled(130, columns, value);
    Labels labels(points.size());
    std::iota(labels.begin(), labels.end(), 0);
    for (const Points& centers : {points, Points{}}) {
      const AssignedRows found = assignRows(rows, points, labels, centers, metric);
      for (std::size_t row = 0; row < rows.size(); ++row) {
        double least = INFINITY;
        for (std::size_t at = 0; at < points.size(); ++at)
          least = std::min(least, reference::distance(rows[row], points[at], metric));
        REQUIRE(found.distances[row] == Approx(least).margin(1e-12));
        REQUIRE(reference::distance(rows[row], points[found.labels[row]], metric) == Approx(least).margin(1e-12));
      }
    }
  }
}
