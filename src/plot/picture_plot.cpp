#include "plot/picture_plot.hpp"

#include <cmath>

#include "core/text.hpp"
#include "data/cross_table.hpp"
#include "plot/cells.hpp"
#include "plot/legend.hpp"

namespace clusterlab::plot {
namespace {

constexpr float captionHeight = 38;
constexpr float pictureGap = 10;

data::Rgb rgbAt(const data::Bitmap& bitmap, std::size_t row, std::size_t column) {
  const std::uint8_t* pixel = &bitmap.rgba[4 * (row * bitmap.width + column)];
  return {pixel[0], pixel[1], pixel[2]};
}

/// Cuts the swatches from the bottom of `box`.
void addPalette(Scene& scene, const Canvas& canvas, Rect& box, std::span<const data::PaletteEntry> palette) {
  const Theme& theme = canvas.theme;
  const std::size_t count = palette.size();
  // Each has its share under it, as long as that takes only two rows.
  const bool numbered = count <= 2 * std::floor(box.width / 31);
  const auto rows =
      static_cast<std::size_t>(std::clamp(std::ceil(count / std::floor(box.width / (numbered ? 31 : 9))), 1.f, 4.f));
  const std::size_t across = (count + rows - 1) / rows;
  const Rect grid =
      box.cutBottom(rows * (numbered ? 38 : 16), 4).inset(std::max(0.f, (box.width - across * 64.f) / 2), 0);
  for (std::size_t cluster = 0; cluster < count; ++cluster) {
    Rect cell = grid.cell(cluster / across, rows, cluster % across, across);
    scene.targets.push_back({cell, cluster});
    if (numbered)
      scene.add(smallPrint(theme, cell.cutBottom(16).center(), percentOf(palette[cluster].share), Align::Center));
    const Stroke edge =
        canvas.highlight.cluster == cluster ? Stroke{theme.text, 2.5f} : Stroke{theme.outline.faded(0.5f)};
    scene.add(Box{cell.inset(numbered ? 1.5f : 0.5f), colorOf(palette[cluster].colour), edge, numbered ? 4.f : 0});
  }
}

/// Covers all but the pixels of one colour. It is dark around a light colour, and light around a dark one.
data::Bitmap veilOver(const data::Bitmap& bitmap, data::Rgb colour) {
  const std::size_t stride = 1 + std::max(bitmap.width, bitmap.height) / 700;
  const bool isLight = 2 * colour[0] + 5 * colour[1] + colour[2] > 8 * 128;
  const Color veil = Color::hex(isLight ? 0x11151c : 0xffffff).faded(0.85f);
  return bitmapOf((bitmap.height + stride - 1) / stride, (bitmap.width + stride - 1) / stride,
                  [&](std::size_t row, std::size_t column) {
                    return rgbAt(bitmap, row * stride, column * stride) == colour ? veil.faded(0) : veil;
                  });
}

} // namespace

std::shared_ptr<const Recolored> recolored(const Canvas& canvas) {
  const data::Dataset& dataset = *canvas.document().data;
  const auto snapshot = dataset.picture ? canvas.results.snapshot().value : nullptr;
  if (!snapshot || (snapshot->sizes.empty() && snapshot->centroids.empty())) return nullptr;
  return canvas.memory.recolored.get({snapshot}, [&] {
    const data::FeatureSpace& space = canvas.results.source().space;
    // At the start no pixel has a cluster yet, so it shows the colours that they are about to take.
    const Labels labels =
        data::labelsOfRows(snapshot->labels ? *snapshot->labels : kmeans::labelsAt(*canvas.results.trace(), 1),
                           space.rows, dataset.rows());
    Recolored made{data::paletteOf(dataset, labels, space.toOriginal(snapshot->centroids))};
    made.bitmap = data::bitmapOf(dataset, made.palette, labels);
    return made;
  });
}

Color pixelColor(const api::Source& source, std::size_t item) {
  const auto channel = [&](std::size_t column) {
    return static_cast<std::uint8_t>(source.dataset.columns[column].numbers[source.rowOf(item)]);
  };
  return {channel(0), channel(1), channel(2), 255};
}

Rect fitted(const data::Bitmap& bitmap, Rect box) {
  const float scale = std::max(0.f, std::min(box.width / bitmap.width, box.height / bitmap.height));
  return box.inset((box.width - scale * bitmap.width) / 2, (box.height - scale * bitmap.height) / 2);
}

Scene picturePlot(const Canvas& canvas, std::optional<Position> pointer) {
  Scene scene{canvas.box};
  const model::SharedData& dataset = canvas.document().data;
  if (!dataset->picture) return scene;

  const Theme& theme = canvas.theme;
  const auto original = canvas.memory.original.get({dataset}, [&] { return data::bitmapOf(*dataset); });
  const auto reduced = recolored(canvas);
  const std::size_t colours = reduced ? reduced->palette.size() : canvas.document().settings.k;

  Rect box = canvas.box.inset(2);
  // The palette's room is kept while the colours are being found, so that the pictures hold still.
  Scene unseen;
  addPalette(unseen, canvas, box, std::vector<data::PaletteEntry>(colours));
  const Rect beside = fitted(*original, {0, 0, (box.width - pictureGap) / 2, box.height - captionHeight});
  const Rect above = fitted(*original, {0, 0, box.width, (box.height - pictureGap) / 2 - captionHeight});
  const bool stacked = above.width > beside.width;
  const Rect size = stacked ? above : beside;
  const Position step =
      stacked ? Position{0, size.height + captionHeight + pictureGap}
              : Position{std::min(std::max(size.width, 150.f) + pictureGap, box.width / 2 + pictureGap / 2), 0};
  const Position corner = box.center() - (step + Position{size.width, size.height + captionHeight}) * 0.5f;

  Rect all = canvas.box.inset(2, 2 + std::max(0.f, corner.y - box.y - pictureGap));
  if (reduced) addPalette(scene, canvas, all, reduced->palette);

  const data::PictureBits bits = data::bitsOf(*dataset, colours);
  const std::optional<std::size_t> lit =
      reduced && canvas.highlight.cluster < colours ? canvas.highlight.cluster : std::nullopt;
  const auto addSide = [&](Position at, std::shared_ptr<const data::Bitmap> bitmap, const std::string& title,
                           const std::string& detail) {
    const Rect area{std::round(at.x), std::round(at.y), size.width, size.height};
    const float room = stacked ? box.width : step.x - 4;
    scene.add(Box{area.inset(-1), theme.raised, {theme.rule}});
    if (bitmap) scene.add(Image{area, std::move(bitmap), true});
    if (lit) {
      const auto veil = [&] { return veilOver(reduced->bitmap, reduced->palette[*lit].colour); };
      scene.add(Image{area, canvas.memory.veil.get({reduced, *lit}, veil), true});
    }
    scene.add(
        boldText(theme, {area.center().x, area.bottom() + 12}, shortened(title, room / boldWidening), Align::Center));
    scene.add(smallPrint(theme, {area.center().x, area.bottom() + 29}, shortened(detail, room, smallTextSize),
                         Align::Center));
    if (!reduced || !pointer || !area.contains(*pointer)) return;
    const auto [row, column] = area.cellAt(*pointer, original->height, original->width);
    const auto entry =
        std::ranges::find(reduced->palette, rgbAt(reduced->bitmap, row, column), &data::PaletteEntry::colour);
    if (entry != reduced->palette.end())
      scene.add(Box{scene.targets[entry - reduced->palette.begin()].box, {}, {theme.text, 2}, 5});
  };
  const std::string share = text("{}%", rounded(100.0 * bits.after / bits.before, 2));
  addSide(corner, original, "Original: 24 bits a pixel", counted(bits.before, "bit"));
  addSide(corner + step, reduced ? std::shared_ptr<const data::Bitmap>(reduced, &reduced->bitmap) : nullptr,
          text("{}: {} a pixel", counted(colours, "colour"), counted(bits.perPixel, "bit")),
          text("{} ({})", counted(bits.after, "bit"), share));
  if (!reduced && canvas.results.snapshot()) {
    const Position middle = corner + step + Position{size.width, size.height} * 0.5f;
    scene.add(
        smallPrint(theme, middle, shortened("Shown once the tree is cut", size.width, smallTextSize), Align::Center));
  }
  scene.description = text("The picture has {}, and in {} it has {}.", counted(bits.before, "bit"),
                           counted(colours, "colour"), grouped(bits.after));

  if (const auto swatch = pointer ? scene.hit(*pointer) : std::nullopt) {
    const data::PaletteEntry& entry = reduced->palette[*swatch];
    addCallout(scene, theme, *pointer,
               std::array{text("{}: {}", canvas.results.clusterName(*swatch), data::hexOf(entry.colour)),
                          text("{} ({})", counted(entry.pixels, "pixel"), percentOf(entry.share))});
  }
  return scene;
}

} // namespace clusterlab::plot
