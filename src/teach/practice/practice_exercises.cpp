// The ways into practice and out of it, and the exercises that it offers.
#include <cstdint>
#include <utility>

#include "files/link.hpp"
#include "story/timeline.hpp"
#include "teach/exercise/exercise.hpp"
#include "teach/exercise/students.hpp"
#include "teach/practice/practice.hpp"

namespace clusterlab::teach {
namespace {

constexpr model::Sender reader{.isReader = true};

/// The key of the work that an exercise replaced, by the exercise's title, which has its seed.
std::string keyOf(const model::Document& exercise) { return "before " + exercise.data->title; }

/// Empty for data that would take more than a moment to pack.
std::string linkIfSmall(model::Document lab) {
  constexpr std::size_t mostBytes = 256 << 10;
  lab.scenes.clear();
  return lab.example.name.empty() && lab.data->bytes() > mostBytes ? "" : files::toLink(lab, SIZE_MAX);
}

bool canBeDoneByHand(const model::Document& lab) {
  return lab.data->rows() <= model::mostRowsByHand && story::handWorkObstacle(results::Results(lab)).empty();
}

/// A new problem by the lab's method, with its distance, centre, linkage and K as far as an exercise can have them.
model::Document exerciseLike(const model::Document& lab, std::uint32_t seed) {
  const settings::Settings& settings = lab.settings;
  ProblemChoice choice{.k = settings.k == 2 ? 2 : mostExerciseClusters,
                       .linkage = needsEuclidean(settings.linkage) ? exerciseLinkage(seed) : settings.linkage};
  choice.kind = lab.method == model::Method::Hierarchy ? ProblemKind::Tree
                : lab.method == model::Method::Medoids ? ProblemKind::Medoids
                : metricOf(lab) == Metric::Manhattan   ? ProblemKind::Manhattan
                                                       : ProblemKind::KMeans;
  model::Document exercise = fairExercise(choice, seed);
  if (choice.kind == ProblemKind::Manhattan) exercise.settings.center = settings.center;
  exercise.display.squared = lab.display.squared;
  exercise.display.step = 0;
  exercise.presentation = lab.presentation;
  exercise.scenes = lab.scenes;
  return exercise;
}

} // namespace

model::Document exerciseFor(const model::Document& lab, std::string_view student) {
  return exerciseLike(lab, studentSeed(studentSeed(0, lab.data->title), student));
}

bool Practice::start(std::uint32_t seed) {
  const model::SetAll turnOn{{{"practice", "true"}}, {{"step", "0"}}};
  const bool needsExercise =
      !isLocked(lab_.document(), model::Part::Exercise) && !canBeDoneByHand(model::update(lab_.document(), turnOn));
  if (needsExercise) {
    showExercise(seed, lab_.document());
  } else {
    lab_.dispatch(turnOn, reader);
  }
  return needsExercise;
}

void Practice::leave() {
  lab_.dispatch(model::Set{"practice", "false"}, reader);
  std::optional<model::Document> work = takeBack();
  if (!work) return;
  work->presentation = lab_.document().presentation;
  work->scenes = lab_.document().scenes;
  lab_.dispatch(model::Restore{std::move(*work), {}, true}, reader);
}

void Practice::takeExercise(std::uint32_t seed) { showExercise(seed, takeBack()); }

std::optional<model::Document> Practice::takeBack() {
  const std::string key = keyOf(lab_.document());
  const std::string link = memory_.read(key);
  if (!link.empty()) memory_.write(key, "");
  if (key == setAsideFor_ && setAside_) return std::exchange(setAside_, {});
  return link.empty() ? std::nullopt : std::optional(files::fromLink(link));
}

void Practice::showExercise(std::uint32_t seed, std::optional<model::Document> work) {
  model::Document exercise = exerciseLike(lab_.document(), seed);
  exercise.presentation.practice = true;
  const bool hidesUnsavedWork = work && lab_.hasUnsavedWork();
  lab_.dispatch(model::Restore{std::move(exercise), {}, true}, {true, model::Part::Exercise});
  // Like an example, an exercise is not the user's own work. But closing the lab must not lose what is behind it.
  if (!hidesUnsavedWork) lab_.markDataSaved();
  if (!work) return;
  setAsideFor_ = keyOf(lab_.document());
  memory_.write(setAsideFor_, linkIfSmall(*work));
  setAside_ = std::move(work);
}

} // namespace clusterlab::teach
