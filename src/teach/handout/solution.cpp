#include "teach/handout/solution.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "story/timeline.hpp"

namespace clusterlab::teach {
namespace {

/// A handout while it is written. It has results of its own, so that it can step through the run.
struct Manuscript {
  results::Results results;
  story::Problem problem;
  Handout handout;
  std::vector<std::string> said;

  Manuscript(model::Document document, bool cutsTree) : results(document) {
    document.presentation = {};
    results.show(document);
    if (const std::string obstacle = story::handWorkObstacle(results); !obstacle.empty()) fail("{}", obstacle);
    const story::MethodDescriptor& method = story::methodOf(document);
    handout.title = document.data->title.empty() ? method.name : document.data->title;
    problem = method.problem(results, cutsTree);
    say(problem.statement);
    handout.blocks.insert(handout.blocks.end(), problem.tables.begin(), problem.tables.end());
    for (const std::string& note : results.source().space.notes) say(note);
  }

  /// A note that goes with every step is said once.
  void say(const std::string& words) {
    if (!std::ranges::contains(said, words)) handout.blocks.emplace_back(Paragraph{said.emplace_back(words)});
  }

  void addFigure(std::size_t step) {
    model::Document document = results.document();
    document.display.step = step;
    results.show(std::move(document));
    const plot::Figure figure = results.snapshot()->merge ? plot::Figure::Dendrogram : plot::Figure::Points;
    if (figure == plot::Figure::Dendrogram || !results.document().data->isMatrix())
      handout.blocks.emplace_back(handoutFigure(figure, results));
  }

  void addStep(std::size_t step) {
    const story::Narration narration = story::narration(results, step);
    story::Working working = story::working(results, step);
    handout.blocks.emplace_back(SectionTitle{narration.title});
    handout.blocks.emplace_back(Paragraph{narration.sentence});
    // The last of several tables is the state after the step, which the next step begins with.
    if (working.tables.size() > 1 && step + 1 < story::timeline(results).steps) working.tables.pop_back();
    handout.blocks.insert(handout.blocks.end(), working.tables.begin(), working.tables.end());
    for (const std::string& note : working.notes) say(note);
    if (step == problem.last || std::ranges::contains(problem.pictured, step)) addFigure(step);
  }

  void addSteps() {
    for (std::size_t step = problem.first; step <= problem.last; ++step) addStep(step);
  }
};

} // namespace

Handout problemSheet(model::Document document, bool cutsTree) {
  document.display.voronoi = false;
  Manuscript sheet(std::move(document), cutsTree);
  if (sheet.problem.showsStart) sheet.addFigure(0);
  return std::move(sheet.handout);
}

Handout workedSolution(model::Document document, bool cutsTree) {
  Manuscript solution(std::move(document), cutsTree);
  solution.handout.title += ": worked solution";
  solution.addSteps();
  return std::move(solution.handout);
}

std::vector<Block> workedSteps(model::Document document) {
  Manuscript solution(std::move(document), true);
  solution.handout.blocks.clear();
  solution.problem.pictured.clear();
  solution.addSteps();
  return std::move(solution.handout.blocks);
}

plot::Scene handoutFigure(plot::Figure figure, const results::Results& results, bool plain) {
  return figureScene(
      figure, results,
      {.width = handoutFigureWidth, .height = handoutFigureHeight, .namesMethod = false, .plain = plain});
}

} // namespace clusterlab::teach
