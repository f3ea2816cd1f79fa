#include "core/kd_tree.hpp"

#include <catch2/catch_test_macros.hpp>

#include "kmeans/samples.hpp"

using namespace clusterlab;

namespace {

bool hasTightBox(const KdTree& tree, std::size_t index) {
  for (std::size_t column = 0; column < tree.points.columns; ++column) {
    std::vector<double> values;
    for (auto row = tree.nodes[index].begin; row < tree.nodes[index].end; ++row) {
      values.push_back(tree.points[row][column]);
    }
    const auto [least, most] = std::ranges::minmax(values);
    if (tree.low(index)[column] != least || tree.high(index)[column] != most) return false;
  }
  return true;
}

void checkTree(const Points& points, std::size_t leafSize, KdCuts cuts) {
  const KdTree tree(points, leafSize, cuts);
  Points restored{points.columns, std::vector<double>(points.values.size(), -1)};
  for (std::size_t row = 0; row < points.size(); ++row) {
    std::ranges::copy(tree.points[row], restored[tree.order[row]].begin());
  }
  REQUIRE(restored == points);
  REQUIRE(tree.nodes[0].size() == points.size());
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const KdNode node = tree.nodes[index];
    REQUIRE((node.size() > 0 && node.isLeaf() == (node.size() <= leafSize) && hasTightBox(tree, index)));
    if (node.isLeaf()) continue;
    const KdNode left = tree.nodes[node.left];
    const KdNode right = tree.nodes[node.left + 1];
    REQUIRE((node.left > index && left.begin == node.begin && left.end == right.begin && right.end == node.end));
  }
}

void checkTree(const Points& points, std::size_t leafSize) {
  for (const KdCuts cuts : {KdCuts::Grid, KdCuts::Even}) checkTree(points, leafSize, cuts);
}

} // namespace

TEST_CASE("a k-d tree holds every point once, in small leaves with tight boxes") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    checkTree(samples::awkward(1 + random.below(2000), 1 + random.below(5), random), 1 + random.below(40));
  }
}

TEST_CASE("a k-d tree copes with equal points and with values of every size") {
  checkTree(samples::filled(10'000, 2, [] { return 5; }), 8);
  int exponent = -1074;
  checkTree(samples::filled(2098, 1, [&] { return std::ldexp(1, exponent++); }), 1);
  checkTree(samples::line({-1.7e308, 1.7e308, 0, 5e-324}), 1);
}

TEST_CASE("even cuts keep leaves full where long tails would be peeled off") {
  Random random(1);
  const Points points = samples::filled(2000, 100, [&] { return std::exp(2 * random.normal()); });
  CHECK(KdTree(points, 200, KdCuts::Even).nodes.size() < 100);
}
