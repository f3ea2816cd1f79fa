#include "platform/cli/steps.hpp"

#include <set>

#include "api/result_table.hpp"
#include "core/text.hpp"
#include "story/silhouette.hpp"
#include "story/timeline.hpp"
#include "teach/handout/solution.hpp"
#include "teach/report/report.hpp"

namespace clusterlab::cli {
namespace {

std::string marked(const story::TableCell& cell) {
  return cell.text + (cell.mark == story::Mark::Best ? "*" : cell.mark == story::Mark::Tied ? "=" : "");
}

std::string tableText(const story::Table& working) {
  api::ResultTable table{working.title, working.rows.size()};
  for (std::size_t column = 0; column < working.header.size(); ++column)
    table.add(marked(working.header[column]),
              [&, column](std::size_t row) { return marked(working.rows[row][column]); });
  return toText(table, table.rows);
}

void addWorking(teach::Handout& steps, const story::Working& shown) {
  steps.blocks.insert(steps.blocks.end(), shown.tables.begin(), shown.tables.end());
  if (!shown.notes.empty()) steps.blocks.emplace_back(teach::Paragraph{joined(shown.notes, "\n")});
}

} // namespace

std::string workedSteps(const api::Answer& answer) {
  if (const api::Source source = answer.source(); answer.silhouette) {
    teach::Handout steps{"== Working =="};
    addWorking(steps, story::silhouetteWorking(source, source.items(), answer.settings.metric, *answer.labels,
                                               *answer.silhouette));
    return asText(steps);
  }
  const results::Results results(teach::documentOf(answer.request, answer.dataset));
  std::set<std::string> said;
  teach::Handout steps{"In the working, * marks the entry that decides, and = one that ties with it."};
  for (std::size_t step = 0; step < story::timeline(results).steps; ++step) {
    const story::Narration told = story::narration(results, step);
    steps.blocks.insert(steps.blocks.end(), {teach::SectionTitle{told.title}, teach::Paragraph{told.sentence}});
    story::Working shown = story::working(results, step);
    // A note that goes with every step is said once, but arithmetic each time.
    std::erase_if(shown.notes,
                  [&](const std::string& note) { return !said.insert(note).second && !note.contains(" = "); });
    addWorking(steps, shown);
  }
  return asText(steps);
}

teach::Handout workedSolution(const api::Request& request, data::Dataset dataset) {
  return teach::workedSolution(teach::documentOf(request, model::shared(std::move(dataset))),
                               request.k || request.settings.height);
}

std::string asText(const teach::Handout& handout) {
  std::vector<std::string> paragraphs{handout.title + '\n'};
  for (const teach::Block& block : handout.blocks) {
    if (const auto* heading = std::get_if<teach::SectionTitle>(&block))
      paragraphs.push_back(text("== {} ==", heading->words));
    if (const auto* paragraph = std::get_if<teach::Paragraph>(&block)) paragraphs.push_back(paragraph->words + '\n');
    if (const auto* link = std::get_if<teach::Link>(&block))
      paragraphs.push_back(text("{}: {}\n", link->words, link->address));
    if (const auto* table = std::get_if<story::Table>(&block)) paragraphs.push_back(tableText(*table));
  }
  return joined(paragraphs, "\n");
}

} // namespace clusterlab::cli
