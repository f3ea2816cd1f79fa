#include "story/lecture.hpp"

#include <cmath>

#include "data/examples.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "files/sharing.hpp"
#include "lab/support.hpp"

namespace clusterlab::testing {
namespace {

constexpr const char* patients =
    "name,email,age,score\nAsh,a@example.org,30,1\nElm,e@example.org,40,2\nOak,o@x.org,70,9\n";

Texts captionsOf(const Lab& lab) {
  Texts captions;
  for (const LectureScene& scene : lab.document().scenes) captions.push_back(scene.caption);
  return captions;
}

/// Each place on the way, as the scene and the step.
Texts walk(Lab& lab, std::optional<SetAll> (*move)(const Results&)) {
  Texts places;
  while (const auto action = move(lab)) {
    lab.dispatch(*action, {true});
    places.push_back(text("{}.{}", lab.document().presentation.scene.value_or(0), timeline(lab).current));
    REQUIRE(places.size() < 100);
  }
  return places;
}

void keep(Lab& lab, std::vector<Set> settings, std::string caption = {}) {
  lab.dispatch(SetAll{std::move(settings)});
  lab.dispatch(KeepScene{std::move(caption)});
}

} // namespace

TEST_CASE("two keys go through each scene's steps and on to the next, and back the same way") {
  Lab lab;
  keep(lab, {{"example", "eight-points"}, {"step", "3"}});
  keep(lab, {{"step", "6"}});
  keep(lab, {{"view", "elbow"}});
  keep(lab, {{"example", "cities"}, {"step", "4"}});
  lab.dispatch(showScene(0));
  CHECK(walk(lab, lectureForward) == Texts{"1.4", "1.5", "2.6", "2.7", "3.0", "4.4", "4.5", "4.6"});
  CHECK(walk(lab, lectureBack) == Texts{"4.5", "4.4", "3.0", "2.7", "2.6", "1.5", "1.4", "1.3"});

  Lab plain(nullptr, documentWith({{"example", "cities"}, {"step", "4"}}));
  CHECK(walk(plain, lectureForward) == Texts{"0.5", "0.6"});
  CHECK(walk(plain, lectureBack).back() == "0.0");
}

TEST_CASE("scenes are kept in place, survive other data, and can be undone") {
  Lab lab;
  keep(lab, {}, "first");
  keep(lab, {{"k", "5"}}, "last");
  lab.dispatch(showScene(0));
  keep(lab, {{"k", "4"}}, " middle ");
  CHECK(captionsOf(lab) == Texts{"first", "middle", "last"});
  CHECK(lab.hasUnsavedWork());

  const auto scenes = lab.document().scenes;
  lab.dispatch(EditScenes{{scenes[1], scenes[2]}});
  CHECK(lab.document().presentation.scene == 1);
  lab.undo();
  CHECK(captionsOf(lab) == Texts{"first", "middle", "last"});
  CHECK(lab.document().presentation.scene == 2);

  REQUIRE(paste(lab, patients, {}, "ward.csv").ready());
  CHECK(lab.hasUnsavedWork());
  lab.dispatch(showScene(2));
  CHECK(lab.document().settings.k == 5);
  lab.undo();
  CHECK(lab.document().data->title == "ward");
  CHECK_THROWS_WITH(lab.dispatch(showScene(3)), "The lab has 3 scenes.");
}

TEST_CASE("scenes are saved and carried whole, with each table once") {
  Lab lab;
  REQUIRE(paste(lab, patients).ready());
  keep(lab, {{"k", "2"}}, "</script> \"a\"");
  keep(lab, {{"view", "hierarchy"}, {"enlarge", "chart"}});
  keep(lab, {{"example", "moons"}, {"zoom", "0,5,1,4"}});
  keep(lab, {{"k", "4"}});
  const std::string saved = toSavedLab(lab.document());
  CHECK(saved.find("Elm") == saved.rfind("Elm"));
  CHECK(savedLabStart(lab.document()) + savedLabBulk(lab.document()) == saved);
  for (const Document& back : {fromSavedLab(saved), fromLink(toLink(lab.document())), carried(lab.document())}) {
    CHECK(toSavedLab(back) == saved);
    CHECK(back.scenes[0].lab->data == back.scenes[1].lab->data);
    CHECK(back.scenes[2].lab->data == back.data);
    CHECK(back.scenes[2].lab->display == lab.document().scenes[2].lab->display);
  }
}

TEST_CASE("the data of a scene is named when it is shared, and its ignored columns stay behind") {
  Lab lab;
  REQUIRE(paste(lab, patients, {}, "ward.csv").ready());
  keep(lab, {{"columns", "age"}});
  keep(lab, {{"columns", "score"}});
  lab.dispatch(Set{"example", "blobs"});
  CHECK_FALSE(travelsByName(lab.document()));
  CHECK(ignoredColumns(lab.document()) == Texts{"email"});
  CHECK_THAT(describeShared(lab.document(), false), ContainsSubstring("2 scenes") && ContainsSubstring("ward"));
  const std::string sent = savedLabIn(toSharedLink(lab.document(), false));
  CHECK_THAT(sent, !ContainsSubstring("example.org") && ContainsSubstring("score"));
  CHECK(sent.find("Elm") == sent.rfind("Elm"));
}

TEST_CASE("a reader goes through the scenes of a locked lab, but cannot change them") {
  Lab lab;
  keep(lab, {});
  keep(lab, {{"example", "moons"}});
  lab.dispatch(Set{"lock", "points k"});
  lab.dispatch(showScene(0), {true});
  CHECK(lab.document().example.name == "blobs");
  CHECK_THROWS(lab.dispatch(SetAll{{showScene(1), {"k", "7"}}}, {true}));
  CHECK_THROWS(lab.dispatch(KeepScene{}, {true}));
  lab.dispatch(Set{"lock", "scene"});
  CHECK_THROWS(lab.dispatch(showScene(1), {true}));
}

TEST_CASE("a short file cannot ask for more examples than one table may have") {
  const auto scene = [](int seed) {
    return text(R"({{"caption":"","settings":{{"example":"blobs","size":"2000000","data-seed":"{}"}}}})", seed);
  };
  const std::string saved =
      text(R"({{"clusterlab":2,"settings":{{"example":"iris"}},"scenes":[{},{}]}})", scene(1), scene(2));
  CHECK_THROWS_WITH(openingJob(saved), ContainsSubstring("at most 2,000,000 rows"));
}

TEST_CASE("on the first screen, Play moves every centroid far, to the best clusters") {
  Lab lab(nullptr, openingDocument());
  CHECK(timeline(lab).current == 0);
  const auto& steps = lab->trace()->steps;
  for (std::size_t cluster = 0; cluster < 3; ++cluster) {
    const auto from = steps.front().centroids[cluster];
    const auto to = steps.back().centroids[cluster];
    CHECK(std::hypot(from[0] - to[0], from[1] - to[1]) > 2);
  }
  CHECK(lab.document().settings == firstDocument().settings);
  lab.dispatch(AddPoints{{2, {1, 1}}}, {true});
  CHECK(timeline(lab).atEnd());
}

TEST_CASE("an example opens on its point for a reader who picks it, and as a page says otherwise") {
  const auto picked = [](const char* name, Lab& lab) {
    lab.dispatch(Set{"example", name}, {true});
    return narration(lab).sentence;
  };
  Lab lab;
  CHECK_THAT(picked("tshirts", lab), ContainsSubstring("price"));
  CHECK_THAT(picked("trap", lab), ContainsSubstring("a local minimum"));
  picked("six-points", lab);
  CHECK_FALSE(working(lab).offers.empty());
  CHECK_THAT(working(lab).offers.front().label, ContainsSubstring("instead"));
  CHECK(documentWith({{"example", "tshirts"}}).display == Display{});
}

} // namespace clusterlab::testing
