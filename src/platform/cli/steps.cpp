#include "platform/cli/steps.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "jobs/table.hpp"
#include "lab/timeline.hpp"
#include "teach/solution.hpp"

namespace clusterlab::cli {
namespace {

std::string marked(const lab::Cell& cell) {
  return cell.text + (cell.mark == lab::Mark::Best ? "*" : cell.mark == lab::Mark::Tied ? "=" : "");
}

std::string tableText(const lab::Table& working) {
  jobs::Table table{.title = working.title, .rows = working.rows.size()};
  std::ranges::transform(working.header, std::back_inserter(table.header), marked);
  table.row = [&](std::size_t index) {
    std::vector<jobs::Table::Cell> cells;
    std::ranges::transform(working.rows[index], std::back_inserter(cells), marked);
    return cells;
  };
  return toText(table, table.rows);
}

lab::Document documentOf(const jobs::Request& request, data::Dataset dataset) {
  lab::Document document{
      .data = std::make_shared<const data::Dataset>(std::move(dataset)),
      .settings = request.settings,
      .display = {.view = request.command == jobs::Command::Tree ? lab::View::Hierarchy : lab::View::KMeans}};
  document.settings.k = request.k.value_or(request.settings.k);
  return document;
}

} // namespace

std::vector<std::string> workedSteps(const jobs::Answer& answer) {
  lab::Lab lab(nullptr, documentOf(answer.request, answer.dataset));
  std::vector<std::string> paragraphs{"In the working, * marks the least distance, and = one that ties with it.\n"};
  for (std::size_t step = 0; step < timeline(lab).steps; ++step) {
    const lab::Narration told = narration(lab, step);
    paragraphs.push_back(text("== {} ==\n{}\n", told.title, told.sentence));
    const lab::Working shown = working(lab, step);
    std::ranges::transform(shown.tables, std::back_inserter(paragraphs), tableText);
    if (!shown.notes.empty()) paragraphs.push_back(joined(shown.notes, "\n") + '\n');
  }
  paragraphs.emplace_back("== Result ==\n");
  return paragraphs;
}

teach::Handout workedSolution(const jobs::Request& request, data::Dataset dataset) {
  return teach::workedSolution(documentOf(request, std::move(dataset)), request.k || request.settings.height);
}

std::string asText(const teach::Handout& handout) {
  std::vector<std::string> paragraphs{handout.title + '\n'};
  for (const teach::Block& block : handout.blocks) {
    if (const auto* heading = std::get_if<teach::Heading>(&block))
      paragraphs.push_back(text("== {} ==", heading->words));
    if (const auto* paragraph = std::get_if<teach::Paragraph>(&block)) paragraphs.push_back(paragraph->words + '\n');
    if (const auto* link = std::get_if<teach::Link>(&block))
      paragraphs.push_back(text("{}: {}\n", link->words, link->address));
    if (const auto* table = std::get_if<lab::Table>(&block)) paragraphs.push_back(tableText(*table));
  }
  return joined(paragraphs, "\n");
}

} // namespace clusterlab::cli
