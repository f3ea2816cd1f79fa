#pragma once

#include <filesystem>

#include "teach/homework/homework.hpp"

// SCORM packages hold the web app, so these fail if that has not been built.
namespace clusterlab::cli {

teach::HomeworkFile practicePackage(const teach::Homework& homework);
/// Of a saved lab, a link in a file, or a course page.
teach::HomeworkFile packageOf(const std::filesystem::path& file);

} // namespace clusterlab::cli
