#include "ui/figures/figures.hpp"

#include "ui/figures/charts.hpp"
#include "ui/figures/painter.hpp"
#include "ui/figures/points_pane.hpp"
#include "ui/figures/tree_pane.hpp"

namespace clusterlab::ui {

struct Figures::State {
  plot::Memory memory;
  plot::Highlight lit;
  plot::Highlight pointedAt;
  PointsPane points;
  TreePane tree;

  Pane pane(Widgets& widgets, lab::Lab& lab) { return {widgets, lab, memory, lit, pointedAt}; }
  plot::FigureOptions options() const {
    return {.window = points.chosenWindow(), .leaves = tree.shown(), .trails = points.showsTrails()};
  }
};

Figures::Figures() : state_(std::make_unique<State>()) {}
Figures::~Figures() = default;

void Figures::points(Widgets& widgets, lab::Lab& lab, Rect box) {
  state_->points.draw(state_->pane(widgets, lab), box);
}

void Figures::chart(Widgets& widgets, lab::Lab& lab, Rect box) {
  const Pane pane = state_->pane(widgets, lab);
  const lab::View view = lab.document().display.view;
  if (view == lab::View::KMeans) drawDistortion(pane, box);
  if (view == lab::View::Elbow) drawElbow(pane, box);
  if (view == lab::View::Hierarchy) state_->tree.draw(pane, box);
}

void Figures::gallery(Widgets& widgets, lab::Lab& lab, Rect box) { drawGallery(state_->pane(widgets, lab), box); }
void Figures::silhouette(Widgets& widgets, lab::Lab& lab, Rect box) { drawSilhouette(state_->pane(widgets, lab), box); }
void Figures::heatMap(Widgets& widgets, lab::Lab& lab, Rect box) { drawHeatMap(state_->pane(widgets, lab), box); }
void Figures::linkages(Widgets& widgets, lab::Lab& lab, Rect box) { drawLinkages(state_->pane(widgets, lab), box); }

const plot::Highlight& Figures::highlight() const { return state_->lit; }
void Figures::highlight(const plot::Highlight& highlight) { state_->pointedAt = highlight; }

std::optional<std::size_t> Figures::clickedCentroid() const { return state_->points.clickedCentroid(); }

void Figures::endFrame(Widgets& widgets) {
  if (state_->lit != state_->pointedAt) widgets.animate();
  state_->lit = std::exchange(state_->pointedAt, {});
}

std::vector<plot::Figure> Figures::exportable(lab::Lab& lab) const { return plot::availableFigures(lab); }

std::string Figures::svg(plot::Figure figure, lab::Lab& lab) const {
  return plot::figureSvg(figure, lab, state_->options());
}

std::string Figures::png(plot::Figure figure, Widgets& widgets, lab::Lab& lab) const {
  constexpr float pixelRatio = 3;
  return ui::png(plot::figureScene(figure, lab, state_->options()), plot::lightTheme().surface, pixelRatio, widgets);
}

} // namespace clusterlab::ui
