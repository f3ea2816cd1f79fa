#include "story/lecture.hpp"

#include <algorithm>

#include "model/scenes.hpp"
#include "story/timeline.hpp"

namespace clusterlab::story {
namespace {

bool showSameRun(const model::Document& a, const model::Document& b) {
  return haveSameData(a, b) && a.settings == b.settings && a.display.view == b.display.view &&
         a.display.minimum == b.display.minimum;
}

/// The step of `line` that a scene was kept at.
std::size_t keptStep(const model::Document& scene, const Timeline& line) {
  return std::min(scene.display.step.value_or(results::lastStep), line.steps - 1);
}

model::Set stepTo(const Timeline& line, std::size_t step) {
  return {"step", line.goTo(step).step ? text("{}", step) : ""};
}

} // namespace

std::optional<model::SetAll> lectureForward(const Results& results) {
  const model::Document& document = results.document();
  const std::size_t next = document.presentation.scene.value_or(0);
  const model::Document* coming = next < document.scenes.size() ? document.scenes[next].lab.get() : nullptr;
  if (document.showsSteps() && document.display.step && results.snapshot().running()) return {};
  const Timeline line = timeline(results);
  const auto isDue = [&] {
    return next == 0 || (showSameRun(document, *coming) && keptStep(*coming, line) == line.current + 1);
  };
  if (coming != nullptr && (line.atEnd() || isDue())) return {{{model::showScene(next)}}};
  if (line.atEnd()) return {};
  return {{{stepTo(line, line.current + 1)}}};
}

std::optional<model::SetAll> lectureBack(const Results& results) {
  const model::Document& document = results.document();
  const std::size_t at = document.presentation.scene.value_or(0);
  const Timeline line = timeline(results);
  const std::size_t first = at > 0 && line.steps > 0 ? keptStep(*document.scenes[at - 1].lab, line) : 0;
  if (line.current > first) return {{{stepTo(line, line.current - 1)}}};
  if (at < 2) return {};
  const model::Document& previous = *document.scenes[at - 2].lab;
  const bool leadsHere = line.steps > 0 && showSameRun(previous, document) && keptStep(previous, line) < first;
  return {{{model::showScene(at - 2), leadsHere ? stepTo(line, first - 1) : model::Set{"step", ""}}}};
}

} // namespace clusterlab::story
