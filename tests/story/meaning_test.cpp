#include "data/edits.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "lab/support.hpp"

namespace clusterlab::testing {
namespace {

/// Two groups by spending, of which the second is young. Age is in the table, but need not be clustered on.
std::string customers(int rows) {
  std::string table = "name,age,spending,visits\n";
  for (int row = 0; row < rows; ++row) {
    table +=
        text("c{},{},{},{}\n", row, (row % 2 == 0 ? 60 : 25) + row % 3, (row % 2 == 0 ? 10 : 90) + row % 5, row % 7);
  }
  return table;
}

} // namespace

TEST_CASE("a reader's large table opens on its clusters, and an author's as it is told") {
  Lab lab;
  lab.open({"shop.csv", customers(41)}, reader);
  CHECK(lab.document().display.emphasis == Emphasis::Clusters);
  CHECK(lab.document().settings.linkage == hierarchy::Linkage::Ward);
  lab.open({"shop.csv", customers(40)}, reader);
  CHECK(lab.document().display.emphasis == Emphasis::Steps);

  Lab page;
  paste(page, customers(41));
  CHECK(page.document().display.emphasis == Emphasis::Steps);
  CHECK(page.document().settings.linkage == hierarchy::Linkage::Single);
}

TEST_CASE("only a change to the cells of opened data marks it as edited") {
  Lab lab;
  paste(lab, customers(6));
  lab.dispatch(Edit{shared(data::setRole(*lab.document().data, 1, data::Role::Ignored))});
  CHECK_FALSE(lab.document().edited);
  lab.dispatch(MovePoint{0, {1, 1}});
  CHECK(fromLink(toLink(lab.document())).edited);
  lab.undo();
  CHECK_FALSE(lab.document().edited);

  lab.dispatch(Clear{});
  lab.dispatch(AddPoints{{2, {1, 1}}});
  lab.dispatch(AddPoints{{2, {2, 2}}});
  CHECK_FALSE(lab.document().edited);
}

TEST_CASE("profiles tell of columns that were not clustered on, with the sums of squares") {
  Lab lab;
  paste(lab, customers(30), {{"k", "2"}, {"columns", "spending"}});
  const ClusterCards page = story::profiles(lab);
  CHECK(page.clusters[1].share == "15 rows, 50%");
  CHECK_THAT(page.clusters[1].sentence, ContainsSubstring("age"));
  CHECK(textsOf(page.working.tables[0].rows[0]) == Texts{"age †", "43.5 ± 17.8", "61 ± 0.845", "26 ± 0.845"});

  paste(lab, "x\n1\n2\n4\n5\n");
  Texts sums;
  for (const auto& row : story::profiles(lab).working.tables.back().rows) sums.push_back(row[1].text);
  CHECK(sums == Texts{"0.5", "0.5", "1", "9", "10"});
}

TEST_CASE("names stay with the clusters that they were given to") {
  Lab lab;
  paste(lab, customers(30), {{"k", "2"}});
  lab.dispatch(NameCluster{1, " Young, big spenders ", lab->fingerprint()});
  CHECK((lab->clusterName(0) == "Cluster 1" && lab->clusterName(1) == "Young, big spenders"));
  CHECK(std::ranges::contains(describePoint(lab, 1), "Young, big spenders"));
  CHECK(Results(fromLink(toLink(lab.document()))).clusterName(1) == "Young, big spenders");

  lab.dispatch(pickK(3));
  CHECK(lab->clusterName(1) == "Cluster 2");
  CHECK(results::findingsOf(lab).settings.clusterNames.empty());
  lab.dispatch(SetAll{{{"k", "2"}, {"view", "hierarchy"}}});
  CHECK(lab->clusterName(1) == "Young, big spenders");

  lab.dispatch(pickK(3));
  lab.dispatch(offered(story::profiles(lab).working, "Use the names for these clusters"));
  CHECK(lab->clusterName(1) == "Young, big spenders");
}

TEST_CASE("naming other clusters loses no names") {
  Lab lab;
  paste(lab, customers(30), {{"k", "2"}});
  lab.dispatch(NameCluster{1, "\"Young\", rich", lab->fingerprint()});
  lab.dispatch(pickK(3));
  lab.dispatch(NameCluster{0, "Old", lab->fingerprint()});
  CHECK((lab->clusterName(0) == "Old" && lab->clusterName(1) == "Cluster 2"));
  lab.dispatch(pickK(2));
  CHECK(results::findingsOf(lab).settings.clusterNames == Texts{"", "\"Young\", rich"});
  CHECK(fromLink(toLink(lab.document())) == lab.document());
  lab.dispatch(NameCluster{0, "Savers", lab->fingerprint()});
  CHECK(lab.document().settings.clusterNames == Texts{"Savers", "\"Young\", rich"});
  lab.dispatch(pickK(3));
  CHECK(lab->clusterName(0) == "Old");
}

TEST_CASE("a comparison names what differs, and the kept clusters") {
  Lab lab;
  paste(lab, customers(30), {{"k", "2"}, {"columns", "spending,visits"}});
  lab.dispatch(offered(comparison(lab), "Keep this result"));
  lab.dispatch(NameCluster{0, "Savers", lab->fingerprint()});
  lab.dispatch(SetAll{{{"columns", "age,spending"}, {"seed", "2"}, {"k", "3"}}});
  lab.dispatch(offered(story::profiles(lab).working, "Use the names for these clusters"));
  const Table table = comparison(lab).tables.at(0);
  CHECK(table.title == "Now (k-means, K = 3, seed 2, with age, without visits) against kept (k-means, K = 2)");
  CHECK(textsOf(table.header) == Texts{"Cluster", "Savers", "Kept 2"});
}

TEST_CASE("new rows are saved with the lab but never linked, and an incomplete one is named") {
  Lab lab;
  paste(lab, customers(30), {{"k", "2"}});
  lab.open({.name = "new.csv", .contents = "name,age,spending,visits\nAnn,26,91,1\nBo,30,,2\n", .asNewRows = true});
  const Results reopened(fromSavedLab(toSavedLab(lab.document())));
  CHECK(textsOf(assignment(reopened).tables.at(0).rows.at(0)) == textsOf(assignment(lab).tables.at(0).rows.at(0)));
  CHECK(assignment(reopened).notes.back() == "Left out 1 row with a missing value: Bo lacks “spending”.");
  CHECK(fromLink(toLink(lab.document())).newRows == nullptr);
  CHECK(fromLink(toSharedLink(lab.document(), true)).newRows == nullptr);
}

TEST_CASE("a kept result is compared with the next, and follows its rows") {
  Lab lab;
  paste(lab, customers(30), {{"k", "2"}});
  lab.dispatch(offered(comparison(lab), "Keep this result"));
  lab.dispatch(DeleteRows{{0, 3}});
  lab.dispatch(AddPoints{{3, {25, 90, 3}}});
  lab.dispatch(SetAll{{{"view", "hierarchy"}, {"linkage", "ward"}}});
  const Working shown = comparison(lab);
  CHECK(shown.tables[0].title == "Now (Ward linkage, K = 2) against kept (k-means, K = 2)");
  CHECK(textsOf(shown.tables[0].rows[0]) == Texts{"1", "0", "14"});
  CHECK(shown.notes[0] == "The two results have the very same clusters.");
  CHECK(fromLink(toLink(lab.document())) == lab.document());
}

TEST_CASE("stability and new rows come from the runner") {
  HeldRunner runner;
  Lab lab(&runner);
  paste(lab, customers(30), {{"k", "2"}, {"standardize", "true"}, {"columns", "age,spending"}});
  lab.dispatch(offered(story::stability(lab), "Measure stability"));
  CHECK(story::stability(lab).notes == Texts{"Resampling…"});
  runner.finish();
  CHECK(textsOf(story::stability(lab).tables.at(0).rows[0]) == Texts{"1", "1.00", "highly stable", "0 times"});

  const SharedData data = lab.document().data;
  lab.open({.name = "new.csv", .contents = "Spending,who,AGE\n91,Ann,26\n900,Bo,30\n", .asNewRows = true});
  const Table table = assignment(lab).tables.at(0);
  CHECK((table.rows[0][1].text == "2" && table.rows[0][3].text.empty()));
  CHECK(table.rows[1][3].text == "far from every cluster");
  CHECK(lab.document().data == data);

  lab.open({.name = "new.csv", .contents = "age,visits\n24,1\n30,2\n", .asNewRows = true});
  CHECK_THAT(assignment(lab).notes[0], ContainsSubstring("spending"));
}

} // namespace clusterlab::testing
