#pragma once

#include <string_view>

namespace clusterlab::plot {

enum class Figure { Points, Distortion, Restarts, Elbow, Silhouette, Dendrogram, HeatMap, Linkages };

struct FigureName {
  /// "Elbow curve"
  std::string_view title;
  /// "elbow-curve"
  std::string_view file;
};

FigureName nameOf(Figure figure);

} // namespace clusterlab::plot
