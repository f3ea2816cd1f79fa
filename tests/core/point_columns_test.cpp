#include "core/point_columns.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/random.hpp"

using namespace clusterlab;

TEST_CASE("lengths measured in blocks have the bits of those measured one by one") {
  Random random(1);
  for (std::size_t round = 0; round < 240; ++round) {
    const auto metric = static_cast<Metric>(round % metricTable.size());
    Points points{2 + random.below(50), {}};
    points.values.resize(points.columns * (2 + random.below(45)));
    for (double& value : points.values)
      value = countsColumns(metric) ? static_cast<double>(random.below(3)) : random.uniform(-5, 5);
    const MetricSpace space(points, metric);
    const PointColumns columns(space);
    LaterLengths later(space);
    for (std::size_t ask = 0, a = 0; ask < 60; ++ask) {
      a = ask % 20 < 18 ? (a + 1) % space.size() : random.below(space.size());
      std::vector<double> plain;
      for (std::size_t b = a + 1; b < space.size(); ++b) plain.push_back(lengthOf(space.norm, space.gap(a, b)));
      const std::span<double> lengths = later.after(a);
      REQUIRE(std::ranges::equal(lengths, plain));
      std::ranges::fill(lengths, -1);

      plain.resize(random.below(plain.size() + 1));
      std::vector<double> sums(plain.size(), 1);
      columns.addLengths(space.points[a], 0.3, a + 1, sums);
      for (double& length : plain) length = 1 + length * 0.3;
      REQUIRE(sums == plain);
    }
  }
}
