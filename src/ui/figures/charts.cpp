// The plots that keep nothing from one frame to the next.
#include "plot/charts.hpp"
#include "core/text.hpp"
#include "plot/data_map.hpp"
#include "plot/heat_map.hpp"
#include "plot/lettering.hpp"
#include "plot/picture_plot.hpp"
#include "plot/tiles.hpp"
#include "story/choose_k.hpp"
#include "story/timeline.hpp"
#include "ui/figures/pane.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

struct Picked {
  std::optional<std::size_t> hovered;
  std::optional<std::size_t> chosen;
};

/// Records the options as a group of radio buttons, which arrow keys move through.
Picked pickAmong(Widgets& widgets, Control group, std::span<const plot::Tile> options, bool disabled) {
  Picked picked;
  std::vector<ControlId> ids;
  const bool anyChosen = std::ranges::any_of(options, &plot::Tile::chosen);
  group.role = "radiogroup";
  widgets.group(std::move(group), [&] {
    for (std::size_t index = 0; index < options.size(); ++index) {
      const plot::Tile& option = options[index];
      Control control{
          .role = "radio", .name = option.name, .box = option.box, .focusable = anyChosen ? option.chosen : index == 0};
      control.flag("checked", option.chosen);
      if (disabled) control.flag("disabled", true);
      const Interaction use = widgets.interact(std::move(control), text("{}", index));
      ids.push_back(use.id);
      if (use.hovered) picked.hovered = index;
      if (use.chosen()) picked.chosen = index;
      if (const auto next = widgets.arrowFrom(use.id, index, options.size())) picked.chosen = next;
    }
  });
  if (disabled) picked.chosen.reset();
  if (picked.hovered && !disabled) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (picked.chosen) widgets.focus(ids[*picked.chosen]);
  return picked;
}

Interaction picture(Widgets& widgets, std::string_view title, const plot::Scene& scene) {
  if (scene.primitives.empty()) return {};
  return widgets.interact({.role = "img", .name = text("{}. {}", title, scene.description), .box = scene.box}, title);
}

/// Draws a plot whose targets are clusters.
void drawPlotOfClusters(const Pane& pane, Rect box, std::string_view title,
                        plot::Scene (*make)(const plot::Canvas&, std::optional<Position>)) {
  plot::Scene scene = make(pane.canvas(box), {});
  if (picture(pane.widgets, title, scene).hovered) {
    scene = make(pane.canvas(box), pointer());
    pane.pointedAt = {.cluster = scene.hit(pointer())};
  }
  pane.widgets.paint(scene);
}

/// Draws tiles that scroll when they overflow `box`, and returns the id of one that was chosen.
std::optional<std::size_t> drawTiles(const Pane& pane, Rect box, const std::string& name, bool locked,
                                     const std::function<plot::Tiles(const plot::Canvas&)>& make) {
  Widgets& widgets = pane.widgets;
  std::optional<std::size_t> chosen;
  widgets.scrollArea(box, name, [&](Rect& rest) {
    const auto [scene, tiles] = make(pane.canvas({rest.x, rest.y, rest.width, box.height}));
    if (tiles.empty()) return;
    const Picked picked =
        pickAmong(widgets, {.name = name, .description = scene.description, .box = scene.box}, tiles, locked);
    if (picked.hovered && !locked)
      widgets.fill(tiles[*picked.hovered].box.inset(1), widgets.theme().raised.faded(0.6f), 8);
    widgets.paint(scene);
    if (picked.chosen) chosen = tiles[*picked.chosen].id;
    rest.cutTop(scene.box.height);
  });
  return chosen;
}

} // namespace

void drawDistortion(const Pane& pane, Rect box) {
  plot::Scene scene = plot::distortionPlot(pane.canvas(box));
  const Interaction use = picture(pane.widgets, titleOf(plot::Figure::Distortion, pane.document()), scene);
  const auto step = use.hovered ? scene.hit(pointer()) : std::nullopt;
  if (step) scene = plot::distortionPlot(pane.canvas(box), step);
  pane.widgets.paint(scene);
  if (!step || !use.clicked) return;
  const model::GoToStep going = story::timeline(pane.results()).goTo(*step);
  if (pane.allows(going, Part::Chart)) pane.screen.act(going, Part::Chart);
}

void drawElbow(const Pane& pane, Rect box) {
  plot::Scene scene = plot::elbowPlot(pane.canvas(box));
  if (scene.targets.empty()) return;
  const story::ScoresByK choice = story::chooseK(pane.results());
  std::vector<plot::Tile> options;
  for (const auto& [column, k] : scene.targets) {
    const std::optional<double> score = choice.scores[k - 1];
    options.push_back({column,
                       text("K = {}: {} {}{}", k, choice.title, score ? rounded(*score) : "undefined",
                            k == choice.best ? ", suggested" : ""),
                       k, k == choice.shown});
  }
  const Picked picked = pickAmong(pane.widgets, {.name = "Elbow curve", .description = scene.description, .box = box},
                                  options, !pane.allows(model::pickK(choice.shown % 2 + 1), Part::Chart));
  if (picked.hovered) scene = plot::elbowPlot(pane.canvas(box), *picked.hovered + 1);
  pane.widgets.paint(scene);
  if (picked.chosen) pane.screen.act(model::pickK(*picked.chosen + 1), Part::Chart);
}

void drawGallery(const Pane& pane, Rect box) {
  constexpr std::size_t mostTiles = 200;
  const auto make = [&](const plot::Canvas& canvas) { return plot::gallery(canvas, mostTiles, box); };
  const auto minimum = drawTiles(pane, box, "Local minima", pane.locks("minimum") || pane.locks(Part::Working), make);
  if (!minimum) return;
  pane.screen.act(model::replayMinimum(*minimum), Part::Working);
  showEffect(pane.screen);
  if (!pane.widgets.input().reducedMotion) startPlaying(pane.screen);
}

void drawLinkages(const Pane& pane, Rect box) {
  if (const auto linkage =
          drawTiles(pane, box, "Linkages compared", pane.locks("linkage") || pane.locks(Part::Chart), plot::linkages)) {
    pane.screen.act(model::Set{"linkage", std::string(hierarchy::linkageNames[*linkage])}, Part::Chart);
  }
}

void drawSilhouette(const Pane& pane, Rect box) {
  const plot::Scene scene = plot::silhouettePlot(pane.canvas(box));
  if (picture(pane.widgets, "Silhouette plot", scene).hovered) pane.pointedAt = {.point = scene.hit(pointer(), 1)};
  pane.widgets.paint(scene);
}

void drawHeatMap(const Pane& pane, Rect box) {
  plot::HeatMap map = plot::heatMap(pane.canvas(box));
  const Position at = pointer();
  if (picture(pane.widgets, "Heat map", map.scene).hovered && map.area.contains(at)) {
    const auto [row, column] = map.cellAt(at);
    pane.pointedAt = {.node = map.items[row], .otherNode = map.items[column]};
    const plot::ItemNames nameOf(pane.results());
    const hierarchy::HeightScale heights = pane.results().heightScale();
    plot::addCallout(map.scene, pane.widgets.theme(), at,
                     std::array{text("{} to {}", nameOf(map.items[row]), nameOf(map.items[column])),
                                text("{} {}", heights.isSimilarity() ? "similarity" : "distance",
                                     rounded(heights.entry((*map.distances)(row, column))))});
  }
  pane.widgets.paint(map.scene);
}

void drawDataMap(const Pane& pane, Rect box) {
  pane.widgets.scrollArea(box, "Data map", [&](Rect& rest) {
    const plot::Canvas canvas = pane.canvas({rest.x, rest.y, rest.width, box.height});
    plot::DataMap map = plot::dataMap(canvas);
    if (picture(pane.widgets, "Data map", map.scene).hovered) map = plot::dataMap(canvas, pointer());
    if (map.item) pane.pointedAt = {.point = map.item};
    pane.widgets.paint(map.scene);
    rest.cutTop(map.scene.box.height);
  });
}

void drawProfiles(const Pane& pane, Rect box) { drawPlotOfClusters(pane, box, "Cluster profiles", plot::profilesPlot); }
void drawPicture(const Pane& pane, Rect box) { drawPlotOfClusters(pane, box, "Before and after", plot::picturePlot); }

} // namespace clusterlab::ui
