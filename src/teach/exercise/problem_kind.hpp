#pragma once

#include <array>
#include <cstdint>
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
  /// The student works from the coordinates of points, where the data has them.
  bool showsPoints;
  /// How many points or items it has.
  std::size_t rows;

  constexpr bool takesK() const { return kind == ProblemKind::KMeans || kind == ProblemKind::Manhattan; }
  constexpr bool takesLinkage() const { return kind == ProblemKind::Tree || kind == ProblemKind::Dendrogram; }
};

/// In the order of ProblemKind.
inline constexpr std::array<ProblemKindTraits, 7> problemKinds{{
    {ProblemKind::KMeans, "kmeans", "K-means", "Three rounds on eight points", true, true, 8},
    {ProblemKind::Manhattan, "manhattan", "Manhattan k-means", "Three rounds with Manhattan distance", true, true, 8},
    {ProblemKind::Medoids, "medoids", "Medoid swap", "Find the best swap among six points", true, true, 6},
    {ProblemKind::Tree, "tree", "Tree", "Merge six items from their distances", true, false, 6},
    {ProblemKind::Dendrogram, "dendrogram", "Dendrogram", "Read a tree of eight items, and cut it", false, false, 8},
    {ProblemKind::Silhouette, "silhouette", "Silhouette", "Work out two points' silhouettes", false, true, 8},
    {ProblemKind::ChooseK, "choose-k", "Choosing K", "Apply three rules to a table by K", false, false, 40},
}};

constexpr const ProblemKindTraits& traitsOf(ProblemKind kind) { return problemKinds[std::to_underlying(kind)]; }

/// The last row of the table from which K is chosen.
constexpr std::size_t mostClustersToChoose = 6;

/// All that a class's problems have in common.
struct ProblemChoice {
  ProblemKind kind = ProblemKind::KMeans;
  /// Of k-means and Manhattan k-means: 2 or 3.
  std::size_t k = 3;
  /// Of a tree or a dendrogram: single, complete, average or weighted.
  hierarchy::Linkage linkage = hierarchy::Linkage::Single;
};

} // namespace clusterlab::teach
