#include "teach/problem_set.hpp"

#include <algorithm>

#include "data/csv_writer.hpp"
#include "files/link.hpp"
#include "teach/exercise.hpp"
#include "teach/students.hpp"

namespace clusterlab::teach {
namespace {

/// A page for each handout, with tables and figures side by side so that a problem fits on one.
constexpr std::string_view bookletStyle = R"(
article { break-before: page; margin-bottom: 4rem }
h1 { font-size: 1.3rem }
figure { display: inline-block; vertical-align: top; max-width: 100%; margin: .4em 1.5em .4em 0 }
figure.plot > svg { max-width: 22rem }
@media print { body { font-size: 10pt } article { margin: 0 } }
)";

/// A class's keys are long enough without a drawing in each cell.
void dropSwatches(story::Table& table) {
  for (story::TableCell& cell : table.header) cell.swatch.reset();
  for (std::vector<story::TableCell>& row : table.rows) {
    for (story::TableCell& cell : row) cell.swatch.reset();
  }
}

} // namespace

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

ProblemChoice ProblemSet::choice(ProblemKind kind) const {
  return {kind, homework_.k, homework_.linkage.value_or(exerciseLinkage(homework_.seed))};
}

std::string ProblemSet::title(ProblemKind kind) const {
  const ProblemKindTraits& traits = traitsOf(kind);
  return traits.takesK()         ? text("{}, K = {}", traits.title, homework_.k)
         : traits.takesLinkage() ? text("{}, {} linkage", traits.title, titleOf(choice(kind).linkage))
                                 : std::string(traits.title);
}

model::Document ProblemSet::exercise(ProblemKind kind, std::uint32_t seed) const {
  return fairExercise(choice(kind), seed, own_ ? &*own_ : nullptr);
}

std::string ProblemSet::linkTo(ProblemKind kind, model::Document exercise) const {
  return text("{}#{}", homework_.app.substr(0, homework_.app.find('#')),
              traitsOf(kind).hasSteps ? practiceLink(std::move(exercise)) : files::toLink(exercise));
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
      bank.variants.push_back(std::move(variant));
    }
    banks.push_back(std::move(bank));
  }
  return banks;
}

std::vector<std::string> ProblemSet::students() const {
  if (!homework_.students.empty()) return readStudents(homework_.students);
  std::vector<std::string> numbered(homework_.count);
  for (std::size_t index = 0; index < numbered.size(); ++index) numbered[index] = text("Sheet {}", index + 1);
  return numbered;
}

std::string ProblemSet::paperNote() const {
  return text("{} for each of {}. Print the sheets from a browser, and keep the keys and the answers.{}",
              counted(homework_.kinds.size(), "problem"), counted(students().size(), "student"),
              own_ ? " With few rows of data, some students share a problem." : "");
}

std::vector<ZipEntry> ProblemSet::paper(const Context& context) const {
  const std::vector<std::string> names = students();
  if (names.size() > mostVariants) fail("One file holds at most {}. Split the list.", counted(mostVariants, "student"));
  std::string sheets;
  std::string keys;
  data::CsvWriter header;
  data::CsvWriter answers;
  header.cell("student");
  for (std::size_t index = 0; index < names.size(); ++index) {
    context.progress(static_cast<double>(index) / names.size());
    const std::uint32_t seed = studentSeed(homework_.seed, names[index]);
    answers.cell(names[index]);
    std::size_t number = 0;
    for (const ProblemKind kind : homework_.kinds) {
      Quiz problem = quiz(kind, seed);
      // Not the exercise's own title, whose seed would give a student the key.
      problem.problem.title = text("{} · Problem {}: {}", names[index], ++number, traitsOf(kind).title);
      sheets += text("<article>{}</article>\n", htmlBody(sheet(kind, seed, problem)));
      for (Block& block : problem.solution) {
        if (auto* table = std::get_if<story::Table>(&block)) dropSwatches(*table);
      }
      keys +=
          text("<article>{}</article>\n", htmlBody({problem.problem.title + " · Key", std::move(problem.solution)}));
      for (const QuizPart& part : problem.parts) {
        if (index == 0) header.cell(text("{}{} {}", number, part.prompt[1], traitsOf(kind).name));
        answers.cell(part.answer);
      }
    }
    answers.endRow();
  }
  header.endRow();
  std::vector<ZipEntry> files;
  files.push_back({"sheets.html", htmlPage("Homework sheets", sheets, bookletStyle)});
  files.push_back({"keys.html", htmlPage("Homework keys", keys, bookletStyle)});
  files.push_back({"answers.csv", data::forSpreadsheets(header.take() + answers.take())});
  return files;
}

} // namespace clusterlab::teach
