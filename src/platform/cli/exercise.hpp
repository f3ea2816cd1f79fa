#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "hierarchy/linkage.hpp"

namespace clusterlab::cli {

/// The arguments of `clusterlab exercise`.
struct ExerciseRequest {
  /// "kmeans" or "tree".
  std::string kind;
  std::uint32_t seed = 1;
  std::optional<std::size_t> k;
  std::optional<hierarchy::Linkage> linkage;
  bool json = false;
  bool key = false;
  /// The name of one of teach::handoutFormats.
  std::optional<std::string> format;
  std::string app;
};

/// The sheet, the key or the JSON of one exercise.
std::string exercise(const ExerciseRequest& request);

/// Writes a sheet and a key for each ID in `list`, and says what it wrote.
std::string exercisesFor(const ExerciseRequest& request, std::string_view list, const std::string& folder);

} // namespace clusterlab::cli
