#pragma once

#include "plot/figure.hpp"
#include "teach/exercise/sample.hpp"
#include "teach/quiz/quiz.hpp"

namespace clusterlab::teach {

/// A quiz while it is written.
struct QuizWriter {
  results::Results results;
  Random random;
  api::Source source = results.source();
  int decimals = decimalsFor(*results.items());
  Quiz quiz{{source.dataset.title}};

  void give(Block block) { quiz.problem.blocks.push_back(std::move(block)); }
  void explain(Block block) { quiz.solution.push_back(std::move(block)); }
  /// Gives the run's problem, and explains its steps.
  void poseRun();
  /// Of the run at a step.
  plot::Scene figure(plot::Figure which, std::size_t step) const;
  /// Of the finished clusters or the uncut tree, without the marks of the run.
  plot::Scene plainFigure(plot::Figure which) const;

  /// It is right within one in its last place, and `slack` more for working from rounded numbers.
  void askNumber(const std::string& prompt, double value, int places, double slack = 0);
  void askNumber(const std::string& prompt, double value) { askNumber(prompt, value, decimals); }
  void askCount(const std::string& prompt, std::size_t count);
  void askChoice(const std::string& prompt, std::vector<std::string> options, std::size_t right);
  /// Asks "Which `what`?", and gives the answer. Of several `items` that would do, the question names all but one.
  std::size_t askWhich(std::string_view what, std::span<const std::uint32_t> items);
  /// "E", or "point 5" where the name is a number.
  std::string name(std::size_t item) const;

 private:
  QuizPart& ask(const std::string& prompt, std::string answer);
};

// In quiz_runs.cpp: the student carries out a method.
void writeKMeans(QuizWriter& writer);
void writeMedoids(QuizWriter& writer);
void writeTree(QuizWriter& writer);
/// Two questions on the shape of a finished tree.
void askAboutShape(QuizWriter& writer);

// In quiz_results.cpp: the student reads or scores a result.
void writeDendrogram(QuizWriter& writer);
void writeSilhouette(QuizWriter& writer);
void writeChooseK(QuizWriter& writer);

} // namespace clusterlab::teach
