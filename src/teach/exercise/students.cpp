#include "teach/exercise/students.hpp"

#include <utf8/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"
#include "data/words.hpp"

namespace clusterlab::teach {
namespace {

/// Those that are not empty. A cell that starts with a quotation mark may hold separators.
std::vector<std::string> cellsOfRow(std::string_view row, std::string_view separators) {
  std::vector<std::string> cells;
  while (!row.empty()) {
    const std::size_t closing = row.starts_with('"') ? row.find('"', 1) : std::string_view::npos;
    const std::size_t end =
        std::min(row.find_first_of(separators, closing == std::string_view::npos ? 0 : closing), row.size());
    std::string_view cell = data::trimmed(row.substr(0, end));
    if (closing == cell.size() - 1 && !cell.empty()) cell = data::trimmed(cell.substr(1, closing - 1));
    if (!cell.empty()) cells.emplace_back(cell);
    row.remove_prefix(std::min(end + 1, row.size()));
  }
  return cells;
}

bool titlesStudents(const std::string& cell) {
  return data::isOneOf(cell,
                       "name|names|full name|first name|last name|surname|username|student|students|student name|"
                       "id|ids|student id|student number|id number|email|e-mail|email address");
}

} // namespace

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

std::vector<std::string> readClassList(std::string_view list) {
  if (utf8::starts_with_bom(list.begin(), list.end())) list.remove_prefix(3);
  list.remove_prefix(std::min(list.find_first_not_of(" \t\r\n"), list.size()));
  std::string_view below = list;
  const std::string_view first = data::takeLine(below);
  // "O'Brien, Pat" is one name, unless a header shows that commas part the columns.
  std::string_view separator = "\t";
  if (std::ranges::any_of(cellsOfRow(first, "\t,;"), titlesStudents)) {
    if (const std::size_t at = first.find_first_of(",;"); at != std::string_view::npos && !first.contains('\t'))
      separator = first.substr(at, 1);
    list = below;
  }
  std::string names;
  while (!list.empty()) names += joined(cellsOfRow(data::takeLine(list), separator), " ") + '\n';
  return readStudents(names);
}

std::uint32_t studentSeed(std::uint32_t seed, std::string_view id) {
  std::uint64_t mixed = seed;
  for (const unsigned char byte : id) mixed = Random(mixed, byte).next();
  return static_cast<std::uint32_t>(mixed);
}

} // namespace clusterlab::teach
