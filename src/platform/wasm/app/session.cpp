#include "platform/wasm/app/session.hpp"

#include <algorithm>

#include "api/answer.hpp"
#include "core/error.hpp"
#include "files/exports.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "files/sharing.hpp"
#include "model/scenes.hpp"
#include "platform/wasm/core_values.hpp"
#include "story/timeline.hpp"
#include "teach/practice/practice.hpp"

namespace clusterlab::web {
namespace {

using emscripten::val;

std::vector<model::Set> settingsFrom(const val& pairs) {
  std::vector<model::Set> all;
  for (const val& pair : pairs) {
    const auto name = pair[0].as<std::string>();
    all.push_back({name, pair[1].isNull() ? model::settingText({}, name) : pair[1].as<std::string>()});
  }
  return all;
}

lab::Done reportTo(val done) {
  return [done = std::move(done)](const jobs::Status& status) {
    done(status.phase == jobs::Phase::Cancelled ? "" : status.message, status.ready());
  };
}

std::size_t bytesOfOwnData(const model::Document& document) {
  std::size_t bytes = document.newRows ? document.newRows->bytes() : 0;
  if (document.setAside) bytes += bytesOfOwnData(*document.setAside);
  for (const model::Document* lab : labsWithOwnData(document))
    bytes += lab->example.name.empty() ? lab->data->bytes() : 0;
  return bytes;
}

} // namespace

Session::Session(val page, val runner)
    : runner_(std::move(runner)), lab_(&runner_, model::Document{}), screen_(lab_, std::move(page)) {}

bool Session::accepts(const std::string& name, const val& value) {
  model::Document scratch;
  settings::SettingsTable table = model::settingsTable(scratch);
  const std::optional<std::size_t> row = findSetting(table, name);
  if (row && !value.isNull()) table[*row].set(value.as<std::string>());
  return row.has_value();
}

void Session::set(const val& settings, val done) {
  lab_.dispatch(model::SetAll{settingsFrom(settings)}, {}, reportTo(std::move(done)));
}

std::string Session::setting(const std::string& name) { return model::settingText(lab_.document(), name); }

void Session::showFirstExample(bool hasSettings) {
  lab_.dispatch(model::Restore{hasSettings ? model::firstDocument() : model::openingDocument()});
}

void Session::open(std::string name, Parcel& contents, const val& settings, val done) {
  lab_.open({std::move(name), contents.take<std::string>(), settingsFrom(settings)}, {}, reportTo(std::move(done)));
}

val Session::points() const {
  const model::Document& document = lab_.document();
  const bool none = document.data->isMatrix() || document.data->rows() == 0;
  const Points points =
      none ? Points{}
           : data::featureSpace(*document.data, document.settings.columns, false, document.settings.missing).points;
  return wasm::toJavaScript(points);
}

void Session::setPoints(const val& values, std::size_t columns) {
  const Points points{columns, wasm::fromTypedArray<std::vector<double>>(values)};
  api::checkFinite(points);
  lab_.dispatch(model::Load{model::shared(data::fromPoints(points))});
}

std::string Session::link() const { return files::toLink(lab_.document(), SIZE_MAX); }

std::string Session::wholeLink() const { return files::toWholeLink(lab_.document(), SIZE_MAX); }

bool Session::travelsByName() const { return files::travelsByName(lab_.document()); }

bool Session::isSmall() const {
  constexpr std::size_t mostBytes = 64 << 10;
  const model::Document& document = lab_.document();
  return bytesOfOwnData(document) <= mostBytes && files::savedValues(document) <= mostBytes;
}

void Session::forgetHistory() {
  const bool wereUnsaved = lab_.hasUnsavedScenes();
  lab_.forgetHistory();
  lab_.markScenesSaved(!wereUnsaved);
}

void Session::openLink(const std::string& link) {
  lab_.dispatch(model::Restore{files::fromLink(link)});
  lab_.markScenesSaved(true);
}

void Session::giveExerciseTo(const std::string& student) {
  lab_.dispatch(model::Restore{teach::exerciseFor(lab_.document(), student)});
}

val Session::result() {
  if (lab_.isLoading()) return val::undefined();
  const jobs::Outcome<std::string> json = files::resultJson(lab_.results());
  if (json.running()) return val::undefined();
  if (!json.ready()) throw Error(json.message);
  return val::global("JSON").call<val>("parse", *json);
}

void Session::step(double count) {
  const story::Timeline timeline = story::timeline(lab_.results());
  if (timeline.steps == 0) return;
  const double last = static_cast<double>(timeline.steps - 1);
  const double wanted = std::max(static_cast<double>(timeline.current) + count, 0.0);
  lab_.dispatch(timeline.goTo(static_cast<std::size_t>(std::min(wanted, last))));
}

std::string Session::savedLabStart() const { return files::savedLabStart(lab_.document()); }

Parcel Session::packDocument() {
  packedData_ = lab_.document().data;
  packedNewRows_ = lab_.document().newRows;
  packedPartition_ = lab_.document().settings.partition;
  packedKept_ = lab_.document().display.kept;
  packedScenes_ = lab_.document().scenes;
  return Parcel::of(lab_.document());
}

bool Session::bulkIsPacked() const {
  return packedData_.lock() == lab_.document().data && packedNewRows_ == lab_.document().newRows &&
         packedPartition_ == lab_.document().settings.partition && packedKept_ == lab_.document().display.kept &&
         packedScenes_ == lab_.document().scenes;
}

Parcel savedLabBulk(Parcel& document) { return Parcel::ofFile(files::savedLabBulk(document.take<model::Document>())); }

} // namespace clusterlab::web
