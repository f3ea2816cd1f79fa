#include "files/sharing.hpp"

#include "data/examples.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "lab/support.hpp"

namespace clusterlab::testing {
namespace {

constexpr const char* patients =
    "name,email,age,score,visits\n"
    "Ash,ash@example.org,30,1.5,7001\nElm,elm@example.org,40,2.5,7002\nOak,oak@example.org,70,9,7003\n";

std::string broken(std::string_view link, std::size_t width, std::string_view between) {
  std::string lines;
  for (std::size_t at = 0; at < link.size(); at += width) (lines += link.substr(at, width)) += between;
  return lines;
}

} // namespace

TEST_CASE("an example with plain settings travels by name") {
  for (const data::Example& example : data::examples()) {
    CHECK(travelsByName(documentWith({{"example", std::string(example.name)}})));
  }
  const Document iris = documentWith({{"example", "iris"}});
  const std::string column = iris.data->columns[1].name;
  const std::vector<Set> plain{{"k", "5"},     {"view", "hierarchy"}, {"height", "0.5"},   {"step", "3"},
                               {"seed", "9"},  {"x", column},         {"columns", column}, {"flipped", "2,5"},
                               {"price", "2"}, {"theme", "dark"}};
  CHECK(travelsByName(update(iris, SetAll{plain})));
}

TEST_CASE("nothing that was opened, pasted, typed or drawn travels by name") {
  const Document example = documentWith({{"example", "eight-points"}});
  const std::vector<Set> typed{{"centroids", "1,2;3,4"}, {"partition", "1,1,1,1,2,2,2,2"}, {"x", "salary"},
                               {"y", "salary"},          {"columns", "x,salary"},          {"hide", "salary"}};
  for (const Set& set : typed) CHECK_FALSE(travelsByName(update(example, set)));
  CHECK_FALSE(travelsByName(update(example, DeleteRows{{0}})));
  Lab lab;
  REQUIRE(paste(lab, patients, {}, "Iris.csv").ready());
  CHECK_FALSE(travelsByName(lab.document()));
}

TEST_CASE("a shared link leaves out ignored columns unless asked, and gives the same clusters") {
  for (const char* columns : {"-visits", "4,3", "score,age"}) {
    Lab lab;
    REQUIRE(paste(lab, patients, {{"columns", columns}, {"k", "2"}, {"x", "visits"}}, "ward 7.csv").ready());
    CHECK(ignoredColumns(lab.document()) == Texts{"email", "visits"});
    CHECK(fromLink(toSharedLink(lab.document(), true)) == lab.document());

    const std::string link = toSharedLink(lab.document(), false);
    for (const char* secret : {"email", "example.org", "visits", "7001"})
      CHECK_FALSE(savedLabIn(link).contains(secret));
    Lab opened(nullptr, fromLink(link));
    CHECK(opened.results().space()->points == lab.results().space()->points);
    CHECK(opened.document().data->rowName(2) == "Oak");
    CHECK_THAT(describeShared(lab.document(), false),
               ContainsSubstring("“ward 7”: 3 rows with “name”, “age” and “score”."));
    CHECK_THAT(describeShared(lab.document(), true), ContainsSubstring("“email”"));
  }
  const Document example = documentWith({{"example", "iris"}, {"columns", "1,2"}});
  CHECK(fromLink(toSharedLink(example, false)) == example);
}

TEST_CASE("names that are no longer on show stay out of the address") {
  Document named = documentWith({{"example", "iris"}});
  named.display.earlierNames = {{7, {"Savers"}}};
  CHECK_FALSE(travelsByName(named));
}

TEST_CASE("a shared lab and its scenes keep the names on show, and none that were given to earlier clusters") {
  Lab lab(nullptr, documentWith({{"example", "iris"}}));
  for (const std::string k : {"2", "3", "4"}) {
    lab.dispatch(Set{"k", k});
    lab.dispatch(model::NameCluster{0, "One of " + k, lab->fingerprint()});
  }
  lab.dispatch(Set{"k", "3"});
  lab.dispatch(model::KeepScene{"Three"});
  REQUIRE_THAT(toSavedLab(lab.document()), ContainsSubstring("One of 2"));

  const Document shared = fromLink(toLink(files::withoutHiddenWork(lab.results())));
  CHECK_THAT(toSavedLab(shared), !ContainsSubstring("One of 2"));
  CHECK(results::Results(shared).clusterName(0) == "One of 3");
  CHECK(results::Results(*shared.scenes.at(0).lab).clusterName(0) == "One of 3");
}

TEST_CASE("a link that mail broke into lines opens when pasted") {
  const Document document = update(firstDocument(), DeleteRows{{0}});
  for (const char* address : {"", "#", "https://example.org/a/long/way/to/the/lab.html?course=1#"}) {
    for (const char* between : {"\n", "\r\n", "\n> ", "=\r\n", " ", "%20"}) {
      for (const std::size_t width : {2, 29, 72}) {
        INFO(address << between << width);
        Lab lab;
        REQUIRE(paste(lab, broken(address + toLink(document), width, between)).ready());
        CHECK(lab.document() == document);
      }
    }
  }
  CHECK(isLink("<https://example.org/#" + broken(toLink(document), 72, "\n") + ">."));

  const std::string link = "https://example.org/#" + toLink(firstDocument());
  const Texts tables{"v1.east\n1\n2", "v1.eJ v1.b\n1 2", "x,url\n1," + link, link + ",1\n" + link + ",2"};
  for (const std::string& table : tables) CHECK_FALSE(isLink(table));
}

TEST_CASE("the bulk of a saved lab fits the start of any lab with the same data and partition") {
  const Document data = update(documentWith({{"example", "eight-points"}}), DeleteRows{{0}});
  for (const char* partition : {"", "1,1,1,2,2,3,3"}) {
    const Document first = update(data, SetAll{{{"centroids", ""}, {"partition", partition}}});
    for (const Document& later : {first, update(first, SetAll{{{"view", "hierarchy"}, {"step", "2"}}})}) {
      CHECK(fromSavedLab(savedLabStart(later) + savedLabBulk(first)) == later);
    }
  }
}

} // namespace clusterlab::testing
