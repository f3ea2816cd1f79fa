#include "platform/wasm/app/session.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "jobs/answer.hpp"
#include "lab/changes.hpp"
#include "lab/exports.hpp"
#include "lab/link.hpp"
#include "lab/timeline.hpp"
#include "platform/wasm/core_values.hpp"

namespace clusterlab::web {
namespace {

using emscripten::val;

lab::SetAll settingsFrom(const val& pairs) {
  lab::SetAll all;
  for (const val& pair : pairs) {
    const auto name = pair[0].as<std::string>();
    all.settings.push_back({name, pair[1].isNull() ? lab::settingText({}, name) : pair[1].as<std::string>()});
  }
  return all;
}

lab::Done reportTo(val done) {
  return [done = std::move(done)](const lab::Standing& standing) {
    done(standing.ready() || standing.status == lab::Status::Cancelled ? val::undefined() : val(standing.message));
  };
}

} // namespace

Session::Session(val page, val runner)
    : runner_(std::move(runner)), lab_(&runner_, lab::Document{}), screen_(lab_, std::move(page)) {}

bool Session::accepts(const std::string& name, const val& value) {
  lab::Document scratch;
  const jobs::SettingsTable table = lab::settingsTable(scratch);
  const jobs::Setting* setting = jobs::findSetting(table, name);
  if (setting && !value.isNull()) setting->set(value.as<std::string>());
  return setting != nullptr;
}

void Session::set(const val& settings, val done) { lab_.change(settingsFrom(settings), reportTo(std::move(done))); }

std::string Session::setting(const std::string& name) { return lab::settingText(lab_.document(), name); }

void Session::showFirstExample() { lab_.dispatch(lab::Restore{lab::firstDocument()}); }

void Session::open(std::string name, Parcel& contents, const val& settings, val done) {
  lab_.open({std::move(name), contents.take<std::string>(), settingsFrom(settings), reportTo(std::move(done))});
}

val Session::points() const {
  const lab::Document& document = lab_.document();
  const bool none = document.data->isMatrix() || document.data->rows() == 0;
  const Points points = none ? Points{} : data::featureSpace(*document.data, document.settings.columns).points;
  return wasm::toJavaScript(points);
}

void Session::setPoints(const val& values, std::size_t columns) {
  const Points points{columns, wasm::fromTypedArray<std::vector<double>>(values)};
  jobs::checkFinite(points);
  lab_.dispatch(lab::Load{lab::shared(data::fromPoints(points))});
}

std::string Session::link() const { return lab::toLink(lab_.document(), SIZE_MAX); }

std::string Session::addressLink() const {
  constexpr std::size_t mostBytes = 64 << 10;
  const lab::Document& document = lab_.document();
  const std::size_t carried = document.example.name.empty() ? document.data->bytes() : 0;
  if (carried + document.settings.partition.size() > mostBytes) return {};
  std::string state = link();
  return state.size() <= lab::longestLink ? state : "";
}

void Session::openLink(const std::string& link) { lab_.dispatch(lab::Restore{lab::fromLink(link)}); }

val Session::result() {
  if (lab_.isLoading()) return val::undefined();
  const lab::Outcome<std::string> json = lab::resultJson(lab_);
  if (json.running()) return val::undefined();
  if (!json.ready()) throw Error(json.message);
  return val::global("JSON").call<val>("parse", *json);
}

void Session::step(double count) {
  const lab::Timeline timeline = lab::timeline(lab_);
  if (timeline.steps == 0) return;
  const double last = static_cast<double>(timeline.steps - 1);
  const double wanted = std::max(static_cast<double>(timeline.current) + count, 0.0);
  lab_.dispatch(wanted < last ? lab::GoToStep{static_cast<std::size_t>(wanted)} : lab::GoToStep{});
}

void Session::cancel() {
  lab_.cancelErrands();
  lab_.cancel();
}

Parcel Session::packData() {
  packedData_ = lab_.document().data;
  return Parcel::of(lab_.document().data);
}

Parcel Session::packRest() const {
  lab::Document rest = lab_.document();
  rest.data = nullptr;
  return Parcel::of(std::move(rest));
}

void Session::unpack(Parcel& data, Parcel& rest) {
  auto document = rest.take<lab::Document>();
  document.data = data.take<lab::SharedData>();
  lab_.dispatch(lab::Restore{std::move(document)});
}

} // namespace clusterlab::web
