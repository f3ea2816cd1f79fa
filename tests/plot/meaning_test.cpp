// The plots of what clusters mean.
#include <catch2/catch_approx.hpp>

#include "core/random.hpp"
#include "core/text.hpp"
#include "data/reader.hpp"
#include "plot/cells.hpp"
#include "plot/charts.hpp"
#include "plot/data_map.hpp"
#include "plot/dendrogram.hpp"
#include "plot/figure.hpp"
#include "plot/picture_plot.hpp"
#include "plot/points_plot.hpp"
#include "plotted.hpp"
#include "results/data_map.hpp"

using namespace clusterlab;
using namespace clusterlab::plot;

namespace {

data::Dataset shoppers() {
  return data::readTable(
      "name,income,spending,age,town\nAda,10,80,20,Hull\nBo,90,10,60,York\nCy,12,84,24,Hull\n"
      "Di,94,14,50,York\nEd,14,82,22,York\nFlo,92,12,55,York\n");
}

Points noise(std::size_t rows, std::size_t columns) {
  Random random(3);
  Points points{columns, std::vector<double>(rows * columns)};
  for (double& value : points.values) value = random.normal();
  return points;
}

} // namespace

TEST_CASE("the profiles give each cluster's means, also of columns that were not clustered on") {
  Plotted plotted(shoppers(), {{"columns", "income,spending"}, {"k", "2"}, {"cluster-names", "Spenders,Savers"}});
  for (const float width : {700.f, 300.f, 200.f}) {
    plotted.canvas.box.width = width;
    const Scene scene = profilesPlot(plotted.canvas);
    checkLegible(scene);
    for (const char* words : {"Clustered on", "Not clustered on", "age", "22", "55", "38.5"}) CHECK(says(scene, words));
    CHECK((width < 700 || says(scene, "Spenders")));
  }
}

TEST_CASE("the profiles give long names room") {
  Plotted plotted(noise(60, 2), {{"k", "5"}, {"cluster-names", "Rich savers,Rich spenders,Small-business card,A,B"}});
  for (const float width : {700.f, 400.f, 300.f}) {
    plotted.canvas.box.width = width;
    const Scene scene = profilesPlot(plotted.canvas);
    checkLegible(scene);
    for (const Text& label : allOf<Text>(scene)) CHECK_FALSE(label.words.contains("…"));
  }
}

TEST_CASE("the silhouette plot labels small clusters too") {
  Points points = noise(300, 1);
  points.values.insert(points.values.end(), {100, 101, 200, 201, 300, 301});
  Plotted plotted(points, {{"k", "4"}, {"cluster-names", "Many,Few,Rare,Odd"}});
  const Scene scene = silhouettePlot(plotted.canvas);
  checkLegible(scene);
  for (const char* name : {"Many", "Few", "Rare", "Odd"}) CHECK(says(scene, name));
}

TEST_CASE("points and leaves take the colours and labels of any column, with a legend") {
  Plotted plotted(shoppers(), {{"columns", "income,spending"}, {"k", "2"}, {"color-by", "town"}, {"label-by", "age"}});
  const Scene scene = pointsPlot(plotted.canvas);
  const Frame frame = pointsFrame(plotted.canvas, fittedWindow(plotted.canvas));
  const auto markerAt = [&](double x, double y) {
    const std::vector<Marker> markers = allOf<Marker>(scene);
    return *std::ranges::find(markers, frame(x, y), &Marker::at);
  };
  // Ada and Ed share a cluster, and Ed and Bo a town.
  CHECK((markerAt(10, 80).shape == markerAt(14, 82).shape && markerAt(10, 80).fill != markerAt(14, 82).fill));
  CHECK((markerAt(90, 10).shape != markerAt(14, 82).shape && markerAt(90, 10).fill == markerAt(14, 82).fill));
  CHECK((says(scene, "town") && says(scene, "Hull") && says(scene, "24") && !says(scene, "Cy")));
  plotted.set({{"view", "hierarchy"}});
  CHECK((says(dendrogram(plotted.canvas).scene, "York") && says(dendrogram(plotted.canvas).scene, "55")));
}

TEST_CASE("the data map has the rows in the tree's order, and like features together") {
  Plotted plotted(shoppers(), {{"columns", "income,spending,age"},
                               {"view", "hierarchy"},
                               {"k", "2"},
                               {"flipped", "5"},
                               {"map-scaling", "none"}});
  const results::Results& results = plotted.lab.results();
  const auto cellOf = [&](std::size_t item, std::size_t feature) {
    const auto cells = results::mapCells(results);
    return cells->values[std::ranges::find(cells->items, item) - cells->items.begin()]
                        [results::mapFeatures(results)->layout.leaves.first[feature]];
  };
  CHECK(results::mapCells(results)->items == results.leafOrder()->order);
  CHECK(cellOf(3, 2) == 50);
  plotted.set({{"standardize", "true"}, {"map-scaling", "rows"}});
  CHECK(cellOf(0, 1) == Catch::Approx(1.144586).epsilon(1e-5));
  plotted.set({{"map-scaling", "features"}});
  CHECK(cellOf(0, 0) == Catch::Approx(-42 / std::sqrt(9616.0 / 5)));
  const hierarchy::Merge first = results::mapFeatures(results)->tree.merges[0];
  CHECK(std::pair(first.a, first.b) == std::pair(0U, 2U));

  plotted.set({{"view", "kmeans"}});
  CHECK(results::mapCells(results)->items == std::vector<std::uint32_t>{0, 2, 4, 1, 3, 5});
  const DataMap map = dataMap(plotted.canvas);
  checkLegible(map.scene);
  CHECK(dataMap(plotted.canvas, Position{map.area.x + 1, map.area.bottom() - 1}).item == 5);
}

TEST_CASE("the map of a long or a wide table has a bounded size, and says what it leaves out") {
  Plotted tall(noise(5'000, 3), {{"view", "hierarchy"}});
  CHECK(dataMap(tall.canvas).scene.description.contains("400 of 5,000 rows"));
  Plotted wide(noise(8, 2'100), {{"view", "hierarchy"}});
  const Scene scene = figureScene(Figure::DataMap, wide.lab.results());
  checkLegible(scene);
  CHECK(scene.description.contains("2,100 features, neighbours averaged"));
  CHECK(allOf<Image>(scene).at(0).bitmap->width == results::MapCells::mostColumns);
}

TEST_CASE("an exported tree grows to hold its names, and has a title and a legend") {
  std::vector<std::string> names(120);
  for (std::size_t row = 0; row < names.size(); ++row) names[row] = text("Place {}", row);
  for (const std::string sideways : {"false", "true"}) {
    Plotted plotted(data::fromPoints(noise(120, 2), names),
                    {{"view", "hierarchy"}, {"linkage", "ward"}, {"sideways", sideways}});
    const Scene scene = figureScene(Figure::Dendrogram, plotted.lab.results());
    checkLegible(scene);
    CHECK(std::ranges::all_of(names, [&](const std::string& name) { return says(scene, name); }));
    CHECK((says(scene, "Cluster") && allOf<Text>(scene).front().words.contains("Dendrogram, by Ward")));
  }
}

TEST_CASE("on screen a tree turns, and the data map grows, to show every name") {
  std::vector<std::string> names(64);
  for (std::size_t row = 0; row < names.size(); ++row) names[row] = text("Place {}", row);
  Plotted plotted(data::fromPoints(noise(64, 3), names), {{"view", "hierarchy"}, {"linkage", "ward"}});
  const auto namesAll = [&](const Scene& scene) {
    checkLegible(scene);
    return std::ranges::all_of(names, [&](const std::string& name) { return says(scene, name); });
  };
  plotted.canvas.box = {0, 0, 330, 930};
  CHECK(dendrogram(plotted.canvas).frame.sideways);
  CHECK(namesAll(dendrogram(plotted.canvas).scene));
  plotted.canvas.box = {0, 0, 930, 400};
  CHECK_FALSE(dendrogram(plotted.canvas).frame.sideways);
  CHECK(namesAll(dendrogram(plotted.canvas).scene));
  CHECK(namesAll(dataMap(plotted.canvas).scene));
}

TEST_CASE("the axes of principal components say what they are made of") {
  Plotted plotted({{"example", "iris"}, {"emphasis", "clusters"}});
  const Scene scene = pointsPlot(plotted.canvas);
  CHECK(std::ranges::any_of(allOf<Text>(scene), [](const Text& label) {
    return label.words.starts_with("PC1 (92%) = 0.86 × petal length");
  }));
  CHECK(says(scene, "petal length"));
}

TEST_CASE("the axes fit the points and the new rows near them, and a remote row is flagged at the edge") {
  Plotted plotted(shoppers(), {{"columns", "income,spending"}, {"k", "2"}});
  model::Document document = plotted.lab.document();
  document.newRows = model::shared(data::readTable("name,spending,income\nGus,82,13\nIvy,95,13\nHal,300,400\n"));
  const results::Results results(document);
  const Canvas canvas{results, lightTheme(), plotted.canvas.box, plotted.memory};
  const Scene scene = pointsPlot(canvas);
  CHECK((says(scene, "3 new rows") && says(scene, "2 far from every cluster") && says(scene, "Hal (off the plot)")));
  const Frame frame = pointsFrame(canvas, fittedWindow(canvas));
  CHECK(contentBounds(canvas) == Window{{10, 94}, {10, 95}});
  const std::vector<Marker> markers = allOf<Marker>(scene);
  CHECK(std::ranges::count_if(markers, [&](const Marker& marker) {
          return marker.stroke.color == lightTheme().danger && frame.area.contains(marker.at) &&
                 distance(marker.at, {frame.area.right(), frame.area.y}) < 40;
        }) == 1);
}

TEST_CASE("a picture is shown beside its K colours, and pointing at one lights up its pixels") {
  // Three quarters of it are reds, and the rest blues.
  const data::Bitmap picture = bitmapOf(48, 64, [](std::size_t row, std::size_t column) {
    return column < 48 ? Color(200 + row % 2 * 20, column % 3, 0, 255) : Color(0, 10, 250, 255);
  });
  Plotted plotted(data::readTable(data::pngOf(picture)), {{"k", "2"}});
  const Scene scene = picturePlot(plotted.canvas);
  checkLegible(scene);
  for (const char* words : {"75%", "25%", "73,728 bits", "2 colours: 1 bit a pixel", "3,120 bits (4.2%)"})
    CHECK(says(scene, words));
  const std::vector<Image> images = allOf<Image>(scene);
  REQUIRE(images.size() == 2);
  CHECK(*images[0].bitmap == picture);
  CHECK(std::ranges::starts_with(images[1].bitmap->rgba, std::array{210, 1, 0, 255}));
  CHECK(allOf<Cloud>(pointsPlot(plotted.canvas)).at(0).colors->back() == Color(0, 10, 250, 255));

  plotted.canvas.highlight.cluster = 1;
  const data::Bitmap veil = *allOf<Image>(picturePlot(plotted.canvas)).back().bitmap;
  CHECK((veil.rgba[3] > 0 && veil.rgba.back() == 0));

  plotted.set({{"step", "0"}});
  CHECK(allOf<Image>(picturePlot(plotted.canvas)).size() >= 2);
  plotted.set({{"view", "elbow"}, {"max-k", "5"}});
  checkLegible(elbowPlot(plotted.canvas));
  CHECK(allOf<Image>(elbowPlot(plotted.canvas)).size() == 5);
  plotted.set({{"view", "hierarchy"}, {"step", "0"}});
  CHECK(says(picturePlot(plotted.canvas), "Shown once the tree is cut"));
}
