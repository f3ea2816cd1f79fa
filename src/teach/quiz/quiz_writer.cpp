#include "teach/quiz/quiz_writer.hpp"

#include "data/words.hpp"
#include "story/wording.hpp"
#include "teach/handout/solution.hpp"

namespace clusterlab::teach {
namespace {

results::Results shownAt(model::Document document, std::optional<std::size_t> step) {
  document.display = {.view = viewOf(document.method), .step = step, .voronoi = false};
  return results::Results(std::move(document));
}

} // namespace

void QuizWriter::poseRun() {
  // Notes on the data advise on settings, which a student does not have.
  for (Block& block : problemSheet(results.document()).blocks) {
    if (quiz.problem.blocks.empty() || !std::holds_alternative<Paragraph>(block)) give(std::move(block));
  }
  quiz.solution = workedSteps(results.document());
}

plot::Scene QuizWriter::figure(plot::Figure which, std::size_t step) const {
  return handoutFigure(which, shownAt(results.document(), step));
}

plot::Scene QuizWriter::plainFigure(plot::Figure which) const {
  const auto uncut = which == plot::Figure::Dendrogram ? std::optional(source.size() - 1) : std::nullopt;
  return handoutFigure(which, shownAt(results.document(), uncut), true);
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

std::size_t QuizWriter::askWhich(std::string_view what, std::span<const std::uint32_t> items) {
  // To ask for the first of them would favour the top of the table.
  const std::size_t asked = items[random.below(items.size())];
  std::vector<std::string> others;
  for (const std::size_t item : items) {
    if (item != asked) others.push_back(name(item));
  }
  askChoice(others.empty() ? text("Which {}?", what)
                           : text("Apart from {}, which {}?", data::listed(others, others.size()), what),
            source.names(), asked);
  return asked;
}

std::string QuizWriter::name(std::size_t item) const { return story::itemName(source, item); }

} // namespace clusterlab::teach
