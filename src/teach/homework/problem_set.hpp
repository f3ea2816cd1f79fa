#pragma once

#include <optional>
#include <string>
#include <vector>

#include "teach/exercise/sample.hpp"
#include "teach/homework/bank.hpp"
#include "teach/homework/homework.hpp"

namespace clusterlab::teach {

/// Homework that has been checked, and gives each seed its problems. It must not outlive the homework.
class ProblemSet {
 public:
  explicit ProblemSet(const Homework& homework);

  ProblemChoice choice(ProblemKind kind) const { return homework_.choice(kind); }
  /// "Tree, average linkage"
  std::string title(ProblemKind kind) const;
  model::Document exercise(ProblemKind kind, std::uint32_t seed) const;
  Quiz quiz(ProblemKind kind, std::uint32_t seed) const { return quizOf(kind, exercise(kind, seed), seed); }

  /// To the web app, or without one just "#STATE", to paste into a lab. A run opens in practice.
  std::string linkTo(ProblemKind kind, const model::Document& exercise) const;
  /// To a problem like the seed's, with other numbers.
  Link twinLink(ProblemKind kind, std::uint32_t seed) const;
  /// The problem, a line for each answer, and the twin's link if that can be opened.
  Handout sheet(ProblemKind kind, std::uint32_t seed, const Quiz& quiz) const;

  /// One for each kind, of variants that all differ. Own data may give fewer than were asked for.
  std::vector<Bank> banks(const Context& context) const;

  // In paper.cpp.
  /// sheets.html, keys.html and answers.csv.
  std::vector<ZipEntry> paper(const Context& context) const;
  /// For the instructor: what those hold.
  std::string paperNote() const;
  /// Their names, or else "Sheet 1", "Sheet 2"…
  std::vector<std::string> students() const;

 private:
  const Homework& homework_;
  std::optional<OwnData> own_;
};

} // namespace clusterlab::teach
