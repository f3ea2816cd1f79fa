// The wasm behind the JavaScript library. web/api turns what callers pass into the plain shapes read here.
// It is built twice: report.mjs also holds the lab's plots, projections and sentences, which core.mjs has no room for.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "api/answer.hpp"
#include "core/error.hpp"
#include "data/reader.hpp"
#include "data/summary.hpp"
#include "jobs/job.hpp"
#include "platform/wasm/core_values.hpp"
#ifdef CLUSTERLAB_REPORT
#include "api/explain.hpp"
#include "teach/report/report.hpp"
#endif

namespace clusterlab::wasm {
namespace {

using emscripten::val;

/// Empty if it is undefined.
std::vector<std::string> stringsOf(const val& array) {
  std::vector<std::string> strings(array.isUndefined() ? 0 : lengthOf(array));
  for (std::size_t index = 0; index < strings.size(); ++index) strings[index] = array[index].as<std::string>();
  return strings;
}

/// `settings` has each name, then its value as text.
api::Request requestOf(const std::string& command, const std::vector<std::string>& settings) {
  const auto place = std::ranges::find(api::commands, command, &api::CommandTraits::name) - api::commands.begin();
  api::Request request{.command = static_cast<api::Command>(place)};
  settings::SettingsTable table = settingsTable(request);
  for (std::size_t at = 0; at < settings.size(); at += 2) settingNamed(table, settings[at]).set(settings[at + 1]);
  return request;
}

data::Dataset condensedMatrix(const val& values, data::Kind kind) {
  const std::uint64_t pairs = lengthOf(values);
  const auto items = static_cast<std::size_t>(std::sqrt(2.0 * pairs) + 1);
  if (pairCount(items) != pairs) {
    fail("A condensed matrix of n items has n(n − 1)/2 values, such as {} or {}, but this has {}.", pairCount(items),
         pairCount(pairCount(items) < pairs ? items + 1 : items - 1), pairs);
  }
  data::checkMatrixSize(items);
  return data::fromMatrix({items, fromTypedArray<std::vector<double>>(values)}, {}, kind);
}

data::Dataset tableIn(const val& bytes, const data::ReadOptions& reading) {
  data::checkFileSize(lengthOf(bytes));
  return data::readTextOrWorkbook(fromTypedArray<std::string>(bytes), reading);
}

Points pointsIn(const val& input, data::Kind kind) {
  const val values = input[keyOf("values")];
  const auto columns = input[keyOf("columns")].as<std::size_t>();
  if (kind == data::Kind::Points) {
    data::checkTableSize(lengthOf(values) / std::max<std::size_t>(columns, 1), columns);
  } else {
    data::checkMatrixSize(columns);
  }
  return {columns, fromTypedArray<std::vector<double>>(values)};
}

void addNewRows(api::Request& request, const val& input) {
  if (input[keyOf("shape")].as<std::string>() == "text") {
    request.newRows = api::kept(tableIn(input[keyOf("values")], readingOfSecondFile(request)));
    return;
  }
  const Points points = pointsIn(input, data::Kind::Points);
  if (points.empty()) fail("There are no rows to assign. Give at least one.");
  api::checkFinite(points);
  const std::vector<std::string> features = stringsOf(input[keyOf("features")]);
  request.newRows = api::kept(api::tableOf(points, features));
  request.newRowsAreUnnamed = features.empty();
}

api::Answer answerFor(api::Request request, const val& input) {
  const val values = input[keyOf("values")];
  const auto shape = input[keyOf("shape")].as<std::string>();
  const data::Kind kind = request.settings.reading.kind.value_or(data::Kind::Points);
  if (shape == "text") {
    data::Dataset dataset = tableIn(values, request.settings.reading);
    return answer(std::move(request), std::move(dataset));
  }
  if (shape == "condensed") return answer(std::move(request), condensedMatrix(values, kind));
  return answer(std::move(request), pointsIn(input, kind));
}

/// What readTable adds to inspect's result, in the shapes that the other functions take.
void addData(api::Object& result, const api::Answer& answer) {
  if (answer.dataset->isMatrix()) {
    result.emplace_back("distances", api::Numbers{data::distancesOf(*answer.dataset).condensed});
    return;
  }
  if (std::optional<data::Classes> classes = data::classesOf(*answer.dataset, *answer.space)) {
    result.emplace_back("classes", classes->names);
    result.emplace_back("labels", std::move(classes->labels));
  }
  auto& points = const_cast<Points&>(answer.space->points); // Nothing reads them again, so they need not be copied.
  result.emplace_back("columns", points.columns);
  result.emplace_back("data", api::Numbers{std::move(points.values)});
}

/// The result, or the message of an error.
val run(const std::string& command, const val& input, const val& settings) {
  try {
    api::Request request = requestOf(command, stringsOf(settings));
    if (const val labels = input[keyOf("labels")]; !labels.isUndefined())
      request.labels = fromTypedArray<Labels>(labels);
    request.labelNames = stringsOf(input[keyOf("labelNames")]);
    request.names = stringsOf(input[keyOf("names")]);
    request.features = stringsOf(input[keyOf("features")]);
    if (const val newRows = input[keyOf("newRows")]; !newRows.isUndefined()) addNewRows(request, newRows);
    api::Answer answer = answerFor(std::move(request), input);
#ifdef CLUSTERLAB_REPORT
    addComponents(answer);
    api::Object result = describe(answer);
    if (answer.request.report) result.emplace_back("report", teach::reportOn(answer));
#else
    api::Object result = describe(answer);
#endif
    if (answer.request.command == api::Command::Inspect) addData(result, answer);
    return toJavaScript(std::move(result));
  } catch (...) {
    return val(jobs::currentFailure().message);
  }
}

} // namespace

EMSCRIPTEN_BINDINGS(core) { emscripten::function("run", &run); }

} // namespace clusterlab::wasm
