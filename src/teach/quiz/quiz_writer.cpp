#include "teach/quiz/quiz_writer.hpp"

#include "story/wording.hpp"
#include "teach/handout/solution.hpp"

namespace clusterlab::teach {

void QuizWriter::poseRun() {
  // Notes on the data advise on settings, which a student does not have.
  for (Block& block : problemSheet(results.document()).blocks) {
    if (quiz.problem.blocks.empty() || !std::holds_alternative<Paragraph>(block)) give(std::move(block));
  }
  quiz.solution = workedSteps(results.document());
}

plot::Scene QuizWriter::figure(plot::Figure which, std::optional<std::size_t> step) const {
  model::Document document = results.document();
  document.display = {.view = viewOf(document.method), .step = step, .voronoi = false};
  return handoutFigure(which, results::Results(std::move(document)));
}

QuizPart& QuizWriter::ask(const std::string& prompt, std::string answer) {
  return quiz.parts.emplace_back(text("({}) {}", static_cast<char>('a' + quiz.parts.size()), prompt),
                                 std::move(answer));
}

void QuizWriter::askNumber(const std::string& prompt, double value, int places, double slack) {
  std::string answer = fixed(value, places);
  while (answer.contains('.') && (answer.back() == '0' || answer.back() == '.')) answer.pop_back();
  QuizPart& part = ask(places == decimals ? prompt
                       : places == 0      ? prompt + " Round it to a whole number."
                                          : text("{} Give {} decimal places.", prompt, places),
                       answer);
  part.value = value;
  part.decimals = places;
  part.tolerance = lastPlace(places) + slack;
}

void QuizWriter::askCount(const std::string& prompt, std::size_t count) {
  ask(prompt, text("{}", count)).value = count;
}

void QuizWriter::askChoice(const std::string& prompt, std::vector<std::string> options, std::size_t right) {
  QuizPart& part = ask(prompt, options[right]);
  part.options = std::move(options);
}

std::string QuizWriter::name(std::size_t item) const { return story::itemName(source, item); }

} // namespace clusterlab::teach
