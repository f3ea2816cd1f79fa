#include "teach/exercise/exercise.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <map>
#include <set>

#include "data/csv_writer.hpp"
#include "lab/lab.hpp"
#include "reference/linkage.hpp"
#include "reference/lloyd.hpp"
#include "teach/exercise/students.hpp"
#include "teach/handout/solution.hpp"

namespace clusterlab::teach {
namespace {

using Catch::Matchers::ContainsSubstring;

bool areSmallAndWhole(const std::vector<double>& values) {
  return std::ranges::all_of(values,
                             [](double value) { return value >= 0 && value <= 32 && value == std::floor(value); });
}

double lead(std::vector<double> distances) {
  std::ranges::sort(distances);
  return distances.size() < 2 ? 1 : distances[1] - distances[0];
}

double leastLead(const Points& points, const Points& centroids) {
  double least = 1;
  for (std::size_t point = 0; point < points.size(); ++point) {
    std::vector<double> distances(centroids.size());
    for (std::size_t cluster = 0; cluster < centroids.size(); ++cluster) {
      distances[cluster] = reference::distance(points[point], centroids[cluster], Metric::Euclidean);
    }
    least = std::min(least, lead(distances));
  }
  return least;
}

/// From the definitions, on the members of the clusters.
double linkageDistance(const DistanceMatrix& matrix, const hierarchy::Tree& tree, hierarchy::Node a, hierarchy::Node b,
                       hierarchy::Linkage linkage) {
  std::vector<double> all;
  double sum = 0;
  for (const hierarchy::Node one : members(tree, a)) {
    for (const hierarchy::Node other : members(tree, b)) sum += all.emplace_back(matrix(one, other));
  }
  if (linkage == hierarchy::Linkage::Average) return sum / all.size();
  return linkage == hierarchy::Linkage::Single ? std::ranges::min(all) : std::ranges::max(all);
}

} // namespace

TEST_CASE("1,000 k-means exercises are tie-free, and their keys agree with the reference") {
  std::set<std::vector<double>> seen;
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    const results::Results results(kmeansExercise(seed, 2 + seed % 2));
    const Points& points = results.space()->points;
    REQUIRE(areSmallAndWhole(points.values));
    REQUIRE(seen.insert(points.values).second);

    const auto states = reference::lloyd(points, results.document().settings.centroids.points);
    const auto rounds = std::ranges::count(states, kmeans::StepKind::Assign, &reference::LloydState::kind);
    REQUIRE((rounds == 3 || rounds == 4));
    REQUIRE(results.trace()->steps.size() == states.size());
    for (std::size_t step = 0; step < states.size(); ++step) {
      REQUIRE(states[step].kind != kmeans::StepKind::Relocate);
      REQUIRE(leastLead(points, states[step].centroids) > 0.099);
      REQUIRE(labelsAt(*results.trace(), step) == states[step].labels);
      REQUIRE(squaredDistance(results.trace()->steps[step].centroids.values, states[step].centroids.values) < 1e-24);
    }
    const double cost = reference::sumOfSquares(points, states.back().labels, states.back().centroids);
    REQUIRE(std::abs(results.trace()->fit.cost - cost) < 1e-9);
  }
}

TEST_CASE("1,000 tree exercises are tie-free, and their keys agree with the reference") {
  std::set<hierarchy::Linkage> linkages;
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    CAPTURE(seed);
    const hierarchy::Linkage linkage = *linkages.insert(exerciseLinkage(seed)).first;
    const results::Results results(treeExercise(seed, linkage));
    const DistanceMatrix& matrix = results.document().data->matrix;
    REQUIRE(areSmallAndWhole(matrix.condensed));
    REQUIRE(std::set(matrix.condensed.begin(), matrix.condensed.end()).size() == 15);

    const hierarchy::Tree expected = reference::agglomerate(matrix, linkage);
    std::vector<hierarchy::Node> nodes{0, 1, 2, 3, 4, 5};
    for (std::size_t index = 0; index < expected.merges.size(); ++index) {
      std::vector<double> distances;
      for (const hierarchy::Node a : nodes) {
        for (const hierarchy::Node b : nodes) {
          if (a < b) distances.push_back(linkageDistance(matrix, expected, a, b, linkage));
        }
      }
      REQUIRE(lead(distances) > 0.099);
      const hierarchy::Merge wanted = expected.merges[index];
      const hierarchy::Merge made = results.tree()->tree.merges[index];
      REQUIRE((made.a == wanted.a && made.b == wanted.b && std::abs(made.height - wanted.height) < 1e-12));
      std::erase_if(nodes, [&](hierarchy::Node node) { return node == wanted.a || node == wanted.b; });
      nodes.push_back(expected.nodeOf(index));
    }
  }
  CHECK(linkages.size() == 3);
}

TEST_CASE("Each seed gives the problem that it always has") {
  // Keys that were handed out earlier must still fit their sheets.
  std::map<std::string_view, std::string> numbers;
  const auto add = [&](std::string_view name, const model::Document& exercise) {
    numbers[name] += data::toCsv(*exercise.data) + model::settingText(exercise, "centroids");
  };
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    add("plain", kmeansExercise(seed, 2 + seed % 2));
    add("plain", treeExercise(seed, exerciseLinkage(seed)));
    for (const auto& kind : std::span(problemKinds).first(seed < 20 ? problemKinds.size() : 0))
      add(kind.name, fairExercise({kind.kind, 2 + seed % 2, exerciseLinkage(seed)}, seed));
  }
  std::string digests;
  for (const auto& [name, all] : numbers) digests += text("{} {}, ", name, studentSeed(0, all));
  CHECK(digests ==
        "choose-k 2142613769, dendrogram 2747034723, kmeans 3028629724, manhattan 3724900254, "
        "medoids 1685270125, plain 717881110, silhouette 1026720834, tree 2450023103, ");
}

TEST_CASE("A worked solution has every step, whichever is on show") {
  const model::Document cities =
      model::update({}, model::SetAll{{{"example", "cities"}, {"step", "1"}, {"practice", ""}}});
  const std::string solution = toMarkdown(workedSolution(cities));
  for (const char* part :
       {"## Merge 1 of 5", "| MI | 877 | 295 | 0 | 754 | 564 | **138** |", "| BA | min(877, 996) | *877* |", "L = 219",
        "L = 255", "L = 268", "L = 295", "## Cut", "data:image/svg+xml,"}) {
    CHECK_THAT(solution, ContainsSubstring(part));
  }
  CHECK_THAT(toMarkdown(workedSolution(cities, false)), !ContainsSubstring("## Cut"));
  CHECK_THAT(toMarkdown(problemSheet(cities)), ContainsSubstring("single linkage") && !ContainsSubstring("Merge 1"));

  const std::string fromPartition = toHtml(workedSolution(model::update({}, model::Set{"example", "partition"})));
  CHECK_THAT(fromPartition, ContainsSubstring("Starts in cluster") && ContainsSubstring("(1 + 1 + 0) / 3 = 0.6667"));
  CHECK_THROWS_WITH(workedSolution(model::firstDocument()), ContainsSubstring("too many"));
}

TEST_CASE("Names stay text in each format") {
  lab::Lab lab;
  lab.open({"Towns & <i>.csv", "name,x,y\nO'Hare,0,0\n<b>&,1,0\na_b,5,5\n東京,7,5\n[1]|\\input{x},9,9"});
  lab.dispatch(model::Show{model::View::Hierarchy});
  const Handout solution = workedSolution(lab.document());
  CHECK_THAT(toHtml(solution), ContainsSubstring("<th>&#60;b&#62;&#38;</th>") && !ContainsSubstring("<b>&<") &&
                                   ContainsSubstring("<title>Towns &#38; &#60;i&#62;"));
  CHECK_THAT(toMarkdown(solution), ContainsSubstring(R"(| \<b\>\& |)") && ContainsSubstring(R"(| a\_b |)") &&
                                       ContainsSubstring(R"(| \[1\]\|\\input\{x\} |)"));
  CHECK_THAT(toLatex(solution), ContainsSubstring(R"(\textless{}b\textgreater{}\& &)") &&
                                    ContainsSubstring(R"(a\_b &)") && ContainsSubstring(R"(\glyph{6771}{東})") &&
                                    !ContainsSubstring(R"(\input)"));
  CHECK_THAT(toLatex({.title = "Z\xFCrich"}), ContainsSubstring(R"(Z\glyph{FFFD})"));
}

} // namespace clusterlab::teach
