#pragma once

#include <span>
#include <string>

#include "story/question.hpp"

namespace clusterlab::teach {

using story::Question;

struct Verdict {
  bool correct = false;
  /// Other answers are just as right.
  bool tied = false;
  std::string given;
  std::string expected;
  std::string reason;
  /// Empty when no known mistake leads to the answer.
  std::string slip;
};

Verdict judge(const Question& question, std::size_t option);

/// Takes a text for each field: a decimal with a point or a comma, a fraction, or a square root. A decimal may be
/// rounded to two digits, and a whole number to three. Fails for what is no number, or is too rough to tell.
Verdict judge(const Question& question, std::span<const std::string> typed);

} // namespace clusterlab::teach
