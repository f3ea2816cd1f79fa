// On heavily tied data rounding decides which pair goes first. Whichever does, the tree must be right by the
// definition.
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>

#include "cases.hpp"
#include "hierarchy/fast/methods.hpp"
#include "reference/linkage.hpp"

using namespace clusterlab;
using namespace hierarchy;
using namespace cases;

namespace {

/// `count` different points that crowd a grid of tenths, which do not add exactly, and some of them again.
Points crowdedGrid(std::size_t count, std::size_t columns, std::uint64_t seed) {
  const auto side = static_cast<std::size_t>(std::ceil(std::pow(1.3 * count, 1.0 / columns)));
  Random random(seed, count, columns);
  std::set<std::vector<double>> seen;
  Points points{columns, {}};
  for (std::vector<double> point(columns); seen.size() < count;) {
    for (double& value : point) value = random.below(side) / 10.0;
    if (seen.insert(point).second || points.size() < seen.size() + 20) points.append(point);
  }
  return points;
}

/// All that picks the method for this many different points, but for the trial under single linkage.
auto methodFor(std::size_t count, std::size_t columns, Linkage linkage) {
  const bool inMatrix = usesMatrix(count, columns, linkage, Norm::Euclidean);
  return std::pair(inMatrix, inMatrix ? measuresTwice(count, columns, linkage)
                                      : isCrowded(count, columns) && linkage != Linkage::Single);
}

void replay(const Tree& tree, const DistanceMatrix& distances, Linkage linkage) {
  CAPTURE(nameOf(linkage));
  CHECK(reference::validMerges(tree, distances, linkage) == distances.size - 1);
}

} // namespace

TEST_CASE("the replay finds a wrong height, and a merge that is not of a closest pair") {
  const DistanceMatrix distances = reference::distances(line({0, 1, 10, 12, 30}));
  const auto isValid = [&](std::vector<Merge> merges) {
    return reference::validMerges({std::move(merges)}, distances, Linkage::Single) == 4;
  };
  CHECK(isValid({{0, 1, 1, 2}, {2, 3, 2, 2}, {5, 6, 9, 4}, {4, 7, 18, 5}}));
  CHECK_FALSE(isValid({{0, 1, 1, 2}, {2, 3, 2, 2}, {5, 6, 9.001, 4}, {4, 7, 18, 5}}));
  CHECK_FALSE(isValid({{2, 3, 2, 2}, {0, 1, 1, 2}, {5, 6, 9, 4}, {4, 7, 18, 5}}));
  CHECK_FALSE(isValid({{0, 1, 1, 2}, {2, 3, 2, 2}, {4, 6, 18, 3}, {5, 7, 9, 5}}));
  CHECK_FALSE(isValid({{0, 1, 1, 2}, {2, 3, 2, 2}, {1, 6, 9, 4}, {4, 7, 18, 5}}));
}

TEST_CASE("matrices rounded to one decimal replay by the definition") {
  // The textbook method ends after 64 items, and sweeps begin at 100.
  for (const std::size_t count : {64, 65, 99, 100, 400})
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      CAPTURE(count, seed);
      const std::size_t columns = 1 + seed % 2;
      DistanceMatrix distances = reference::distances(generate(Shape::Uniform, count, columns, seed));
      for (double& distance : distances.condensed) distance = std::round(distance * (columns == 1 ? count : 30)) / 10;
      for (const Linkage linkage : linkages) replay(agglomerate(distances, {linkage}), distances, linkage);
    }
}

TEST_CASE("survey answers replay by the definition") {
  for (const std::size_t count : {64, 65, 400})
    for (std::uint64_t seed = 0; seed < 12; ++seed)
      for (const Metric metric : metrics) {
        CAPTURE(count, seed, nameOf(metric));
        Points answers = generate(Shape::Uniform, count, 3 + seed % 4, seed);
        for (double& answer : answers.values) answer = std::ceil(answer * 5);
        if (byDirection(metric) && seed >= 4) continue;
        for (std::size_t row = 0; byDirection(metric) && row < count; ++row) answers[row][0] = 6; // None is flat.
        const DistanceMatrix distances = reference::distances(answers, metric);
        for (const Linkage linkage : linkages)
          if (allows(linkage, metric)) replay(agglomerate(answers, {linkage, metric}), distances, linkage);
      }
}

TEST_CASE("so do crowded grids, on both sides of every size at which a linkage changes its method") {
  std::set<std::pair<Linkage, std::size_t>> thresholds;
  // Five and six columns follow the rules of four, at sizes whose matrix would take gigabytes.
  for (const std::size_t columns : {1, 2, 3, 4, 7, 16, 25}) {
    std::map<std::size_t, std::vector<Linkage>> linkagesAt{{700, {linkages.begin(), linkages.end()}}};
    for (const Linkage linkage : linkages)
      for (std::size_t count = workingLimit + 1; count < 10'000; ++count) {
        if (methodFor(count, columns, linkage) == methodFor(count + 1, columns, linkage)) continue;
        if (!thresholds.emplace(linkage, count).second) continue;
        for (const std::size_t side : {count, count + 1}) linkagesAt[side].push_back(linkage);
      }
    for (const auto& [count, changing] : linkagesAt) {
      CAPTURE(columns, count);
      const Points points = crowdedGrid(count, columns, 1);
      for (const Metric metric : {Metric::Euclidean, Metric::Manhattan}) {
        if (metric == Metric::Manhattan && count > 2'000) continue;
        const DistanceMatrix distances = pairwiseDistances(points, metric);
        for (const Linkage linkage : changing)
          if (allows(linkage, metric)) replay(agglomerate(points, {linkage, metric}), distances, linkage);
      }
    }
  }
  CHECK(thresholds.size() >= 21);
}
