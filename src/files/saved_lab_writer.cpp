#include <utf8/checked.h>

#include <algorithm>
#include <utility>

#include "api/value.hpp"
#include "core/error.hpp"
#include "data/picture.hpp"
#include "files/base64.hpp"
#include "files/saved_lab.hpp"
#include "jobs/call.hpp"
#include "model/scenes.hpp"

namespace clusterlab::files {
namespace {

/// Longer lists are packed as bytes, which are read much faster than decimals.
constexpr std::size_t longestPlainList = 20'000;
constexpr double secondsPerWrittenValue = 100e-9;

/// Writes JSON straight into one string, so that packed lists are never copied.
struct LabWriter {
  std::string json;

  /// `before` is punctuation and a key.
  void add(std::string_view before, const api::Value& value) {
    // A file's name, which becomes the title, can be any bytes.
    (json += before) += utf8::replace_invalid(api::toJson(value));
  }

  void addNumbers(std::string_view before, const std::vector<double>& numbers) {
    if (numbers.size() <= longestPlainList) return add(before, api::Numbers{numbers});
    (json += before) += '"';
    appendBase64(json, {reinterpret_cast<const char*>(numbers.data()), std::span(numbers).size_bytes()});
    json += '"';
  }

  void addData(const data::Dataset& dataset, std::string_view key = "data") {
    add(text(R"(,"{}":{{"kind":)", key), data::nameOf(dataset.kind));
    add(R"(,"title":)", dataset.title);
    add(R"(,"notes":)", data::textsOf(dataset.origin.notes));
    if (dataset.origin.chosen.decimalMark == ',') add(R"(,"decimal":)", "comma");
    if (dataset.picture) {
      add(R"(,"orientation":)", dataset.picture->orientation);
      appendBase64(json += R"(,"picture":")", dataset.picture->file);
      json += '"';
    } else if (dataset.isMatrix()) {
      add(R"(,"items":)", dataset.items);
      addNumbers(R"(,"upperTriangle":)", dataset.matrix.condensed);
    } else {
      json += R"(,"columns":[)";
      for (const data::Column& column : dataset.columns) addColumn(column);
      json += ']';
    }
    json += '}';
  }

  void addColumn(const data::Column& column) {
    if (!json.ends_with('[')) json += ',';
    add(R"({"name":)", column.name);
    add(R"(,"role":)", data::nameOf(column.role));
    addNumbers(R"(,"numbers":)", column.numbers);
    if (!column.texts.empty()) add(R"(,"texts":)", std::ranges::to<api::List>(column.texts.all()));
    json += '}';
  }
};

/// Those that differ from their defaults.
api::Object writeSettings(model::Document document) {
  // The view and the centre imply any other method.
  if (document.showsSteps() || document.method != model::Method::Hierarchy) document.method = model::Document{}.method;
  const settings::SettingsTable table = settingsTable(document);
  api::Object written;
  for (std::size_t row = 0; row < table.size(); ++row) {
    if (!table[row].equals(model::defaultSettings()[row])) written.emplace_back(table[row].name, table[row].get());
  }
  return written;
}

void writeScenes(LabWriter& writer, const model::Document& document) {
  // A scene that shares data gives the place of the lab that has it: 0 for the saved lab, and 1 for the first scene.
  std::vector<const model::Document*> labs{&document};
  for (const auto& [caption, lab] : document.scenes) {
    writer.add(labs.size() == 1 ? R"(,"scenes":[{"caption":)" : R"(,{"caption":)", caption);
    writer.add(R"(,"settings":)", writeSettings(*lab));
    const auto same = std::ranges::find_if(labs, [&](const auto* other) { return haveSameData(*other, *lab); });
    if (lab->example.name.empty()) {
      same == labs.end() ? writer.addData(*lab->data)
                         : writer.add(R"(,"data":)", static_cast<int>(same - labs.begin()));
    }
    writer.json += '}';
    labs.push_back(lab.get());
  }
  if (!document.scenes.empty()) writer.json += ']';
}

} // namespace

std::size_t savedValues(const model::Document& document) {
  const auto labelsIn = [](const model::Document& lab) {
    return lab.settings.partition.size() + lab.display.kept.size();
  };
  std::size_t values = labelsIn(document) + (document.newRows ? model::valuesIn(*document.newRows) : 0);
  if (document.setAside) values += savedValues(*document.setAside);
  for (const model::LectureScene& scene : document.scenes) values += labelsIn(*scene.lab);
  for (const model::Document* lab : labsWithOwnData(document)) {
    if (lab->example.name.empty()) values += model::valuesIn(*lab->data);
  }
  return values;
}

std::string savedLabStart(model::Document document) {
  const bool labelsFollow = !document.settings.partition.empty() || !document.display.kept.empty();
  document.settings.partition.clear();
  document.display.kept.clear();
  const api::Object written = writeSettings(std::move(document));
  LabWriter writer;
  writer.add(R"({"clusterlab":)", savedLabVersion);
  writer.add(R"(,"settings":)", written);
  writer.json.pop_back(); // The bulk closes the settings.
  if (labelsFollow && !written.empty()) writer.json += ',';
  return std::move(writer.json);
}

std::string savedLabBulk(const model::Document& document, std::string start) {
  constexpr std::size_t bytesPerValue = 11;
  LabWriter writer{std::move(start)};
  writer.json.reserve(savedValues(document) * bytesPerValue);
  if (!document.settings.partition.empty()) writer.add(R"("partition":)", model::settingText(document, "partition"));
  if (!document.display.kept.empty()) {
    writer.add(document.settings.partition.empty() ? R"("kept":)" : R"(,"kept":)",
               model::settingText(document, "kept"));
  }
  writer.json += '}';
  if (document.example.name.empty()) writer.addData(*document.data);
  if (document.newRows) writer.addData(*document.newRows, "newRows");
  writeScenes(writer, document);
  if (const auto& work = document.setAside) {
    writer.json = savedLabBulk(*work, std::move(writer.json) + R"(,"setAside":)" + savedLabStart(*work));
  }
  writer.json += "}\n";
  if (writer.json.size() > savedLabBytes) {
    fail("This lab would be over {} MB, too large to open again. Export its results, and keep the data's own file.",
         savedLabBytes >> 20);
  }
  return std::move(writer.json);
}

std::string toSavedLab(model::Document document) {
  document.setAside = nullptr;
  return savedLabBulk(document, savedLabStart(document));
}

jobs::Call<std::string> savingJob(model::Document document) {
  document.setAside = nullptr; // Spares its way to the worker.
  const auto write = [](const Context&, const model::Document& saved) { return toSavedLab(saved); };
  return jobs::call(savedValues(document) * secondsPerWrittenValue, write, document);
}

} // namespace clusterlab::files
