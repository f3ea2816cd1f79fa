#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "plot/figure.hpp"
#include "plot/geometry.hpp"
#include "plot/highlight.hpp"

namespace clusterlab::lab {
class Lab;
}

namespace clusterlab::ui {

class Widgets;

/// Paints the plots and turns the input on them into actions. Each pane fills its rectangle, on the theme's surface
/// colour, and draws nothing while it has no result. The points pane always draws, so that points can be added.
class Figures {
 public:
  Figures();
  ~Figures();

  /// The points, with their tool bar and the first hint.
  void points(Widgets& widgets, lab::Lab& lab, plot::Rect box);
  /// J by half-step, the curve over K, or the dendrogram, as the view asks.
  void chart(Widgets& widgets, lab::Lab& lab, plot::Rect box);
  /// The distinct local minima that the restarts reached.
  void gallery(Widgets& widgets, lab::Lab& lab, plot::Rect box);
  void silhouette(Widgets& widgets, lab::Lab& lab, plot::Rect box);
  void heatMap(Widgets& widgets, lab::Lab& lab, plot::Rect box);
  void linkages(Widgets& widgets, lab::Lab& lab, plot::Rect box);

  /// What was under the pointer in the last frame, in any plot or table.
  const plot::Highlight& highlight() const;
  /// Call in every frame in which the pointer or the focus is on a row or cell.
  void highlight(const plot::Highlight& highlight);
  /// The centroid that was clicked, tapped or entered on when the points were last drawn.
  std::optional<std::size_t> clickedCentroid() const;
  /// Call once a frame, after the panes and tables.
  void endFrame(Widgets& widgets);

  /// The figures that have a result now. plot::nameOf gives the title and file name of each.
  std::vector<plot::Figure> exportable(lab::Lab& lab) const;
  /// A figure in the light theme, at the size of a slide.
  std::string svg(plot::Figure figure, lab::Lab& lab) const;
  /// The same with three times the pixels each way. Call during a frame.
  std::string png(plot::Figure figure, Widgets& widgets, lab::Lab& lab) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace clusterlab::ui
