// Any text is either refused with a message or opened as a lab, which can be shown in every view and saved again.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "core/error.hpp"
#include "lab/code.hpp"
#include "lab/exports.hpp"
#include "lab/saved_lab.hpp"
#include "lab/timeline.hpp"

using namespace clusterlab;
using namespace clusterlab::lab;

namespace {

/// A large job is no fault, but would stall the search.
bool isQuick(const Document& document) {
  return document.data->rows() <= 100 && document.settings.restarts <= 10 && document.settings.maxK <= 10;
}

void showAll(Lab& lab) {
  lab.plane();
  narration(lab);
  working(lab);
  summary(lab);
  describePoint(lab, 0);
  for (const Export& each : exports(lab)) each.contents();
  if (lab.snapshot()) asCode(lab, Language::Python);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t length) {
  Document document;
  try {
    document = fromSavedLab({reinterpret_cast<const char*>(bytes), length});
  } catch (const Error&) {
    return 0;
  }
  if (!isQuick(document)) return 0;
  if (fromSavedLab(toSavedLab(document)) != document) std::abort();
  Lab lab(nullptr, document);
  showAll(lab);
  lab.dispatch(Show{static_cast<View>(length % 4)});
  showAll(lab);
  return 0;
}
