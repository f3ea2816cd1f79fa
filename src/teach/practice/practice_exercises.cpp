// The ways into practice and out of it, and the exercises that it offers.
#include <cstdint>
#include <utility>

#include "story/timeline.hpp"
#include "teach/exercise/exercise.hpp"
#include "teach/exercise/students.hpp"
#include "teach/practice/practice.hpp"

namespace clusterlab::teach {
namespace {

constexpr model::Sender reader{.isReader = true};

std::shared_ptr<const model::Document> toSetAside(model::Document work) {
  if (work.setAside) return work.setAside;
  work.presentation = {};
  work.scenes.clear();
  return std::make_shared<const model::Document>(std::move(work));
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
    showExercise(seed, toSetAside(lab_.document()));
  } else {
    lab_.dispatch(turnOn, reader);
  }
  return needsExercise;
}

void Practice::leave() {
  lab_.dispatch(model::Set{"practice", "false"}, reader);
  const model::Document& exercise = lab_.document();
  if (!exercise.setAside) return;
  model::Document work = *exercise.setAside;
  work.presentation = exercise.presentation;
  work.scenes = exercise.scenes;
  lab_.dispatch(model::Restore{std::move(work), {}, true}, reader);
}

void Practice::takeExercise(std::uint32_t seed) { showExercise(seed, lab_.document().setAside); }

void Practice::showExercise(std::uint32_t seed, std::shared_ptr<const model::Document> work) {
  const bool hidesUnsavedWork = work && lab_.hasUnsavedWork();
  model::Document exercise = exerciseLike(lab_.document(), seed);
  exercise.presentation.practice = true;
  exercise.setAside = std::move(work);
  lab_.dispatch(model::Restore{std::move(exercise), {}, true}, {true, model::Part::Exercise});
  // Like an example, an exercise is not the user's own work. But closing the lab must not lose what is behind it.
  if (!hidesUnsavedWork) lab_.markDataSaved();
}

} // namespace clusterlab::teach
