#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plot/point_set.hpp"

namespace clusterlab::model {
struct Document;
}
namespace clusterlab::results {
class Results;
}

// The plots as they are exported: whole, still, and in the light theme.
namespace clusterlab::plot {

enum class Figure {
  Points,
  Distortion,
  Restarts,
  Elbow,
  Silhouette,
  Dendrogram,
  HeatMap,
  Linkages,
  DataMap,
  Profiles,
  Picture
};

struct FigureName {
  /// "Elbow curve"
  std::string_view title;
  /// "elbow-curve"
  std::string_view file;
};

FigureName nameOf(Figure figure);
/// The same title, but true to what the document's method measures: "Total distance by step".
std::string titleOf(Figure figure, const model::Document& document);

/// The figures that the current view has results for.
std::vector<Figure> availableFigures(const results::Results& results);

struct FigureOptions {
  /// A figure grows to hold its tiles or its names.
  float width = 720;
  float height = 450;
  /// What the user has zoomed in on. Unset shows everything.
  std::optional<Window> window;
  std::optional<Range> leaves;
  bool trails = false;
  /// A title says what the figure shows, of which data, and by which method.
  bool namesMethod = true;
  /// As in Canvas.
  bool plain = false;
};

/// At the lab's current step, from (0, 0), with a margin.
Scene figureScene(Figure figure, const results::Results& results, const FigureOptions& options = {});
std::string figureSvg(Figure figure, const results::Results& results, const FigureOptions& options = {});

} // namespace clusterlab::plot
