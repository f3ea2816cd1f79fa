#include <sstream>

#include "data/edits.hpp"
#include "files/saved_lab.hpp"
#include "lab/support.hpp"

namespace clusterlab::testing {
namespace {

const AddPoints aPoint{{2, {1, 1}}};

std::string noteOf(const Document& document, const Action& action) { return apply(document, action, reader).note; }

Edit cellEdit(const Document& document, std::size_t row, std::size_t column, std::string_view typed) {
  return {shared(data::setCell(*document.data, row, column, typed))};
}

} // namespace

TEST_CASE("settings given together override an example's own, in any order") {
  const Document one = documentWith({{"k", "2"}, {"step", "1"}, {"view", "kmeans"}, {"example", "eight-points"}});
  CHECK(one == documentWith({{"example", "eight-points"}, {"view", "kmeans"}, {"step", "1"}, {"k", "2"}}));
  CHECK(one.settings.k == 2);
  CHECK(one.settings.centroids.empty());
  CHECK(one.display.step == 1);
  CHECK(documentWith({{"example", "eight-points"}, {"k", "3"}}).settings.centroids.points.size() == 3);
  CHECK(documentWith({{"example", "blobs"}, {"centroids", "1,1;2,2"}}).settings.k == 2);

  // The example starts from its own centroids, even when K was something else before.
  const Document before = documentWith({{"example", "trap"}});
  CHECK(update(before, Set{"example", "eight-points"}).settings.centroids.points.size() == 3);
}

TEST_CASE("a change drops what it makes meaningless, and nothing else") {
  const Document tree =
      documentWith({{"example", "six-points"}, {"height", "0.2"}, {"ties", "1,1,2"}, {"flipped", "2"}});
  CHECK(update(tree, Set{"seed", "5"}).settings.height == 0.2);
  CHECK(update(tree, Set{"linkage", "single"}) == tree);
  CHECK_FALSE(update(tree, pickK(2)).settings.height);
  const Document other = update(tree, Set{"linkage", "complete"});
  CHECK((!other.settings.height && other.settings.ties.empty() && other.display.flipped.empty()));

  const Document partitioned = documentWith({{"example", "partition"}});
  CHECK(update(partitioned, MovePoint{0, {1, 5}}).settings.partition.size() == 6);
  CHECK(update(partitioned, aPoint).settings.partition.empty());
  CHECK(update(partitioned, aPoint).example.name.empty());
  CHECK(update(partitioned, Set{"init", "kmeans++"}).settings.partition.empty());

  const Document resized = update(documentWith({{"example", "blobs"}, {"k", "5"}}), Set{"size", "30"});
  CHECK((resized.data->rows() == 30 && resized.settings.k == 5 && resized.example.name == "blobs"));
}

TEST_CASE("large data starts on a linkage that is fast, unless another is asked for") {
  const Document small = documentWith({{"example", "blobs"}, {"linkage", "complete"}});
  const Document large = update(small, Set{"size", "60000"});
  CHECK(large.settings.linkage == hierarchy::Linkage::Ward);
  CHECK(update(small, Load{large.data}).settings.linkage == hierarchy::Linkage::Ward);
  CHECK(update(small, Load{small.data}).settings.linkage == hierarchy::Linkage::Complete);
  CHECK(update(small, SetAll{{{"size", "60000"}, {"linkage", "complete"}}}).settings == small.settings);
}

TEST_CASE("an example's own settings do not stick to the user's data") {
  CHECK(update(update(firstDocument(), aPoint), Clear{}).settings.linkage == hierarchy::Linkage::Single);
  CHECK(update(documentWith({{"example", "trap"}}), Clear{}).settings.init == kmeans::Init::PlusPlus);
}

TEST_CASE("the rules of every setting name settings, or the data") {
  for (const settings::Setting& setting : defaultSettings()) {
    CAPTURE(setting.name);
    CHECK_FALSE(setting.title.empty());
    std::istringstream names(text("{} {}", setting.rules.dependsOn, setting.rules.overrides));
    for (std::string name; names >> name;)
      CHECK((name == "data" || name == "cells" || findSetting(defaultSettings(), name)));
  }
}

TEST_CASE("every setting in the panel is an undo step") {
  for (const Set& set : std::vector<Set>{{"price", "2"},
                                         {"criterion", "price"},
                                         {"voronoi", "false"},
                                         {"x", "y"},
                                         {"compare", "true"},
                                         {"sideways", "true"}}) {
    Lab lab;
    lab.dispatch(aPoint);
    const Document before = lab.document();
    lab.dispatch(set);
    lab.undo();
    CHECK(lab.document() == before);
  }
}

TEST_CASE("a choice among tied pairs stays while it fits, and is named when it goes") {
  // Merge 3 ties p2/p5 with p3/p6, and p3/p6 with p4.
  const Document chosen = update(documentWith({{"example", "six-points"}}), ChoosePair{2, 1});
  const std::vector<std::int32_t> ties{0, 0, 1};
  REQUIRE(chosen.settings.ties == ties);
  const Edit renamed{shared(data::setRowName(*chosen.data, 0, "first"))};
  for (const Action& harmless : std::vector<Action>{cellEdit(chosen, 0, 4, "0.35"), renamed, DeleteRows{{0}}}) {
    CHECK(update(chosen, harmless).settings.ties == ties);
    CHECK(noteOf(chosen, harmless).empty());
  }
  // With p1 next to p2 there is one more merge before the tie.
  CHECK(update(chosen, cellEdit(chosen, 0, 1, "0.01")).settings.ties == std::vector{0, 0, 0, 1});

  for (const Action& harmful : std::vector<Action>{cellEdit(chosen, 2, 3, "0.2"), Set{"linkage", "complete"}}) {
    CHECK(update(chosen, harmful).settings.ties.empty());
    CHECK_THAT(noteOf(chosen, harmful), ContainsSubstring("tied pairs"));
  }
}

TEST_CASE("a flip follows its branch through edits, and is named when the branch goes") {
  const Document line = update({}, Load{shared(data::fromPoints({1, {0, 1, 10, 12, 30}}))});
  const Document flipped = update(line, Flip{1}); // 10 and 12
  CHECK(update(flipped, MovePoint{1, {3}}).display.flipped == std::vector{0});
  CHECK(update(flipped, DeleteRows{{0}}).display.flipped == std::vector{0});
  CHECK(update(flipped, AddPoints{{1, {30.5}}}).display.flipped == std::vector{2});
  CHECK(noteOf(flipped, MovePoint{1, {3}}).empty());
  CHECK(update(flipped, DeleteRows{{3}}).display.flipped.empty());
  CHECK_THAT(noteOf(flipped, DeleteRows{{3}}), ContainsSubstring("flipped"));

  const Document large = documentWith({{"example", "blobs"}, {"size", "100000"}, {"flipped", "7"}});
  CHECK(update(large, Edit{shared(data::setColumnName(*large.data, 0, "u"))}).display.flipped == std::vector{6});
  CHECK_THAT(noteOf(large, aPoint), ContainsSubstring("flipped"));
}

TEST_CASE("a start or a linkage that goes is named, unless the reader replaced it") {
  const Document given = documentWith({{"example", "eight-points"}});
  CHECK_THAT(noteOf(given, pickK(4)), ContainsSubstring("starting centroids"));
  CHECK_THAT(noteOf(documentWith({{"example", "partition"}}), aPoint), ContainsSubstring("starting partition"));
  for (const Action& own : std::vector<Action>{Set{"init", "random"}, Set{"example", "iris"}, StartFrom{},
                                               Set{"partition", "1,1,1,1,2,2,2,2"}}) {
    CHECK(noteOf(given, own).empty());
  }
  CHECK_THAT(noteOf(documentWith({{"example", "blobs"}, {"linkage", "complete"}}), Set{"size", "50001"}),
             StartsWith("The linkage is now Ward"));
}

TEST_CASE("a file that has an example's title is no example") {
  Lab lab(nullptr, documentWith({{"linkage", "ward"}}));
  paste(lab, "1,2\n3,5\n", {}, "Iris.csv");
  paste(lab, "1,2\n3,6\n");
  CHECK(lab.document().settings.linkage == hierarchy::Linkage::Ward);
}

TEST_CASE("a saved lab is made to agree with itself") {
  const Document opened = fromSavedLab(R"({"clusterlab":1,"settings":{"example":"blobs","size":"20","view":"data",
      "centroids":"1,1;2,2;3,3;4,4;5,5;6,6;7,7;8,8;9,9","practice":"true","flipped":"3,1,3"}})");
  CHECK(opened.settings.k == 9);
  CHECK(opened.display.view == View::KMeans);
  CHECK(opened.display.flipped == std::vector{0, 2});
}

TEST_CASE("the method is kept by Choose K and the Data view, and saved only there") {
  const Document tree = documentWith({{"example", "iris"}, {"view", "hierarchy"}});
  const Document inData = update(tree, Show{View::Data});
  CHECK(inData.method == Method::Hierarchy);
  CHECK(fromSavedLab(toSavedLab(inData)) == inData);
  CHECK_THAT(toSavedLab(tree), !ContainsSubstring("method"));
  CHECK(fromSavedLab(toSavedLab(update(inData, Show{View::Elbow}))).method == Method::Hierarchy);
  CHECK(update(tree, Set{"method", "kmeans"}).display.view == View::KMeans);
  CHECK(*Results(inData).snapshot()->labels == *Results(tree).snapshot()->labels);
}

TEST_CASE("a K that is picked on the curve shows that very fit in k-means") {
  for (std::size_t k = 1; k <= 10; ++k) {
    Lab lab(nullptr, documentWith({{"example", "trap"}, {"restarts", "3"}, {"k", text("{}", k)}}));
    lab.dispatch(replayMinimum(lab->restarts()->minima.size() - 1));
    lab.dispatch(Show{View::Elbow});
    lab.dispatch(pickK(k), reader);
    const Labels picked = lab->trace()->fit.labels;
    lab.dispatch(Show{View::KMeans});
    CHECK(lab->trace()->fit.labels == picked);
    CHECK(Results(fromSavedLab(toSavedLab(lab.document()))).trace()->fit.labels == picked);
  }
}

TEST_CASE("a fit from the curve stays on it when K changes, also past its end") {
  Lab lab(nullptr, documentWith({{"example", "iris"}, {"restarts", "1"}, {"view", "elbow"}}));
  const Results wider(update(lab.document(), Set{"max-k", "12"}));
  lab.dispatch(pickK(4), reader);
  lab.dispatch(Show{View::KMeans}, reader);
  std::size_t improved = 0;
  for (const kmeans::ElbowLevel& level : wider.elbow()->curve.levels) {
    lab.dispatch(pickK(level.k), reader);
    CHECK(lab->trace()->fit.centroids == level.centroids);
    improved += level.cost < Results(update(lab.document(), Set{"grown-start", "false"})).trace()->fit.cost;
  }
  CHECK(improved > 0);
  CHECK(update(lab.document(), Set{"standardize", "true"}).settings.grownStart);
  const SharedData narrower = shared(data::setRole(*lab.document().data, 0, data::Role::Ignored));
  CHECK(update(lab.document(), Edit{narrower}).settings.grownStart);
  for (const Set& other : {Set{"restarts", "2"}, Set{"centroids", "1,51"}, Set{"example", "trap"}})
    CHECK_FALSE(update(lab.document(), other).settings.grownStart);
}

} // namespace clusterlab::testing
