#include "core/text.hpp"
#include "plot/points_layers.hpp"
#include "results/meaning.hpp"

namespace clusterlab::plot {
namespace {

constexpr std::size_t mostDrawn = 500;
constexpr std::size_t mostFlagged = 100;
constexpr std::size_t mostNamed = 12;
/// The axes stretch to a new row by at most this share of the points' radius.
constexpr double nearShare = 0.6;

Marker flagAt(const Theme& theme, Position at, float radius) {
  return {at, Shape::Circle, radius, theme.danger.faded(0.15f), {theme.danger, 2}};
}

} // namespace

Position NewRowPlaces::at(const Frame& frame, std::size_t row) const {
  constexpr float roomForArrow = 26;
  const Position place = set.at(frame, row);
  const bool isPinned = !frame.area.contains(place) && std::ranges::binary_search(remote, row);
  return isPinned ? frame.area.inset(roomForArrow).clamp(place) : place;
}

std::optional<std::size_t> NewRowPlaces::nearest(const Frame& frame, Position center, float reach) const {
  for (const std::size_t index : spreadRows(remote.size(), mostFlagged)) {
    if (distance(at(frame, remote[index]), center) <= reach) return remote[index];
  }
  return set.nearest(frame, center, reach);
}

std::shared_ptr<const NewRowPlaces> newRowsOn(const Canvas& canvas, const results::Plane& plane) {
  const auto assigned = results::assigned(canvas.results);
  if (!assigned || assigned->points.empty()) return nullptr;
  return canvas.memory.newRows.get({assigned.value, plane.points}, [&] {
    NewRowPlaces places{PointSet(std::make_shared<const Points>(plane.place(assigned->points))),
                        canvas.pointSet(plane)->bounds()};
    // Both axes have one scale, so the longer one says what is near.
    const double margin = std::max(places.bounds.x.radius(), places.bounds.y.radius()) * nearShare;
    const auto widened = [&](Range range) { return range.widened(range.radius() + margin); };
    const Window nearby{widened(places.bounds.x), widened(places.bounds.y)};
    for (std::size_t row = 0; row < places.set.points().size(); ++row) {
      const std::span<const double> point = places.set.points()[row];
      if (nearby.contains({{point[0], point[0]}, {point[1], point[1]}})) {
        places.bounds.include(point);
      } else {
        places.remote.push_back(row);
      }
    }
    return places;
  });
}

std::vector<LegendEntry> newRowsLegend(const Canvas& canvas) {
  const auto assigned = results::assigned(canvas.results);
  if (!assigned || assigned->points.empty()) return {};
  const auto words = [](std::size_t count, std::size_t most, const std::string& all) {
    return count > most ? text("{} ({} shown)", all, most) : all;
  };
  const std::size_t count = assigned->points.size();
  std::vector<LegendEntry> entries{
      {words(count, mostDrawn, counted(count, "new row")),
       {{}, Shape::Square, 5, canvas.theme.outline.faded(0.3f), {canvas.theme.text, 1.75f}}}};
  if (const std::size_t far = assigned->clusters.farRows.size(); far > 0)
    entries.push_back({words(far, mostFlagged, grouped(far) + " far from every cluster"), flagAt(canvas.theme, {}, 6)});
  return entries;
}

void addNewRows(PointsLayers& layers) {
  const Theme& theme = layers.canvas.theme;
  const auto places = newRowsOn(layers.canvas, layers.plane);
  if (!places) return;
  const auto assigned = results::assigned(layers.canvas.results);
  const auto& [labels, distances, farRows] = assigned->clusters;
  const float radius = labels.size() > 100 ? 4 : 6.5f;
  std::vector<std::size_t> rows = spreadRows(labels.size(), mostDrawn);
  for (const std::size_t index : spreadRows(farRows.size(), mostFlagged)) {
    layers.scene.add(flagAt(theme, places->at(layers.frame, farRows[index]), 2 * radius + 1));
    if (labels.size() > mostDrawn) rows.push_back(farRows[index]);
  }
  for (const std::size_t row : rows) {
    const Position drawn = places->at(layers.frame, row);
    if (const Position real = places->set.at(layers.frame, row); real != drawn) {
      const Position tip = between(drawn, real, (2 * radius + 12) / distance(drawn, real));
      addArrowHead(layers.scene, drawn, tip, theme.danger);
      layers.labeller.keepClear(around(tip, 6));
    }
    const Color pale = between(theme.surface, layers.colorOf(labels[row]), 0.55f);
    layers.scene.add(Marker{drawn, clusterShape(labels[row]), radius, pale, {theme.text, radius * 0.3f}});
  }
  if (labels.size() > mostNamed) return;
  const data::Dataset& table = *layers.canvas.document().newRows;
  for (const std::size_t row : rows) layers.labeller.keepClear(around(places->at(layers.frame, row), radius));
  for (const std::size_t row : rows) {
    std::string name = (table.hasNames() ? "" : "new ") + shortened(table.rowName(assigned->rows[row]), 130);
    if (places->at(layers.frame, row) != places->set.at(layers.frame, row)) name += " (off the plot)";
    layers.labeller.place(layers.scene, boldText(theme, places->at(layers.frame, row), name), 2 * radius + 2,
                          theme.surface.faded(0.8f));
  }
}

} // namespace clusterlab::plot
