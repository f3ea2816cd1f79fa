#include <algorithm>
#include <cmath>

#include "story/medoids/step.hpp"
#include "story/tree/step.hpp"
#include "teach/exercise/fairness.hpp"
#include "teach/quiz/quiz_writer.hpp"

namespace clusterlab::teach {
namespace {

void askCentroid(QuizWriter& writer, const story::KMeansStep& step, std::size_t cluster, std::string_view when) {
  for (std::size_t feature = 0; feature < std::min<std::size_t>(2, step.points().columns); ++feature) {
    writer.askNumber(
        text("{}, what is the {} coordinate of {}?", when, writer.source.space.names[feature], step.center(cluster)),
        step.now.centroids[cluster][feature]);
  }
}

/// The point that is least surely in its cluster, among those that no centroid lies on.
std::size_t closestCall(const story::KMeansStep& step) {
  std::size_t closest = 0;
  double greatest = 0;
  for (std::size_t point = 0; point < step.source.size(); ++point) {
    std::vector<double> distances = step.assignmentOf(point).distances;
    std::ranges::sort(distances);
    if (distances[0] / distances[1] <= greatest) continue;
    greatest = distances[0] / distances[1];
    closest = point;
  }
  return closest;
}

} // namespace

void writeKMeans(QuizWriter& writer) {
  writer.poseRun();
  const story::KMeansStep assign(writer.results, 1);
  const std::size_t point = closestCall(assign);
  const story::Assignment joins = assign.assignmentOf(point);
  std::vector<std::string> clusters{"1", "2", "3"};
  clusters.resize(assign.clusters());
  writer.askChoice(text("In round 1, which cluster does {} join ({})?", writer.name(point),
                        clusters.size() == 2 ? "1 or 2" : "1, 2 or 3"),
                   clusters, joins.cluster);
  writer.askNumber(text("How far is {} from that cluster’s starting centroid?", writer.name(point)),
                   joins.distances[joins.cluster]);

  const std::vector<std::size_t> sizes = writer.results.snapshot(1)->sizes;
  askCentroid(writer, {writer.results, 2}, std::ranges::max_element(sizes) - sizes.begin(), "After round 1");

  const story::KMeansStep last(writer.results, assign.trace->steps.size() - 1);
  const std::size_t mover = writer.askWhich("point changes cluster in round 2", secondRoundMovers(*assign.trace));
  askCentroid(writer, last, last.trace->fit.labels[mover], "At the end");
  const bool squares = last.variant().squares();
  const double cost = *last.now.distortion;
  // Rounded distances cannot give the decimals of a large cost.
  const int places = cost >= 100 ? 0 : squares ? 2 * writer.decimals - 2 : writer.decimals;
  writer.askNumber(squares ? "At the end, what is J?" : "At the end, what is the total distance?", cost, places,
                   cost / 200);
}

void writeMedoids(QuizWriter& writer) {
  writer.poseRun();
  if (writer.results.items()->points) writer.give(writer.figure(plot::Figure::Points, 0));
  const story::MedoidStep swap(writer.results, 1);
  const std::vector<std::uint32_t>& starts = swap.before.medoids;
  writer.askNumber("At the start, what is the total distance from the items to their nearest medoids?",
                   *swap.before.cost);

  // Any swap but the best, whose cost is asked for below.
  const Points costs = swap.swapCosts();
  std::size_t item = swap.now.point;
  while (item == swap.now.point || std::isinf(costs[item][0])) item = writer.random.below(costs.size());
  const std::size_t cluster = writer.random.below(starts.size());
  writer.askNumber(text("What would it be with {} in place of {}?", swap.name(item), swap.name(starts[cluster])),
                   costs[item][cluster]);

  const std::vector<std::string> names = writer.source.names();
  writer.askChoice("Which item does the best swap bring in?", names, swap.now.point);
  writer.askChoice("Which medoid does it replace?", {names[starts[0]], names[starts[1]]}, swap.now.cluster);
  writer.askNumber("What is the total distance after that swap?", *swap.now.cost);
  writer.askNumber("What is the least total that any second swap would give?",
                   std::ranges::min(story::MedoidStep(writer.results, 2).swapCosts().values));
}

void askAboutShape(QuizWriter& writer) {
  const hierarchy::Tree& tree = writer.results.tree()->tree;
  std::vector<std::uint32_t> lastAlone;
  for (const hierarchy::Merge& merge : tree.merges) {
    if (tree.isLeaf(merge.a)) lastAlone = {merge.a};
    if (tree.isLeaf(merge.b)) lastAlone.push_back(merge.b);
  }
  writer.askWhich("item stays alone the longest", lastAlone);
  const std::size_t item = writer.random.below(tree.items());
  const Labels halves = cutInto(tree, 2).labels;
  writer.askCount(text("Cut the tree into 2 clusters. How many items are in the cluster of {}?", writer.name(item)),
                  std::ranges::count(halves, halves[item]));
}

void writeTree(QuizWriter& writer) {
  writer.poseRun();
  const story::TreeStep first(writer.results, 1);
  const hierarchy::Update& entry = first.choice().updates[writer.random.below(first.choice().updates.size())];
  writer.askNumber(text("After merge 1, how far is the new cluster from {}?", writer.name(entry.row)), entry.result);
  // The first two levels can mostly be read straight from the table.
  for (std::size_t merge = 2; merge < first.tree.merges.size(); ++merge)
    writer.askNumber(text("What is the level of merge {}?", merge + 1), first.tree.merges[merge].height);
  askAboutShape(writer);
}

} // namespace clusterlab::teach
