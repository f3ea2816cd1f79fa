#include "platform/cli/output.hpp"

#include <algorithm>
#include <cstdio>

#include "api/tabulate.hpp"
#include "core/error.hpp"
#include "platform/native/system.hpp"
#include "teach/handout/handout.hpp"
#include "teach/report/report.hpp"

namespace clusterlab::cli {

using api::Command;

std::vector<std::string> tableNames(Command command) {
  std::vector<std::string> names;
  for (const api::CsvTable& table : api::csvTables()) {
    if (table.command == command || (table.command == Command::KMeans && command == Command::Tree))
      names.emplace_back(table.name);
  }
  return names;
}

void check(const api::Request& request, const OutputFormat& format) {
  const int keys = request.steps + request.newick + request.report;
  if (format.csv.has_value() + format.solution.has_value() + (format.json ? 1 : keys) > 1)
    fail(
        "Choose one of --csv, --solution, --json, --steps, --newick and --report. Only --json can go with the last "
        "three.");
  if (format.solution) teach::handoutFormat(*format.solution);
  if (!format.csv) return;
  if (const std::vector<std::string> names = tableNames(request.command); !std::ranges::contains(names, *format.csv)) {
    fail("--csv must name a table ({}), not “{}”.", joined(names, ", "), *format.csv);
  }
  if (api::csvTable(*format.csv).command == Command::KMeans && !request.findsClusters())
    fail("--csv {} needs a cut of the tree. Add -k or --height.", *format.csv);
  if (format.csv == "assigned" && !request.newRows) fail("--csv assigned needs the new rows. Add --assign FILE.");
  if (format.csv == "cross-table" && request.labels.empty()) fail("--csv cross-table needs --compare-with FILE.");
}

void askForWhatIsShown(api::Request& request, const OutputFormat& format, const data::Dataset& dataset) {
  const bool isText = !format.json && !format.csv && !format.solution && !request.newick && !request.report;
  if (isText && request.findsClusters() && !dataset.picture) request.profiles = true;
  if (const auto needs = format.csv ? api::csvTable(*format.csv).needs : nullptr) request.*needs = true;
}

std::string output(const api::Answer& answer, const OutputFormat& format, const Context& context) {
  if (answer.request.report) {
    std::string html = teach::reportOn(answer, context);
    if (!format.json) return html;
    api::Object result = describe(answer);
    result.emplace_back("report", std::move(html));
    return toJson(std::move(result)) + '\n';
  }
  if (format.json) return toJson(describe(answer)) + '\n';
  if (!format.csv && !answer.request.newick) return asText(answer);
  for (const std::string& note : answer.notes()) native::print(stderr, text("Note: {}\n", note));
  if (!format.csv) return newick(answer) + '\n';
  return api::csvTable(*format.csv).write(answer);
}

} // namespace clusterlab::cli
