#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/items.hpp"
#include "hierarchy/agglomerate.hpp"
#include "kmeans/elbow.hpp"
#include "scores/cophenetic.hpp"

// An algorithm together with its scores, as the app, the library and the command line all run it.
namespace clusterlab::api {

/// Enough for a chart, and few enough that dragging a point among a thousand still sweeps every K in a frame.
constexpr std::size_t silhouetteSample = 2'000;

struct ElbowResult {
  kmeans::Elbow curve;
  /// The mean silhouette of each level. There is none for K = 1.
  std::vector<std::optional<double>> silhouettes;
  /// Whether those come from a sample of the points.
  bool sampled = false;
  /// The adjusted Rand index of each level against the classes. Empty without classes.
  std::vector<double> agreements;
  /// Where there is no clear elbow, the K at which the silhouette has a clear peak, if it has one.
  std::optional<std::size_t> silhouettePeak;
};

using OnElbow = std::function<void(const ElbowResult&)>;

/// `classes` may be empty. Without `silhouettes`, each of those is a gap. `onLevel` hears the result after each K.
ElbowResult scoredElbow(const Items& items, const kmeans::ElbowOptions& options, const Labels& classes,
                        bool silhouettes, const Context& context, const OnElbow& onLevel = {});

/// The same for the cuts of a tree that was built under `metric`.
ElbowResult scoredCuts(const Items& items, const hierarchy::Tree& tree, Metric metric, std::optional<std::size_t> maxK,
                       const Labels& classes, bool silhouettes, const Context& context, const OnElbow& onLevel = {});

/// What a finished curve says about K, in a sentence or two.
std::string verdictOf(const ElbowResult& result);

struct TreeResult {
  hierarchy::Tree tree;
  /// Empty unless it was asked for.
  scores::Cophenetic cophenetic;
  /// A sentence if the linkage assumes Euclidean distances and the matrix cannot hold such.
  std::string note;
};

/// The cophenetic correlation takes time in n², often more than the tree itself.
TreeResult scoredTree(const Items& items, const hierarchy::TreeOptions& options, bool cophenetic,
                      const Context& context);

} // namespace clusterlab::api
