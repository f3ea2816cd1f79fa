#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

#include "core/distance_matrix.hpp"
#include "core/points.hpp"
#include "hierarchy/linkage.hpp"
#include "hierarchy/tree.hpp"

/// Agglomerative clustering as textbooks give it, sharing no code with the real thing.
namespace clusterlab::reference {

inline double distance(std::span<const double> a, std::span<const double> b, Metric metric) {
  const auto centre = [&](std::span<const double> point) {
    return metric == Metric::Correlation ? std::accumulate(point.begin(), point.end(), 0.0L) / point.size() : 0.0L;
  };
  const long double centreOfA = centre(a), centreOfB = centre(b);
  long double squares = 0, absolutes = 0, ab = 0, aa = 0, bb = 0;
  for (std::size_t column = 0; column < a.size(); ++column) {
    const long double x = a[column] - centreOfA, y = b[column] - centreOfB;
    squares += (x - y) * (x - y);
    absolutes += std::abs(x - y);
    ab += x * y;
    aa += x * x;
    bb += y * y;
  }
  if (metric == Metric::Euclidean) return std::sqrt(squares);
  if (metric == Metric::Manhattan) return absolutes;
  return std::max(0.0L, 1 - ab / std::sqrt(aa * bb));
}

inline DistanceMatrix distances(const Points& points, Metric metric = Metric::Euclidean) {
  DistanceMatrix matrix{points.size(), {}};
  for (std::size_t a = 0; a < points.size(); ++a)
    for (std::size_t b = a + 1; b < points.size(); ++b)
      matrix.condensed.push_back(distance(points[a], points[b], metric));
  return matrix;
}

/// The full table of distances between clusters, which go by their numbers in SciPy's merge table.
class Agglomeration {
 public:
  using Node = hierarchy::Node;

  Agglomeration(const DistanceMatrix& matrix, hierarchy::Linkage linkage)
      : linkage_(linkage),
        table_(2 * matrix.size, std::vector<double>(2 * matrix.size)),
        sizes_(matrix.size, 1),
        live_(matrix.size) {
    std::iota(live_.begin(), live_.end(), 0);
    for (const Node a : live_)
      for (const Node b : live_) table_[a][b] = matrix(a, b);
  }

  bool has(Node node) const { return std::ranges::find(live_, node) != live_.end(); }

  /// The merge of the first closest pair, with clusters in the order of their earliest items.
  hierarchy::Merge closest() const {
    hierarchy::Merge best{.height = std::numeric_limits<double>::infinity()};
    for (auto a = live_.begin(); a != live_.end(); ++a)
      for (auto b = a + 1; b != live_.end(); ++b)
        if (table_[*a][*b] < best.height) best = mergeOf(*a, *b);
    return best;
  }

  hierarchy::Merge mergeOf(Node a, Node b) const {
    return {std::min(a, b), std::max(a, b), table_[a][b], sizes_[a] + sizes_[b]};
  }

  void merge(Node a, Node b) {
    const auto joined = static_cast<Node>(sizes_.size());
    for (const Node c : live_)
      if (c != a && c != b) table_[joined][c] = table_[c][joined] = toUnion(a, b, c);
    sizes_.push_back(sizes_[a] + sizes_[b]);
    const auto placeOfA = std::ranges::find(live_, a), placeOfB = std::ranges::find(live_, b);
    *std::min(placeOfA, placeOfB) = joined;
    live_.erase(std::max(placeOfA, placeOfB));
  }

 private:
  double toUnion(Node a, Node b, Node c) const {
    const double x = table_[a][c], y = table_[b][c], z = table_[a][b];
    const double i = sizes_[a], j = sizes_[b], k = sizes_[c];
    using enum hierarchy::Linkage;
    if (linkage_ == Single) return std::min(x, y);
    if (linkage_ == Complete) return std::max(x, y);
    if (linkage_ == Average) return (i * x + j * y) / (i + j);
    if (linkage_ == Weighted) return (x + y) / 2;
    if (linkage_ == Ward) return std::sqrt(((i + k) * x * x + (j + k) * y * y - k * z * z) / (i + j + k));
    if (linkage_ == Centroid) return std::sqrt((i * x * x + j * y * y) / (i + j) - i * j * z * z / ((i + j) * (i + j)));
    return std::sqrt(x * x / 2 + y * y / 2 - z * z / 4);
  }

  hierarchy::Linkage linkage_;
  std::vector<std::vector<double>> table_;
  std::vector<std::uint32_t> sizes_;
  std::vector<Node> live_;
};

inline hierarchy::Tree agglomerate(const DistanceMatrix& matrix, hierarchy::Linkage linkage) {
  Agglomeration clusters(matrix, linkage);
  hierarchy::Tree tree;
  while (tree.items() < matrix.size) {
    tree.merges.push_back(clusters.closest());
    clusters.merge(tree.merges.back().a, tree.merges.back().b);
  }
  return tree;
}

/// How many merges, from the first on, join a closest pair at the right height. With ties, many trees are right.
inline std::size_t validMerges(const hierarchy::Tree& tree, const DistanceMatrix& matrix, hierarchy::Linkage linkage) {
  const auto same = [](double a, double b) { return std::abs(a - b) <= 1e-10 * std::max(a, b) + 1e-17; };
  Agglomeration clusters(matrix, linkage);
  std::size_t valid = 0;
  for (const auto& [a, b, height, size] : tree.merges) {
    if (a >= b || !clusters.has(a) || !clusters.has(b)) break;
    const hierarchy::Merge right = clusters.mergeOf(a, b);
    if (size != right.size || !same(height, right.height) || !same(height, clusters.closest().height)) break;
    clusters.merge(a, b);
    ++valid;
  }
  return valid;
}

} // namespace clusterlab::reference
