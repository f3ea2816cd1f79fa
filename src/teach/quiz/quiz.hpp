#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "teach/exercise/problem_kind.hpp"
#include "teach/handout/handout.hpp"

namespace clusterlab::teach {

/// One thing to answer, for one mark.
struct QuizPart {
  /// "(b) How far is E from that cluster's centroid?"
  std::string prompt;
  /// As a key gives it: a rounded number, or one of the options.
  std::string answer;
  /// Empty if the answer is a number.
  std::vector<std::string> options;
  double value = 0;
  /// A count has no places and no tolerance.
  int decimals = 0;
  double tolerance = 0;

  /// The b of "(b)".
  char letter() const { return prompt[1]; }
};

/// An exercise as questions that can be marked.
struct Quiz {
  /// All that the student is given, which is all that is needed.
  Handout problem;
  std::vector<QuizPart> parts;
  /// The answers and their working, without the problem again.
  std::vector<Block> solution;
};

/// Of an exercise of that kind. The seed picks among questions that are equally hard.
Quiz quizOf(ProblemKind kind, const model::Document& exercise, std::uint32_t seed);

} // namespace clusterlab::teach
