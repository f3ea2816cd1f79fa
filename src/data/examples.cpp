#include "data/examples.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/random.hpp"
#include "data/reader.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

using Point = std::array<double, 2>;

/// Draws point number `index`. Groups take turns, so a larger example begins with the smaller one.
using Draw = Point (*)(std::size_t index, Random& random);

Point around(Point centre, double spread, Random& random) {
  return {centre[0] + spread * random.normal(), centre[1] + spread * random.normal()};
}

/// A random point of the unit circle, found without sine or cosine, whose last bits differ between platforms.
Point direction(Random& random) {
  while (true) {
    const Point point{random.uniform(-1, 1), random.uniform(-1, 1)};
    const double length = std::sqrt(point[0] * point[0] + point[1] * point[1]);
    if (length > 0.01 && length <= 1) return {point[0] / length, point[1] / length};
  }
}

Point blobs(std::size_t index, Random& random) {
  constexpr Point centres[] = {{4.8, 7.3}, {2.5, 3}, {7.5, 3.5}};
  // They nearly touch, so that k-means takes a few rounds to settle.
  return around(centres[index % 3], 0.9, random);
}

Point unequal(std::size_t index, Random& random) {
  if (index % 12 == 1) return around({8.3, 6.6}, 0.3, random);
  return index % 12 == 2 ? around({8.3, 3.6}, 0.3, random) : around({3.5, 5}, 1.3, random);
}

Point stretched(std::size_t index, Random& random) {
  const double along = 2 * random.normal();
  const double across = 0.22 * random.normal() + 2 * (static_cast<double>(index % 3) - 1);
  return {5 + 0.8 * along - 0.6 * across, 5 + 0.6 * along + 0.8 * across};
}

Point moons(std::size_t index, Random& random) {
  const auto [x, y] = direction(random);
  const double side = index % 2 == 0 ? 1 : -1;
  return around({5 + 3 * x - 1.5 * side, 5 + side * (3 * std::abs(y) - 0.7)}, 0.15, random);
}

Point rings(std::size_t index, Random& random) {
  const auto [x, y] = direction(random);
  const double radius = index % 3 == 0 ? 1.5 : 4.2;
  return around({5 + radius * x, 5 + radius * y}, 0.15, random);
}

Point uniform(std::size_t /*index*/, Random& random) { return {random.uniform(0, 10), random.uniform(0, 10)}; }

Point trap(std::size_t index, Random& random) {
  constexpr Point centres[] = {{1, 2}, {1.4, 4.4}, {5, 8.6}, {7.4, 8.2}, {7, 1.2}, {9, 2.8}};
  return around(centres[index % 6], 0.3, random);
}

Point tshirts(std::size_t /*index*/, Random& random) {
  const double build = random.normal();
  return {171 + 9 * build, 72 + 10 * build + 4.5 * random.normal()};
}

constexpr std::string_view iris =
#include "data/examples/iris.inc"
    ;
constexpr std::string_view penguins =
#include "data/examples/penguins.inc"
    ;

#pragma GCC diagnostic ignored "-Wc23-extensions"
constexpr unsigned char coffee[] = {
#embed "examples/coffee.png"
};

constexpr std::string_view cities = R"(
BA
FI 662
MI 877 295
NA 255 468 754
RM 412 268 564 219
TO 996 400 138 869 669)";

constexpr std::string_view sixPoints = R"(
p1
p2 0.24
p3 0.22 0.15
p4 0.37 0.20 0.15
p5 0.34 0.14 0.28 0.29
p6 0.23 0.25 0.11 0.22 0.39)";

constexpr std::string_view eightPoints = "A1(2,10) A2(2,5) A3(8,4) B1(5,8) B2(7,5) B3(6,4) C1(1,2) C2(4,9)";
constexpr std::string_view partitioned = "(1,4) (1,3) (0,4) (5,1) (6,2) (4,0)";
constexpr std::string_view outlier = "A(1,1) B(1,3) C(2,2) D(4,2) E(12,1) F(13,2) G(14,1) H(13,14)";

/// Under Hamming distance the closest are D and E, which have no species in common.
constexpr std::string_view ponds = R"(
pond frog toad newt snail leech beetle mayfly shrimp
A 1 1 1 1 1 1 0 0
B 1 1 1 1 0 0 1 0
C 0 0 1 0 1 1 0 1
D 1 0 0 0 0 0 0 0
E 0 0 0 0 0 0 0 1)";

constexpr std::string_view similarities = R"(
p1 1
p2 0.10 1
p3 0.41 0.64 1
p4 0.55 0.47 0.44 1
p5 0.35 0.98 0.85 0.76 1)";

/// An example is drawn at random or read from a table or a picture.
struct Recipe {
  Example example;
  Draw draw = nullptr;
  std::string_view table;
  /// What to tell about it in the Data tab.
  std::string_view credit;
  std::array<std::string_view, 2> columns{"x", "y"};
  std::span<const unsigned char> picture;
};

constexpr std::string_view shapes = "Shapes", real = "Real data", exercises = "Exercises";

// clang-format off
constexpr Recipe recipes[] = {
    {{.name = "blobs", .title = "Blobs", .group = shapes,
      .description = "Three round groups: what k-means is made for.",
      .presets = {{"k", "3"}, {"linkage", "average"}}, .size = 150}, blobs},
    {{.name = "unequal", .title = "Unequal sizes", .group = shapes,
      .description = "K-means would rather split the large group than find the small ones.",
      .presets = {{"k", "3"}, {"linkage", "average"}},
      .opening = {{"view", "kmeans"}}, .size = 240}, unequal},
    {{.name = "stretched", .title = "Stretched", .group = shapes,
      .description = "Long groups, which k-means cuts across.",
      .presets = {{"k", "3"}, {"linkage", "average"}},
      .opening = {{"view", "kmeans"}}, .size = 240}, stretched},
    {{.name = "moons", .title = "Moons", .group = shapes,
      .description = "Single linkage follows the curves; k-means cannot.",
      .presets = {{"k", "2"}, {"linkage", "single"}}, .size = 240}, moons},
    {{.name = "rings", .title = "Rings", .group = shapes,
      .description = "Two groups with the same mean, which k-means cannot part.",
      .presets = {{"k", "2"}, {"linkage", "single"}}, .size = 300}, rings},
    {{.name = "uniform", .title = "Uniform", .group = shapes,
      .description = "There are no groups, but both methods will give you some.",
      .presets = {{"k", "4"}, {"linkage", "average"}}, .size = 200}, uniform},
    {{.name = "trap", .title = "Local minima", .group = shapes,
      .description = "Random starts often end in a poor local minimum here.",
      .presets = {{"k", "6"}, {"init", "random"}, {"linkage", "average"}},
      .opening = {{"view", "kmeans"}, {"panel", "restarts"}, {"minimum", "2"}}, .size = 120}, trap},
    {{.name = "tshirts", .title = "T-shirt sizes", .group = shapes,
      .description = "No natural groups: how many sizes to make is a matter of cost.",
      .presets = {{"k", "3"}, {"linkage", "ward"}},
      .opening = {{"view", "elbow"}, {"criterion", "price"}, {"k", "4"}}, .size = 200}, tshirts, {},
     "These people are made up.", {"height (cm)", "weight (kg)"}},
    {{.name = "iris", .title = "Iris", .group = real,
      .description = "Four measurements of 150 flowers of three species.",
      .presets = {{"k", "3"}, {"linkage", "ward"}},
      .opening = {{"panel", "clusters"}}}, nullptr, iris,
     "Measured by Edgar Anderson and published by R. A. Fisher (1936), in centimetres."},
    {{.name = "penguins", .title = "Penguins", .group = real,
      .description = "Three species, measured in millimetres and grams, so standardising matters.",
      .presets = {{"k", "3"}, {"linkage", "ward"}, {"standardize", "true"}},
      .opening = {{"panel", "clusters"}}}, nullptr, penguins,
     "Collected by Kristen Gorman at Palmer Station, Antarctica; published by Horst, Hill and Gorman (CC0)."},
    {{.name = "photo", .title = "A photograph", .group = real,
      .description = "Each pixel is a point, and K colours stand in for all the rest.",
      .presets = {{"k", "8"}, {"linkage", "ward"}, {"view", "kmeans"}, {"emphasis", "clusters"}}}, nullptr, {},
     "Photographed by Rachel Michetti at Pikolo Espresso Bar (CC0).", {}, coffee},
    {{.name = "cities", .title = "Six Italian cities", .group = exercises,
      .description = "Distances in kilometres, to merge by hand.",
      .presets = {{"k", "2"}, {"linkage", "single"}}, .kind = Kind::Distances}, nullptr, cities,
     "From M. Matteucci's clustering tutorial: Bari, Florence, Milan, Naples, Rome and Turin."},
    {{.name = "six-points", .title = "Six points, with a tie", .group = exercises,
      .description = "A distance matrix in which two pairs are equally close.",
      .presets = {{"k", "2"}, {"linkage", "single"}},
      .opening = {{"step", "3"}}, .kind = Kind::Distances}, nullptr, sixPoints,
     "From Tan, Steinbach and Kumar, Introduction to Data Mining."},
    {{.name = "eight-points", .title = "Eight points", .group = exercises,
      .description = "K-means by hand, starting from A1, B1 and C1.",
      .presets = {{"k", "3"}, {"centroids", "2,10;5,8;1,2"}},
      .opening = {{"view", "kmeans"}, {"step", "0"}}}, nullptr, eightPoints,
     "From Han and Kamber, Data Mining."},
    {{.name = "partition", .title = "K-means from a partition", .group = exercises,
      .description = "K-means by hand, starting from two given groups.",
      .presets = {{"k", "2"}, {"partition", "1,1,2,2,1,2"}},
      .opening = {{"view", "kmeans"}, {"step", "0"}}}, nullptr, partitioned,
     "From James and others, An Introduction to Statistical Learning."},
    {{.name = "outlier", .title = "An outlier", .group = exercises,
      .description = "H drags a mean out of its cluster, but not a medoid. Switch Centre, under More, to compare them.",
      .presets = {{"k", "2"}, {"centroids", "A,E"}},
      .opening = {{"view", "kmeans"}}}, nullptr, outlier},
    {{.name = "ponds", .title = "Presence and absence", .group = exercises,
      .description = "Jaccard distance counts only the species that a pond has; Hamming also counts what both lack.",
      .presets = {{"k", "2"}, {"linkage", "complete"}, {"metric", "jaccard"}, {"view", "hierarchy"}}}, nullptr, ponds,
     "These ponds are made up."},
    {{.name = "similarities", .title = "Five points, by similarity", .group = exercises,
      .description = "A similarity matrix, in which the greatest entry merges first.",
      .presets = {{"k", "2"}, {"linkage", "single"}}, .kind = Kind::Similarities}, nullptr, similarities,
     "From Tan, Steinbach and Kumar, Introduction to Data Mining."},
};
// clang-format on

const Recipe& findRecipe(std::string_view name) {
  std::vector<std::string> names;
  for (const Recipe& recipe : recipes) {
    if (isOneOf(trimmed(name), recipe.example.name)) return recipe;
    names.emplace_back(recipe.example.name);
  }
  fail("There is no example called {}. The examples are {}.", inQuotes(name), listed(names, names.size()));
}

Dataset drawn(const Recipe& recipe, std::uint64_t seed, std::size_t size) {
  checkTableSize(size, 2);
  // Short numbers are easier to check by hand, but would put a large example on a visible grid.
  const double steps = size <= 1000 ? 1e2 : 1e5;
  Random random(seed);
  Points points{.columns = 2};
  points.values.reserve(size * 2);
  for (std::size_t index = 0; index < size; ++index) {
    for (const double value : recipe.draw(index, random))
      points.values.push_back(std::floor(value * steps + 0.5) / steps);
  }
  Dataset dataset = fromPoints(points);
  for (std::size_t axis = 0; axis < 2; ++axis) dataset.columns[axis].name = recipe.columns[axis];
  return dataset;
}

} // namespace

std::span<const Example> examples() {
  static constexpr auto all = [] {
    std::array<Example, std::size(recipes)> list;
    std::ranges::transform(recipes, list.begin(), &Recipe::example);
    return list;
  }();
  return all;
}

const Example& findExample(std::string_view name) { return examples()[&findRecipe(name) - recipes]; }

Dataset makeExample(std::string_view name, std::uint64_t seed, std::size_t size) {
  const Recipe& recipe = findRecipe(name);
  const std::string_view picture(reinterpret_cast<const char*>(recipe.picture.data()), recipe.picture.size());
  Dataset dataset = recipe.draw ? drawn(recipe, seed, size == 0 ? recipe.example.size : size)
                                : readTable(picture.empty() ? recipe.table : picture);
  dataset.title = recipe.example.title;
  dataset.origin = {.notes = {{std::string(recipe.example.description)}}};
  if (!recipe.credit.empty()) dataset.origin.notes.push_back({std::string(recipe.credit)});
  return dataset;
}

} // namespace clusterlab::data
