#include "platform/cli/scorm.hpp"

#include <cstdint>
#include <utility>

#include "core/error.hpp"
#include "files/link.hpp"
#include "files/saved_lab.hpp"
#include "files/sharing.hpp"
#include "platform/native/files.hpp"
#include "platform/native/shipped.hpp"
#include "teach/homework/scorm.hpp"

namespace clusterlab::cli {
namespace {

teach::HomeworkFile package(teach::ScormPage page) {
  std::string script = native::readShipped("dist/clusterlab.js");
  if (script.empty()) {
    fail(
        "A SCORM package holds the web app, which this copy of Cluster Lab lacks. Build it with ./run build wasm, "
        "or use Homework in the web app.");
  }
  return teach::scormJob(std::move(page), std::move(script))();
}

} // namespace

teach::HomeworkFile practicePackage(const teach::Homework& homework) { return package(teach::practicePage(homework)); }

teach::HomeworkFile packageOf(const std::filesystem::path& file) {
  const std::string contents = native::readFile(file);
  if (files::isSavedLab(contents) || files::isLink(contents)) {
    const model::Document lab = files::withoutHiddenWork(
        results::Results(files::isLink(contents) ? files::fromLink(contents) : files::fromSavedLab(contents)));
    return package(teach::labPage(lab, files::toSharedLink(lab, false, SIZE_MAX)));
  }
  if (!file.extension().string().starts_with(".htm"))
    fail("{} is neither a saved lab nor an HTML page.", file.string());
  const auto readBeside = [&](const std::string& address) { return native::readFile(file.parent_path() / address); };
  return package(teach::lessonPage(contents, readBeside));
}

} // namespace clusterlab::cli
