#pragma once

#include <variant>

#include "reference/linkage.hpp"
#include "reference/lloyd.hpp"
#include "reference/medoids.hpp"
#include "reference/scores.hpp"
#include "teach/bank_reader.hpp"

/// A student who knows only the question's words, tables and alternative text, and the reference versions.
namespace clusterlab::bank_reader {

/// A number, or the text of an option.
using Solved = std::variant<double, std::string>;

struct Given {
  explicit Given(const ReadQuestion& from) : question(from) {
    const Cells& table = question.text.tables.front();
    columns.assign(table[0].begin() + 1, table[0].end());
    if (columns.back() == "Cluster") columns.pop_back();
    points.columns = columns.size();
    for (const auto& row : std::span(table).subspan(1)) {
      names.push_back(row[0]);
      for (std::size_t column = 1; column <= columns.size(); ++column) points.values.push_back(std::stod(row[column]));
    }
    distances = reference::distances(points, metric);
    if (columns != names) return;
    for (std::size_t a = 0; a < names.size(); ++a)
      std::ranges::copy(points[a].subspan(a + 1), distances.after(a).begin());
  }

  const std::string& prompt(std::size_t part) const { return question.fields.at(part).prompt; }
  std::uint32_t item(const std::string& name) const {
    REQUIRE(std::ranges::contains(names, name));
    return std::ranges::find(names, name) - names.begin();
  }
  std::uint32_t item(std::size_t part, const std::string& before, const std::string& after) const {
    return item(between(prompt(part), before, after));
  }
  double number(std::size_t part, const std::string& before) const {
    return std::stod(between(prompt(part) + '|', before, "|"));
  }
  /// The one item that fits, apart from those that the question names.
  std::string which(std::size_t part, const auto& fits) const {
    const std::string apart =
        prompt(part).contains("Apart from") ? between(prompt(part), "Apart from", ", which") + ',' : "";
    std::vector<std::string> left;
    for (std::size_t row = 0; row < names.size(); ++row) {
      const bool isNamed = apart.contains(' ' + names[row] + ',') || apart.contains(' ' + names[row] + " and ");
      if (fits(row) && !isNamed) left.push_back(names[row]);
    }
    REQUIRE(left.size() == 1);
    return left.front();
  }

  const ReadQuestion& question;
  std::string statement = question.text.paragraphs.at(1);
  Metric metric = statement.contains("Manhattan") ? Metric::Manhattan : Metric::Euclidean;
  std::vector<std::string> names, columns;
  Points points;
  DistanceMatrix distances;
};

inline std::vector<Solved> solveKMeans(const Given& given) {
  Points starts{given.points.columns};
  for (const auto& row : std::span(given.question.text.tables.at(1)).subspan(1)) {
    for (std::size_t column = 1; column <= starts.columns; ++column) starts.values.push_back(std::stod(row[column]));
  }
  const kmeans::Variant variant{.metric = given.metric};
  const auto states = reference::lloyd(given.points, starts, {}, variant);
  REQUIRE(states.size() == 6); // The start, two whole rounds, and the one that changes nothing.

  const std::size_t point = given.item(0, "does ", " join");
  const std::int32_t joined = states[1].labels[point];
  const double distance = reference::distance(given.points[point], starts[joined], given.metric);
  REQUIRE(distance > 0);
  std::vector<Solved> solved{std::to_string(joined + 1), distance};
  while (solved.size() + 1 < given.question.fields.size()) {
    const std::string& prompt = given.prompt(solved.size());
    if (prompt.contains("changes cluster in round 2")) {
      solved.emplace_back(
          given.which(solved.size(), [&](std::size_t row) { return states[1].labels[row] != states[3].labels[row]; }));
      continue;
    }
    const auto& state = prompt.contains("After round 1") ? states[2] : states.back();
    const std::int32_t cluster = prompt.ends_with("μ₁?") ? 0 : prompt.ends_with("μ₂?") ? 1 : 2;
    REQUIRE(std::ranges::count(state.labels, cluster) > 1);
    const auto column = std::ranges::find(given.columns, between(prompt, "what is the ", " coordinate"));
    solved.emplace_back(state.centroids[cluster][column - given.columns.begin()]);
  }
  const double cost = reference::cost(given.points, states.back().labels, states.back().centroids, variant);
  solved.emplace_back(given.prompt(solved.size()).contains("what is J") ? cost / given.names.size() : cost);
  return solved;
}

inline std::vector<Solved> solveMedoids(const Given& given) {
  const std::string both = between(given.statement, "Start from", ". At each") + '|';
  const reference::Medoids starts{given.item(between(both, " ", " and ")), given.item(between(both, " and ", "|"))};
  const reference::Medoids best = reference::swapped(given.distances, starts);
  REQUIRE((best != starts && reference::swapped(given.distances, best) == best));
  reference::Medoids tried = starts;
  std::ranges::replace(tried, given.item(1, "in place of ", "?"), given.item(1, "be with ", " in place"));
  REQUIRE((tried != starts && tried != best && tried[0] != tried[1]));
  double least = INFINITY;
  for (std::uint32_t item = 0; item < given.names.size(); ++item) {
    if (std::ranges::contains(best, item)) continue;
    for (const std::uint32_t kept : best) least = std::min(least, reference::cost(given.distances, {kept, item}));
  }
  const std::size_t replaced = best[0] == starts[0] ? 1 : 0;
  return {reference::cost(given.distances, starts),
          reference::cost(given.distances, tried),
          given.names[best[replaced]],
          given.names[starts[replaced]],
          reference::cost(given.distances, best),
          least};
}

inline hierarchy::Linkage linkageIn(const Given& given) {
  const std::string name = between(given.statement, " by ", " linkage");
  using enum hierarchy::Linkage;
  return std::map<std::string, hierarchy::Linkage>{
      {"single", Single}, {"complete", Complete}, {"average", Average}, {"weighted", Weighted}}
      .at(name);
}

/// For each item, its cluster after so many merges.
inline std::vector<std::size_t> clustersAfter(const hierarchy::Tree& tree, std::size_t merges) {
  std::vector<std::size_t> nodes(tree.items());
  std::iota(nodes.begin(), nodes.end(), 0);
  for (std::size_t merge = 0; merge < merges; ++merge) {
    for (const std::size_t part : {tree.merges[merge].a, tree.merges[merge].b})
      std::ranges::replace(nodes, part, tree.items() + merge);
  }
  return nodes;
}

inline void solveShape(const Given& given, const hierarchy::Tree& tree, std::vector<Solved>& solved) {
  for (std::size_t merges = tree.merges.size(); solved.size() + 1 < given.question.fields.size(); --merges) {
    const auto nodes = clustersAfter(tree, merges);
    const auto isAlone = [&](std::size_t item) { return nodes[item] == item; };
    if (std::ranges::min(nodes) < tree.items()) solved.emplace_back(given.which(solved.size(), isAlone));
  }
  const auto halves = clustersAfter(tree, tree.merges.size() - 1);
  solved.emplace_back(1.0 * std::ranges::count(halves, halves[given.item(solved.size(), "cluster of ", "?")]));
}

inline std::vector<Solved> solveTree(const Given& given) {
  const hierarchy::Tree tree = reference::agglomerate(given.distances, linkageIn(given));
  const auto [a, b, level, size] = tree.merges[0];
  const std::size_t other = given.item(0, "cluster from ", "?");
  REQUIRE((other != a && other != b));
  std::vector<Solved> solved{
      reference::toUnion(linkageIn(given), given.distances(a, other), given.distances(b, other), level, 1, 1, 1)};
  while (given.prompt(solved.size()).contains("level of merge"))
    solved.emplace_back(tree.merges.at(given.number(solved.size(), "level of merge ") - 1).height);
  solveShape(given, tree, solved);
  return solved;
}

inline std::vector<Solved> solveDendrogram(const Given& given) {
  // The student reads the levels from the figure, or from its alternative text.
  hierarchy::Tree tree = reference::agglomerate(given.distances, linkageIn(given));
  std::string alt = given.question.text.alts.at(0);
  for (hierarchy::Merge& merge : tree.merges) {
    alt.erase(0, alt.find(" at level ") + 10);
    const std::string written = between(' ' + alt + ' ', " ", ". ");
    REQUIRE(std::abs(std::stod(written) / merge.height - 1) < 0.0006);
    merge.height = std::stod(written);
    const std::string& svg = given.question.svg;
    REQUIRE((svg.empty() || svg.contains('>' + written + "</text>")));
    REQUIRE(!svg.contains("L = "));
  }
  const std::size_t a = given.item(0, "level do ", " and ");
  const std::size_t b = given.item(0, " and ", " first share");
  std::size_t merges = 0;
  while (clustersAfter(tree, merges)[a] != clustersAfter(tree, merges)[b]) ++merges;
  const double level = tree.merges[merges - 1].height;
  REQUIRE(level != given.distances(a, b));
  const double line = given.number(2, "at level ");
  merges = std::ranges::count_if(tree.merges, [&](const auto& merge) { return merge.height <= line; });
  const auto cut = clustersAfter(tree, merges);
  std::vector<Solved> solved{level, std::abs(level - given.distances(a, b)), 1.0 * (tree.items() - merges),
                             1.0 * std::ranges::count(cut, cut[given.item(3, "cluster of ", "?")])};
  solveShape(given, tree, solved);
  return solved;
}

inline std::vector<Solved> solveSilhouette(const Given& given) {
  Labels labels;
  for (const auto& row : std::span(given.question.text.tables.front()).subspan(1))
    labels.push_back(std::stoi(row.back()));
  const auto termsOf = [&](std::size_t part, const std::string& before, const std::string& after) {
    const std::size_t item = given.item(part, before, after);
    REQUIRE(std::ranges::count(labels, labels[item]) > 1);
    return reference::silhouetteOf(given.distances, labels, item);
  };
  const auto meanOf = [&](std::size_t part) {
    return termsOf(part, "distance from ", " to cluster").means.at(given.number(part, "to cluster "));
  };
  return {termsOf(0, "a for ", "?").a, meanOf(1), meanOf(2), termsOf(3, "silhouette of ", "?").value,
          termsOf(4, "silhouette of ", "?").value};
}

inline std::vector<Solved> solveChooseK(const ReadQuestion& question) {
  const Cells& table = question.text.tables.front();
  const auto error = [&](std::size_t k) { return std::stod(table[k][1]); };
  const double share = std::stod(between(question.fields.at(1).prompt, "at least ", "%"));
  const double price = std::stod(between(question.fields.at(2).prompt, "SSE + ", " × K"));
  std::size_t enough = 1, cheapest = 1, clearest = 2;
  while (100 * error(enough) > (100 - share) * error(1) * (1 + 1e-12)) ++enough;
  for (std::size_t k = 2; k < table.size(); ++k) {
    if ((error(k) + price * k) * (1 + 1e-12) < error(cheapest) + price * cheapest) cheapest = k;
    if (std::stod(table[k][2]) > std::stod(table[clearest][2])) clearest = k;
  }
  return {100 - 100 * error(2) / error(1), 1.0 * enough, 1.0 * cheapest, error(cheapest) + price * cheapest,
          1.0 * clearest};
}

inline std::vector<Solved> solve(const ReadQuestion& question) {
  REQUIRE(question.text.paragraphs.front().starts_with("Work this on paper first."));
  const std::string& statement = question.text.paragraphs.at(1);
  if (statement.starts_with("K-means was run")) return solveChooseK(question);
  const Given given(question);
  if (statement.starts_with("Run k-means")) return solveKMeans(given);
  if (statement.starts_with("Run k-medoids")) return solveMedoids(given);
  if (statement.starts_with("Cluster these")) return solveTree(given);
  return statement.starts_with("This dendrogram") ? solveDendrogram(given) : solveSilhouette(given);
}

} // namespace clusterlab::bank_reader
