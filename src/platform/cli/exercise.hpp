#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "teach/homework/homework.hpp"

namespace clusterlab::cli {

/// The file that lists a class's sheets, in their folder.
constexpr const char* studentsList = "students.csv";

/// The arguments of `clusterlab exercise`, with the contents of the files that they name.
struct ExerciseRequest {
  /// Names of teach::problemKinds.
  std::vector<std::string> kinds;
  std::uint32_t seed = 1;
  std::optional<std::size_t> k;
  std::optional<hierarchy::Linkage> linkage;
  std::optional<std::string> students;
  std::optional<model::Document> own;
  std::optional<std::size_t> count;
  std::string app;

  /// "moodle" or "qti".
  std::optional<std::string> bank;
  bool paper = false;
  bool scorm = false;
  bool json = false;
  bool key = false;
  /// The name of one of teach::handoutFormats.
  std::optional<std::string> format;
  /// A file or a folder, or "-" for the standard output.
  std::string destination = "-";
};

/// Writes what is asked for, and gives what goes to the standard output.
std::string exercise(const ExerciseRequest& request);

} // namespace clusterlab::cli
