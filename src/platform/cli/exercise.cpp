#include "platform/cli/exercise.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

#include "core/error.hpp"
#include "data/csv_writer.hpp"
#include "platform/cli/scorm.hpp"
#include "platform/cli/steps.hpp"
#include "platform/native/files.hpp"
#include "teach/exercise/exercise.hpp"
#include "teach/exercise/students.hpp"
#include "teach/handout/solution.hpp"
#include "teach/homework/problem_set.hpp"

namespace clusterlab::cli {
namespace {

using teach::ProblemKind;

teach::Homework homeworkOf(const ExerciseRequest& request) {
  teach::Homework homework{.kinds = {},
                           .seed = request.seed,
                           .students = request.students.value_or(""),
                           .linkage = request.linkage,
                           .own = request.own,
                           .app = request.app};
  homework.count = request.count.value_or(homework.count);
  homework.k = request.k.value_or(homework.k);
  if (request.students) teach::readStudents(*request.students); // An empty list must not pass for no list.
  bool takesK = false;
  bool takesLinkage = false;
  for (const std::string& name : request.kinds) {
    const auto found = std::ranges::find(teach::problemKinds, name, &teach::ProblemKindTraits::name);
    if (found == teach::problemKinds.end()) {
      fail("An exercise is kmeans or tree, or else manhattan, medoids, dendrogram, silhouette or choose-k, not “{}”.",
           name);
    }
    homework.kinds.push_back(found->kind);
    takesK |= found->takesK();
    takesLinkage |= found->takesLinkage();
  }
  if (request.k && !takesK) fail("-k goes with a kmeans or manhattan exercise.");
  if (request.linkage && !takesLinkage) fail("--linkage goes with a tree or dendrogram exercise.");
  return homework;
}

void check(const ExerciseRequest& request) {
  const auto files = std::ranges::count(std::array{request.bank.has_value(), request.paper, request.scorm}, true);
  if (files > 1) fail("Choose one of --bank, --paper and --scorm.");
  if (files > 0 && (request.json || request.key || request.format))
    fail("--bank, --paper and --scorm cannot go with --json, --key or --format.");
  if (request.bank && request.bank != "moodle" && request.bank != "qti")
    fail("The bank must be moodle or qti, not “{}”.", *request.bank);
  if (files == 0 && request.kinds.size() > 1) fail("Several kinds go with --bank, --paper or --scorm.");
  if (request.count && (request.students || !(request.bank || request.paper)))
    fail("--count goes with --bank, or with --paper in place of --students.");
  if ((request.bank || request.scorm) && (request.students || !request.app.empty()))
    fail("--students and --app are for sheets. The course platform gives each student a problem.");
  if (request.json && (request.format || request.key))
    fail("--json has the answer, and cannot go with --format or --key.");
  if (request.students && (request.json || request.key))
    fail("--students writes both sheets and keys, and cannot go with --json or --key.");
  if (request.destination != "-") return;
  if (request.students || request.paper) fail("A class has several files. Give a folder for them to --output.");
  if (request.bank == "qti" || request.scorm) fail("That is a zip file. Give its name to --output.");
}

void saveIn(const std::string& folder, const std::string& name, std::string_view contents) {
  const std::filesystem::path path = std::filesystem::path(folder) / name;
  std::error_code problem;
  std::filesystem::create_directories(path.parent_path(), problem);
  if (problem) fail("Cannot make the folder {}: {}.", path.parent_path().string(), problem.message());
  native::saveFile(path, contents);
}

/// One seed's problem, by itself.
struct SingleExercise {
  const ExerciseRequest& request;
  const teach::ProblemSet& problems;
  ProblemKind kind;
  std::uint32_t seed;
  /// These two kinds ask for the whole run, in place of marked questions.
  bool isPlain = !request.own && (kind == ProblemKind::KMeans || kind == ProblemKind::Tree);
  model::Document document = isPlain && kind == ProblemKind::KMeans
                                 ? teach::kmeansExercise(seed, problems.choice(kind).k)
                                 : problems.exercise(kind, seed);

  teach::Handout sheet() const {
    return problems.sheet(kind, seed,
                          isPlain ? teach::Quiz{teach::problemSheet(document)} : quizOf(kind, document, seed));
  }

  teach::Handout key() const {
    if (isPlain) return teach::workedSolution(document);
    auto [key, parts, solution] = quizOf(kind, document, seed);
    key.title += ": worked solution";
    for (const teach::QuizPart& part : parts) key.blocks.emplace_back(teach::Paragraph{part.prompt});
    key.blocks.insert(key.blocks.end(), solution.begin(), solution.end());
    return key;
  }

  std::string json() const {
    api::Object described = teach::describeExercise(results::Results(document));
    if (!isPlain) {
      std::vector<std::string> questions;
      std::vector<std::string> answers;
      for (const teach::QuizPart& part : quizOf(kind, document, seed).parts) {
        questions.push_back(part.prompt);
        answers.push_back(part.answer);
      }
      described.insert(described.end(), {{"questions", questions}, {"answers", answers}});
    }
    described.insert(
        described.end(),
        {{"seed", seed}, {"link", problems.linkTo(kind, document)}, {"twin", problems.twinLink(kind, seed).address}});
    return toJson(described) + '\n';
  }
};

/// Only ASCII, since file systems differ on which other names are the same. The prefix keeps clear of Windows' CON.
std::string fileNameOf(std::string_view id, std::set<std::string>& taken) {
  constexpr std::size_t longestFileName = 60;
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

std::string writeFileForEachStudent(const ExerciseRequest& request, const teach::ProblemSet& problems,
                                    ProblemKind kind) {
  const teach::HandoutFormat& format = teach::handoutFormat(request.format.value_or("html"));
  const std::vector<std::string> students = teach::readStudents(*request.students);
  std::set<std::string> fileNames;
  data::CsvWriter index;
  for (const char* name : {"student", "seed", "sheet", "key", "link"}) index.cell(name);
  index.endRow();
  for (const std::string& id : students) {
    SingleExercise one{request, problems, kind, teach::studentSeed(request.seed, id)};
    data::Dataset dataset = *one.document.data;
    dataset.title = text("Exercise for {}", id);
    one.document.data = model::shared(std::move(dataset));

    const std::string name = text("{}{}", fileNameOf(id, fileNames), format.extension);
    saveIn(request.destination, "sheets/" + name, format.write(one.sheet()));
    saveIn(request.destination, "keys/" + name, format.write(one.key()));
    for (const std::string& cell :
         {id, text("{}", one.seed), "sheets/" + name, "keys/" + name, problems.twinLink(kind, one.seed).address})
      index.cell(cell);
    index.endRow();
  }
  saveIn(request.destination, studentsList, data::forSpreadsheets(index.take()));
  return text("Wrote a sheet and a key for {} to {}. The practice links are in {}.{}\n",
              counted(students.size(), "student"), request.destination, studentsList,
              request.app.empty() ? " Without --app they have no address, and must be pasted into the app." : "");
}

/// Gives the note to show, or without a file the contents themselves.
std::string delivered(const std::string& destination, std::string contents, const std::string& note = "") {
  if (destination == "-") return contents;
  native::saveFile(destination, contents);
  return note.empty() ? "" : text("Wrote {}. {}\n", destination, note);
}

} // namespace

std::string exercise(const ExerciseRequest& request) {
  using enum teach::HomeworkFormat;
  const teach::Homework homework = homeworkOf(request);
  check(request);
  const std::string& destination = request.destination;
  if (request.bank || request.scorm || (request.paper && destination.ends_with(".zip"))) {
    const teach::HomeworkFormat format = request.paper ? Paper : request.bank == "qti" ? Qti : Moodle;
    teach::HomeworkFile file = request.scorm ? practicePackage(homework) : homeworkJob(homework, format)();
    return delivered(destination, std::move(file.contents), file.note);
  }

  const teach::ProblemSet problems(homework);
  if (request.paper) {
    for (const auto& [name, contents] : problems.paper({})) saveIn(destination, name, contents);
    return text("Wrote {}. {}\n", destination, problems.paperNote());
  }
  if (request.students) return writeFileForEachStudent(request, problems, homework.kinds.front());
  const SingleExercise one{request, problems, homework.kinds.front(), request.seed};
  if (request.json) return delivered(destination, one.json());
  const teach::Handout handout = request.key ? one.key() : one.sheet();
  return delivered(destination,
                   request.format ? teach::handoutFormat(*request.format).write(handout) : asText(handout));
}

} // namespace clusterlab::cli
