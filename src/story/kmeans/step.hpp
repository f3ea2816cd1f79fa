#pragma once

#include "story/method.hpp"

namespace clusterlab::story {

/// How an assignment went for one point.
struct Assignment {
  std::vector<double> distances;
  std::size_t cluster = 0;
  /// Unset in the first round, unless the run starts from a partition.
  std::optional<std::size_t> before;

  Mark markOf(std::size_t centroid) const;
};

/// One step of a run of k-means, k-medians or k-medoids: the record from which its sentence, working, plot and
/// questions all come.
struct KMeansStep {
  KMeansStep(const Results& all, std::size_t step) : results(all), index(step) {}

  const Results& results;
  std::size_t index;
  api::Source source = results.source();
  std::shared_ptr<const kmeans::Trace> trace = results.trace().value;
  const kmeans::Step& now = trace->steps[index];
  /// At the start, the start itself.
  const kmeans::Step& before = trace->steps[index - (index > 0 ? 1 : 0)];

  const Points& points() const { return source.space.points; }
  const model::Document& document() const { return results.document(); }
  const kmeans::Variant& variant() const { return trace->fit.variant; }
  std::size_t clusters() const { return std::max(now.centroids.size(), now.medoids.size()); }
  /// "μ₁"
  std::string center(std::size_t cluster) const;
  /// "mean"
  std::string_view centerWord() const { return settings::centerNames[std::to_underlying(variant().center)]; }
  /// Whether the working shows squared distances.
  bool showsSquares() const;
  /// "J = 1.8", or "a total distance of 23".
  std::string figure(double distortion) const;
  std::string figure() const { return figure(*now.distortion); }
  bool isLast() const { return index + 1 == trace->steps.size(); }
  bool isSmall() const { return source.size() <= workedPoints && clusters() <= workedClusters; }

  // These need the points to have clusters.

  std::size_t sizeOf(std::size_t cluster) const { return results.snapshot(index)->sizes[cluster]; }
  std::vector<std::size_t> membersOf(std::size_t cluster) const;
  Assignment assignmentOf(std::size_t point) const;
};

// Of means and medians.
Narration narrate(const KMeansStep& step);
Working work(const KMeansStep& step);
std::vector<Question> ask(const KMeansStep& step);

// Parts that medoids, questions and problems use too.
/// Which of the two messages fits, with {points}, {cost}, {before}, {after} and {value} filled in.
std::string changeOfCost(const KMeansStep& step, std::string_view changed, std::string_view stayed);
std::string convergedSentence(const KMeansStep& step);
/// Adds the figures, any ties, and why a run stopped early.
Narration completed(Narration told, const KMeansStep& step);
/// The cost's arithmetic, and the units.
void addClosingNotes(Working& shown, const KMeansStep& step);
Question assignmentQuestion(const KMeansStep& step, std::size_t point);
/// "k-medians"
std::string_view nameOf(kmeans::Center center);
/// "k-means with Manhattan distance"
std::string titleOfRun(const model::Document& document);
std::string handWorkObstacleOfRun(const Results& results);

/// Which points are equally near two centres, and where they go. Empty if none is, or the run is too large to work.
std::string tiesSentence(const KMeansStep& step);
/// The note on ties at an assignment, and the offers to send a tied point the other way.
void addTiedPoints(Working& shown, const KMeansStep& step);
Table centroidsTable(const KMeansStep& step);
Table distancesTable(const KMeansStep& step);
/// "(2 + 1) / 2 = 1.5", or "median(1, 2, 7) = 2".
std::string centerArithmetic(const KMeansStep& step, std::size_t cluster, std::size_t feature);

} // namespace clusterlab::story
