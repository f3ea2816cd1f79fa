#include "ui/printing.hpp"

#include <optional>
#include <utility>

#include "story/timeline.hpp"
#include "teach/handout/handout.hpp"
#include "teach/practice/practice.hpp"
#include "ui/screen.hpp"

namespace clusterlab::ui {
namespace {

bool showsWorking(const Screen& screen) {
  const model::Display& display = screen.document().display;
  return screen.shows(Part::Working) && screen.document().showsSteps() && !screen.leadsWithClusters() &&
         !display.compare && (display.panel == model::Panel::Automatic || display.panel == model::Panel::Working) &&
         story::handWorkObstacle(screen.results()).empty();
}

/// Paper cannot be stepped, so a tree that has not begun is printed whole, unless the reader is to work it out.
bool printsWholeTree(const Screen& screen) {
  const model::Document& document = screen.document();
  return screen.view() == model::View::Hierarchy && document.display.step == 0 && !document.presentation.practice &&
         document.data->rows() <= story::workedItems;
}

} // namespace

std::string printedPage(const Screen& screen) {
  teach::Handout page;
  const story::Question* question = screen.practice.question();
  if (question != nullptr) {
    page.blocks.emplace_back(teach::Paragraph{question->prompt});
  } else if (screen.shows(Part::Sentence) && !printsWholeTree(screen)) {
    page.blocks.emplace_back(teach::Paragraph{story::narration(screen.results()).sentence});
  }

  std::optional<results::Results> finished;
  if (printsWholeTree(screen)) {
    model::Document document = screen.document();
    document.display.step = document.data->rows() - 1;
    finished.emplace(std::move(document));
  }
  for (plot::Scene& scene : screen.figures.shownScenes(finished ? *finished : screen.results()))
    page.blocks.emplace_back(std::move(scene));

  if (question != nullptr) {
    if (!question->given.rows.empty()) page.blocks.emplace_back(question->given);
  } else if (showsWorking(screen)) {
    for (story::Table& table : story::working(screen.results()).tables) page.blocks.emplace_back(std::move(table));
  }
  return teach::toHtml(page);
}

} // namespace clusterlab::ui
