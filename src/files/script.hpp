#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/points.hpp"
#include "hierarchy/height_scale.hpp"
#include "kmeans/elbow.hpp"

namespace clusterlab::files {

/// What a script has to do, in no particular language.
struct Script {
  bool isTree = false;
  /// It draws the curve over K, and not one set of clusters.
  bool isSweep = false;
  /// The points in the table's units, or the square matrix. Empty when they are read from `file`.
  Points numbers;
  std::string file;
  bool isMatrix = false;
  bool standardize = false;
  std::vector<std::string> features;
  /// Empty for unnamed items, and for data in a file.
  std::vector<std::string> names;

  std::vector<std::string> clusterNames;
  Metric metric = Metric::Euclidean;

  kmeans::Variant variant;
  /// One for a run, and for a sweep one for each K: centres in the clustered space, or the rows of medoids.
  std::vector<Points> starts;
  std::vector<std::vector<std::uint32_t>> medoids;
  /// The clusters in which tied points start. Empty if it does not matter.
  Labels startLabels;
  /// The lab's number for each cluster, in the order in which they first appear.
  Labels numbering;
  std::size_t maxIterations = 300;

  hierarchy::Linkage linkage = hierarchy::Linkage::Single;
  hierarchy::HeightScale scale;
  kmeans::CurveQuantity quantity = kmeans::CurveQuantity::SquaredError;
  /// Of the cut, or the most that a sweep tries.
  std::size_t clusters = 0;
  /// The matrix of distances would be too large, so the package fastcluster works from the points.
  bool withoutMatrix = false;

  /// Lines about the start or the tree, and what the lab got. They hold none of the user's text.
  std::vector<std::string> remarks;

  bool usesMedoids() const { return !isTree && variant.center == kmeans::Center::Medoid; }
};

namespace python {
std::string written(const Script& script);
}
namespace r {
std::string written(const Script& script);
}

/// A string literal that both languages read alike.
std::string literal(std::string_view words);
std::vector<std::string> literals(std::span<const std::string> words);

/// Each row's numbers, exactly, between `open` and `close`.
std::vector<std::string> rowsOf(const Points& points, std::string_view open, std::string_view close);

/// The numbers with `first` added, since R counts from 1.
std::vector<std::string> numerals(const auto& numbers, int first) {
  std::vector<std::string> all;
  all.reserve(numbers.size());
  for (const auto number : numbers) all.push_back(std::to_string(number + first));
  return all;
}

/// The formula for what the lab shows in place of `heights`, in both languages. Empty if it shows them as they are.
std::string shownHeights(const hierarchy::HeightScale& scale);

/// For the axis of a sweep.
std::string_view curveTitle(kmeans::CurveQuantity quantity);

/// With commas between them: on the same line if they are short, else filling indented lines of their own.
std::string filled(std::span<const std::string> parts, bool oneALine = false);

/// The remarks as comment lines.
std::string commented(const Script& script);

} // namespace clusterlab::files
