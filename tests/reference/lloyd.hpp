#pragma once

#include <algorithm>
#include <utility>

#include "kmeans/trace.hpp"

/// K-means as a textbook has it, keeping everything about every half-step.
namespace clusterlab::reference {

struct LloydState {
  kmeans::StepKind kind;
  Labels labels;
  Points centroids;
};

inline double sumOfSquares(const Points& points, const Labels& labels, const Points& centroids) {
  double sum = 0;
  for (std::size_t row = 0; row < points.size(); ++row) sum += squaredDistance(points[row], centroids[labels[row]]);
  return sum;
}

inline Labels assign(const Points& points, Labels labels, const Points& centroids) {
  labels.resize(points.size(), 0);
  for (std::size_t row = 0; row < points.size(); ++row) {
    for (std::size_t cluster = 0; cluster < centroids.size(); ++cluster) {
      if (squaredDistance(points[row], centroids[cluster]) < squaredDistance(points[row], centroids[labels[row]])) {
        labels[row] = static_cast<std::int32_t>(cluster);
      }
    }
  }
  return labels;
}

inline Points means(const Points& points, const Labels& labels, Points centroids) {
  for (std::size_t cluster = 0; cluster < centroids.size(); ++cluster) {
    const auto size = std::ranges::count(labels, cluster);
    for (std::size_t column = 0; column < points.columns && size > 0; ++column) {
      double sum = 0;
      for (std::size_t row = 0; row < points.size(); ++row) {
        if (std::cmp_equal(labels[row], cluster)) sum += points[row][column];
      }
      centroids[cluster][column] = sum / size;
    }
  }
  return centroids;
}

/// Runs to convergence from centroids, and from the labels that they are the means of, if there are any.
inline std::vector<LloydState> lloyd(const Points& points, Points centroids, Labels labels = {}) {
  using enum kmeans::StepKind;
  std::vector<LloydState> states{{Start, labels, centroids}};
  while (true) {
    const Labels before = std::exchange(labels, assign(points, labels, centroids));
    states.push_back({Assign, labels, centroids});
    if (labels == before) return states;
    centroids = means(points, labels, centroids);
    states.push_back({Move, labels, centroids});

    std::vector<std::size_t> relocated;
    for (std::size_t cluster = 0; cluster < centroids.size(); ++cluster) {
      if (std::ranges::count(labels, cluster) > 0) continue;
      std::vector<double> distances;
      for (std::size_t row = 0; row < points.size(); ++row) {
        double distance = squaredDistance(points[row], centroids[labels[row]]);
        for (const std::size_t other : relocated) {
          distance = std::min(distance, squaredDistance(points[row], centroids[other]));
        }
        distances.push_back(distance);
      }
      std::ranges::copy(points[std::ranges::max_element(distances) - distances.begin()], centroids[cluster].begin());
      relocated.push_back(cluster);
      states.push_back({Relocate, labels, centroids});
    }
  }
}

} // namespace clusterlab::reference
