#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "data/examples.hpp"
#include "data/picture.hpp"
#include "data/reader.hpp"
#include "files/base64.hpp"
#include "files/saved_lab.hpp"
#include "jobs/call.hpp"
#include "model/data_jobs.hpp"
#include "model/normalise.hpp"
#include "model/scenes.hpp"

namespace clusterlab::files {
namespace {

using Json = nlohmann::json;

constexpr double secondsPerReadByte = 10e-9;

[[noreturn]] void failDamaged() { fail("This saved lab is damaged, and cannot be opened. Try another copy of it."); }

/// The base 64 of each packed list in a file.
using Packed = std::vector<std::string_view>;

/// The end of the JSON string that starts at `open`.
std::size_t closingQuote(std::string_view contents, std::size_t open) {
  for (std::size_t at = open; (at = contents.find('"', at + 1)) != std::string_view::npos;) {
    const std::size_t backslashes = at - 1 - contents.find_last_not_of('\\', at - 1);
    if (backslashes % 2 == 0) return at;
  }
  failDamaged();
}

/// The text to parse. Packed lists, which would take most of the parser's time, are replaced by their place in
/// `packed`. Excess nesting is refused, since a parsed list takes many times the memory of its text.
std::string outline(std::string_view contents, Packed& packed) {
  std::string kept;
  std::size_t opened = 0;
  for (std::size_t at = 0; at < contents.size(); ++at) {
    const char letter = contents[at];
    if ((letter == '[' || letter == '{') && ++opened > 8 * limits::columns) failDamaged();
    if (letter != '"') {
      kept += letter;
      continue;
    }
    const std::string_view quoted = contents.substr(at, closingQuote(contents, at) + 1 - at);
    at += quoted.size() - 1;
    if (kept.ends_with("\"numbers\":") || kept.ends_with("\"upperTriangle\":")) {
      kept += text("{}", packed.size());
      packed.push_back(quoted);
    } else {
      kept += quoted;
    }
  }
  return kept;
}

const Json::array_t& listOf(const Json& json) { return json.get_ref<const Json::array_t&>(); }
const std::string& textOf(const Json& json) { return json.get_ref<const std::string&>(); }

std::vector<std::string> readTexts(const Json& object, const char* key) {
  std::vector<std::string> texts;
  if (!object.contains(key)) return texts;
  for (const Json& each : listOf(object.at(key))) texts.push_back(textOf(each));
  return texts;
}

std::vector<double> readNumbers(const Json& json, const Packed& packed) {
  std::vector<double> numbers;
  if (json.is_array()) {
    for (const Json& each : listOf(json)) numbers.push_back(each.is_null() ? NAN : each.get<double>());
    return numbers;
  }
  const bool isPlace = json.is_number_unsigned() && json.get<std::uint64_t>() < packed.size();
  const std::string_view letters = isPlace ? packed[json.get<std::size_t>()] : textOf(json);
  numbers.resize(base64Room(letters) / sizeof(double) + 1);
  const std::size_t bytes = readBase64(letters, reinterpret_cast<char*>(numbers.data()));
  if (bytes == 0 || bytes % sizeof(double) != 0) failDamaged();
  numbers.resize(bytes / sizeof(double));
  return numbers;
}

template <class Enum>
Enum readChoice(const Json& json, Enum last) {
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (data::nameOf(static_cast<Enum>(value)) == textOf(json)) return static_cast<Enum>(value);
  }
  failDamaged();
}

data::Dataset readPicture(const Json& json) {
  const std::string file = fromBase64(textOf(json.at("picture")));
  const double orientation = json.at("orientation").get<double>();
  if (orientation < 1 || orientation > 8 || !data::isPicture(file)) failDamaged();
  data::Dataset dataset = data::readPicture(file, static_cast<std::uint8_t>(orientation));
  dataset.title = textOf(json.at("title"));
  return dataset;
}

data::Dataset readData(const Json& json, const Packed& packed) {
  if (json.contains("picture")) return readPicture(json);
  data::Dataset dataset{.title = textOf(json.at("title")),
                        .kind = readChoice(json.at("kind"), data::Kind::Similarities)};
  for (std::string& note : readTexts(json, "notes")) dataset.origin.notes.push_back({std::move(note)});
  if (json.contains("decimal") && json.at("decimal") == "comma") dataset.origin.chosen.decimalMark = ',';
  if (dataset.isMatrix()) {
    dataset.items = readTexts(json, "items");
    dataset.matrix = {dataset.items.size(), readNumbers(json.at("upperTriangle"), packed)};
  } else {
    for (const Json& column : listOf(json.at("columns"))) {
      dataset.columns.push_back({textOf(column.at("name")), readChoice(column.at("role"), data::Role::Ignored),
                                 readNumbers(column.at("numbers"), packed),
                                 data::CellTexts::of(readTexts(column, "texts"))});
    }
  }
  data::validate(dataset);
  return dataset;
}

/// A lab or a scene. `earlier` are those before it in the file. An example is left unmade.
model::Document readLab(const Json& json, const Packed& packed, std::span<const model::SharedData> earlier) {
  model::Document document;
  settings::SettingsTable table = settingsTable(document);
  for (const auto& [name, value] : json.at("settings").get_ref<const Json::object_t&>()) {
    settings::settingNamed(table, name).set(textOf(value));
  }
  if (!document.example.name.empty()) return document;
  const Json& data = json.at("data");
  const bool isShared = data.is_number_unsigned() && data.get<std::uint64_t>() < earlier.size();
  document.data = isShared ? earlier[data.get<std::size_t>()] : model::shared(readData(data, packed));
  return document;
}

model::Document readDocument(const Json& json, const Packed& packed) {
  const double written = json.at("clusterlab").get<double>();
  if (written > savedLabVersion) fail("This lab was saved by a newer Cluster Lab. Update this one to open it.");
  if (written != 1 && written != savedLabVersion) failDamaged();

  model::Document document = readLab(json, packed, {});
  // In version 1 the curve always ended at K = 10, unless that was set.
  if (written == 1 && !document.settings.maxK) document.settings.maxK = 10;
  if (json.contains("newRows")) document.newRows = model::shared(readData(json.at("newRows"), packed));
  if (json.contains("setAside")) {
    const Json& work = json.at("setAside");
    if (work.contains("setAside") || work.contains("scenes")) failDamaged();
    document.setAside = std::make_shared<const model::Document>(readDocument(work, packed));
  }
  if (!json.contains("scenes")) return document;
  std::vector earlier{document.data};
  for (const Json& scene : listOf(json.at("scenes"))) {
    model::Document lab = readLab(scene, packed, earlier);
    lab.presentation = {};
    earlier.push_back(lab.data);
    document.scenes.push_back({textOf(scene.at("caption")), std::make_shared<const model::Document>(std::move(lab))});
    checkSizeOfScenes(document);
  }
  return document;
}

model::Document parse(std::string_view contents) {
  Packed packed;
  const std::string outlined = outline(contents, packed);
  try {
    return readDocument(Json::parse(outlined), packed);
  } catch (const Json::exception&) {
    failDamaged();
  }
}

double secondsToMakeExamples(const model::Document& document) {
  double seconds = document.setAside ? secondsToMake(document.setAside->example) : 0;
  for (const model::Document* lab : labsWithOwnData(document)) seconds += secondsToMake(lab->example);
  return seconds;
}

} // namespace

model::Document fromSavedLab(std::string_view contents) {
  checkSizeToOpen(contents.size(), contents);
  model::Document document = parse(contents);
  std::vector<const model::Document*> finished;
  const auto finish = [&](model::Document& lab) {
    if (const auto& [name, size, seed] = lab.example; !name.empty()) {
      const auto same = std::ranges::find(finished, lab.example, &model::Document::example);
      lab.data = same != finished.end() ? (*same)->data : model::shared(data::makeExample(name, seed, size));
      lab.presetsFrom = name;
    }
    lab.isReopened = true;
    normalise(lab);
    finished.push_back(&lab);
  };
  const auto finishCopy = [&](std::shared_ptr<const model::Document>& shared) {
    const auto lab = std::make_shared<model::Document>(*shared);
    finish(*lab);
    shared = lab;
  };
  finish(document);
  for (model::LectureScene& scene : document.scenes) finishCopy(scene.lab);
  if (document.setAside) finishCopy(document.setAside);
  return document;
}

jobs::Call<model::Document> openingJob(std::string contents) {
  // A short file can name a large example, or hold a large picture.
  constexpr std::size_t shortFile = 1 << 16;
  const double making = contents.substr(0, shortFile).contains(R"("picture")") ? jobs::neverWithinAFrame
                        : contents.size() <= shortFile                         ? secondsToMakeExamples(parse(contents))
                                                                               : 0;
  const double seconds = making + contents.size() * secondsPerReadByte;
  const auto read = [](const Context&, const std::string& saved) { return fromSavedLab(saved); };
  return jobs::call(seconds, read, std::move(contents));
}

bool isSavedLab(std::string_view contents) {
  const std::string_view start = contents.substr(0, 100);
  const std::size_t first = start.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  return first != std::string_view::npos && start[first] == '{' && start.contains("\"clusterlab\"");
}

void checkSizeToOpen(std::uint64_t bytes, std::string_view start) {
  if (!isSavedLab(start)) return data::checkFileSize(bytes);
  if (bytes > savedLabBytes) fail("A saved lab is never over {} MB, so this one is damaged.", savedLabBytes >> 20);
}

} // namespace clusterlab::files
