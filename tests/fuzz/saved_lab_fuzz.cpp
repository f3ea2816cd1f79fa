// Any text is either refused with a message or opened as a lab, which can be drawn, practised and saved again.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "core/error.hpp"
#include "files/code.hpp"
#include "files/exports.hpp"
#include "files/saved_lab.hpp"
#include "lab/lab.hpp"
#include "plot/figure.hpp"
#include "story/lecture.hpp"
#include "story/meaning.hpp"
#include "story/point_lines.hpp"
#include "story/timeline.hpp"
#include "teach/practice/practice.hpp"

using namespace clusterlab;
using namespace clusterlab::model;
using namespace clusterlab::files;

namespace {

/// A large job is no fault, but would stall the search.
bool isQuick(const Document& document) {
  return document.data->rows() <= 100 && document.settings.restarts <= 10 && document.settings.maxK <= 10;
}

void showAll(lab::Lab& lab) {
  lab.results().plane();
  story::narration(lab.results());
  story::working(lab.results());
  story::profiles(lab.results());
  story::comparison(lab.results());
  story::describePoint(lab.results(), 0);
  for (const Export& each : exports(lab.results())) each.contents();
  if (lab.results().snapshot()) asCode(lab.results(), Language::Python);
  for (const plot::Figure figure : plot::availableFigures(lab.results())) plot::figureSvg(figure, lab.results());
}

/// Gives some answer to each of the first questions.
void practise(lab::Lab& lab) {
  teach::Practice practice(lab, [](auto, auto) {});
  lab.dispatch(Set{"practice", "true"});
  practice.follow();
  for (int asked = 0; asked < 30 && practice.question() != nullptr; ++asked) {
    practice.heading();
    if (practice.question()->fields.empty()) {
      practice.choose(asked % practice.question()->options.size());
    } else {
      practice.enter(std::vector<std::string>(practice.question()->fields.size(), "1/7"));
    }
    practice.proceed();
  }
  showAll(lab);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t length) {
  Document document;
  try {
    document = fromSavedLab({reinterpret_cast<const char*>(bytes), length});
  } catch (const Error&) {
    return 0;
  }
  const auto isSlow = [](const LectureScene& scene) { return !isQuick(*scene.lab); };
  if (!isQuick(document) || std::ranges::any_of(document.scenes, isSlow)) return 0;
  if (fromSavedLab(toSavedLab(document)) != document) std::abort();
  lab::Lab lab(nullptr, document);
  showAll(lab);
  for (const auto move : {story::lectureBack, story::lectureForward, story::lectureForward}) {
    if (const auto action = move(lab.results())) lab.dispatch(*action);
  }
  lab.dispatch(Show{static_cast<View>(length % 4)});
  showAll(lab);
  practise(lab);
  return 0;
}
