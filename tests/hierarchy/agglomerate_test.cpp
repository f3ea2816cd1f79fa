#include "hierarchy/agglomerate.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "cases.hpp"
#include "hierarchy/fast/methods.hpp"
#include "hierarchy/fast/near_edges.hpp"
#include "reference/linkage.hpp"

using namespace clusterlab;
using namespace hierarchy;
using namespace cases;
using Catch::Matchers::ContainsSubstring;
using enum Linkage;

namespace {

void checkHeights(const Tree& tree, const std::vector<double>& expected, double tolerance = 1e-7) {
  REQUIRE(tree.merges.size() == expected.size());
  for (std::size_t merge = 0; merge < expected.size(); ++merge) {
    CAPTURE(merge, tree.merges[merge].height, expected[merge]);
    CHECK(std::abs(tree.merges[merge].height - expected[merge]) <= tolerance * expected[merge]);
  }
}

void checkValid(const Tree& tree, const DistanceMatrix& distances, Linkage linkage) {
  CAPTURE(nameOf(linkage));
  CHECK(reference::validMerges(tree, distances, linkage) == distances.size - 1);
  if (!canInvert(linkage)) CHECK(std::ranges::is_sorted(tree.merges, {}, &Merge::height));
}

} // namespace

TEST_CASE("published exercises") {
  CHECK(agglomerate(cities, {Single}).merges ==
        std::vector<Merge>{{2, 5, 138, 2}, {3, 4, 219, 2}, {0, 7, 255, 3}, {1, 8, 268, 4}, {6, 9, 295, 6}});
  checkHeights(agglomerate(cities, {Complete}), {138, 219, 400, 412, 996});
  checkHeights(agglomerate(cities, {Average}), {138, 219, 333.5, 347.5, 680.777778});
  checkHeights(agglomerate(sixPoints, {Single}), {0.11, 0.14, 0.15, 0.15, 0.22});
  checkHeights(agglomerate(sixPoints, {Complete}), {0.11, 0.14, 0.22, 0.34, 0.39});
  checkHeights(agglomerate(sixPoints, {Average}), {0.11, 0.14, 0.185, 0.26, 0.28});
}

TEST_CASE("heights follow SciPy's conventions") {
  checkHeights(agglomerate(line({0, 2, 7}), {Ward}), {2, 6.928203});
  checkHeights(agglomerate(DistanceMatrix{3, {2, 7, 5}}, {Single}), {2, 5});
  checkHeights(agglomerate(DistanceMatrix{3, {2, 7, 5}}, {Centroid}), {2, 6});
  checkHeights(agglomerate(Points{2, {0, 0, 10, 0, 5, 9}}, {Centroid}), {10, 9});
}

TEST_CASE("the earliest of tied pairs goes first, even if rounding parts them") {
  CHECK(agglomerate(line({0, 3, 6}), {Single}).merges == std::vector<Merge>{{0, 1, 3, 2}, {2, 3, 3, 3}});
  CHECK(agglomerate(line({0, 3, 6}), {Complete}).merges == std::vector<Merge>{{0, 1, 3, 2}, {2, 3, 6, 3}});
  CHECK(agglomerate(line({0.1, 0.2, 0.3}), {Single}).merges == std::vector<Merge>{{0, 1, 0.1, 2}, {2, 3, 0.1, 3}});
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    for (const Linkage linkage : {Single, Complete, Weighted}) {
      const Points points = generate(Shape::Grid, workingLimit - seed * 3, 2, seed);
      CHECK(agglomerate(points, {linkage, Metric::Manhattan}) ==
            reference::agglomerate(reference::distances(points, Metric::Manhattan), linkage));
    }
}

TEST_CASE("every method merges a closest pair at every step") {
  for (const Shape shape : shapes)
    for (const std::size_t columns : {1, 2, 3, 9, 16})
      for (const std::size_t count : {20, 65, 150}) {
        CAPTURE(shape, columns, count);
        const Points points = generate(shape, count, columns);
        const DistanceMatrix distances = reference::distances(points);
        for (const Linkage linkage : linkages) {
          checkValid(agglomerate(points, {linkage}), distances, linkage);
          if (count == 65) checkValid(agglomerate(distances, {linkage}), distances, linkage);
        }
      }
}

TEST_CASE("so it does under the other metrics") {
  for (const Metric metric : {Metric::Manhattan, Metric::Cosine, Metric::Correlation})
    for (const Shape shape : {Shape::Blobs, Shape::Repeats, metric == Metric::Manhattan ? Shape::Grid : Shape::Uniform})
      for (const std::size_t columns : {2, 3, 12}) {
        CAPTURE(nameOf(metric), shape, columns);
        const Points points = generate(shape, 120, columns);
        const DistanceMatrix distances = reference::distances(points, metric);
        for (const Linkage linkage : {Single, Complete, Average, Weighted})
          checkValid(agglomerate(points, {linkage, metric}), distances, linkage);
      }
}

TEST_CASE("so do the methods that only larger inputs reach") {
  for (const Shape shape : shapes)
    for (const std::size_t columns : {2, 3, 5})
      for (const Metric metric : metrics) {
        const bool hasDirections = shape == Shape::Blobs || shape == Shape::Repeats;
        if (countsColumns(metric) || (byDirection(metric) && !hasDirections)) continue;
        CAPTURE(shape, columns, nameOf(metric));
        const Points points = generate(shape, 330, columns);
        const DistanceMatrix distances = reference::distances(points, metric);
        const MetricSpace space(points, metric);
        for (const Linkage linkage : {Average, Weighted}) {
          const Joins joins = averageLinkage(space, std::vector<double>(points.size(), 1), linkage, {});
          checkValid(treeOf(joins, linkage, space.unit), distances, linkage);
        }
        const auto checkGaps = [&](Joins joins, Linkage linkage) {
          for (Join& join : joins) join.height = lengthOf(space.norm, join.height);
          checkValid(treeOf(joins, linkage, space.unit), distances, linkage);
        };
        NearEdges near(space);
        checkGaps(boruvka(near, {}), Single);
        checkGaps(prim(space, {}), Single);
        checkGaps(completeLinkage(space, {}), Complete);
      }
}

TEST_CASE("both spanning trees have the same gaps, to the last bit") {
  const auto gapsOf = [](Joins joins) {
    sortByHeight(joins);
    std::vector<double> gaps(joins.size());
    std::ranges::transform(joins, gaps.begin(), &Join::height);
    return gaps;
  };
  for (const Shape shape : shapes)
    for (const std::size_t columns : {1, 2, 4, 11})
      for (const std::size_t count : {1, 2, 7, 1000}) {
        CAPTURE(shape, columns, count);
        Points points = generate(shape, 1000, columns);
        points.values.resize(count * columns);
        const MetricSpace space(points, columns == 4 ? Metric::Manhattan : Metric::Euclidean);
        NearEdges near(space);
        CHECK(gapsOf(boruvka(near, {})) == gapsOf(prim(space, {})));
      }
}

TEST_CASE("single linkage chooses its method by how the points lie") {
  const auto searches = [](Shape shape, std::size_t columns) {
    return NearEdges(MetricSpace(generate(shape, 4000, columns), Metric::Euclidean)).beatsAllPairs();
  };
  CHECK(searches(Shape::Uniform, 2));
  CHECK_FALSE(searches(Shape::Uniform, 20));
  CHECK(searches(Shape::Timestamps, 20));
  CHECK(searches(Shape::Collinear, 20));
  CHECK(searches(Shape::MissingCodes, 20));
  CHECK_FALSE(searches(Shape::Outlier, 20));
  CHECK(searches(Shape::Outlier, 2));
}

TEST_CASE("heights keep the bits that version 1.0 gave them") {
  const auto checksumOf = [](std::size_t count, std::size_t columns) {
    Random random(1);
    Points points{columns, std::vector<double>(count * columns)};
    for (double& value : points.values) value = random.uniform();
    std::uint64_t checksum = 0;
    for (const Linkage linkage : linkages)
      for (const Merge& merge : agglomerate(points, {linkage}).merges) checksum = 31 * checksum + bitsOf(merge.height);
    return checksum;
  };
  CHECK(checksumOf(1300, 2) == 0x4bcad36aaaf30809);
  CHECK(checksumOf(900, 5) == 0x3559895c7261c27c);
  CHECK(checksumOf(1600, 30) == 0x6cdd860c6d42747a);
}

TEST_CASE("so do the sweeps that make a matrix's lowest merges together") {
  for (const Shape shape : shapes)
    for (const std::size_t columns : {1, 2, 16})
      for (const Metric metric : {Metric::Euclidean, Metric::Manhattan}) {
        CAPTURE(shape, columns, nameOf(metric));
        const DistanceMatrix distances = reference::distances(generate(shape, 400, columns), metric);
        for (const Linkage linkage : {Single, Complete, Average, Weighted, Ward})
          checkValid(agglomerate(distances, {linkage}), distances, linkage);
      }
  // With few values the short edges overflow, and no points have these distances.
  for (const std::size_t values : {1, 2, 5, 40, 1'000'000}) {
    CAPTURE(values);
    Random random(values);
    DistanceMatrix distances{400, std::vector<double>(pairCount(400))};
    for (double& distance : distances.condensed) distance = values % 2 + random.below(values);
    for (const Linkage linkage : {Single, Complete, Average, Weighted, Ward})
      checkValid(agglomerate(distances, {linkage}), distances, linkage);
  }
}

TEST_CASE("larger inputs give the same tree from points as from their matrix") {
  for (const std::size_t columns : {2, 4, 16}) {
    const Points points = generate(Shape::Blobs, 1600, columns);
    const DistanceMatrix distances = pairwiseDistances(points, Metric::Euclidean);
    for (const Linkage linkage : linkages) {
      CAPTURE(columns, nameOf(linkage));
      CHECK(std::ranges::equal(
          agglomerate(points, {linkage}).merges, agglomerate(distances, {linkage}).merges,
          [](const Merge& x, const Merge& y) { return x.a == y.a && x.b == y.b && tied(x.height, y.height); }));
    }
  }
}

TEST_CASE("so does a first sweep that measures its distances without storing them") {
  for (const Shape shape : {Shape::Blobs, Shape::Offset, Shape::Outlier})
    for (const Metric metric : {Metric::Euclidean, Metric::Manhattan}) {
      const Points points = generate(shape, 3100, 9);
      REQUIRE(measuresTwice(points.size(), points.columns, Average));
      const DistanceMatrix distances = pairwiseDistances(points, metric);
      for (const Linkage linkage : {Complete, Average, Weighted}) {
        CAPTURE(shape, nameOf(metric), nameOf(linkage));
        CHECK(agglomerate(points, {linkage, metric}) == agglomerate(distances, {linkage}));
      }
    }
}

TEST_CASE("a chain of nearest neighbours may be as long as the data") {
  Points points{1, {}};
  for (std::size_t left = 700; left > 0; --left) points.values.push_back(-static_cast<double>(pairCount(left + 1)));
  for (const Linkage linkage : linkages)
    checkValid(agglomerate(points, {linkage}), reference::distances(points), linkage);
}

TEST_CASE("repeated points count as often as they appear") {
  Points points = generate(Shape::Uniform, 650, 1);
  for (std::size_t row = 0; row < 200; ++row) points.values.push_back(points.values[row % 70]);
  for (const Linkage linkage : linkages)
    checkValid(agglomerate(points, {linkage}), reference::distances(points), linkage);
}

TEST_CASE("a matrix in which every merge spoils every search takes only a few searches an item") {
  DistanceMatrix distances{300, {}};
  for (std::size_t a = 0; a < distances.size; ++a)
    for (std::size_t b = a + 1; b < distances.size; ++b) distances.condensed.push_back(1000.0 - b - a / 1e4);
  for (const Linkage linkage : {Single, Complete, Average, Weighted, Ward}) {
    std::size_t reports = 0; // one for each 64 searches
    checkValid(agglomerate(distances, {linkage}, {[&](double) { ++reports; }}), distances, linkage);
    CHECK(reports * 64 <= 11 * distances.size);
  }
}

TEST_CASE("huge and tiny values scale the heights and change nothing else") {
  for (const std::size_t count : {10, 300})
    for (const std::size_t columns : {2, 12})
      for (const Linkage linkage : linkages)
        for (const double factor : {0x1p1000, 0x1p-1000}) {
          CAPTURE(count, columns, nameOf(linkage), factor);
          const auto scaled = [&](Tree tree) {
            for (Merge& merge : tree.merges) merge.height *= factor;
            return tree;
          };
          const Points points = generate(Shape::Blobs, count, columns);
          Points extreme = points;
          for (double& value : extreme.values) value *= factor;
          CHECK(agglomerate(extreme, {linkage}) == scaled(agglomerate(points, {linkage})));
          CHECK(agglomerate(pairwiseDistances(extreme, Metric::Euclidean), {linkage}) ==
                scaled(agglomerate(pairwiseDistances(points, Metric::Euclidean), {linkage})));
        }
}

TEST_CASE("huge and tiny values together give the right tree or an error") {
  checkHeights(agglomerate(line({0, 1e-300, 1, 1e300}), {Single}), {1e-300, 1, 1e300});
  checkHeights(agglomerate(line({0, 1e-300, 1, 1e300}), {Centroid}), {1e-300, 1, 1e300});
  CHECK_THROWS_WITH(agglomerate(line({-1e308, 1e308}), {}), ContainsSubstring("too far apart"));
  CHECK_THROWS_WITH(agglomerate(line({0, 0, 1.7e308, 1.7e308}), {Ward}), ContainsSubstring("too far apart"));

  for (const std::size_t columns : {2, 12}) {
    Points points = generate(Shape::Blobs, 300, columns);
    for (double& value : points.values) value *= 1e-200;
    points.values[0] = 1e300;
    for (const Linkage linkage : linkages)
      CHECK_THROWS_WITH(agglomerate(points, {linkage}), ContainsSubstring("too wide a range"));
    const DistanceMatrix distances = pairwiseDistances(points, Metric::Euclidean);
    CHECK_THROWS_WITH(agglomerate(distances, {Ward}), ContainsSubstring("too wide a range"));
  }
}

TEST_CASE("bad input is named") {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  CHECK(agglomerate(line({4}), {}).merges.empty());
  CHECK(agglomerate(DistanceMatrix{1, {}}, {}).merges.empty());
  CHECK_THROWS_WITH(agglomerate(Points{}, {}), ContainsSubstring("no points"));
  CHECK_THROWS_WITH(agglomerate(DistanceMatrix{}, {}), ContainsSubstring("no items"));
  CHECK_THROWS_WITH(agglomerate(DistanceMatrix{3, {1, 2}}, {}), "3 items need 3 distances, not 2.");
  CHECK_THROWS_WITH(agglomerate(Points{2, {1, 2, 3, nan}}, {}), ContainsSubstring("Point 2 has nan in column 2"));
  CHECK_THROWS_WITH(agglomerate(line({1, 2}), {Ward, Metric::Cosine}), ContainsSubstring("needs Euclidean"));
  CHECK_THROWS_WITH(agglomerate(Points{2, {1, 2, 0, 0}}, {Single, Metric::Cosine}),
                    ContainsSubstring("Point 2 is all zeros"));
  CHECK_THROWS_WITH(agglomerate(Points{3, {0.1, 0.1, 0.1, 1, 2, 3}}, {Single, Metric::Correlation}),
                    ContainsSubstring("Point 1 has the same value in every column"));
  for (const double bad : {nan, -1.0, std::numeric_limits<double>::infinity()})
    for (const Linkage linkage : {Single, Average, Ward}) {
      DistanceMatrix distances{100, std::vector<double>(pairCount(100), 1)};
      distances.condensed[distances.index(40, 76)] = bad;
      CHECK_THROWS_WITH(agglomerate(distances, {linkage}), ContainsSubstring("items 41 and 77"));
    }
}

TEST_CASE("a matrix too large to hold is refused before any work, with what would do instead") {
  const Context noWork{[](double) { FAIL("work was started"); }};
  CHECK_THROWS_WITH(agglomerate(generate(Shape::Uniform, 50'000, 8), {Average}, noWork),
                    ContainsSubstring("10 GB") && ContainsSubstring("single or Ward"));
}

TEST_CASE("progress rises from 0 to 1, and every method can be cancelled") {
  for (const std::size_t columns : {2, 12})
    for (const Linkage linkage : linkages) {
      CAPTURE(columns, nameOf(linkage));
      const Points points = generate(Shape::Blobs, 1300, columns);
      std::vector<double> fractions{0};
      agglomerate(points, {linkage}, {[&](double fraction) { fractions.push_back(fraction); }});
      CHECK(fractions.back() > 0.6);
      fractions.push_back(1);
      CHECK(std::ranges::is_sorted(fractions));
      CHECK_THROWS_AS(agglomerate(points, {linkage}, {[](double) { throw Cancelled(); }}), Cancelled);
    }
}
