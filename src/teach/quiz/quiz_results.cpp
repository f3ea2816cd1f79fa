#include <algorithm>
#include <cmath>

#include "api/findings.hpp"
#include "data/number.hpp"
#include "kmeans/elbow.hpp"
#include "plot/axes.hpp"
#include "story/silhouette.hpp"
#include "story/tree/step.hpp"
#include "story/wording.hpp"
#include "teach/handout/solution.hpp"
#include "teach/quiz/quiz_writer.hpp"

namespace clusterlab::teach {
namespace {

/// The first row is the header.
void addRow(story::Table& table, std::initializer_list<std::string_view> cells) {
  std::vector<story::TableCell>& row = table.header.empty() ? table.header : table.rows.emplace_back();
  for (const std::string_view cell : cells) row.emplace_back(std::string(cell), data::parseNumber(cell, '.'));
}

/// Asks about the two items, joined below the top, that the tree places most unlike their own distance.
void askAboutPair(QuizWriter& writer, const hierarchy::Tree& tree) {
  const DistanceMatrix& distances = writer.source.dataset.matrix;
  hierarchy::Merge pair;
  double gap = -1;
  for (const hierarchy::Merge& merge : std::span(tree.merges).first(tree.merges.size() - 1)) {
    for (const hierarchy::Node a : members(tree, merge.a)) {
      for (const hierarchy::Node b : members(tree, merge.b)) {
        const double height = story::asShown(merge.height);
        if (std::abs(height - distances(a, b)) <= gap) continue;
        gap = std::abs(height - distances(a, b));
        pair = {a, b, height};
      }
    }
  }
  const std::string both = text("{} and {}", writer.name(pair.a), writer.name(pair.b));
  writer.askNumber(text("At what level do {} first share a cluster?", both), pair.height);
  writer.askNumber("How far is that level from their distance in the table?", gap);
  writer.explain(Paragraph{text("The branches of {} meet at level {}. Their own distance is {}, which is {} away.",
                                both, rounded(pair.height), rounded(distances(pair.a, pair.b)), rounded(gap))});
}

plot::Scene curveOf(std::span<const double> errors) {
  const plot::Theme& theme = plot::lightTheme();
  plot::Scene scene{{0, 0, handoutFigureWidth, handoutFigureHeight}, "The table’s SSE, plotted against K."};
  const plot::Frame frame =
      addAxes(scene, theme, scene.box.inset(12), {{0.5, errors.size() + 0.5}, "Number of clusters K", 1},
              {plot::fromZero(errors.front(), 0.08), "SSE"});
  plot::Line line{{}, {theme.accent, 2.5f}};
  for (std::size_t index = 0; index < errors.size(); ++index)
    scene.add(plot::Marker{line.points.emplace_back(frame(index + 1, errors[index])), {}, 4.5f, theme.accent});
  scene.add(std::move(line));
  return scene;
}

} // namespace

void writeDendrogram(QuizWriter& writer) {
  const story::TreeStep step(writer.results, 0);
  const hierarchy::Tree& tree = step.tree;
  writer.give(
      Paragraph{text("This dendrogram was built from the table by {} linkage. Each merge has its level L beside it.",
                     titleOf(step.linkage))});
  writer.give(story::dataTable(writer.results));
  plot::Scene uncut = writer.plainFigure(plot::Figure::Dendrogram);
  story::Table merges{"The merges, from the lowest"};
  addRow(merges, {"Joins", "With", "Level", "Clusters left"});
  uncut.description = "A dendrogram.";
  for (const hierarchy::Merge& merge : tree.merges) {
    const auto [a, b] = step.inReadingOrder(merge);
    uncut.description += text(" {} joins {} at level {}.", step.label(a), step.label(b), rounded(merge.height));
    addRow(merges,
           {step.label(a), step.label(b), rounded(merge.height), grouped(tree.merges.size() - merges.rows.size())});
  }
  writer.give(std::move(uncut));
  writer.explain(std::move(merges));
  askAboutPair(writer, tree);

  const std::size_t k = 3 + writer.random.below(tree.items() - 5);
  const std::size_t made = tree.items() - k;
  const double level = story::asShown((tree.merges[made - 1].height + tree.merges[made].height) / 2, 3);
  // An item of the last merge below the cut, so never one that is alone.
  const std::vector<hierarchy::Node> together = members(tree, tree.nodeOf(made - 1));
  const std::string item = writer.name(together[writer.random.below(together.size())]);
  writer.askCount(text("Cut the tree at level {}. How many clusters are there?", level), k);
  writer.askCount(text("How many items are then in the cluster of {}?", item), together.size());
  askAboutShape(writer);
  const hierarchy::Merge& top = tree.merges.back();
  writer.explain(Paragraph{text(
      "A cut at {} keeps the {} merges below it. That leaves {} clusters, with {} in {}. The item that stays alone "
      "the longest is the last in the table of merges to stand by itself. Undoing the top merge leaves {} and {}.",
      level, made, k, item, step.label(tree.nodeOf(made - 1)), step.label(top.a), step.label(top.b))});
  model::Document cut = writer.results.document();
  cut.settings.height = level;
  writer.explain(handoutFigure(plot::Figure::Dendrogram, results::Results(std::move(cut))));
}

void writeSilhouette(QuizWriter& writer) {
  const Items items = *writer.results.items();
  const Labels& labels = writer.results.trace()->fit.labels;
  const scores::Silhouette scores = *writer.results.silhouette();
  writer.give(Paragraph{
      text("These {} items are in 3 clusters. {}An item’s silhouette is s = (b − a) / max(a, b), where a is its mean "
           "distance to the rest of its cluster, and b is the least of its mean distances to the other clusters.",
           items.size(), items.points ? "Use Manhattan distance. " : "")});
  story::Table table = story::dataTable(writer.results, &labels);
  table.header.back().text = "Cluster";
  writer.give(std::move(table));
  if (items.points) writer.give(writer.plainFigure(plot::Figure::Points));

  // From the largest cluster, so that its a is a mean of several distances wherever any is.
  const std::vector<std::size_t> sizes = writer.results.snapshot()->sizes;
  std::size_t item = writer.random.below(items.size());
  while (sizes[labels[item]] < std::ranges::max(sizes)) item = writer.random.below(items.size());
  std::size_t second = item;
  while (labels[second] == labels[item] || sizes[labels[second]] == 1) second = writer.random.below(items.size());

  const std::string name = writer.name(item);
  writer.askNumber(text("What is a for {}?", name), scores.own[item]);
  const ItemDistances distances(items, Metric::Manhattan);
  for (std::int32_t cluster = 0; cluster < 3; ++cluster) {
    if (cluster == labels[item]) continue;
    const std::vector<double> terms = api::distancesToCluster(distances, labels, item, cluster);
    const double sum = std::ranges::fold_left(terms, 0.0, std::plus());
    const std::string mean = text("mean distance from {} to cluster {}", name, cluster + 1);
    writer.askNumber(text("What is the {}?", mean), sum / terms.size());
    writer.explain(Paragraph{
        text("The {} is ({}) / {} = {}.", mean, story::sumOf(terms), terms.size(), rounded(sum / terms.size()))});
  }
  for (const std::size_t asked : {item, second}) {
    const double a = scores.own[asked];
    const double b = scores.other[asked];
    writer.askNumber(text("What is the silhouette of {}?", writer.name(asked)), scores.values[asked], 2);
    writer.explain(Paragraph{text("For {}, s = ({} − {}) / {} = {}.", writer.name(asked), rounded(b), rounded(a),
                                  rounded(std::max(a, b)), rounded(scores.values[asked]))});
  }
  writer.explain(story::silhouetteWorking(writer.results).tables.front());
}

void writeChooseK(QuizWriter& writer) {
  const Items items = *writer.results.items();
  story::Table given{"The best fit for each K"};
  addRow(given, {"K", "SSE", "Mean silhouette"});
  std::vector<double> errors;
  std::vector<double> silhouettes;
  kmeans::LevelFitter fitter(items, {.maxK = mostClustersToChoose});
  for (std::size_t k = 1; k <= mostClustersToChoose; ++k) {
    errors.push_back(story::asShown(fitter.next({}).cost));
    const auto mean = scores::silhouette(items, Metric::Euclidean, fitter.labels()).mean;
    silhouettes.push_back(mean ? std::round(*mean * 1000) : -1000);
    addRow(given, {grouped(k), rounded(errors.back()), mean ? fixed(silhouettes.back() / 1000, 3) : "–"});
  }
  writer.give(
      Paragraph{text("K-means was run on {} points for each K from 1 to {}. SSE is the sum of squared distances "
                     "from the points to their centroids. Where two values of K tie, give the smaller.",
                     items.size(), mostClustersToChoose)});
  writer.give(std::move(given));
  writer.give(curveOf(errors));

  // The share and the price each aim at a K of their own, so that the three rules need not agree.
  const auto explained = [&](std::size_t index) { return 100 * (1 - errors[index] / errors[0]); };
  const std::size_t enough = 2 + writer.random.below(3);
  const double share = std::floor((explained(enough - 1) + explained(enough)) / 2);
  const std::size_t worthwhile = 1 + writer.random.below(4);
  const double price = story::asShown((errors[worthwhile - 1] - errors[worthwhile + 1]) / 2, 2);

  story::Table working{"The rules for each K"};
  addRow(working, {"K", "Explained, %", text("SSE + {} × K", price)});
  std::size_t smallest = 0;
  std::vector<double> totals;
  for (std::size_t index = 0; index < errors.size(); ++index) {
    if (explained(smallest) < share - 1e-9) ++smallest;
    totals.push_back(story::asShown(errors[index] + price * (index + 1), 10));
    addRow(working,
           {grouped(index + 1), text("100 × (1 − {} / {}) = {}", errors[index], errors[0], fixed(explained(index), 2)),
            rounded(totals.back(), 10)});
  }
  const std::size_t cheapest = std::ranges::min_element(totals) - totals.begin();
  const std::size_t clearest = std::ranges::max_element(silhouettes) - silhouettes.begin();
  working.rows[smallest][1].mark = working.rows[cheapest][2].mark = story::Mark::Best;

  writer.askNumber("A fit explains the share 1 − SSE / (SSE at K = 1). What percentage does K = 2 explain?",
                   explained(1), 2);
  writer.askCount(text("What is the smallest K that explains at least {}%?", share), smallest + 1);
  writer.askCount(text("Each cluster costs {0}. Which K makes SSE + {0} × K least?", price), cheapest + 1);
  writer.askNumber("What is that least total?", totals[cheapest], 2 * writer.decimals - 2);
  writer.askCount("Which K does the silhouette favour?", clearest + 1);
  writer.explain(std::move(working));
  writer.explain(
      Paragraph{text("SSE falls as K grows, so it cannot choose K alone. A higher silhouette is better, and "
                     "it is highest at K = {}.",
                     clearest + 1)});
}

} // namespace clusterlab::teach
