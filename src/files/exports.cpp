#include "files/exports.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "api/explain.hpp"
#include "api/tabulate.hpp"
#include "core/text.hpp"
#include "data/csv_writer.hpp"
#include "data/words.hpp"
#include "files/code.hpp"
#include "jobs/call.hpp"
#include "results/meaning.hpp"
#include "story/method.hpp"

namespace clusterlab::files {
namespace {

constexpr std::string_view csv = "text/csv";

/// The title and the ending of the table of clusters: in the order of kmeans::Center, and then without centres.
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> centerFiles{
    {{"Centroids (CSV)", "-centroids.csv"},
     {"Medians (CSV)", "-medians.csv"},
     {"Medoids (CSV)", "-medoids.csv"},
     {"Cluster sizes (CSV)", "-sizes.csv"}}};

constexpr double secondsPerExportedValue = 150e-9;
/// The steps list every label, which is too much for more points than this.
constexpr std::size_t mostPointsWithSteps = 1'000;

using api::Findings;

/// The part that is about the data alone.
Findings dataOf(const Findings& found) { return {found.dataset, found.space, found.settings}; }

/// The view's result, with the stability and the new rows if the document has them.
jobs::Outcome<Findings> findingsOfView(const results::Results& results) {
  const model::Document& document = results.document();
  Findings found = findingsOf(results);
  jobs::Status status = results.snapshot(results::lastStep);
  if (!document.showsSteps()) {
    const bool isSweep = document.display.view == model::View::Elbow;
    found = dataOf(found);
    if (isSweep) found.elbow = results.elbow().value;
    status = isSweep ? results.elbow().status() : results.space().status();
  } else if (found.labels) {
    if (found.cut) found.tree = results.tree().value;
    found.flipped.assign(document.display.flipped.begin(), document.display.flipped.end());
    found.stability = stability(results).value;
    found.assigned = assigned(results).value;
    found.newRows = document.newRows;
  }
  return {status, status.ready() ? api::kept(std::move(found)) : nullptr};
}

std::string everything(const Findings& found, model::Method method) {
  settings::Settings settings = found.settings;
  api::Object given;
  for (const settings::Setting& setting : settings::settingsTable(settings)) {
    if (std::string value = setting.get(); !value.empty()) given.emplace_back(setting.name, std::move(value));
  }
  api::Object whole = describe(found);
  whole.emplace_back("method", model::methodNames[std::to_underlying(method)]);
  whole.emplace_back("settings", std::move(given));
  return api::toJson(std::move(whole)) + '\n';
}

double secondsToWrite(const Findings& found) {
  constexpr double valuesPerMerge = 5;
  const double values = found.dataset ? model::valuesIn(*found.dataset) + found.dataset->rows() : 0;
  const double more = found.newRows ? model::valuesIn(*found.newRows) : 0;
  return (values + more + (found.tree ? found.tree->tree.items() * valuesPerMerge : 0)) * secondsPerExportedValue;
}

/// Profiles are worked out here, since an export holds more columns than the screen does.
FileJob tableJob(std::string table, const Findings& found) {
  const auto run = [](const Context& context, const std::string& name, const Findings& from) {
    api::Answer answer{from, {.profiles = name == "profiles"}};
    if (answer.request.profiles) explainClusters(answer, context);
    return data::forSpreadsheets(api::csvTable(name).write(answer));
  };
  return jobs::call(secondsToWrite(found), run, std::move(table), found);
}

using Write = std::string (*)(const Findings&);

FileJob textJob(Write write, const Findings& found) {
  const auto run = [](const Context&, Write given, const Findings& from) { return given(from); };
  return jobs::call(secondsToWrite(found), run, write, found);
}

} // namespace

std::string fileName(const model::Document& document, std::string_view ending) {
  constexpr std::size_t longest = 60;
  std::string name;
  for (const char letter : document.example.name.empty() ? document.data->title : document.example.name) {
    const auto code = static_cast<unsigned char>(letter);
    if (name.size() >= longest && (code & 0xC0) != 0x80) break;
    if (code >= 0x80 || std::isalnum(code) != 0 || letter == '_') {
      name += letter;
    } else if (!name.empty() && !name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return text("{}{}", name.empty() ? "lab" : name, ending);
}

std::string resultFileName(const model::Document& document, std::string_view ending) {
  std::string method = data::lowered(story::methodTitle(document));
  std::ranges::replace(method, ' ', '-');
  return fileName(document, text("-{}{}", method, ending));
}

std::vector<Export> exports(const results::Results& results) {
  const model::Document& document = results.document();
  // The findings may go to a worker, so each file is given only the parts that it needs.
  const Findings whole = findingsOf(results);
  const Findings data = dataOf(whole);
  std::vector<Export> list;
  const auto add = [&](std::string_view title, std::string_view ending, FileJob job, std::string_view type = csv) {
    list.emplace_back(title, resultFileName(document, ending), type, std::move(job));
  };

  if (const auto last = results.snapshot(results::lastStep)) {
    Findings found = data;
    found.labels = last->labels;
    if (const auto& picture = document.data->picture) {
      const auto reduce = [](const Context& context, const Findings& from) { return reducedPicture(from, context); };
      add("The picture in K colours (PNG)", text("-{}-colours.png", last->sizes.size()),
          jobs::call(secondsToReduce(*picture), reduce, whole), "image/png");
      add("Palette (CSV)", "-palette.csv", tableJob("palette", whole));
    }
    add("Rows with their cluster (CSV)", "-clustered.csv", tableJob("rows", found));
    add("Cluster profiles (CSV)", "-profiles.csv", tableJob("profiles", found));
    found.fit = whole.fit;
    const kmeans::Center center = found.fit ? found.fit->variant.center : kmeans::Center::Mean;
    const bool hasCenters = found.fit || !document.data->isMatrix();
    const auto [title, ending] = centerFiles[hasCenters ? std::to_underlying(center) : centerFiles.size() - 1];
    add(title, ending, tableJob("clusters", found));
    found.newRows = document.newRows;
    found.assigned = assigned(results).value;
    if (found.assigned) add("New rows with their cluster (CSV)", "-new-rows.csv", tableJob("assigned", found));
  }
  if (const auto shown = findingsOfView(results); shown && document.display.view != model::View::Data) {
    Findings found = *shown;
    if (found.elbow) add("Elbow table (CSV)", "-elbow.csv", tableJob("elbow", {.elbow = found.elbow}));
    if (found.tree) {
      add("Merge table (CSV)", "-merges.csv", tableJob("merges", found));
      add("Tree (Newick)", ".nwk", textJob([](const Findings& from) { return newick(from) + '\n'; }, found),
          "text/plain");
      found.merging = results.merging().value;
    }
    if (found.fit) found.restarts = results.restarts().value;
    if (found.fit && found.labels->size() <= mostPointsWithSteps) found.trace = results.trace().value;
    const auto run = [](const Context&, const Findings& from, model::Method method) {
      return everything(from, method);
    };
    add("Everything (JSON)", ".json", jobs::call(secondsToWrite(found), run, found, document.method),
        "application/json");
  }
  if (document.data->rows() > 0)
    list.emplace_back("Data (CSV)", fileName(document, "-data.csv"), csv, tableJob("data", {data.dataset}));
  if (const auto items = results.items(); items && !fitsInCode(*items)) {
    list.emplace_back(numbersTitle, fileName(document, numbersEnding), csv, textJob(numbersCsv, data));
  }
  return list;
}

jobs::Outcome<api::Object> describeResult(const results::Results& results) {
  const auto found = findingsOfView(results);
  if (!found) return {found.status()};
  for (const jobs::Status& extra : {stability(results).status(), assigned(results).status()}) {
    if (found->labels && extra.phase == jobs::Phase::Running) return {extra};
  }
  return {found.status(), api::kept(describe(*found))};
}

jobs::Outcome<std::string> resultJson(const results::Results& results) {
  const auto result = describeResult(results);
  return {result.status(), result ? std::make_shared<const std::string>(api::toJson(*result)) : nullptr};
}

} // namespace clusterlab::files
