#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace clusterlab::teach {

struct Score {
  std::size_t right = 0;
  std::size_t asked = 0;
};

/// A question of a run: the step that it predicts, and its place among that step's questions.
struct QuestionPlace {
  std::size_t step = 1;
  std::size_t index = 0;
};

struct WrongAnswer {
  QuestionPlace place;
  /// The text of each field, or else the number of the option that was chosen.
  std::vector<std::string> given;
};

/// How far a student has come in a run.
struct Bookmark {
  QuestionPlace next;
  Score score;
  std::vector<WrongAnswer> wrong;
};

/// A course platform keeps 4,096 letters for all the problems of a package.
constexpr std::size_t longestBookmark = 600;

/// "3 1 7 9;1 0 2;2 1 30|30". It leaves out the wrong answers that do not fit.
std::string toText(const Bookmark& bookmark);
/// Takes as much as it can read.
Bookmark readBookmark(std::string_view words);

/// Keeps short texts through a reload. Empty text is none.
struct PracticeMemory {
  std::function<std::string(const std::string& key)> read = [](const std::string&) { return ""; };
  std::function<void(const std::string& key, const std::string& words)> write = [](const auto&, const auto&) {};
};

} // namespace clusterlab::teach
