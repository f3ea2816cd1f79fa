#include "teach/homework/scorm.hpp"

#include <catch2/catch_test_macros.hpp>

namespace clusterlab::teach {
namespace {

const std::string appTag = R"(<script src="../clusterlab.js?v=2"></script>)";
const std::string packagedAppTag = R"(<script src="clusterlab.js" data-scorm></script>)";

/// Each file holds the address that it was read by.
ScormPage lessonWith(const std::string& body) {
  return lessonPage(appTag + body, [](const std::string& address) { return address; });
}

} // namespace

TEST_CASE("A packaged lesson brings its files, whatever follows their names") {
  const ScormPage page = lessonWith(R"(<link href="../My.css?v=3"><img src="art/map.svg#north">)");
  CHECK(page.html == packagedAppTag + R"(<link href="files/1-my.css?v=3"><img src="files/2-map.svg#north">)");
  CHECK(page.files == std::vector<ZipEntry>{{"files/1-my.css", "../My.css"}, {"files/2-map.svg", "art/map.svg"}});
}

TEST_CASE("A packaged lesson has no link that would leave it") {
  const ScormPage page = lessonWith(
      "<nav><a href=\"up.html\">Up</a></nav><a\n  href=\"next.html\">Next</a><a href=\"https://a.test/\">Out</a>");
  CHECK(page.html == packagedAppTag + "<a\n >Next</a><a href=\"https://a.test/\" target=\"_blank\">Out</a>");
  CHECK(page.files.empty());
}

TEST_CASE("Anchors, comments and scripts of a packaged lesson stay as they are") {
  for (const char* body : {R"(<a id="top"></a><a href="#top">Top</a>)", R"(<!-- <b> <img src="old.png"> -->)",
                           R"(<script>show('<img src="' + name + '">')</script>)", "<nav-dots></nav-dots>"}) {
    const ScormPage page = lessonWith(body);
    CHECK(page.html == packagedAppTag + body);
    CHECK(page.files.empty());
  }
}

TEST_CASE("A packaged lesson has the title that a browser shows") {
  CHECK(lessonWith("<title>Q&amp;A &amp; K &lt; 5 &amp;lt;</title>").title == "Q&A & K < 5 &lt;");
  CHECK(lessonWith("").title == "Lesson");
}

} // namespace clusterlab::teach
