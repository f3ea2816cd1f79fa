#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "data/words.hpp"
#include "kmeans/centers.hpp"
#include "story/kmeans/step.hpp"
#include "story/wording.hpp"

namespace clusterlab::story {
namespace {

/// How many points are asked about in the first round, and in each later one.
constexpr std::size_t firstRoundPoints = 10;
constexpr std::size_t laterRoundPoints = 4;

/// How far the point is from the centroid in each feature.
std::vector<double> gaps(const KMeansStep& step, std::size_t point, std::size_t cluster) {
  std::vector<double> each(step.points().columns);
  std::ranges::transform(step.points()[point], step.now.centroids[cluster], each.begin(),
                         [](double a, double b) { return std::abs(a - b); });
  return each;
}

/// "√(3² + 2²) = 3.606", "3² + 2² = 13" or "3 + 2 = 5".
std::string distanceArithmetic(const KMeansStep& step, std::size_t point, std::size_t cluster) {
  const double distance = step.assignmentOf(point).distances[cluster];
  std::string result = rounded(step.showsSquares() ? distance * distance : distance);
  if (!step.now.medoids.empty() || step.points().columns == 1) return result;
  const bool squares = step.variant().metric == Metric::Euclidean;
  std::vector<std::string> terms;
  for (const double gap : gaps(step, point, cluster)) terms.push_back(rounded(gap) + (squares ? "²" : ""));
  const std::string sum = joined(terms, " + ");
  return text("{} = {}", squares && !step.showsSquares() ? text("√({})", sum) : sum, result);
}

std::string assignmentSlip(const KMeansStep& step, std::size_t point, std::size_t chosen) {
  const Assignment assigned = step.assignmentOf(point);
  const auto isLeastBy = [&](const auto& measure) {
    return chosen == std::ranges::min(std::views::iota(std::size_t{0}, step.clusters()), {}, measure);
  };
  if (assigned.before == chosen) return says::slipOldCluster;
  const bool isEuclidean = step.variant().metric == Metric::Euclidean;
  const auto byOtherMetric = [&](std::size_t cluster) {
    return kmeans::distanceBetween(step.points()[point], step.now.centroids[cluster],
                                   isEuclidean ? Metric::Manhattan : Metric::Euclidean);
  };
  if (isLeastBy(byOtherMetric)) return isEuclidean ? says::slipBlocks : says::slipStraight;
  for (std::size_t feature = 0; feature < step.points().columns; ++feature) {
    if (!isLeastBy([&](std::size_t cluster) { return gaps(step, point, cluster)[feature]; })) continue;
    return say(says::slipOneFeature,
               {{"centroid", step.center(chosen)}, {"feature", step.source.space.names[feature]}});
  }
  return isLeastBy([&](std::size_t cluster) { return -assigned.distances[cluster]; }) ? says::slipFarthest : "";
}

/// A mix of points that change cluster and of close calls, so that being asked says nothing about the answer.
std::vector<Question> assignments(const KMeansStep& step) {
  const std::vector<std::uint32_t>& changed = step.now.changed;
  std::vector<std::pair<double, std::size_t>> margins;
  for (std::size_t point = 0; point < step.points().size(); ++point) {
    std::vector<double> distances = step.assignmentOf(point).distances;
    std::ranges::sort(distances);
    if (distances[0] == 0) continue; // It lies on a centroid, which leaves nothing to work out.
    const bool isWanted = std::ranges::contains(changed | std::views::take(laterRoundPoints - 1), point);
    margins.emplace_back(isWanted ? -1 : distances[1] - distances[0], point);
  }
  std::ranges::sort(margins);
  margins.resize(std::min(margins.size(), step.now.iteration == 1 ? firstRoundPoints : laterRoundPoints));

  std::vector<Question> questions;
  const Table whole = distancesTable(step);
  Table answered{step.showsSquares() ? says::squaresSoFar : says::distancesSoFar, whole.header};
  for (std::size_t point = 0; point < step.points().size(); ++point) {
    if (!std::ranges::contains(margins | std::views::values, point)) continue;
    questions.emplace_back(assignmentQuestion(step, point)).given = answered;
    answered.rows.push_back(whole.rows[point]);
  }
  return questions;
}

Question move(const KMeansStep& step, std::size_t cluster) {
  const std::span<const double> mean = step.now.centroids[cluster];
  const std::string centroid = step.center(cluster);
  Question question{.kind = Question::Kind::Move,
                    .prompt = say(says::whereTo, {{"centroid", centroid}}),
                    .subject = {.cluster = cluster},
                    .given = {say(says::pointsOf, {{"cluster", cluster + 1}}), {{"Point"}}},
                    .fields = step.source.space.names,
                    .expected = {mean.begin(), mean.end()}};
  const std::vector<std::size_t> members = step.membersOf(cluster);
  for (const std::size_t point : members)
    question.given.rows.push_back({{.text = step.source.nameOf(point), .subject = {point}}});
  const bool isMean = step.variant().center == kmeans::Center::Mean;
  for (const char* slip : {isMean ? says::slipSum : says::slipUnsorted, says::slipUnmoved, says::slipCentroidCounted,
                           says::slipAllPoints, isMean ? says::slipMedian : says::slipMean, says::slipMidrange}) {
    question.slips.push_back({{}, say(slip, {{"center", step.centerWord()}})});
  }
  std::vector<std::string> means;
  for (std::size_t feature = 0; feature < mean.size(); ++feature) {
    question.given.header.push_back({question.fields[feature]});
    means.push_back(text("{} = {}", question.fields[feature], centerArithmetic(step, cluster, feature)));
    std::vector<double> values;
    for (const std::size_t point : members) {
      const double value = step.points()[point][feature];
      question.given.rows[values.size()].push_back(numberCell(value, {point}));
      question.slack = std::max(question.slack, shownError(value) + 1e-14 * std::abs(value));
      values.push_back(value);
    }
    const auto middle = [&] { return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]); };
    const double unsorted = middle();
    std::ranges::sort(values);
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    const double old = step.before.centroids[cluster][feature];
    const std::array slipped{isMean ? sum : unsorted,
                             old,
                             isMean ? (sum + old) / (values.size() + 1) : NAN,
                             isMean ? sum / step.points().size() : NAN,
                             isMean ? middle() : sum / values.size(),
                             std::midpoint(values.front(), values.back())};
    for (std::size_t slip = 0; slip < slipped.size(); ++slip) question.slips[slip].values.push_back(slipped[slip]);
  }
  question.slips.push_back({{mean.rbegin(), mean.rend()}, says::slipOrder});
  question.reason =
      say(says::movesToMean, {{"centroid", centroid}, {"center", step.centerWord()}, {"means", data::listed(means)}});
  return question;
}

} // namespace

Question assignmentQuestion(const KMeansStep& step, std::size_t point) {
  const std::string name = itemName(step.source, point);
  const Assignment assigned = step.assignmentOf(point);
  const bool ofMedoids = !step.now.medoids.empty();
  const auto center = [&](std::size_t cluster) {
    return ofMedoids ? itemName(step.source, step.now.medoids[cluster]) : step.center(cluster);
  };
  Question question{.kind = Question::Kind::Assign,
                    .prompt = say(ofMedoids ? says::whichMedoid : says::whichCentroid,
                                  {{"point", name}, {"place", ofMedoids ? "" : coordinates(step.points()[point])}}),
                    .subject = {.point = point}};
  for (std::size_t cluster = 0; cluster < step.clusters(); ++cluster) {
    PossibleAnswer option{center(cluster), {.cluster = cluster}, assigned.markOf(cluster)};
    option.label = ofMedoids ? option.name
                             : say(says::centroidAt,
                                   {{"centroid", option.name}, {"place", coordinates(step.now.centroids[cluster])}});
    option.reason = say(option.mark == Mark::None   ? says::farther
                        : option.mark == Mark::Tied ? says::asNear
                                                    : says::nearest,
                        {{"point", name},
                         {"measure", step.showsSquares() ? "squared distance" : "distance"},
                         {"distance", distanceArithmetic(step, point, cluster)},
                         {"centroid", option.name},
                         {"least", distanceArithmetic(step, point, assigned.cluster)},
                         {"best", center(assigned.cluster)}});
    if (option.mark == Mark::None && !ofMedoids) option.slip = assignmentSlip(step, point, cluster);
    question.options.push_back(std::move(option));
  }
  return question;
}

std::vector<Question> ask(const KMeansStep& step) {
  if (step.now.kind == kmeans::StepKind::Assign && step.clusters() > 1) return assignments(step);
  std::vector<Question> questions;
  for (std::size_t cluster = 0; cluster < step.clusters() && step.now.kind == kmeans::StepKind::Move; ++cluster) {
    // One point is its own centre. After the first round, a centroid that stays would only repeat a question.
    const bool stays = std::ranges::equal(step.now.centroids[cluster], step.before.centroids[cluster]);
    if (step.sizeOf(cluster) > 1 && (step.now.iteration == 1 || !stays)) questions.push_back(move(step, cluster));
  }
  return questions;
}

} // namespace clusterlab::story
