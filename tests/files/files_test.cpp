#include <zlib.h>

#include <algorithm>

#include "core/limits.hpp"
#include "data/csv_writer.hpp"
#include "data/examples.hpp"
#include "files/base64.hpp"
#include "files/code.hpp"
#include "files/exports.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "lab/support.hpp"

namespace clusterlab::testing {
namespace {

std::string exported(Lab& lab, std::string_view file) {
  const std::vector<Export> all = exports(lab);
  const auto found = std::ranges::find(all, file, &Export::fileName);
  REQUIRE(found != all.end());
  return found->contents();
}

std::string linkOf(const std::string& contents) {
  uLongf size = compressBound(contents.size());
  std::string bytes(size, '\0');
  compress2(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(contents.data()),
            contents.size(), 1);
  std::string link = "v1.";
  appendBase64(link, bytes.substr(0, size));
  return link;
}

/// The first block of that language in the manual.
std::string documented(std::string_view language) {
  const std::string page = contentsOf("../docs/saving-and-exporting.md");
  const std::size_t start = page.find('\n', page.find(text("```{}", language))) + 1;
  return page.substr(start, page.find("```", start) - start);
}

} // namespace

TEST_CASE("base 64 gives the values of RFC 4648") {
  for (const auto& [bytes, letters] : std::vector<std::pair<std::string, std::string>>{
           {"", ""}, {"f", "Zg"}, {"fo", "Zm8"}, {"foobar", "Zm9vYmFy"}, {"\xfb\xff\xfe", "-__-"}}) {
    std::string written;
    appendBase64(written, bytes);
    CHECK(written == letters);
    CHECK(fromBase64(letters) == bytes);
  }
}

TEST_CASE("a link and a saved lab restore the data, the settings and the step") {
  Lab lab;
  REQUIRE(
      paste(lab, awkwardTable, {{"view", "hierarchy"}, {"step", "2"}, {"x", "y \"q\""}}, "bad \xff name.csv").ready());
  CHECK(fromSavedLab(toSavedLab(lab.document())).data->title == "bad \ufffd name");

  REQUIRE(paste(lab, awkwardTable, {{"step", "2"}, {"x", "y \"q\""}, {"hide", "all"}}).ready());
  lab.dispatch(AddPoints{{2, {1e300, 5e-324, 0.1 + 0.2, NAN}}});
  CHECK(fromLink("https://example.org/lab/?a=1#" + toLink(lab.document())) == lab.document());
  CHECK(fromSavedLab("\xEF\xBB\xBF" + toSavedLab(lab.document())) == lab.document());
}

TEST_CASE("an example travels by name and seed, and other large data as a file") {
  const Document example = documentWith({{"example", "moons"}, {"size", "50000"}, {"data-seed", "7"}});
  CHECK(toLink(example).size() < 150);
  CHECK(fromLink(toLink(example)) == example);

  const Document edited = update(example, DeleteRows{{0}});
  CHECK_THROWS_WITH(toLink(edited), ContainsSubstring("Save the lab as a file"));
  CHECK(fromLink(toLink(edited, SIZE_MAX)) == edited);
  CHECK(toSavedLab(edited).size() < 11 * 100'000);
  std::string saved = toSavedLab(edited);
  CHECK(fromSavedLab(saved) == edited);
  CHECK(fromSavedLab(saved.insert(saved.find("\"numbers\":") + 10, " ")) == edited); // As a formatter leaves it.
}

TEST_CASE("a damaged, newer or swollen link gets a clear message") {
  const std::string link = toLink(update(firstDocument(), DeleteRows{{0}}));
  for (std::size_t length = 0; length < link.size(); length += 7) {
    CHECK_THROWS_WITH(fromLink(link.substr(0, length)), ContainsSubstring("damaged"));
  }
  std::string altered = link;
  altered[100] = altered[100] == 'A' ? 'B' : 'A';
  CHECK_THROWS_WITH(fromLink(altered), ContainsSubstring("damaged"));
  CHECK(fromLink(link.substr(0, 70) + "\r\n" + link.substr(70) + ").") == fromLink(link));

  CHECK_THROWS_WITH(fromLink("v2." + link.substr(3)), ContainsSubstring("newer"));
  CHECK_THROWS_WITH(fromLink(linkOf(std::string(linkUnpackedBytes + 1, ' '))), ContainsSubstring("16 MB"));
  CHECK_THROWS_WITH(fromLink(linkOf(std::string(1'000'000, '['))), ContainsSubstring("damaged"));
  CHECK((isLink(link + "\n") && !isLink("#section") && !isLink("v1.a,v1.b\n1,2")));
}

TEST_CASE("a damaged or newer saved lab gets a clear message") {
  CHECK_THROWS_WITH(fromSavedLab(R"({"clusterlab":3,"other":[]})"), ContainsSubstring("newer"));
  CHECK_THROWS_WITH(fromSavedLab(R"({"clusterlab":1,"settings":{)"), ContainsSubstring("damaged"));
  CHECK_THROWS_WITH(fromSavedLab(R"({"clusterlab":1,"settings":{}})"), ContainsSubstring("damaged"));
  CHECK_THROWS_WITH(fromSavedLab(R"({"clusterlab":1,"settings":{"k":"0"}})"), ContainsSubstring("k must be"));
  CHECK_THROWS_WITH(fromSavedLab(R"({"clusterlab":1,"settings":{},"data":
      {"kind":"distances","title":"","items":["a","b","c"],"upperTriangle":[1]}})"),
                    ContainsSubstring("3 values"));
}

TEST_CASE("links and saved labs of version 1 always open") {
  Lab lab;
  REQUIRE(paste(lab, contentsOf("files/fixtures/example-v1.link")).ready());
  CHECK((lab.document().data->rows() == 90 && lab->shownMinimum() == 1));
  // A link shows what its maker saw, so neither the example nor the random starts may ever change.
  CHECK(narration(lab).sentence == "Each centroid moved to the mean of its points, so J fell from 1.381 to 0.6742.");

  REQUIRE(paste(lab, contentsOf("files/fixtures/matrix-v1.link")).ready());
  CHECK(narration(lab).sentence ==
        "Of 2 pairs that tie for most similar, the one taken is coffee and cocoa, so they merge at level L = 0.75.");

  REQUIRE(paste(lab, contentsOf("files/fixtures/table-v1.clusterlab"), {}, "table-v1.clusterlab").ready());
  CHECK(lab->source().names() == Texts{"O'Hare", "<b>&", "東京", "007"});
  CHECK(lab->space()->toOriginal(lab->trace()->fit.centroids).values == std::vector<double>{0.5, 1, 10.5, 21});
  CHECK(lab.document().presentation.lock == Texts{"k"});
}

TEST_CASE("a lab of version 1 keeps its range of K, and its k-means stays Euclidean") {
  const Document old = fromSavedLab(R"({"clusterlab":1,"settings":{"example":"blobs","metric":"manhattan"}})");
  CHECK(old.settings.maxK == 10);
  CHECK(metricOf(old) == Metric::Euclidean);
  CHECK(metricOf(update(old, Show{View::Hierarchy})) == Metric::Manhattan);
  CHECK(fromSavedLab(toSavedLab(old)) == old);
}

TEST_CASE("links and saved labs of version 2 always open") {
  Lab lab;
  REQUIRE(paste(lab, contentsOf("files/fixtures/medoids-v2.clusterlab"), {}, "medoids-v2.clusterlab").ready());
  CHECK(narration(lab).sentence == "No swap lowers the total, so k-medoids ends with a total distance of 21.");
  CHECK(lab->clusterName(1) == "South, east");
  CHECK(comparison(lab).tables[0].header.size() == 4);

  REQUIRE(paste(lab, contentsOf("files/fixtures/lecture-v2.link")).ready());
  CHECK(lab.document().scenes.back().caption == "Cities");
  lab.dispatch(showScene(0));
  CHECK_THAT(narration(lab).sentence, ContainsSubstring("level L = 1."));
}

TEST_CASE("no example ever changes, since links carry them by name") {
  const auto checksum = [](const data::Example& example) {
    std::string all = data::toCsv(data::makeExample(example.name));
    if (example.size != 0) all += data::toCsv(data::makeExample(example.name, 7, 2'000));
    const Document shown = documentWith({{"example", std::string(example.name)}});
    for (const char* name : {"k", "standardize", "init", "centroids", "partition", "linkage"})
      all += settingText(shown, name);
    return text("{:08x}", crc32(0, reinterpret_cast<const Bytef*>(all.data()), all.size()));
  };
  std::string checksums;
  for (const data::Example& example : data::examples()) checksums += text("{} {}\n", example.name, checksum(example));
  CHECK(checksums == contentsOf("files/fixtures/examples-v1.txt"));
}

TEST_CASE("a saved lab has room for the largest matrix and the largest table") {
  const data::Dataset small = data::fromMatrix({1'000, std::vector<double>(pairCount(1'000), 0.1)});
  const std::string saved = toSavedLab(update({}, Load{std::make_shared<const data::Dataset>(small)}));
  const double bytesPerValue = static_cast<double>(saved.size()) / pairCount(1'000);
  CHECK_NOTHROW(checkSizeToOpen(bytesPerValue * pairCount(limits::matrixItems), saved));
  CHECK_NOTHROW(checkSizeToOpen(bytesPerValue * limits::values + limits::fileBytes, saved));
  CHECK_THROWS_WITH(checkSizeToOpen(savedLabBytes + 1, saved), ContainsSubstring("600 MB"));
  CHECK_THROWS_WITH(checkSizeToOpen(limits::fileBytes + 1, "x,y\n"), ContainsSubstring("200 MB"));
}

TEST_CASE("the exports hold what is on screen") {
  Lab lab(nullptr, documentWith({{"example", "eight-points"}, {"step", "0"}}));
  CHECK_THAT(exported(lab, "eight-points-k-means-clustered.csv"), ContainsSubstring("C2,4,9,1"));
  CHECK_THAT(exported(lab, "eight-points-k-means-centroids.csv"), ContainsSubstring("3,2,1.5,3.5"));
  CHECK_THAT(exported(lab, "eight-points-k-means.json"), ContainsSubstring(R"("steps":[{"kind":"start")"));
  CHECK_THAT(*resultJson(lab), ContainsSubstring(R"("labels":[0,2,1,0,1,1,2,0])"));

  lab.dispatch(Show{View::Elbow});
  CHECK_THAT(exported(lab, "eight-points-k-means-elbow.csv"), ContainsSubstring("1,12.59375,100.75"));
  CHECK_THAT(*resultJson(lab), StartsWith(R"({"k":[1,2,)"));

  lab.dispatch(Set{"example", "cities"});
  CHECK_THAT(exported(lab, "cities-single-linkage-merges.csv"), ContainsSubstring("1,MI,TO,138,2"));
  CHECK_THAT(exported(lab, "cities-single-linkage.nwk"), ContainsSubstring("(MI:138,TO:138)"));
  const std::vector<Export> earlier = exports(lab);
  lab.dispatch(Flip{0});
  CHECK_THAT(exported(lab, "cities-single-linkage.nwk"), ContainsSubstring("(TO:138,MI:138)"));
  lab.dispatch(Show{View::Data});
  CHECK_THAT(*resultJson(lab), StartsWith(R"({"kind":"distances","rows":6)"));

  lab.dispatch(Clear{});
  lab.dispatch(Show{View::KMeans});
  CHECK(exports(lab).empty());
  CHECK_THAT(resultJson(lab).message, ContainsSubstring("no points"));
  CHECK_THROWS_WITH(asCode(lab, Language::R), ContainsSubstring("no points"));
  CHECK_THAT(earlier[0].contents(), ContainsSubstring("TO,2"));
}

TEST_CASE("the Data view exports the clusters of the method that was last on show, and names it") {
  Lab lab(nullptr, documentWith({{"example", "iris"}, {"view", "hierarchy"}}));
  const std::string rows = exported(lab, "iris-ward-linkage-clustered.csv");
  CHECK_THAT(exported(lab, "iris-ward-linkage.json"), ContainsSubstring(R"("method":"hierarchy")"));
  lab.dispatch(Show{View::Data});
  CHECK(exported(lab, "iris-ward-linkage-clustered.csv") == rows);
  CHECK_THAT(exported(lab, "iris-ward-linkage-centroids.csv"), ContainsSubstring("\n2,64,"));
  CHECK_THAT(story::profiles(lab).working.tables[0].title, ContainsSubstring("Ward linkage"));
}

TEST_CASE("the user's text stays text in files, file names and code") {
  Lab lab;
  paste(lab, awkwardTable, {}, "../a: \"b\" 東京?.csv");
  CHECK_THAT(exported(lab, "a-b-東京-k-means-clustered.csv"), ContainsSubstring("\n'=1+1,"));
  for (const Language language : {Language::Python, Language::R}) {
    CHECK_THAT(asCode(lab, language), ContainsSubstring(R"("back\\slash \"quoted\"")") && ContainsSubstring("\\u202e"));
  }
}

TEST_CASE("exported CSV tells Excel that it is UTF-8, unless it is ASCII, and reads back the same") {
  Lab lab;
  paste(lab, "\"Größe, m\",town,y\n1,Zürich,2\n2,Bern,7\n9,Genf,1\n", {{"view", "hierarchy"}, {"k", "2"}});
  for (const char* file : {"lab-single-linkage-clustered.csv", "lab-single-linkage-centroids.csv",
                           "lab-single-linkage-merges.csv", "lab-data.csv"}) {
    CHECK_THAT(exported(lab, file), StartsWith("\ufeff"));
  }
  CHECK_THAT(exported(lab, "lab-single-linkage.nwk"), StartsWith("("));
  CHECK_THAT(exported(lab, "lab-single-linkage.json"), StartsWith("{"));
  const auto table = lab.document().data;
  paste(lab, exported(lab, "lab-data.csv"));
  CHECK(lab.document().data->columns == table->columns);
  paste(lab, "x,y\n1,2\n3,5\n");
  CHECK(exported(lab, "lab-data.csv") == "x,y\n1,2\n3,5\n");
}

TEST_CASE("code for a large tree uses a method that can run, or says that none can") {
  Lab lab(nullptr,
          documentWith({{"example", "uniform"}, {"size", "20001"}, {"view", "hierarchy"}, {"linkage", "ward"}}));
  CHECK_THAT(asCode(lab, Language::Python), ContainsSubstring("linkage_vector(X") && !ContainsSubstring("pdist"));
  CHECK_THAT(asCode(lab, Language::R), ContainsSubstring("hclust.vector(X") && !ContainsSubstring("dist(X"));
  lab.dispatch(Set{"linkage", "complete"});
  CHECK_THAT(asCode(lab, Language::R), ContainsSubstring("about 3.2 GB") && ContainsSubstring("hclust(dist(X)"));
  lab.dispatch(SetAll{{{"size", "65537"}, {"linkage", "complete"}}});
  CHECK_THROWS_WITH(asCode(lab, Language::Python), StartsWith("No script can") && ContainsSubstring("34 GB"));
}

TEST_CASE("the manual's examples are what the lab does") {
  Lab lab;
  REQUIRE(paste(lab, documented("json")).ready());
  CHECK(lab->cut()->labels == Labels{0, 0, 1});
  lab.dispatch(SetAll{{{"example", "eight-points"}, {"view", "kmeans"}}});
  CHECK(asCode(lab, Language::Python) == documented("python"));
}

TEST_CASE("a tree whose curve cannot be measured has no code for it") {
  Lab lab;
  paste(lab, "x,y,z\n1,2,0\n3,4,0\n5,9,1e300\n1,1,0", {{"view", "elbow"}, {"method", "hierarchy"}, {"k", "2"}});
  REQUIRE(lab->snapshot());
  CHECK_THROWS_WITH(asCode(lab, Language::Python), ContainsSubstring("no curve"));
}

} // namespace clusterlab::testing
