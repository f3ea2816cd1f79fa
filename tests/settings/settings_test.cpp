#include "settings/settings.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/text.hpp"

using namespace clusterlab;
using namespace clusterlab::settings;
using Catch::Matchers::ContainsSubstring;

namespace {

Settings with(std::string_view name, std::string_view value, Settings settings = {}) {
  settingNamed(settingsTable(settings), name).set(value);
  return settings;
}

} // namespace

TEST_CASE("Every setting's text reads back as the same value") {
  Settings changed{.k = 1'000,
                   .restarts = 7,
                   .seed = (std::uint64_t{1} << 53) - 1,
                   .init = kmeans::Init::Partition,
                   .centroids = {{2, {0.1, -1e300, 1e-300, 1.0 / 3}}},
                   .partition = {0, 999, 1},
                   .maxIterations = 1,
                   .maxK = 4,
                   .linkage = hierarchy::Linkage::Median,
                   .metric = Metric::Cosine,
                   .height = 1.125,
                   .ties = {0, 2},
                   .columns = {"Congo, Rep.", "\"quoted\"", " padded ", "5\" disk", "東京", "-id"},
                   .standardize = true,
                   .reading = {data::Kind::Similarities, false, '\t', ',', true}};
  Settings defaults;
  for (auto [from, to] : {std::pair(changed, defaults), std::pair(defaults, changed)}) {
    for (const Setting& setting : settingsTable(from)) to = with(setting.name, setting.get(), to);
    CHECK(to == from);
  }
}

TEST_CASE("Settings are read as people type them") {
  CHECK(with("maxK", " 12 ").maxK == 12);
  CHECK(with("linkage", "Ward").linkage == hierarchy::Linkage::Ward);
  CHECK(with("init", "k-means++", with("init", "random")).init == kmeans::Init::PlusPlus);
  CHECK(with("standardize", "").standardize);
  CHECK(with("header", "false").reading.header == false);
  CHECK(with("height", "2,5").height == 2.5);
  CHECK(with("partition", "1 1, 2").partition == Labels{0, 0, 1});
  CHECK(with("columns", "a, b c,").columns == std::vector<std::string>{"a", "b c"});
  for (const char* typed : {"2,10;5,-8", "(2, 10), (5, -8)", "[[2,10],[5,-8]]", "2\t10\r\n5\t−8\r\n"}) {
    CHECK(with("centroids", typed).centroids.points == Points{2, {2, 10, 5, -8}});
  }
}

TEST_CASE("A bad value names the setting and changes nothing") {
  const std::vector<std::pair<const char*, const char*>> cases{{"k", "0"},
                                                               {"k", "1001"},
                                                               {"k", "2.5"},
                                                               {"k", ""},
                                                               {"k", "NaN"},
                                                               {"seed", "1e300"},
                                                               {"seed", "-1"},
                                                               {"height", "-1"},
                                                               {"height", "inf"},
                                                               {"linkage", "wards"},
                                                               {"partition", "0,1"},
                                                               {"centroids", "1,2;3"},
                                                               {"centroids", "A,\"B"},
                                                               {"standardize", "may"},
                                                               {"header", "2"},
                                                               {"centroids", "1,2; three"},
                                                               {"tie-breaks", "3,4"},
                                                               {"tie-breaks", "3,0,1"},
                                                               {"columns", "\"open"}};
  for (const auto& [name, value] : cases) {
    Settings settings;
    CHECK_THROWS_WITH(settingNamed(settingsTable(settings), name).set(value),
                      ContainsSubstring(text("{} must be", name)));
    CHECK(settings == Settings{});
  }
}

TEST_CASE("A start can be given by names, or by the numbers of rows") {
  const data::Dataset table = data::fromPoints({2, {0, 0, 5, 5, 9, 1}});
  const data::FeatureSpace space = data::featureSpace(table);
  CHECK(kmeansOptions(with("centroids", "3,1,2"), table, space).centroids == Points{2, {9, 1, 0, 0, 5, 5}});
  CHECK(kmeansOptions(with("centroids", "3,1"), table, space).centroids == Points{2, {3, 1}});
  Settings quoted = with("centroids", "\"3\",\"1\"");
  CHECK(with("centroids", settingNamed(settingsTable(quoted), "centroids").get()) == quoted);
  quoted.center = kmeans::Center::Medoid;
  CHECK(kmeansOptions(quoted, table, space).medoids == std::vector<std::uint32_t>{2, 0});
  CHECK_THROWS_WITH(kmeansOptions(with("centroids", "1,x"), table, space), ContainsSubstring("is called “x”"));
}

TEST_CASE("A start can be worded as a sheet words it") {
  using Names = std::vector<std::string>;
  for (const char* typed : {"A1, A4 and A7", "A1, A4, and A7.", "A1; A4 and A7"})
    CHECK(with("centroids", typed).centroids.names == Names{"A1", "A4", "A7"});
  for (const char* typed : {"A1(2,10), A4(5,8)", "m1 = (2, 10) and m2 = (5, 8).", "(2,10) and (5,8)"})
    CHECK(with("centroids", typed).centroids.points == Points{2, {2, 10, 5, 8}});
  CHECK(with("centroids", "Site (1), Site (2)").centroids.names == Names{"Site (1)", "Site (2)"});
  CHECK(with("centroids", "A1, A4(5,8)").centroids.points.empty());
  Settings quoted = with("centroids", "Chad, \"Trinidad and Tobago\"");
  CHECK(quoted.centroids.names == Names{"Chad", "Trinidad and Tobago"});
  CHECK(with("centroids", settingNamed(settingsTable(quoted), "centroids").get()) == quoted);
}

TEST_CASE("Given centroids are in the table's units") {
  const data::FeatureSpace space = data::featureSpace(data::fromPoints({1, {10, 20, 30}}), {}, true);
  CHECK(kmeansOptions(with("centroids", "10,30"), {}, space).centroids == Points{1, {-1, 1}});
  CHECK_THROWS_WITH(kmeansOptions(with("centroids", "1,2;3,4"), {}, space), ContainsSubstring("2 coordinates"));
}
