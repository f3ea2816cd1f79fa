// Choose K for a picture.
#include <bit>
#include <cmath>
#include <ranges>

#include "core/text.hpp"
#include "kmeans/kmeans.hpp"
#include "plot/cells.hpp"
#include "plot/legend.hpp"
#include "plot/picture_plot.hpp"
#include "scores/verdict.hpp"
#include "story/choose_k.hpp"

namespace clusterlab::plot {
namespace {

constexpr std::size_t thumbnailSide = 112;
/// Stands for a copy without any loss.
constexpr double mostDecibels = 60;

/// The peak signal-to-noise ratio. J sums the squared errors of three channels.
double decibelsOf(const kmeans::ElbowLevel& level) {
  return std::min(10 * std::log10(3 * 255.0 * 255 / level.distortion), mostDecibels);
}

std::string qualityOf(const kmeans::ElbowLevel& level) {
  return level.distortion == 0 ? "exact" : fixed(decibelsOf(level), 1) + " dB";
}

std::vector<data::Bitmap> thumbnailsOf(const data::Bitmap& whole, std::span<const kmeans::ElbowLevel> levels) {
  const std::size_t stride = 1 + (std::max(whole.width, whole.height) - 1) / thumbnailSide;
  const std::size_t rows = (whole.height + stride - 1) / stride;
  const std::size_t columns = (whole.width + stride - 1) / stride;
  const auto pixelAt = [&](std::size_t at) {
    return std::span(whole.rgba).subspan(4 * stride * (at / columns * whole.width + at % columns), 4);
  };
  Points pixels{3};
  for (std::size_t at = 0; at < rows * columns; ++at)
    pixels.values.insert(pixels.values.end(), pixelAt(at).begin(), pixelAt(at).end() - 1);
  std::vector<data::Bitmap> thumbnails;
  for (const kmeans::ElbowLevel& level : levels) {
    const Labels nearest = kmeans::nearestCentroids(pixels, level.centroids);
    thumbnails.push_back(bitmapOf(rows, columns, [&](std::size_t row, std::size_t column) {
      const std::size_t at = row * columns + column;
      const auto channel = [centre = level.centroids[nearest[at]]](std::size_t index) {
        return static_cast<std::uint8_t>(std::lround(centre[index]));
      };
      return Color{channel(0), channel(1), channel(2), pixelAt(at)[3]};
    }));
  }
  return thumbnails;
}

void addQualityCurve(Scene& scene, const Canvas& canvas, Rect box, std::span<const kmeans::ElbowLevel> levels,
                     std::size_t marked) {
  const Theme& theme = canvas.theme;
  std::vector<std::array<double, 2>> places;
  Window window{{0, 1}, {decibelsOf(levels[0]), decibelsOf(levels[0])}};
  for (const kmeans::ElbowLevel& level : levels) {
    const data::PictureBits bits = data::bitsOf(*canvas.document().data, level.k);
    window.include(places.emplace_back(std::array{static_cast<double>(bits.after) / bits.pixels, decibelsOf(level)}));
  }
  const Frame frame = addAxes(scene, theme, box, {window.x.padded(0.08), "Bits a pixel, of the original's 24", 1},
                              {window.y.padded(0.14), "Quality (dB)"});
  // Several values of K take the same bits, and the line joins the best of each.
  Line best{{}, {theme.accent, 2}};
  std::vector<std::size_t> named{marked};
  for (std::size_t k = 1; k <= levels.size(); ++k) {
    if (!std::has_single_bit(k) && k < levels.size()) continue;
    best.points.push_back(frame(places[k - 1]));
    if (k != marked) named.push_back(k);
  }
  Labeller labeller(frame.area);
  labeller.keepClear(best);
  scene.add(std::move(best));
  for (std::size_t k = 1; k <= levels.size(); ++k) {
    scene.add(Marker{frame(places[k - 1]), Shape::Circle, k == marked ? 6.5f : 3.5f, theme.accent, {theme.surface}});
    labeller.keepClear(around(frame(places[k - 1]), 3));
  }
  for (const std::size_t k : named) {
    const Text label = smallPrint(theme, frame(places[k - 1]), text("K = {}", k));
    labeller.place(scene, k == marked ? boldText(theme, label.at, label.words) : label, 9,
                   k == marked ? theme.highlight : Color{});
  }
}

} // namespace

bool weighsQuality(const results::Results& results) {
  const model::Document& document = results.document();
  const data::FeatureSpace& space = results.source().space;
  return document.data->picture && document.display.criterion == model::Criterion::Elbow &&
         document.method == model::Method::KMeans && variantOf(document.settings, *document.data).squares() &&
         !space.standardized() && space.columns == std::vector<std::size_t>{0, 1, 2};
}

Scene qualityPlot(const Canvas& canvas, std::optional<std::size_t> pointedAt) {
  Scene scene{canvas.box};
  const auto elbow = canvas.results.elbow();
  const std::vector<kmeans::ElbowLevel>& levels = elbow->curve.levels;
  const model::SharedData& dataset = canvas.document().data;
  const auto thumbnails = canvas.memory.thumbnails.get({elbow.value}, [&] {
    return thumbnailsOf(*canvas.memory.original.get({dataset}, [&] { return data::bitmapOf(*dataset); }), levels);
  });
  const std::size_t shown = story::chooseK(canvas.results).shown;
  const std::size_t count = elbow.ready()
                                ? levels.size()
                                : std::max(levels.size(), canvas.document().settings.maxK.value_or(scores::usualMaxK));

  Rect box = canvas.box;
  const bool isWide = box.width > 1.9f * box.height;
  const Rect grid = isWide ? box.cutRight(box.width * 0.6f, 6) : box.cutBottom(box.height * 0.52f, 4);
  addQualityCurve(scene, canvas, box, levels, std::min(pointedAt.value_or(shown), levels.size()));
  const auto cellOf = [&](std::size_t index, std::size_t across) {
    return grid.cell(index / across, (count + across - 1) / across, index % across, across);
  };
  const auto pictureIn = [&](Rect cell) {
    cell.cutBottom(15);
    return fitted(thumbnails->front(), cell.inset(3));
  };
  const std::size_t across = std::ranges::max(std::views::iota(std::size_t{1}, count + 1), {},
                                              [&](std::size_t tried) { return pictureIn(cellOf(0, tried)).width; });
  for (const kmeans::ElbowLevel& level : levels) {
    const Rect cell = cellOf(level.k - 1, across);
    const Rect picture = pictureIn(cell);
    scene.targets.push_back({cell, level.k});
    if (level.k == shown) scene.add(Box{picture.inset(-2), {}, {canvas.theme.accent, 2}, 3});
    scene.add(Image{picture, {thumbnails, &(*thumbnails)[level.k - 1]}, true});
    for (const std::string& words :
         {text("K = {}, {}", level.k, qualityOf(level)), text("K = {}", level.k), text("{}", level.k)}) {
      if (textWidth(words, smallTextSize) > cell.width - 2 || cell.height < 15) continue;
      scene.add(smallPrint(canvas.theme, {picture.center().x, picture.bottom() + 10}, words, Align::Center));
      break;
    }
  }
  scene.description = text("Quality against size for K from 1 to {}. At K = {} it is {}.", levels.size(), shown,
                           qualityOf(levels[shown - 1]));
  return scene;
}

} // namespace clusterlab::plot
