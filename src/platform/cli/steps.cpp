#include "platform/cli/steps.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "jobs/table.hpp"
#include "lab/timeline.hpp"

namespace clusterlab::cli {
namespace {

std::string marked(const lab::Cell& cell) {
  return cell.text + (cell.mark == lab::Mark::Best ? "*" : cell.mark == lab::Mark::Tied ? "=" : "");
}

std::string asText(const lab::Table& working) {
  jobs::Table table{.title = working.title, .rows = working.rows.size()};
  std::ranges::transform(working.header, std::back_inserter(table.header), marked);
  table.row = [&](std::size_t index) {
    std::vector<jobs::Table::Cell> cells;
    std::ranges::transform(working.rows[index], std::back_inserter(cells), marked);
    return cells;
  };
  return toText(table, table.rows);
}

} // namespace

std::vector<std::string> workedSteps(const jobs::Answer& answer) {
  lab::Lab lab(nullptr, {.data = std::make_shared<const data::Dataset>(answer.dataset),
                         .settings = answer.request.settings,
                         .display = {.view = answer.tree ? lab::View::Hierarchy : lab::View::KMeans}});
  std::vector<std::string> paragraphs{"In the working, * marks the least distance, and = one that ties with it.\n"};
  for (std::size_t step = 0; step < timeline(lab).steps; ++step) {
    const lab::Narration told = narration(lab, step);
    paragraphs.push_back(text("== {} ==\n{}\n", told.title, told.sentence));
    const lab::Working shown = working(lab, step);
    std::ranges::transform(shown.tables, std::back_inserter(paragraphs), asText);
    if (!shown.notes.empty()) paragraphs.push_back(joined(shown.notes, "\n") + '\n');
  }
  paragraphs.emplace_back("== Result ==\n");
  return paragraphs;
}

} // namespace clusterlab::cli
