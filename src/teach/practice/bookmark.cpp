#include "teach/practice/bookmark.hpp"

#include <algorithm>
#include <cstdio>

#include "core/text.hpp"

namespace clusterlab::teach {
namespace {

std::string takeUpTo(char separator, std::string_view& rest) {
  const std::string_view part = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(part.size() + 1, rest.size()));
  return std::string(part);
}

} // namespace

std::string toText(const Bookmark& bookmark) {
  const auto& [next, score, wrong] = bookmark;
  std::string words = text("{} {} {} {}", next.step, next.index, score.right, score.asked);
  for (const auto& [place, given] : wrong) {
    const std::string one = text(";{} {} {}", place.step, place.index, joined(given, "|"));
    if (words.size() + one.size() <= longestBookmark) words += one;
  }
  return words;
}

Bookmark readBookmark(std::string_view words) {
  Bookmark bookmark;
  auto& [next, score, wrong] = bookmark;
  std::sscanf(takeUpTo(';', words).c_str(), "%zu %zu %zu %zu", &next.step, &next.index, &score.right, &score.asked);
  next.step = std::max<std::size_t>(next.step, 1);
  while (!words.empty()) {
    const std::string one = takeUpTo(';', words);
    WrongAnswer answer;
    int length = 0;
    if (std::sscanf(one.c_str(), "%zu %zu %n", &answer.place.step, &answer.place.index, &length) != 2) continue;
    for (std::string_view rest = std::string_view(one).substr(length); !rest.empty();)
      answer.given.push_back(takeUpTo('|', rest));
    wrong.push_back(std::move(answer));
  }
  return bookmark;
}

} // namespace clusterlab::teach
