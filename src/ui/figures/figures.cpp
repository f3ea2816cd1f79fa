#include "ui/figures/figures.hpp"

#include "plot/charts.hpp"
#include "ui/figures/points_pane.hpp"
#include "ui/figures/tree_pane.hpp"

namespace clusterlab::ui {

using plot::Figure;

struct Figures::State {
  Screen& screen;
  plot::Memory memory;
  PointsPane points;
  TreePane tree;
  /// Of the last frame, and of this one so far.
  plot::Highlight lit, pointedAt;
  std::vector<Figure> shown, drawn;

  plot::FigureOptions options() const {
    return {.window = points.chosenWindow(), .leaves = tree.shown(), .trails = points.showsTrails()};
  }
};

Figures::Figures(Screen& screen) : state_(std::make_unique<State>(screen)) {}
Figures::~Figures() = default;

void Figures::draw(Figure figure, Rect box) {
  State& state = *state_;
  const Pane pane{state.screen, state.screen.widgets, state.memory, state.lit, state.pointedAt};
  state.drawn.push_back(figure);
  switch (figure) {
    case Figure::Points:
      return state.points.draw(pane, box);
    case Figure::Distortion:
      return drawDistortion(pane, box);
    case Figure::Restarts:
      return drawGallery(pane, box);
    case Figure::Elbow:
      return drawElbow(pane, box);
    case Figure::Silhouette:
      return drawSilhouette(pane, box);
    case Figure::Dendrogram:
      return state.tree.draw(pane, box);
    case Figure::HeatMap:
      return drawHeatMap(pane, box);
    case Figure::Linkages:
      return drawLinkages(pane, box);
    case Figure::DataMap:
      return drawDataMap(pane, box);
    case Figure::Profiles:
      return drawProfiles(pane, box);
    case Figure::Picture:
      return drawPicture(pane, box);
  }
}

float Figures::profilesHeight(float width) const {
  return plot::profilesPlot({state_->screen.results(), plot::lightTheme(), {0, 0, width, 0}, state_->memory})
      .box.height;
}

void Figures::endFrame() {
  if (state_->lit != state_->pointedAt) state_->screen.widgets.animate();
  state_->lit = std::exchange(state_->pointedAt, {});
  state_->shown = std::exchange(state_->drawn, {});
}

const plot::Highlight& Figures::highlight() const { return state_->lit; }
void Figures::highlight(const plot::Highlight& highlight) { state_->pointedAt = highlight; }

std::optional<std::size_t> Figures::clickedCentroid() const { return state_->points.clickedCentroid(); }

std::string Figures::svg(Figure figure) const {
  return plot::figureSvg(figure, state_->screen.results(), state_->options());
}

jobs::Call<std::string> Figures::png(Figure figure) const {
  constexpr float pixelRatio = 3;
  const plot::Scene scene = plot::figureScene(figure, state_->screen.results(), state_->options());
  return state_->screen.widgets.png(scene, plot::lightTheme().surface, pixelRatio);
}

std::vector<plot::Scene> Figures::shownScenes(const results::Results& results) const {
  std::vector<plot::Scene> scenes;
  const std::vector<Figure> ready = plot::availableFigures(results);
  for (const Figure figure : state_->shown) {
    if (!std::ranges::contains(ready, figure)) continue;
    plot::FigureOptions options = state_->options();
    const bool isOfTiles = figure == Figure::Restarts || figure == Figure::Linkages;
    if (!isOfTiles) {
      options.width = 420;
      options.height = 330;
    }
    scenes.push_back(plot::figureScene(figure, results, options));
  }
  return scenes;
}

} // namespace clusterlab::ui
