#include "plot/figure.hpp"

#include <array>
#include <utility>

namespace clusterlab::plot {

FigureName nameOf(Figure figure) {
  static constexpr std::array<FigureName, 8> names{{
      {"Points", "points"},
      {"Distortion by step", "distortion"},
      {"Local minima", "local-minima"},
      {"Elbow curve", "elbow-curve"},
      {"Silhouette plot", "silhouette"},
      {"Dendrogram", "dendrogram"},
      {"Heat map", "heat-map"},
      {"Linkages compared", "linkages"},
  }};
  return names[std::to_underlying(figure)];
}

} // namespace clusterlab::plot
