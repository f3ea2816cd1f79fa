#include "core/text.hpp"
#include "plot/dendrogram.hpp"
#include "plot/lettering.hpp"
#include "plot/tiles.hpp"

namespace clusterlab::plot {
namespace {

std::string detailOf(const results::Compared& compared) {
  if (!compared.tree) return compared.tree.running() ? "Working…" : "Not available";
  const auto [correlation, sampled] = compared.tree->cophenetic;
  return correlation ? text("cophenetic r {} {}", sampled > 0 ? "≈" : "=", fixed(*correlation, 2)) : "r is undefined";
}

} // namespace

Tiles linkages(const Canvas& canvas) {
  Tiles result{{canvas.box}};
  const auto plane = canvas.results.plane();
  if (!plane || !canvas.results.items()) return result;
  Scene& scene = result.scene;
  const auto set = canvas.pointSet(*plane);
  const std::vector<results::Compared> comparison = canvas.results.comparison();
  const std::vector<Rect> boxes = tileBoxes(addSampleNote(scene, canvas, *set), comparison.size(), {124, 132});
  std::vector<std::string> names;
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const results::Compared& compared = comparison[index];
    const std::string title(traitsOf(compared.linkage).title);
    const std::string detail = detailOf(compared);
    const Tile& tile = result.tiles.emplace_back(boxes[index], names.emplace_back(text("{}, {}", title, detail)),
                                                 std::to_underlying(compared.linkage),
                                                 compared.linkage == canvas.document().settings.linkage);
    Rect picture = addCard(scene, canvas.theme, tile, title, detail);
    if (!compared.tree || !compared.cut) continue;
    const bool isWide = picture.width > picture.height * 1.25f;
    const Rect area =
        (isWide ? picture.cutRight(picture.width * 0.42f, 4) : picture.cutBottom(picture.height * 0.34f, 2)).inset(2);
    addSmallTree(scene, canvas, {area, {{}, area.x, area.right()}, {{}, area.bottom(), area.y}}, compared.tree->tree,
                 compared.layout.value, compared.cut.value.get(), canvas.memory.compared[tile.id]);
    Labels labels;
    for (const std::size_t row : thumbnailRows(*set)) labels.push_back(compared.cut->labels[row]);
    addThumbnail(scene, canvas, picture, *set, labels);
  }
  if (!boxes.empty()) scene.box.height = std::max(scene.box.height, boxes.back().bottom() - scene.box.y);
  scene.description = text("Linkages compared. {}.", joined(names, "; "));
  return result;
}

} // namespace clusterlab::plot
