#include "lab/support.hpp"
#include "story/choose_k.hpp"
#include "story/silhouette.hpp"
#include "story/wording.hpp"

namespace clusterlab::testing {
namespace {

/// The readout after each step whose title has this word.
Texts readouts(const Lab& lab, std::string_view word) {
  Texts all;
  for (std::size_t step = 0; step < timeline(lab).steps; ++step) {
    const Narration told = narration(lab, step);
    if (told.title.contains(word)) all.push_back(told.readout.substr(told.readout.find('=') + 2));
  }
  return all;
}

} // namespace

TEST_CASE("Manhattan distance is worked with means and with medians") {
  Lab lab(nullptr, documentWith({{"example", "eight-points"}, {"metric", "manhattan"}, {"centroids", "A1, b1, C1"}}));
  CHECK(methodTitle(lab.document()) == "k-means with Manhattan distance");
  CHECK(narration(lab, 0).sentence == "Start with the centroids on A1, b1 and C1; no point has a cluster yet.");
  CHECK(readouts(lab, "assign") == Texts{"23", "18", "15.75", "12.67"});
  CHECK(textsOf(working(lab, 1).tables[0].rows[2]) == Texts{"A3", "(8, 4)", "12", "7", "9", "2"});
  CHECK_THAT(working(lab, 1).notes.front(), StartsWith("Total distance = 0 + 4 + 7 + 0 + 5 + 5 + 0 + 2 = 23"));

  lab.dispatch(Set{"center", "median"});
  CHECK(readouts(lab, "assign") == Texts{"23", "16", "14.5", "12"});
  CHECK(working(lab, 2).tables[0].rows[1][2].text == "median(4, 5, 6, 7, 8) = 6");
  CHECK(narration(lab).sentence == "No point changed cluster, so k-medians has converged with a total distance of 12.");
}

TEST_CASE("a mean that raises the total Manhattan distance says so") {
  Lab lab;
  paste(lab, "x\n0\n0\n0\n12\n", {{"metric", "manhattan"}, {"centroids", "0"}});
  CHECK_THAT(narration(lab, 2).sentence, ContainsSubstring("the total distance rose from 12 to 18"));

  paste(lab, "5,37,1\n14,27,25\n6,5,16\n31,15,31\n13,37,34\n34,30,9\n20,22,40\n27,1,5\n",
        {{"partition", "1,2,3,2,1,2,3,4"}});
  CHECK_THAT(narration(lab).sentence, ContainsSubstring("it would go round for ever, and stops here"));
}

TEST_CASE("k-means keeps its own distance when the tree's changes") {
  Lab lab(nullptr, documentWith({{"example", "eight-points"}, {"view", "hierarchy"}, {"metric", "manhattan"}}));
  lab.dispatch(Show{View::KMeans});
  CHECK(methodTitle(lab.document()) == "k-means");
  lab.dispatch(SetAll{{{"center", "medoid"}, {"kmeans-metric", "cosine"}}});
  lab.dispatch(Set{"center", "mean"});
  CHECK(methodTitle(lab.document()) == "k-means");
}

TEST_CASE("each swap of PAM comes with the cost of every candidate") {
  Lab lab(nullptr,
          documentWith(
              {{"example", "eight-points"}, {"center", "medoid"}, {"metric", "manhattan"}, {"centroids", "A1,A2"}}));
  CHECK(readouts(lab, "S") == Texts{"29", "24", "23", "21"});
  const Table swaps = working(lab, 1).tables[0];
  CHECK(textsOf(swaps.header) == Texts{"Bring in", "for A1", "for A2"});
  CHECK(swaps.rows.size() == 6);
  CHECK(marked(swaps, Mark::Best).size() == 1);
  CHECK(marked(working(lab).tables[0], Mark::Best).empty());
  Texts medoids;
  for (const std::uint32_t medoid : lab->snapshot()->medoids) medoids.push_back(lab->source().nameOf(medoid));
  std::ranges::sort(medoids);
  CHECK(medoids == Texts{"B3", "C2"});

  lab.dispatch(Set{"centroids", "A1,Z9"});
  CHECK_THAT(narration(lab).sentence, StartsWith("No clustered point is called “Z9”"));
}

TEST_CASE("a matrix gets medoids, and Choose K follows the method") {
  Lab lab(nullptr, documentWith({{"example", "cities"}, {"view", "kmeans"}}));
  CHECK(narration(lab).sentence == "No swap lowers the total, so k-medoids ends with a total distance of 907.");
  CHECK(marked(working(lab, 0).tables[0], Mark::Best).size() == 2);
  lab.dispatch(Show{View::Elbow});
  CHECK((chooseK(lab).title == "Total distance" && chooseK(lab).scores[1] == 907));
  lab.dispatch(Set{"method", "hierarchy"});
  CHECK(lab.document().display.view == View::Elbow);
  CHECK(working(lab).tables[0].title == "Each cut of the tree, by single linkage");
}

TEST_CASE("a tied point can be sent the other way, and back") {
  Lab lab;
  paste(lab, "x\n2\n4\n6\n8\n10\n14\n16\n", {{"centroids", "3,7"}});
  CHECK(lab->trace()->fit.centroids.values == std::vector<double>{4, 12});
  CHECK_THAT(narration(lab).sentence, ContainsSubstring("8 is equally near μ₁ and μ₂, and stays with μ₂."));
  lab.dispatch(offered(working(lab), "Send 8 to μ₁ instead"));
  CHECK(coordinates(lab->trace()->fit.centroids.values) == "(5, 13.33)");
  CHECK(narration(lab).title == "Round 3, assign");
  CHECK_THAT(narration(lab).sentence, ContainsSubstring("8 is equally near μ₁ and μ₂, and goes to μ₁."));
  lab.dispatch(offered(working(lab), "Send 8 to μ₂ instead"));
  CHECK(lab.document().settings.tieBreaks.empty());

  paste(lab, "A(0,0), B(2,0), C(1,0), D(1,3)", {{"centroids", "A,B"}});
  CHECK_THAT(narration(lab, 1).sentence,
             ContainsSubstring("2 points tie between centres: C goes to μ₁ and D goes to μ₁."));
}

TEST_CASE("the working can show squared distances") {
  const Lab lab(nullptr, documentWith({{"example", "eight-points"}, {"squared", "true"}}));
  CHECK(textsOf(working(lab, 1).tables[0].rows[1]) == Texts{"A2", "(2, 5)", "25", "18", "10", "3"});
}

TEST_CASE("a tree's levels are shown as its sheet has them") {
  Lab lab;
  paste(lab, "1,.9,.2\n.9,1,.3\n.2,.3,1\n");
  CHECK(narration(lab, 1).sentence == "The most similar pair is item 1 and item 2, so they merge at level L = 0.9.");
  CHECK(textsOf(working(lab, 1).tables[0].rows[0]) == Texts{"1", "1", "0.9", "0.2"});
  CHECK(textsOf(working(lab, 1).tables[1].rows[0]) == Texts{"3", "max(0.2, 0.3)", "0.3"});

  paste(lab, "x\n0\n2\n7\n", {{"linkage", "ward"}});
  CHECK_THAT(narration(lab, 2).sentence, ContainsSubstring("The error sum of squares rises by 24, to 26."));
  CHECK(textsOf(working(lab, 1).tables[1].rows[0]) == Texts{"1", "0", "2", "24.5"});

  paste(lab, ",A,B,C\nA,0,4,10\nB,4,0,10\nC,10,10,0\n", {{"linkage", "average"}, {"half-heights", "true"}});
  CHECK(textsOf(working(lab).tables[0].rows[1]) == Texts{"2", "A/B", "C", "10", "5"});
}

TEST_CASE("silhouettes are worked from a matrix") {
  Lab lab;
  paste(lab, "0,2,7,9\n2,0,5,8\n7,5,0,3\n9,8,3,0\n", {{"k", "2"}, {"view", "elbow"}});
  const Table table = silhouetteWorking(lab).tables.at(0);
  CHECK(textsOf(table.rows[0]) == Texts{"1", "1", "0.75", "2", "(7 + 9) / 2 = 8, to cluster 2"});
  CHECK(table.rows[3][2].text == "0.6471");
}

} // namespace clusterlab::testing
