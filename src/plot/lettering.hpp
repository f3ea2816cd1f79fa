#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plot/scene.hpp"

namespace clusterlab::plot {

constexpr float lineHeight = 19;
/// How much wider bold type is.
constexpr float boldWidening = 1.06f;

/// An estimate on the wide side, since an SVG file may be shown in another typeface.
float textWidth(std::string_view words, float size = textSize);
Rect boundsOf(const Text& text);

/// The first `length` bytes of `words` and an ellipsis, less any part of a number, which would read as another.
std::string cutShort(std::string_view words, std::size_t length);
/// `words`, or as much of it as fits.
std::string shortened(std::string_view words, float width, float size = textSize);

/// `words` broken at spaces and after hyphens. A long word, and the last of `mostLines`, can be wider than `width`.
std::vector<std::string> wrapped(std::string_view words, float width, float size, std::size_t mostLines);

/// In the small, muted type of ticks, keys and captions.
inline Text smallPrint(const Theme& theme, Position at, std::string words, Align align = Align::Left) {
  return {at, std::move(words), theme.mutedText, align, smallTextSize};
}

inline Text boldText(const Theme& theme, Position at, std::string words, Align align = Align::Left) {
  return {at, std::move(words), theme.text, align, textSize, true};
}

/// Places labels beside their marks so that none covers another.
class Labeller {
 public:
  explicit Labeller(Rect area) : area_(area) {}

  void keepClear(Rect box) { taken_.push_back(box); }
  void keepClear(const Line& line);
  bool isFree(Rect box) const;
  /// Puts `label` on a free side of `label.at`, `gap` away, on a patch of `backing`. False when no side is free.
  /// A side is not free if the label would be nearer to one of `rivals` than to its own mark.
  bool place(Scene& scene, Text label, float gap, Color backing = {}, std::span<const Position> rivals = {});

 private:
  Rect area_;
  std::vector<Rect> taken_;
};

/// At `tip`, pointing away from `from`.
void addArrowHead(Scene& scene, Position from, Position tip, Color color);

/// A small card of lines beside `at`, inside the scene and off `marks` if it can be. The first line is its title.
void addCallout(Scene& scene, const Theme& theme, Position at, std::span<const std::string> lines,
                std::span<const Position> marks = {});

} // namespace clusterlab::plot
