#include "teach/homework/problem_set.hpp"

#include <algorithm>

#include "files/link.hpp"
#include "teach/exercise/exercise.hpp"
#include "teach/exercise/students.hpp"

namespace clusterlab::teach {

ProblemSet::ProblemSet(const Homework& homework) : homework_(homework) {
  if (homework.kinds.empty()) fail("Choose at least one kind of problem.");
  for (const ProblemKind kind : homework.kinds) {
    if (std::ranges::count(homework.kinds, kind) > 1)
      fail("Give each kind once: {} is there twice.", traitsOf(kind).name);
  }
  if (homework.count < 1 || homework.count > mostVariants)
    fail("The count must be from 1 to {}.", grouped(mostVariants));
  if (!homework.app.empty() && !homework.app.contains("://"))
    fail("Links need the web app’s whole address, such as https://example.edu/clusterlab.html.");
  if (homework.own) own_.emplace(*homework.own);
}

std::string ProblemSet::title(ProblemKind kind) const {
  const ProblemKindTraits& traits = traitsOf(kind);
  return traits.takesK()         ? text("{}, K = {}", traits.title, homework_.k)
         : traits.takesLinkage() ? text("{}, {} linkage", traits.title, titleOf(choice(kind).linkage))
                                 : std::string(traits.title);
}

model::Document ProblemSet::exercise(ProblemKind kind, std::uint32_t seed) const {
  return markedExercise(choice(kind), seed, own_ ? &*own_ : nullptr);
}

std::string ProblemSet::linkTo(ProblemKind kind, const model::Document& exercise) const {
  return text("{}#{}", homework_.app.substr(0, homework_.app.find('#')),
              traitsOf(kind).hasSteps ? practiceLink(exercise) : files::toLink(exercise));
}

Link ProblemSet::twinLink(ProblemKind kind, std::uint32_t seed) const {
  return {text("{} a problem like this one in Cluster Lab", traitsOf(kind).hasSteps ? "Practise" : "Explore"),
          linkTo(kind, twinExercise(choice(kind), seed))};
}

Handout ProblemSet::sheet(ProblemKind kind, std::uint32_t seed, const Quiz& quiz) const {
  Handout sheet = quiz.problem;
  for (const QuizPart& part : quiz.parts) sheet.blocks.emplace_back(Paragraph{part.prompt + " __________"});
  if (!homework_.app.empty()) sheet.blocks.emplace_back(twinLink(kind, seed));
  return sheet;
}

std::vector<Bank> ProblemSet::banks(const Context& context) const {
  constexpr std::size_t mostRepeatsInARow = 100;
  std::vector<Bank> banks;
  for (const ProblemKind kind : homework_.kinds) {
    Bank bank{title(kind)};
    std::vector<std::string> seen;
    for (std::size_t draw = 1, repeats = 0; seen.size() < homework_.count && repeats < mostRepeatsInARow; ++draw) {
      context.progress((banks.size() + static_cast<double>(seen.size()) / homework_.count) / homework_.kinds.size());
      Quiz variant = quiz(kind, studentSeed(homework_.seed, text("{}", draw)));
      // Two variants are the same if the answers to one would do for the other.
      std::string answers;
      for (const QuizPart& part : variant.parts) answers += part.answer + '\n';
      repeats = std::ranges::contains(seen, answers) ? repeats + 1 : 0;
      if (repeats > 0) continue;
      seen.push_back(std::move(answers));
      variant.problem.blocks.insert(variant.problem.blocks.begin(),
                                    Paragraph{"Work this on paper first. You enter only the lettered answers."});
      bank.variants.push_back(std::move(variant));
    }
    banks.push_back(std::move(bank));
  }
  return banks;
}

} // namespace clusterlab::teach
