#include "platform/cli/exercise.hpp"

#include <filesystem>

#include "core/error.hpp"
#include "platform/cli/steps.hpp"
#include "platform/native/files.hpp"
#include "teach/exercise.hpp"
#include "teach/solution.hpp"
#include "teach/students.hpp"

namespace clusterlab::cli {
namespace {

teach::ClassFolder homeworkOf(const ExerciseRequest& request) {
  teach::ClassFolder homework{.seed = request.seed, .app = request.app.substr(0, request.app.find('#'))};
  if (!homework.app.empty() && !homework.app.contains("://")) {
    fail("--app must be the web app's whole address, such as https://example.edu/clusterlab.html.");
  }
  if (request.format) homework.format = teach::handoutFormat(*request.format);
  if (request.kind == "kmeans") {
    if (request.linkage) fail("--linkage goes with a tree exercise, not with k-means.");
    homework.makeExercise = [k = request.k.value_or(teach::mostExerciseClusters)](std::uint32_t seed) {
      return teach::kmeansExercise(seed, k);
    };
  } else if (request.kind == "tree") {
    if (request.k) fail("-k goes with a k-means exercise. A tree exercise is cut into 2 clusters.");
    // The whole class gets the same linkage.
    homework.makeExercise = [linkage = request.linkage.value_or(teach::exerciseLinkage(request.seed))](
                                std::uint32_t seed) { return teach::treeExercise(seed, linkage); };
  } else {
    fail("An exercise is kmeans or tree, not “{}”.", request.kind);
  }
  return homework;
}

} // namespace

std::string exercise(const ExerciseRequest& request) {
  if (request.json && (request.format || request.key))
    fail("--json has the answer, and cannot go with --format or --key.");
  const teach::ClassFolder homework = homeworkOf(request);
  const model::Document document = homework.makeExercise(request.seed);
  if (request.json) {
    const results::Results results(document);
    api::Object described = teach::describeExercise(results);
    described.push_back({"seed", request.seed});
    described.push_back({"link", homework.linkTo(document)});
    return toJson(described) + '\n';
  }
  const teach::Handout handout = request.key ? teach::workedSolution(document) : homework.sheet(document);
  return request.format ? homework.format.write(handout) : asText(handout);
}

std::string exercisesFor(const ExerciseRequest& request, std::string_view list, const std::string& folder) {
  if (request.json || request.key) fail("--students writes both sheets and keys, and cannot go with --json or --key.");
  const teach::ClassFolder homework = homeworkOf(request);
  const std::vector<teach::Student> students = teach::readStudents(list);
  teach::writeFolder(homework, students, [&](const std::string& name, std::string_view contents) {
    const std::filesystem::path path = std::filesystem::path(folder) / name;
    std::error_code problem;
    std::filesystem::create_directories(path.parent_path(), problem);
    if (problem) fail("Cannot make the folder {}: {}.", path.parent_path().string(), problem.message());
    native::saveFile(path, contents);
  });
  return text("Wrote a sheet and a key for {} to {}. The practice links are in students.csv.{}\n",
              counted(students.size(), "student"), folder,
              homework.app.empty() ? " Without --app they have no address, and must be pasted into the app." : "");
}

} // namespace clusterlab::cli
