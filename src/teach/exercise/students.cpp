#include "teach/exercise/students.hpp"

#include <utf8/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"
#include "data/words.hpp"

namespace clusterlab::teach {

std::vector<std::string> readStudents(std::string_view list) {
  constexpr std::size_t mostStudents = 10'000;
  constexpr std::size_t longestId = 200;
  if (!utf8::is_valid(list.begin(), list.end()) || list.contains('\0'))
    fail("The list of students is not UTF-8 text. Save it as UTF-8.");
  if (utf8::starts_with_bom(list.begin(), list.end())) list.remove_prefix(3);
  std::vector<std::string> students;
  while (!list.empty()) {
    const std::string_view id = data::trimmed(data::takeLine(list));
    if (id.empty()) continue;
    if (id.size() > longestId) fail("An ID is longer than {} bytes. Put one ID on each line.", longestId);
    if (std::ranges::contains(students, id))
      fail("The ID “{}” is in the list twice. Give each student another ID.", id);
    if (students.size() == mostStudents) fail("The list has more than {}. Split it.", counted(mostStudents, "student"));
    students.emplace_back(id);
  }
  if (students.empty()) fail("The list of students is empty. Put one ID on each line.");
  return students;
}

std::uint32_t studentSeed(std::uint32_t seed, std::string_view id) {
  std::uint64_t mixed = seed;
  for (const unsigned char byte : id) mixed = Random(mixed, byte).next();
  return static_cast<std::uint32_t>(mixed);
}

} // namespace clusterlab::teach
