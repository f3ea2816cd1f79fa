#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "teach/homework/homework.hpp"
#include "teach/homework/zip.hpp"

// SCORM 1.2 packages: one page of labs, which a course platform hosts. In it, web/element/scorm.ts talks to the
// platform.
namespace clusterlab::teach {

struct ScormPage {
  std::string title;
  std::string html;
  /// What it refers to, besides the app.
  std::vector<ZipEntry> files;

  bool operator==(const ScormPage&) const = default;
};

/// Practice on one problem of each kind, made anew for each student. Fails for a kind that has no steps.
ScormPage practicePage(const Homework& homework);
/// The lab as it stands. `state` is its link's.
ScormPage labPage(const model::Document& lab, std::string_view state);
/// A course page that loads clusterlab.js, without its navigation. `read` gives a file by its address in the page.
ScormPage lessonPage(std::string_view html, const std::function<std::string(const std::string& address)>& read);

/// `script` is the text of clusterlab.js.
jobs::Call<HomeworkFile> scormJob(ScormPage page, std::string script);

} // namespace clusterlab::teach
