#include "teach/students.hpp"

#include <utf8/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "core/error.hpp"
#include "core/random.hpp"
#include "data/csv_writer.hpp"
#include "data/words.hpp"
#include "teach/exercise.hpp"
#include "teach/solution.hpp"

namespace clusterlab::teach {
namespace {

constexpr std::size_t mostStudents = 10'000;
constexpr std::size_t longestId = 200;
constexpr std::size_t longestFileName = 60;

/// Only ASCII, since file systems differ on which other names are the same. The prefix keeps clear of Windows' CON.
std::string fileNameOf(std::string_view id, std::set<std::string>& taken) {
  std::string stem = "student-";
  for (const unsigned char letter : id.substr(0, longestFileName)) {
    if (std::isalnum(letter) != 0) {
      stem += static_cast<char>(std::tolower(letter));
    } else if (stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.back() == '-') stem.pop_back();
  std::string name = stem;
  for (std::size_t count = 2; !taken.insert(name).second; ++count) name = text("{}_{}", stem, count);
  return name;
}

} // namespace

std::vector<Student> readStudents(std::string_view list) {
  if (!utf8::is_valid(list.begin(), list.end()) || list.contains('\0'))
    fail("The list of students is not UTF-8 text. Save it as UTF-8.");
  if (utf8::starts_with_bom(list.begin(), list.end())) list.remove_prefix(3);
  std::vector<Student> students;
  std::set<std::string_view> ids;
  std::set<std::string> fileNames;
  while (!list.empty()) {
    const std::string_view id = data::trimmed(data::takeLine(list));
    if (id.empty()) continue;
    if (id.size() > longestId) fail("An ID is longer than {} bytes. Put one ID on each line.", longestId);
    if (!ids.insert(id).second) fail("The ID “{}” is in the list twice. Give each student another ID.", id);
    if (ids.size() > mostStudents) fail("The list has more than {}. Split it.", counted(mostStudents, "student"));
    students.push_back({std::string(id), fileNameOf(id, fileNames)});
  }
  if (students.empty()) fail("The list of students is empty. Put one ID on each line.");
  return students;
}

std::uint32_t studentSeed(std::uint32_t seed, std::string_view id) {
  std::uint64_t mixed = seed;
  for (const unsigned char byte : id) mixed = Random(mixed, byte).next();
  return static_cast<std::uint32_t>(mixed);
}

std::string ClassFolder::linkTo(const model::Document& exercise) const {
  return text("{}#{}", app, practiceLink(exercise));
}

Handout ClassFolder::sheet(const model::Document& exercise) const {
  Handout handout = problemSheet(exercise);
  if (!app.empty()) handout.blocks.emplace_back(Link{"Practise this exercise in Cluster Lab", linkTo(exercise)});
  return handout;
}

void writeFolder(const ClassFolder& homework, std::span<const Student> students,
                 const std::function<void(const std::string& path, std::string_view contents)>& save) {
  data::CsvWriter index;
  for (const char* name : {"student", "seed", "sheet", "key", "link"}) index.cell(name);
  index.endRow();
  for (const Student& student : students) {
    const std::uint32_t seed = studentSeed(homework.seed, student.id);
    model::Document exercise = homework.makeExercise(seed);
    data::Dataset dataset = *exercise.data;
    dataset.title = text("Exercise for {}", student.id);
    exercise.data = std::make_shared<const data::Dataset>(std::move(dataset));

    const std::string sheet = text("sheets/{}{}", student.fileName, homework.format.extension);
    const std::string key = text("keys/{}{}", student.fileName, homework.format.extension);
    save(sheet, homework.format.write(homework.sheet(exercise)));
    save(key, homework.format.write(workedSolution(exercise)));
    for (const std::string& cell : {student.id, text("{}", seed), sheet, key, homework.linkTo(exercise)})
      index.cell(cell);
    index.endRow();
  }
  save("students.csv", data::forSpreadsheets(index.take()));
}

} // namespace clusterlab::teach
