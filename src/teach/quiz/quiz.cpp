#include "teach/quiz/quiz.hpp"

#include <algorithm>
#include <cmath>

#include "teach/quiz/quiz_writer.hpp"

namespace clusterlab::teach {

Quiz quizOf(ProblemKind kind, const model::Document& exercise, std::uint32_t seed) {
  // In the order of the kinds.
  constexpr std::array writers{writeKMeans,     writeKMeans,     writeMedoids, writeTree,
                               writeDendrogram, writeSilhouette, writeChooseK};
  static_assert(writers.size() == problemKinds.size());
  model::Document document = exercise;
  document.display.view = viewOf(document.method);
  QuizWriter writer{results::Results(std::move(document)), Random(seed)};
  writers[std::to_underlying(kind)](writer);
  const bool areWhole = std::ranges::all_of(
      writer.quiz.parts, [](const QuizPart& part) { return std::abs(part.value - std::round(part.value)) < 1e-9; });
  writer.give(Paragraph{
      areWhole ? "Answer below."
               : text("Answer below, giving each number that is not whole to {} decimal places.", writer.decimals)});
  std::string answers = "Answers:";
  for (const QuizPart& part : writer.quiz.parts) answers += text("\u2003({})\u00A0{}", part.letter(), part.answer);
  writer.quiz.solution.insert(writer.quiz.solution.begin(), Paragraph{answers});
  return std::move(writer.quiz);
}

} // namespace clusterlab::teach
