#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "hierarchy/linkage.hpp"

namespace clusterlab::teach {

enum class ProblemKind : std::uint8_t { KMeans, Manhattan, Medoids, Tree, Dendrogram, Silhouette, ChooseK };

struct ProblemKindTraits {
  ProblemKind kind;
  /// On the command line.
  std::string_view name;
  std::string_view title;
  /// What the student does.
  std::string_view help;
  /// It is a run, whose steps practice can ask about.
  bool hasSteps;
};

/// In the order of ProblemKind.
inline constexpr std::array<ProblemKindTraits, 7> problemKinds{{
    {ProblemKind::KMeans, "kmeans", "K-means", "Three rounds on eight points", true},
    {ProblemKind::Manhattan, "manhattan", "Manhattan k-means", "Three rounds with Manhattan distance", true},
    {ProblemKind::Medoids, "medoids", "Medoid swap", "Find the best swap among six points", true},
    {ProblemKind::Tree, "tree", "Tree", "Merge six items from their distances", true},
    {ProblemKind::Dendrogram, "dendrogram", "Dendrogram", "Read a tree of eight items, and cut it", false},
    {ProblemKind::Silhouette, "silhouette", "Silhouette", "Work out two points' silhouettes", false},
    {ProblemKind::ChooseK, "choose-k", "Choosing K", "Apply three rules to a table by K", false},
}};

constexpr const ProblemKindTraits& traitsOf(ProblemKind kind) { return problemKinds[std::to_underlying(kind)]; }

/// All that a class's problems have in common.
struct ProblemChoice {
  ProblemKind kind = ProblemKind::KMeans;
  /// Of k-means and Manhattan k-means: 2 or 3.
  std::size_t k = 3;
  /// Of a tree: single, complete, average or weighted.
  hierarchy::Linkage linkage = hierarchy::Linkage::Single;
};

} // namespace clusterlab::teach
