#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "core/random.hpp"
#include "core/text.hpp"
#include "plot/lettering.hpp"
#include "plot/point_set.hpp"
#include "plot/svg.hpp"
#include "plot/voronoi.hpp"

using namespace clusterlab;
using namespace clusterlab::plot;

namespace {

std::string tickLabels(Range range, float count, double leastStep = 0) {
  std::vector<std::string> labels;
  for (const Tick& tick : roundTicks(range, count, leastStep)) labels.push_back(tick.label);
  return joined(labels, " ");
}

Position scattered(Random& random, float side) {
  return {static_cast<float>(random.uniform(0, side)), static_cast<float>(random.uniform(0, side))};
}

} // namespace

TEST_CASE("ticks are round, and their labels differ") {
  CHECK(tickLabels({0, 10}, 5) == "0 2 4 6 8 10");
  CHECK(tickLabels({-0.31, 0.32}, 7) == "−0.3 −0.2 −0.1 0 0.1 0.2 0.3");
  CHECK(tickLabels({0, 333}, 4) == "0 100 200 300");
  CHECK(tickLabels({0.5, 3.5}, 20, 1) == "1 2 3");
  CHECK(tickLabels({1.7e12, 1.7e12 + 11}, 3) == "1700000000000 1700000000005 1700000000010");
  CHECK(tickLabels({0, 3.1e-300}, 4) == "0 1e-300 2e-300 3e-300");
  CHECK(tickLabels({-1.7e308, 1.7e308}, 4) == "−1e+308 0 1e+308");
}

TEST_CASE("a label is not put nearer to another mark than to its own") {
  const Position own{100, 100}, rival{126, 66};
  const auto isNearerToOwn = [&](std::span<const Position> rivals) {
    Scene scene;
    REQUIRE(Labeller({0, 0, 200, 200}).place(scene, Text{own, "A4"}, 20, {}, rivals));
    const Rect box = boundsOf(std::get<Text>(scene.primitives.back()));
    return distance(box.clamp(own), own) < distance(box.clamp(rival), rival);
  };
  CHECK_FALSE(isNearerToOwn({}));
  CHECK(isNearerToOwn({&rival, 1}));
}

TEST_CASE("a scale and its inverse agree, at any size") {
  for (const Range range : {Range{-3, 7}, {1e-300, 3e-300}, {-1.5e308, 1.5e308}}) {
    const Scale scale{range, 400, 100};
    CHECK(scale(range.low) == 400);
    CHECK(scale(range.high) == 100);
    CHECK(scale(scale.valueAt(175)) == 175);
  }
}

TEST_CASE("Voronoi cells fill the area, and their sides are nearest to their own site") {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const bool manhattan = round % 2 == 1;
    const auto gap = [&](Position a, Position b) {
      return manhattan ? std::abs(a.x - b.x) + std::abs(a.y - b.y) : distance(a, b);
    };
    std::vector<Position> sites(2 + random.below(8));
    for (Position& site : sites) {
      site = scattered(random, manhattan ? 98 : 120) + Position{1, 1};
      // On a grid, sites share rows, columns and diagonals.
      if (round % 4 > 1) site = Position(10 + 10 * random.below(9), 10 + 10 * random.below(9));
    }
    sites.push_back(sites.front());
    double area = 0;
    for (std::size_t site = 0; site < sites.size(); ++site) {
      const std::vector<Position> corners = voronoiCell(sites, site, {0, 0, 100, 100}, manhattan);
      for (std::size_t index = 0; index < corners.size(); ++index) {
        const Position from = corners[index];
        const Position next = corners[(index + 1) % corners.size()];
        area += (from.x * next.y - next.x * from.y) / 2;
        for (const Position at : {from, between(from, next, 0.5f)})
          REQUIRE(std::ranges::all_of(sites,
                                      [&](Position other) { return gap(at, sites[site]) <= gap(at, other) + 1e-3; }));
      }
    }
    INFO("round " << round);
    CHECK(std::abs(area - 100 * 100) < 0.1);
  }
}

TEST_CASE("a point set finds what a search through every point finds") {
  Random random(2);
  auto points = std::make_shared<Points>(2);
  for (int row = 0; row < 5'000; ++row) points->append(std::array{std::round(random.normal() * 20), random.normal()});
  const PointSet set(points);
  const Frame frame = frameOf({0, 0, 300, 300}, {-50, 90}, {-2, 5});
  for (int round = 0; round < 100; ++round) {
    const Position center = scattered(random, 300);
    const auto gap = [&](std::size_t row) { return distance(set.at(frame, row), center); };
    std::vector<std::size_t> expected;
    for (std::size_t row = 0; row < points->size(); ++row) {
      if (gap(row) <= 12) expected.push_back(row);
    }
    std::vector<std::size_t> found = set.within(frame, center, 12);
    std::ranges::sort(found);
    REQUIRE(found == expected);
    if (!found.empty()) CHECK(gap(*set.nearest(frame, center, 12)) == gap(std::ranges::min(found, {}, gap)));
  }

  const Cloud cloud = set.cloud(frame);
  const Position drawn{(*cloud.positions)[14] * cloud.scale.x + cloud.offset.x,
                       (*cloud.positions)[15] * cloud.scale.y + cloud.offset.y};
  CHECK(distance(drawn, set.at(frame, 7)) < 0.01);
}

TEST_CASE("long names are cut between letters") {
  CHECK(shortened("Rome", 100) == "Rome");
  CHECK(shortened("東京都千代田区", 3.5f * textSize) == "東京…");
}

TEST_CASE("no number is cut short to another") {
  for (const std::string_view number : {"3531", "-0.25", "1,200", "1.5e-07"}) {
    const std::string words = "at " + std::string(number) + " km";
    for (std::size_t length = 3; length < 3 + number.size(); ++length) CHECK(cutShort(words, length) == "at …");
    CHECK(cutShort(words, 3 + number.size()) == "at " + std::string(number) + "…");
  }
  CHECK(shortened("p1/p123456", textWidth("p1/p123…")) == "p1/p…");
}

TEST_CASE("text stays text in SVG") {
  Scene scene{{0, 0, 100, 100}, "a <b> & c"};
  scene.add(Text{{}, "<b>&\"O'Hare\x01東京", lightTheme().text});
  const std::string file = svg(scene, lightTheme().surface);
  CHECK_FALSE(file.contains("<b>"));
  CHECK_FALSE(file.contains("\x01"));
  CHECK_FALSE(file.contains("& "));
  CHECK(file.contains("東京</text>"));
}
