#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "jobs/job.hpp"
#include "plot/canvas.hpp"
#include "plot/figure.hpp"

namespace clusterlab::ui {

struct Screen;

/// Paints the plots and turns the input on them into actions.
class Figures {
 public:
  explicit Figures(Screen& screen);
  ~Figures();

  /// Fills `box`, which is of the theme's surface colour. Only the points are drawn while there is no result.
  void draw(plot::Figure figure, plot::Rect box);
  /// The height that Figure::Profiles takes, whatever its box. Zero while there is nothing to show.
  float profilesHeight(float width) const;
  /// Call once a frame, after the figures and tables.
  void endFrame();

  /// What was under the pointer in the last frame, in any plot or table.
  const plot::Highlight& highlight() const;
  /// Call in every frame in which the pointer or the focus is on a row or cell.
  void highlight(const plot::Highlight& highlight);
  /// The centroid that was clicked, tapped or entered on when the points were last drawn.
  std::optional<std::size_t> clickedCentroid() const;

  /// A figure in the light theme, at the size of a slide.
  std::string svg(plot::Figure figure) const;
  /// The same with three times the pixels each way. Call during a frame.
  jobs::Call<std::string> png(plot::Figure figure) const;
  /// The figures of the last frame, as these results give them, at the size of half a page's width.
  std::vector<plot::Scene> shownScenes(const results::Results& results) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace clusterlab::ui
