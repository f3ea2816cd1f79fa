#include "teach/exercise.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <cmath>
#include <map>
#include <set>

#include "files/link.hpp"
#include "lab/lab.hpp"
#include "reference/linkage.hpp"
#include "reference/lloyd.hpp"
#include "teach/solution.hpp"
#include "teach/students.hpp"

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
double between(const DistanceMatrix& matrix, const hierarchy::Tree& tree, hierarchy::Node a, hierarchy::Node b,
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
          if (a < b) distances.push_back(between(matrix, expected, a, b, linkage));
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

TEST_CASE("Each student gets an exercise of their own, in a file of the folder") {
  const auto students = readStudents("\uFEFF007\r\n7\n\n ../../x \n/etc/x\nAb\naB\n東京\n=1+1\n<b>&");
  REQUIRE(students.size() == 9);
  CHECK(students[0].id == "007");
  CHECK(students[2].id == "../../x");

  std::map<std::string, std::string> files;
  const ClassFolder homework{.makeExercise = [](std::uint32_t seed) { return kmeansExercise(seed); },
                             .app = "https://a.test/"};
  writeFolder(homework, students, [&](const std::string& path, std::string_view contents) { files[path] = contents; });
  CHECK(files.size() == 19);
  for (const auto& [path, contents] : files) {
    CHECK(path.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_./") == std::string::npos);
    CHECK(std::ranges::count(path, '.') == 1);
    CHECK(std::ranges::count(path, '/') == (path == "students.csv" ? 0 : 1));
  }
  CHECK_THAT(files["students.csv"], ContainsSubstring("\n007,") && ContainsSubstring("\n'=1+1,"));
  CHECK_THAT(files["keys/student-b.html"],
             ContainsSubstring("Exercise for &#60;b&#62;&#38;") && ContainsSubstring("converged"));

  const std::string& sheet = files["sheets/student-007.html"];
  CHECK_THAT(sheet, !ContainsSubstring("converged"));
  const std::size_t start = sheet.find("https://a.test/#");
  const model::Document linked = files::fromLink(sheet.substr(start, sheet.find('"', start) - start));
  CHECK(linked.presentation.practice);
  CHECK(linked.data->columns == kmeansExercise(studentSeed(1, "007")).data->columns);
  CHECK(linked.data->columns != kmeansExercise(studentSeed(1, "7")).data->columns);

  CHECK_THROWS_WITH(readStudents("a\nb\na"), ContainsSubstring("twice"));
  CHECK_THROWS_WITH(readStudents(" \n\n"), ContainsSubstring("empty"));
  CHECK_THROWS_WITH(readStudents("M\xFCller"), ContainsSubstring("UTF-8"));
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
