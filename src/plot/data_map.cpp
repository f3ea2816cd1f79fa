#include "plot/data_map.hpp"

#include "core/text.hpp"
#include "plot/cells.hpp"
#include "plot/dendrogram.hpp"
#include "plot/legend.hpp"
#include "results/data_map.hpp"

namespace clusterlab::plot {
namespace {

using model::MapScaling;
using results::MapCells;
using results::MapFeatures;

constexpr float rowStripWidth = 11;
constexpr float smallestName = 8.5f;
constexpr float tallestRow = 30;
constexpr float widestColumn = 150;

/// The names along one side, if there is room for them.
struct SideNames {
  std::vector<std::string> names;
  float size = 0;
  float longest = 0;

  SideNames(std::size_t count, float length, float most, const std::function<std::string(std::size_t)>& nameOf)
      : size(std::min(smallTextSize, (length / std::max<std::size_t>(count, 1) + 0.9f) / 1.1f)) {
    for (std::size_t index = 0; size >= smallestName && index < count; ++index)
      longest = std::max(longest, textWidth(names.emplace_back(shortened(nameOf(index), most, size)), size));
  }
};

/// Values that have a natural zero between them are blue and red. Others run from low to high.
struct Shading {
  const Theme& theme;
  bool isSigned;
  Range range;

  Shading(const Theme& of, const MapCells& cells) : theme(of), isSigned(cells.low < 0 && cells.high > 0) {
    const double reach = std::max(-cells.low, cells.high);
    range = (isSigned ? Range{-reach, reach} : Range{cells.low, cells.high}).padded(0);
  }
  Color operator()(float fraction) const {
    return isSigned ? signedColor(theme, 2 * fraction - 1) : rampColor(fraction);
  }
};

std::string captionOf(const Canvas& canvas, const MapFeatures& features, const MapCells& cells) {
  const auto part = [](std::size_t shown, std::size_t all, std::string_view noun) {
    return (shown < all ? grouped(shown) + " of " : "") + counted(all, noun);
  };
  const std::size_t count = features.features.size();
  std::string words = text("{} by {}", part(cells.items.size(), canvas.results.source().size(), "row"),
                           part(count, features.offsets.size(), "feature"));
  if (count > cells.values.columns) words += ", neighbours averaged";
  return words;
}

/// Cuts a strip from the left of `margin`, with a colour for each row and a title below.
void addRowStrip(Scene& scene, const Theme& theme, Rect& margin, const MapCells& cells, std::string_view title,
                 const std::function<Color(std::size_t)>& colorOfItem) {
  const Rect strip = margin.cutLeft(rowStripWidth, 3);
  const std::size_t rows = cells.items.size();
  forEachRun(
      rows, [&](std::size_t row) { return colorOfItem(cells.items[row]); },
      [&](std::size_t from, std::size_t to, Color color) {
        Rect run = strip.cell(from, rows);
        run.height *= to - from;
        scene.add(Cells{{run}, color});
      });
  scene.add(Text{{strip.center().x, strip.bottom() + 4},
                 shortened(title, 46, 12),
                 theme.mutedText,
                 Align::Right,
                 12,
                 false,
                 true});
}

void callOut(DataMap& map, const Canvas& canvas, const MapFeatures& features, const MapCells& cells, Position at) {
  const std::size_t columns = cells.values.columns;
  const auto [row, column] = map.area.cellAt(at, cells.items.size(), columns);
  const std::size_t first = results::runStart(column, columns, features.features.size());
  const std::size_t others = results::runStart(column + 1, columns, features.features.size()) - first - 1;
  const api::Source source = canvas.results.source();
  const std::size_t feature = features.at(first);
  const ItemNames nameOf(canvas.results);
  map.item = cells.items[row];

  std::vector lines{(nameOf.areGiven() ? "" : "Row ") + nameOf(*map.item), source.space.names[feature]};
  lines[1] += others > 0 ? text(" and {} beside it", others)
                         : ": " + rounded(source.space.valuesOf(source.dataset, feature)[source.rowOf(*map.item)]);
  const bool scaled = canvas.document().display.mapScaling != MapScaling::None;
  if (scaled || others > 0)
    lines.push_back(text("{}{}: {}", others > 0 ? "mean " : "", scaled ? "z-score" : "value",
                         rounded(cells.values[row][column], 3)));
  if (const auto classes = results::stripColoring(canvas.results))
    lines.push_back(text("{}: {}", classes->name,
                         results::columnNamed(source.dataset, classes->name)->cell(source.rowOf(*map.item))));
  addCallout(map.scene, canvas.theme, at, lines);
}

} // namespace

DataMap dataMap(const Canvas& canvas, std::optional<Position> pointer) {
  DataMap map{{canvas.box}};
  const auto features = results::mapFeatures(canvas.results);
  const auto cells = results::mapCells(canvas.results);
  const auto clusters = canvas.results.snapshot(results::lastStep);
  if (!features || !cells || !clusters) return map;
  Scene& scene = map.scene;
  const Theme& theme = canvas.theme;
  const auto classes = results::stripColoring(canvas.results);
  const ItemNames nameOf(canvas.results);
  const api::Source source = canvas.results.source();
  const std::size_t rows = cells->items.size();
  const std::size_t columns = cells->values.columns;
  const bool wantsNames = rows == source.size() && (nameOf.areGiven() || rows <= story::workedPoints);

  Rect box = scene.box.inset(2);
  addLegend(scene, theme, box, clusterLegend(canvas, *clusters),
            coloringLegend(theme, classes.value.get(), Shape::Square));
  const std::string caption = captionOf(canvas, *features, *cells);
  Rect foot = box.cutBottom(16);
  Rect key = box.cutRight(colorKeyWidth - 14, 8);
  Rect margin = box.cutLeft((clusters->merge ? std::clamp(box.width * 0.12f, 24.f, 90.f) : 0) +
                            (classes ? 2 : 1) * (rowStripWidth + 3));
  const Rect top = box.cutTop(columns > 1 ? std::clamp(box.height * 0.08f, 16.f, 48.f) : 0, 3);

  // Each side's names take room from the other side, so the features' are first measured against a guess.
  const auto featureNames = [&](float width, float most) {
    return SideNames(columns, width, most, [&](std::size_t place) { return source.space.names[features->at(place)]; });
  };
  const float narrowest = std::min(box.width * (wantsNames ? 0.7f : 1), columns * widestColumn);
  const bool level = featureNames(narrowest, box.width).longest + 6 <= narrowest / columns;
  const float longest = level ? box.width : std::min(box.height * 0.3f, 130.f);
  box.cutBottom(std::max(level ? 0 : featureNames(box.width, longest).longest + 8, 50.f));
  const bool grows = wantsNames && rows <= (canvas.exported ? mostExportedNames : mostNamedMapRows);
  if (grows && box.height < rows * (canvas.exported ? 12 : smallestName)) {
    const float lack = rows * (canvas.exported ? 12 : 10) - box.height;
    for (float* length : {&box.height, &foot.y, &scene.box.height}) *length += lack;
  }
  box.height = std::clamp(box.height, 1.f, rows * tallestRow);
  const SideNames rowNames(wantsNames ? rows : 0, box.height, box.width * 0.3f - 4,
                           [&](std::size_t row) { return nameOf(cells->items[row]); });
  const float namesWidth = rowNames.names.empty() ? 0 : rowNames.longest + 4;
  const Rect area =
      map.area = {box.x, box.y, std::clamp(box.width - namesWidth, 1.f, columns * widestColumn), box.height};
  const SideNames columnNames = featureNames(area.width, longest);

  const Shading shading(theme, *cells);
  scene.add(Image{area, canvas.memory.dataMap.get({cells.value, &theme}, [&] {
                    const Scale fraction{shading.range};
                    return bitmapOf(rows, columns, [&](std::size_t row, std::size_t column) {
                      return shading(fraction(cells->values[row][column]));
                    });
                  })});
  for (std::size_t row = 0; row < rowNames.names.size(); ++row)
    scene.add(Text{{area.right() + 4, area.cell(row, rows).center().y},
                   rowNames.names[row],
                   theme.text,
                   Align::Left,
                   rowNames.size});
  for (std::size_t column = 0; column < columnNames.names.size(); ++column) {
    scene.add(Text{{area.cell(0, 1, column, columns).center().x, area.bottom() + (level ? 11 : 4)},
                   columnNames.names[column],
                   theme.text,
                   level ? Align::Center : Align::Right,
                   columnNames.size,
                   false,
                   !level});
  }
  addSmallTree(scene, canvas, {top, {{}, area.x, area.right()}, {{}, top.bottom(), top.y + 2}}, features->tree,
               {features.value, &features->layout}, nullptr, canvas.memory.mapFeatures);

  margin = {margin.x, area.y, margin.width, area.height};
  if (clusters->merge) {
    const Rect side = margin.cutLeft(margin.width - (classes ? 2 : 1) * (rowStripWidth + 3));
    addSmallTree(scene, canvas, {side, {{}, area.y, area.bottom()}, {{}, side.right() - 1, side.x}, true},
                 canvas.results.tree()->tree, canvas.results.layout().value, canvas.results.cut().value.get(),
                 canvas.memory.mapRows);
  }
  addRowStrip(scene, theme, margin, *cells, "Cluster",
              [&](std::size_t item) { return theme.cluster((*clusters->labels)[item]); });
  if (classes)
    addRowStrip(scene, theme, margin, *cells, classes->name,
                [&](std::size_t item) { return colorOf(theme, *classes, item); });

  const MapScaling scaling = canvas.document().display.mapScaling;
  key = {std::min(key.x, area.right() + namesWidth + 12), area.y, key.width, std::max(area.height, 90.f)};
  addColorKey(scene, theme, key, scaling == MapScaling::None ? "Value" : "z-score", shading.range.low,
              shading.range.high, shading);
  const char* scaled = scaling == MapScaling::Features ? "Each feature is scaled. "
                       : scaling == MapScaling::Rows   ? "Each row is scaled. "
                                                       : "";
  const std::string note = textWidth(scaled + caption, smallTextSize) <= foot.width ? scaled + caption : caption;
  scene.add(smallPrint(theme, {foot.x, foot.center().y}, shortened(note, foot.width, smallTextSize)));
  scene.description =
      text("{}{}. The features are ordered by {} linkage.", scaled, caption, titleOf(features->linkage));

  if (const auto lit = std::ranges::find(cells->items, canvas.highlight.point); lit != cells->items.end())
    scene.add(Box{area.cell(lit - cells->items.begin(), rows).inset(-1), {}, {theme.text, 1.5f}});
  if (pointer && area.contains(*pointer)) callOut(map, canvas, *features, *cells, *pointer);
  return map;
}

} // namespace clusterlab::plot
