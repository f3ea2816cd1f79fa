#pragma once

#include "hierarchy/fast/distance_rows.hpp"
#include "hierarchy/fast/joins.hpp"

namespace clusterlab::hierarchy {

// How distinct points are clustered. It follows from the input alone, so that ties fall the same way everywhere.
// Single and complete linkage only compare distances, so all their methods give the same heights. Under the others
// each method rounds in its own way, and moving a threshold would change the last bits of people's results.

/// Their matrix takes 1.6 GB, about all that a browser tab can have.
constexpr std::size_t mostPointsInMatrix = 20'000;

/// With more columns, the centres of clusters say too little about their complete or average distance.
constexpr std::size_t mostColumnsWithoutMatrix = 6;

/// Whether points are so many for their columns that a search looks at few of them, however they lie.
constexpr bool isCrowded(std::size_t points, std::size_t columns) {
  return columns <= 3 || (columns <= 12 && points >= std::size_t{600} << columns);
}

constexpr bool usesMatrix(std::size_t points, std::size_t columns, Linkage linkage, Norm norm) {
  if (countsColumns(norm)) return true;
  if (measures(linkage, Measure::NearestPair)) return false;
  if (usesCentres(linkage)) return columns >= 16 && points <= 1500;
  if (measures(linkage, Measure::FormulaOnly) || columns > mostColumnsWithoutMatrix) return true;
  return points < (measures(linkage, Measure::FarthestPair) ? 600 : std::size_t{300} << columns);
}

/// Whether to make the first sweep without a matrix. That measures every pair twice, but as a rule leaves a matrix of
/// a third the size.
constexpr bool measuresTwice(std::size_t points, std::size_t columns, Linkage linkage) {
  return points > 3000 && columns < 24 && isReducible(linkage);
}

/// Equal points merge first under every linkage. Setting them aside spares the searches from crowds of ties.
struct Distinct {
  std::vector<std::uint32_t> rows; ///< where each distinct point first appears, ascending
  std::vector<double> counts;      ///< how often it appears
  Joins repeats;                   ///< each later appearance with the first, at height 0
};

Distinct distinct(const Points& points);

// The methods for distinct points, each of which stands for `sizes` equal ones.

// Single linkage merges along a minimum spanning tree. These give its edges in any order, with gaps as heights.
class NearEdges;
Joins boruvka(NearEdges& near, const Context& context);       ///< for points that fill few dimensions
Joins prim(const MetricSpace& space, const Context& context); ///< for the others

/// Ward, centroid or median linkage. The heights are squared.
Joins centreLinkage(const MetricSpace& space, std::vector<double> sizes, Linkage linkage, const Context& context);

/// Complete linkage in few columns. The heights are gaps.
Joins completeLinkage(const MetricSpace& space, const Context& context);

/// Average or weighted linkage in few columns.
Joins averageLinkage(const MetricSpace& space, std::vector<double> sizes, Linkage linkage, const Context& context);

/// By `matrixLinkage`. Fails if the matrix is too large.
Joins linkageInMatrix(const MetricSpace& space, const std::vector<double>& sizes, Linkage linkage,
                      const Context& context);

/// Any linkage, in the matrix's own memory. If it needs Euclidean distances, those and the heights are squared.
Joins matrixLinkage(DistanceMatrix distances, std::vector<double> sizes, Linkage linkage, const Context& context);

/// The same for a reducible linkage. It reads the rows twice, and stores only what its first sweep leaves.
Joins matrixLinkage(DistanceRows& rows, std::vector<double> sizes, Linkage linkage, const Context& context);

} // namespace clusterlab::hierarchy
