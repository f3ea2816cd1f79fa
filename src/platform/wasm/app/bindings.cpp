// What JavaScript sees of the app. web/element/engine.ts declares the same.
#include <emscripten/bind.h>

#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "platform/wasm/app/session.hpp"
#include "teach/typeface.hpp"

namespace clusterlab::web {
namespace {

using emscripten::class_;
using emscripten::val;
using emscripten::value_object;

/// Runs JavaScript that calls the wasm, and gives back the message of a C++ exception that stopped it.
val failureOf(const val& work) {
  try {
    work();
    return val::undefined();
  } catch (const std::exception&) {
    return val(jobs::currentFailure().message);
  }
}

void checkSizeToOpen(double bytes, const std::string& start) {
  files::checkSizeToOpen(static_cast<std::uint64_t>(bytes), start);
}
bool isLink(const std::string& text) { return files::isLink(text); }

/// The worker's end of a WorkerRunner. Calls `report` with each fraction done, and with a parcel of each partial
/// result.
Parcel runJob(Parcel& job, const val& report) {
  const auto onProgress = [&report](double fraction) { report.call<void>("progress", fraction); };
  const auto onPartial = [&report](jobs::Boxed part) {
    report.call<void>("part", Parcel{jobs::Wire::sending(std::move(part))});
  };
  return Parcel::of(jobs::run(job.take<jobs::Job>(), {{onProgress}, onPartial}));
}

val typeface() {
  const std::span<const unsigned char> file = teach::typefaceRegular();
  return val(emscripten::typed_memory_view(file.size(), file.data()));
}

} // namespace

EMSCRIPTEN_BINDINGS(app) {
  // Without a policy, Embind copies what a function returns.
  const emscripten::return_value_policy::take_ownership moved;
  const emscripten::return_value_policy::reference borrowed;

  emscripten::function("failureOf", &failureOf);
  emscripten::function("checkSizeToOpen", &checkSizeToOpen);
  emscripten::function("isLink", &isLink);
  emscripten::function("presentingZoom", &ui::presentingZoom);
  emscripten::function("typeface", &typeface);
  emscripten::function("runJob", &runJob, moved);
  emscripten::function("savedLabBulk", &savedLabBulk, moved);

  value_object<plot::Position>("Position").field("x", &plot::Position::x).field("y", &plot::Position::y);
  value_object<plot::Rect>("Rect")
      .field("x", &plot::Rect::x)
      .field("y", &plot::Rect::y)
      .field("width", &plot::Rect::width)
      .field("height", &plot::Rect::height);

  emscripten::enum_<ui::Event::Kind>("EventKind")
      .value("focus", ui::Event::Kind::Focus)
      .value("activate", ui::Event::Kind::Activate)
      .value("text", ui::Event::Kind::Text)
      .value("key", ui::Event::Kind::Key)
      .value("scroll", ui::Event::Kind::Scroll)
      .value("zoom", ui::Event::Kind::Zoom)
      .value("cancelPointer", ui::Event::Kind::CancelPointer);

  class_<Parcel>("Parcel")
      .class_function("forValue", &Parcel::forValue, moved)
      .class_function("forFile", &Parcel::forFile, moved)
      .function("head", &Parcel::head)
      .function("bytesInPieces", &Parcel::bytesInPieces)
      .function("pieces", &Parcel::pieces)
      .function("piece", &Parcel::piece);

  class_<WorkerRunner>("WorkerRunner")
      .function("packJob", &WorkerRunner::packJob, moved)
      .function("progressed", &WorkerRunner::progressed)
      .function("partlyFinished", &WorkerRunner::partlyFinished)
      .function("finished", &WorkerRunner::finished)
      .function("broke", &WorkerRunner::broke)
      .function("runHere", &WorkerRunner::runHere);

  class_<PageScreen>("Screen")
      .function("post", &PageScreen::post)
      .function("movePointer", &PageScreen::movePointer)
      .function("pressPointer", &PageScreen::pressPointer)
      .function("leavePointer", &PageScreen::leavePointer)
      .function("frame", &PageScreen::frame)
      .function("startGraphics", &PageScreen::startGraphics)
      .function("stopGraphics", &PageScreen::stopGraphics)
      .function("paint", &PageScreen::paint)
      .function("open", &PageScreen::open)
      .function("showText", &PageScreen::showText)
      .function("notify", &PageScreen::notify)
      .function("printable", &PageScreen::printable);

  class_<Session>("Session")
      .constructor<val, val>()
      .function("screen", &Session::screen, borrowed)
      .function("runner", &Session::runner, borrowed)
      .function("accepts", &Session::accepts)
      .function("set", &Session::set)
      .function("setting", &Session::setting)
      .function("showFirstExample", &Session::showFirstExample)
      .function("open", &Session::open)
      .function("isLoading", &Session::isLoading)
      .function("forgetHistory", &Session::forgetHistory)
      .function("hasUnsavedScenes", &Session::hasUnsavedScenes)
      .function("markScenesUnsaved", &Session::markScenesUnsaved)
      .function("revision", &Session::revision)
      .function("points", &Session::points)
      .function("setPoints", &Session::setPoints)
      .function("link", &Session::link)
      .function("wholeLink", &Session::wholeLink)
      .function("travelsByName", &Session::travelsByName)
      .function("isSmall", &Session::isSmall)
      .function("openLink", &Session::openLink)
      .function("giveExerciseTo", &Session::giveExerciseTo)
      .function("result", &Session::result)
      .function("step", &Session::step)
      .function("cancel", &Session::cancel)
      .function("retry", &Session::retry)
      .function("savedLabStart", &Session::savedLabStart)
      .function("packDocument", &Session::packDocument, moved)
      .function("bulkIsPacked", &Session::bulkIsPacked);
}

} // namespace clusterlab::web
