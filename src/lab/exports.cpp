#include "lab/exports.hpp"

#include <cctype>

#include "core/text.hpp"
#include "data/csv_writer.hpp"
#include "hierarchy/newick.hpp"
#include "jobs/tables.hpp"
#include "lab/code.hpp"
#include "lab/memo.hpp"

namespace clusterlab::lab {
namespace {

constexpr std::string_view csv = "text/csv";

/// Keeps alive what a jobs::Source refers to.
struct Held {
  std::shared_ptr<const data::Dataset> dataset;
  std::shared_ptr<const data::FeatureSpace> space;

  jobs::Source source() const { return {*dataset, *space}; }
};

/// Makes the view's result, with the working and the minima if `whole`.
using Describer = std::function<jobs::Object(bool whole)>;

/// The steps list every label, which is too much for more points than this.
constexpr std::size_t mostPointsWithSteps = 1'000;

template <class Make>
Outcome<Describer> describerIf(const Standing& standing, Make make) {
  if (!standing.ready()) return {standing};
  return {standing, std::make_shared<const Describer>(std::move(make))};
}

Outcome<Describer> describer(Lab& lab) {
  const auto space = lab.space();
  const Held held{lab.document().data, space.value};
  switch (lab.document().display.view) {
    case View::KMeans:
      return describerIf(lab.trace(), [held, trace = lab.trace().value, restarts = lab.restarts().value](bool whole) {
        jobs::Object result = jobs::describe(held.source(), trace->fit);
        if (whole) result.emplace_back("minima", jobs::describeMinima(held.source(), restarts->minima));
        if (whole && held.source().size() <= mostPointsWithSteps) {
          result.emplace_back("steps", jobs::describeSteps(held.source(), *trace));
        }
        return result;
      });
    case View::Elbow:
      return describerIf(lab.elbow(),
                         [held, sweep = lab.elbow().value](bool) { return jobs::describe(held.source(), *sweep); });
    case View::Hierarchy:
      return describerIf(
          lab.cut(), [held, tree = lab.tree().value, cut = lab.cut().value, steps = lab.merging().value](bool whole) {
            jobs::Object result = jobs::describe(held.source(), *tree, cut.get());
            if (whole && steps) result.emplace_back("steps", jobs::describeSteps(held.source(), *steps));
            return result;
          });
    case View::Data:
      break;
  }
  return describerIf(space, [held](bool) { return jobs::describe(held.source()); });
}

std::string everything(const Describer& describe, Document document) {
  jobs::Object settings;
  for (const jobs::Setting& setting : jobs::settingsTable(document.settings)) {
    if (std::string value = setting.get(); !value.empty()) settings.emplace_back(setting.name, std::move(value));
  }
  jobs::Object whole = describe(true);
  whole.emplace_back("settings", std::move(settings));
  return jobs::toJson(std::move(whole)) + '\n';
}

} // namespace

std::string fileName(const Document& document, std::string_view ending) {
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

std::vector<Export> exports(Lab& lab) {
  const Document& document = lab.document();
  const View view = document.display.view;
  const Held held{document.data, lab.space().value};
  std::vector<Export> list;
  const auto add = [&](std::string_view title, std::string_view ending, std::string_view type,
                       std::function<std::string()> contents) {
    list.emplace_back(title, fileName(document, ending), type, std::move(contents));
  };

  if (const auto last = lab.snapshot(lastStep)) {
    add("Rows with their cluster (CSV)", "-clustered.csv", csv,
        [held, labels = last->labels] { return data::labelledCsv(*held.dataset, held.space->rows, *labels); });
    const bool hasCentroids = !held.dataset->isMatrix();
    add(hasCentroids ? "Centroids (CSV)" : "Cluster sizes (CSV)", hasCentroids ? "-centroids.csv" : "-sizes.csv", csv,
        [held, labels = last->labels] { return jobs::toCsv(jobs::clustersTable(held.source(), *labels)); });
  }
  if (view == View::Elbow && lab.elbow().ready()) {
    add("Elbow table (CSV)", "-elbow.csv", csv,
        [sweep = lab.elbow().value] { return jobs::toCsv(jobs::elbowTable(*sweep)); });
  }
  if (view == View::Hierarchy && lab.tree()) {
    const auto built = lab.tree().value;
    add("Merge table (CSV)", "-merges.csv", csv,
        [held, built] { return jobs::toCsv(jobs::mergesTable(held.source(), built->tree)); });
    add("Tree (Newick)", ".nwk", "text/plain", [held, built, flipped = document.display.flipped] {
      const std::vector<std::uint32_t> merges(flipped.begin(), flipped.end());
      return hierarchy::newick(built->tree, held.source().names(), merges) + '\n';
    });
  }
  if (const auto describe = describer(lab); describe && view != View::Data) {
    add("Everything (JSON)", ".json", "application/json",
        [describe = describe.value, document] { return everything(*describe, document); });
  }
  if (held.dataset->rows() > 0) add("Data (CSV)", "-data.csv", csv, [held] { return data::toCsv(*held.dataset); });
  if (const auto items = lab.items(); items && !fitsInCode(*items)) {
    add(numbersTitle, numbersEnding, csv, [held, items = items.value] { return numbersCsv(held.source(), *items); });
  }
  return list;
}

Outcome<std::string> resultJson(Lab& lab) {
  const auto describe = describer(lab);
  if (!describe) return {describe};
  return Memo<std::string>().get({}, [&] { return jobs::toJson((*describe)(false)); });
}

} // namespace clusterlab::lab
