#include "lab/saved_lab.hpp"

#include <utf8/checked.h>

#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "data/examples.hpp"
#include "data/reader.hpp"
#include "jobs/value.hpp"
#include "lab/base64.hpp"

namespace clusterlab::lab {
namespace {

using Json = nlohmann::json;

constexpr int version = 1;
/// Longer lists are packed as bytes, which are read much faster than decimals.
constexpr std::size_t longestPlainList = 20'000;

[[noreturn]] void failDamaged() { fail("This saved lab is damaged, and cannot be opened. Try another copy of it."); }

jobs::Value writeNumbers(const std::vector<double>& numbers) {
  if (numbers.size() <= longestPlainList) return jobs::Numbers{numbers};
  return toBase64({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)});
}

jobs::Object writeData(const data::Dataset& dataset) {
  jobs::Object written{{"kind", data::nameOf(dataset.kind)}, {"title", dataset.title}, {"notes", dataset.origin.notes}};
  if (dataset.isMatrix()) {
    written.emplace_back("items", dataset.items);
    written.emplace_back("upperTriangle", writeNumbers(dataset.matrix.condensed));
    return written;
  }
  jobs::List columns;
  for (const data::Column& column : dataset.columns) {
    jobs::Object described{{"name", column.name}, {"role", data::nameOf(column.role)}};
    described.emplace_back("numbers", writeNumbers(column.numbers));
    if (!column.texts.empty()) described.emplace_back("texts", column.texts);
    columns.emplace_back(std::move(described));
  }
  written.emplace_back("columns", std::move(columns));
  return written;
}

/// Those that differ from their defaults.
jobs::Object writeSettings(Document document) {
  Document blank;
  const jobs::SettingsTable defaults = settingsTable(blank);
  const jobs::SettingsTable table = settingsTable(document);
  jobs::Object written;
  for (std::size_t row = 0; row < table.size(); ++row) {
    std::string value = table[row].get();
    if (value != defaults[row].get()) written.emplace_back(table[row].name, std::move(value));
  }
  return written;
}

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
    if ((letter == '[' || letter == '{') && ++opened > 4 * limits::columns) failDamaged();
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
  const bool lifted = json.is_number_unsigned() && json.get<std::uint64_t>() < packed.size();
  const std::string bytes = fromBase64(lifted ? packed[json.get<std::size_t>()] : textOf(json));
  if (bytes.empty() || bytes.size() % sizeof(double) != 0) failDamaged();
  numbers.resize(bytes.size() / sizeof(double));
  std::memcpy(numbers.data(), bytes.data(), bytes.size());
  return numbers;
}

template <class Enum>
Enum readChoice(const Json& json, Enum last) {
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (data::nameOf(static_cast<Enum>(value)) == textOf(json)) return static_cast<Enum>(value);
  }
  failDamaged();
}

data::Dataset readData(const Json& json, const Packed& packed) {
  data::Dataset dataset{.title = textOf(json.at("title")),
                        .kind = readChoice(json.at("kind"), data::Kind::Similarities)};
  dataset.origin.notes = readTexts(json, "notes");
  if (dataset.isMatrix()) {
    dataset.items = readTexts(json, "items");
    dataset.matrix = {dataset.items.size(), readNumbers(json.at("upperTriangle"), packed)};
  } else {
    for (const Json& column : listOf(json.at("columns"))) {
      dataset.columns.push_back({textOf(column.at("name")), readChoice(column.at("role"), data::Role::Ignored),
                                 readNumbers(column.at("numbers"), packed), readTexts(column, "texts")});
    }
  }
  data::validate(dataset);
  return dataset;
}

Document readDocument(const Json& json, const Packed& packed) {
  const double written = json.at("clusterlab").get<double>();
  if (written > version) fail("This lab was saved by a newer Cluster Lab. Update this one to open it.");
  if (written != version) failDamaged();

  Document document;
  const jobs::SettingsTable table = settingsTable(document);
  for (const auto& [name, value] : json.at("settings").get_ref<const Json::object_t&>()) {
    jobs::settingNamed(table, name).set(textOf(value));
  }
  document.settings.reading = {};
  const ExampleChoice& example = document.example;
  document.data = std::make_shared<const data::Dataset>(
      example.name.empty() ? readData(json.at("data"), packed)
                           : data::makeExample(example.name, example.seed, example.size));
  return document;
}

} // namespace

std::size_t savedValues(const Document& document) {
  const data::Dataset& dataset = *document.data;
  const std::size_t cells = dataset.matrix.condensed.size() + dataset.columns.size() * dataset.rows();
  return (document.example.name.empty() ? cells : 0) + document.settings.partition.size();
}

std::string toSavedLab(const Document& document) {
  const auto refuseAbove = [](double bytes) {
    if (bytes <= limits::fileBytes) return;
    fail("This lab would be over {} MB, too large to open again. Export its results, and keep the data's own file.",
         limits::fileBytes >> 20);
  };
  refuseAbove(static_cast<double>(savedValues(document)) * sizeof(double));
  jobs::Object whole{{"clusterlab", version}, {"settings", writeSettings(document)}};
  if (document.example.name.empty()) whole.emplace_back("data", writeData(*document.data));
  std::string contents = jobs::toJson(std::move(whole));
  contents += '\n';
  // A file's name, which becomes the title, can be any bytes.
  if (!utf8::is_valid(contents)) contents = utf8::replace_invalid(contents);
  refuseAbove(contents.size());
  return contents;
}

Document fromSavedLab(std::string_view contents) {
  data::checkFileSize(contents.size());
  Packed packed;
  const std::string outlined = outline(contents, packed);
  try {
    return readDocument(Json::parse(outlined), packed);
  } catch (const Json::exception&) {
    failDamaged();
  }
}

bool isSavedLab(std::string_view contents) {
  const std::string_view start = contents.substr(0, 100);
  const std::size_t first = start.find_first_not_of("\xEF\xBB\xBF \t\r\n");
  return first != std::string_view::npos && start[first] == '{' && start.contains("\"clusterlab\"");
}

} // namespace clusterlab::lab
