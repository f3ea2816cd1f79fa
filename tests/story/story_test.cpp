#include <algorithm>
#include <ranges>
#include <set>

#include "lab/support.hpp"
#include "story/choose_k.hpp"
#include "story/say.hpp"

namespace clusterlab::testing {

TEST_CASE("a message is filled in by the names of its parts, which stay text") {
  CHECK(say("{b}, {n|point|points}, {one|item|items}: {a}",
            {{"a", "{b}"}, {"b", 2.0 / 3}, {"n", 1200}, {"one", 1}, {"c", 0}}) == "0.6667, 1,200 points, 1 item: {b}");
  CHECK_THROWS_AS(say("{missing}"), std::logic_error);
}

TEST_CASE("the eight-point exercise is worked as on paper") {
  Lab lab(nullptr, documentWith({{"example", "eight-points"}}));
  REQUIRE(timeline(lab).steps == 8);
  CHECK(narration(lab, 0).sentence == "Start from 3 given centroids; no point has a cluster yet.");
  CHECK(narration(lab, 1).sentence == "Each point joined its nearest centroid, which gives J = 8.375.");
  CHECK(narration(lab, 2).sentence == "Each centroid moved to the mean of its points, so J fell from 8.375 to 4.625.");
  CHECK_THAT(narration(lab, 3).sentence, StartsWith("C2 changed cluster"));
  CHECK(narration(lab).sentence == "No point changed cluster, so k-means has converged with J = 1.792.");
  CHECK_THAT(std::string(kmeansMethod().pseudocode[*narration(lab, 2).line]), ContainsSubstring("move"));

  const Table distances = working(lab, 1).tables[0];
  CHECK(textsOf(distances.rows[1]) == Texts{"A2", "(2, 5)", "5", "4.243", "3.162", "3"});
  CHECK(marked(distances, Mark::Best) == Texts{"A1 μ₁", "A2 μ₃", "A3 μ₂", "B1 μ₂", "B2 μ₂", "B3 μ₂", "C1 μ₃", "C2 μ₂"});
  CHECK(distances.rows[1][3].subject == Subject{.point = 1, .cluster = 1});
  CHECK(textsOf(working(lab, 2).tables[0].rows[2]) == Texts{"μ₃", "A2, C1", "(2 + 1) / 2 = 1.5", "(5 + 2) / 2 = 3.5"});
  CHECK(working(lab, 3).tables[0].rows[7].back().text == "1 (was 2)");
  CHECK(story::profiles(lab).clusters[0].members == "Members: A1, B1, C2.");

  lab.dispatch(GoToStep{1});
  CHECK(describePoint(lab, 1) ==
        Texts{"A2 (2, 5)", "Cluster 3", "Distance to μ₃: 3.162", "Distance to μ₂: 4.243", "Distance to μ₁: 5"});
}

TEST_CASE("an empty cluster, a tie and the iteration cap are told") {
  Lab lab;
  paste(lab, "x\n0\n1\n10\n12\n", {{"centroids", "0,11,100"}});
  CHECK(lab.document().settings.k == 3);
  CHECK(working(lab, 2).tables[0].rows[2].back().text == "stays at 100");
  CHECK_THAT(narration(lab, 3).sentence, StartsWith("Cluster 3 has no points, so μ₃ moved to point 3"));
  CHECK_THAT(narration(lab).sentence, ContainsSubstring("J = 0.125"));

  paste(lab, "x\n0\n5\n10\n", {{"centroids", "0;10"}});
  CHECK(marked(working(lab, 1).tables[0], Mark::Tied) == Texts{"2 μ₂"});

  paste(lab, "x\n0\n2\n3\n10\n11\n", {{"centroids", "0;2"}, {"max-iterations", "1"}});
  CHECK_THAT(narration(lab).sentence, ContainsSubstring("before it converged"));
}

TEST_CASE("each minimum of the gallery can be replayed") {
  Lab lab(nullptr, documentWith({{"example", "trap"}}));
  const std::vector<kmeans::Minimum> minima = lab->restarts()->minima;
  REQUIRE(minima.size() > 2);
  for (std::size_t minimum = 0; minimum < minima.size(); ++minimum) {
    lab.dispatch(replayMinimum(minimum));
    CHECK(timeline(lab).current == 0);
    CHECK(lab->trace()->fit.cost == minima[minimum].cost);
    CHECK(narration(lab, lastStep).sentence.contains("local minimum") == (minimum > 0));
  }
  lab.dispatch(Set{"seed", "2"});
  CHECK(lab->shownMinimum() == 0);
}

TEST_CASE("the Italian cities are merged matrix by matrix") {
  Lab lab(nullptr, documentWith({{"example", "cities"}}));
  REQUIRE(timeline(lab).steps == 7);
  const std::vector<std::vector<Texts>> matrices{
      {{"BA", "0", "662", "877", "255", "412"},
       {"FI", "662", "0", "295", "468", "268"},
       {"MI/TO", "877", "295", "0", "754", "564"},
       {"NA", "255", "468", "754", "0", "219"},
       {"RM", "412", "268", "564", "219", "0"}},
      {{"BA", "0", "662", "877", "255"},
       {"FI", "662", "0", "295", "268"},
       {"MI/TO", "877", "295", "0", "564"},
       {"NA/RM", "255", "268", "564", "0"}},
      {{"BA/NA/RM", "0", "268", "564"}, {"FI", "268", "0", "295"}, {"MI/TO", "564", "295", "0"}},
      {{"BA/FI/NA/RM", "0", "295"}, {"MI/TO", "295", "0"}},
      {{"BA/FI/MI/NA/RM/TO", "0"}}};
  for (std::size_t m = 1; m <= 5; ++m) {
    std::vector<Texts> shown;
    for (const std::vector<TableCell>& row : working(lab, m).tables.back().rows) shown.push_back(textsOf(row));
    CHECK(shown == matrices[m - 1]);
  }

  const Working first = working(lab, 1);
  CHECK(narration(lab, 1).sentence == "The closest pair is MI and TO, so they merge at level L = 138.");
  CHECK(marked(first.tables[0], Mark::Best) == Texts{"MI TO", "TO MI"});
  CHECK(textsOf(first.tables[1].rows[0]) == Texts{"BA", "min(877, 996)", "877"});
  CHECK(first.tables[1].rows[0][2].subject == Subject{.node = 6, .otherNode = 0});
  CHECK_THAT(working(lab, 0).notes[0], StartsWith("6 items make 15 pairs"));
  CHECK(narration(lab).sentence == "Cutting the tree at height 281.5 leaves 2 clusters: BA/FI/NA/RM and MI/TO.");
  CHECK(textsOf(working(lab).tables[0].rows[3]) == Texts{"4", "BA/NA/RM", "FI", "268"});

  lab.dispatch(cutAtHeight(255));
  CHECK(*lab->snapshot()->labels == Labels{0, 1, 2, 0, 0, 2});
}

TEST_CASE("a tie is pointed out, and the other pair can be taken") {
  Lab lab(nullptr, documentWith({{"example", "six-points"}}));
  lab.dispatch(offered(working(lab), "Go to the tie"));
  CHECK_THAT(narration(lab).sentence, StartsWith("Of 2 pairs that tie for closest, the one taken is p2/p5 and p3/p6"));
  CHECK(marked(working(lab).tables[0], Mark::Tied) == Texts{"p3/p6 p4", "p4 p3/p6"});
  lab.dispatch(offered(working(lab), "Merge p3/p6 and p4 instead"));
  CHECK(textsOf(working(lab).tables.back().header) == Texts{"Cluster", "p1", "p2/p5", "p3/p4/p6"});
  lab.dispatch(offered(working(lab), "Merge p2/p5 and p3/p6 instead"));
  CHECK(lab.document().settings.ties.empty());
}

TEST_CASE("an inversion is explained") {
  Lab lab;
  paste(lab, "x,y\n0,0\n10,0\n5,9\n", {{"view", "hierarchy"}, {"linkage", "centroid"}});
  CHECK_THAT(working(lab, 2).notes.back(), ContainsSubstring("inversion"));
}

TEST_CASE("a cluster keeps its colour as the tree grows, and in every view") {
  Lab lab(nullptr, documentWith({{"example", "blobs"}, {"size", "30"}, {"linkage", "ward"}}));
  const Labels byKMeans = *lab->snapshot()->labels;
  lab.dispatch(Show{View::Elbow});
  CHECK(*lab->snapshot()->labels == byKMeans);
  lab.dispatch(Show{View::Hierarchy});
  CHECK(*lab->snapshot()->labels == byKMeans);
  CHECK(*lab->snapshot(27)->labels == byKMeans);

  const hierarchy::Tree tree = lab->tree()->tree;
  for (std::size_t step = 1; step < 30; ++step) {
    const Labels before = *lab->snapshot(step - 1)->labels;
    const Labels after = *lab->snapshot(step)->labels;
    const hierarchy::Merge& merge = tree.merges[step - 1];
    const std::size_t recoloured =
        30 - std::ranges::count_if(std::views::iota(0, 30), [&](int at) { return before[at] == after[at]; });
    CHECK(recoloured == (merge.size == 2 ? 2 : std::min(tree.sizeOf(merge.a), tree.sizeOf(merge.b))));
    const std::size_t colours = std::set(after.begin(), after.end()).size();
    const std::size_t alone = std::ranges::count(after, -1);
    CHECK(colours + alone - (alone > 0 ? 1 : 0) == 30 - step);
  }
}

TEST_CASE("refining a cut marks the points that k-means moves") {
  Lab lab(nullptr, documentWith({{"example", "iris"}, {"view", "hierarchy"}, {"linkage", "complete"}}));
  const Labels cut = lab->cut()->labels;
  lab.dispatch(offered(working(lab), "Refine with k-means"));
  REQUIRE(lab.document().display.view == View::KMeans);
  const Snapshot refined = *lab->snapshot();
  REQUIRE_FALSE(refined.changed.empty());
  Labels undone = *refined.labels;
  for (std::size_t at = 0; at < refined.changed.size(); ++at) undone[refined.changed[at]] = refined.changedFrom[at];
  CHECK(undone == cut);
  CHECK_THAT(narration(lab).sentence, ContainsSubstring(counted(refined.changed.size(), "point")));
}

TEST_CASE("linkages are compared on the same points") {
  Lab lab(nullptr, documentWith({{"example", "cities"}, {"metric", "cosine"}, {"linkage", "ward"}, {"step", "1"}}));
  CHECK((lab->merging() && lab->measurement()));
  const std::vector<Compared> all = lab->comparison();
  REQUIRE(all.size() == 7);
  CHECK(all[1].tree->tree.merges.back().height == 996);
  for (const Compared& each : all) CHECK((each.tree->cophenetic.correlation > 0.5 && each.cut->roots.size() == 2));
  lab.dispatch(SetAll{{{"example", "iris"}, {"linkage", "single"}}});
  CHECK(lab->comparison().size() == 4);
}

TEST_CASE("stepping through a K of the curve ends in that very fit") {
  int grown = 0;
  for (std::size_t k = 1; k <= 10; ++k) {
    Lab lab(nullptr,
            documentWith({{"example", "penguins"}, {"view", "elbow"}, {"restarts", "2"}, {"k", text("{}", k)}}));
    const double cost = lab->trace()->fit.cost;
    lab.dispatch(offered(working(lab), text("Step through K = {}", k)));
    CHECK((timeline(lab).steps > 0 && timeline(lab).current == 0));
    CHECK_THAT(lab->trace()->fit.cost, WithinRel(cost, 1e-12));
    grown += lab->restarts()->minima.front().restart == 2 ? 1 : 0;
  }
  CHECK((grown > 0 && grown < 10));
}

TEST_CASE("K is chosen by the elbow, the silhouette, the classes or a price") {
  Lab lab(nullptr, documentWith({{"example", "blobs"}, {"view", "elbow"}, {"k", "5"}}));
  CHECK_THAT(narration(lab).sentence, StartsWith("The elbow is at K = 3"));
  CHECK(lab->trace()->fit.cost == lab->elbow()->curve.levels[4].cost);
  CHECK(marked(working(lab).tables[0], Mark::Best) == Texts{"3 J"});
  lab.dispatch(offered(working(lab), "Use K = 3"));
  CHECK(lab->snapshot()->centroids.size() == 3);
  lab.dispatch(Set{"criterion", "class"});
  CHECK_THAT(narration(lab).sentence, ContainsSubstring("no class column"));

  lab.dispatch(Set{"example", "uniform"});
  CHECK_THAT(narration(lab).sentence, ContainsSubstring("no clear elbow"));

  lab.dispatch(SetAll{{{"example", "iris"}, {"criterion", "silhouette"}}});
  CHECK((!chooseK(lab).scores[0] && chooseK(lab).best == 2));
  lab.dispatch(Set{"criterion", "class"});
  CHECK_THAT(narration(lab).sentence, StartsWith("K = 3 agrees best with species: its adjusted Rand index is 0.73"));
  CHECK(textsOf(story::profiles(lab).working.tables[1].rows[0]) == Texts{"1", "50", "0", "0"});

  // J is 2216.25, 50.25, 20.25, 10.25, 0.25, 0.2 for K = 1 to 6.
  paste(lab, "x\n0\n1\n10\n11\n20\n21\n100\n101\n110\n111\n", {{"criterion", "price"}, {"price", "15"}});
  CHECK(narration(lab).sentence ==
        "At a price of 15 a cluster, K = 3 costs least: misfit 20.25 plus price 45 makes 65.25.");
  lab.dispatch(Set{"price", ""});
  CHECK((chooseK(lab).price == 100 && chooseK(lab).best == 2));
}

} // namespace clusterlab::testing
