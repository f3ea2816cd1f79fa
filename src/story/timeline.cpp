#include "story/timeline.hpp"

#include <algorithm>

#include "story/choose_k.hpp"
#include "story/messages.hpp"

namespace clusterlab::story {
namespace {

std::size_t shownStep(const Results& results, std::optional<std::size_t> asked) {
  const Timeline line = timeline(results);
  return asked ? std::min(*asked, line.steps - 1) : line.current;
}

std::string dataSentence(const Results& results) {
  const auto items = results.items();
  if (!items) return items.message;
  if (items->points) return say(says::aboutPoints, {{"n", items->size()}, {"features", items->points->columns}});
  return say(says::aboutMatrix, {{"kind", nameOf(results.document().data->kind)}, {"n", items->size()}});
}

} // namespace

Timeline timeline(const Results& results) {
  const model::Document& document = results.document();
  if (!document.showsSteps() || !results.snapshot()) return {};
  const std::size_t steps = methodOf(document).steps(results);
  return {steps, std::min(document.display.step.value_or(results::lastStep), steps - 1)};
}

Narration narration(const Results& results, std::optional<std::size_t> step) {
  const model::Document& document = results.document();
  if (document.display.view == model::View::Data) return {.sentence = dataSentence(results)};
  if (document.display.view == model::View::Elbow) return chooseKNarration(results);
  if (const auto snapshot = results.snapshot(); !snapshot) return {.sentence = snapshot.message};
  return methodOf(document).narration(results, shownStep(results, step));
}

std::string spoken(const Narration& narration) {
  return narration.title.empty() ? narration.sentence : text("{}: {}", narration.title, narration.sentence);
}

Working working(const Results& results, std::optional<std::size_t> step) {
  const model::Document& document = results.document();
  if (document.display.view == model::View::Elbow) return chooseKWorking(results);
  if (!document.showsSteps() || !results.snapshot() || !results.snapshot(step)) return {};
  return methodOf(document).working(results, shownStep(results, step));
}

std::string handWorkObstacle(const Results& results) {
  if (!results.document().showsSteps()) return says::noSteps;
  if (const auto items = results.items(); !items) return items.message;
  std::string obstacle = methodOf(results.document()).handWorkObstacle(results);
  return obstacle.empty() && !results.snapshot() ? results.snapshot().message : obstacle;
}

} // namespace clusterlab::story
