#include "plot/lettering.hpp"

#include <utf8/unchecked.h>

#include <array>

#include "core/text.hpp"

namespace clusterlab::plot {
namespace {

float advance(char32_t letter) {
  if (letter >= 0x2e80) return letter >= 0x1f000 ? 1.3f : 1;
  if (letter == U'…') return 1;
  if (letter >= 0x80) return 0.6f;
  const auto among = [letter](std::string_view set) { return set.contains(static_cast<char>(letter)); };
  if (among(" .,:;'!|ijlI")) return 0.26f;
  if (among("frt()[]/-")) return 0.34f;
  if (among("mwMW%@")) return 0.84f;
  return letter >= 'A' && letter <= 'Z' ? 0.66f : 0.545f;
}

} // namespace

float textWidth(std::string_view words, float size) {
  float width = 0;
  for (auto at = words.begin(); at < words.end();) width += advance(utf8::unchecked::next(at)) * size;
  return width;
}

Rect boundsOf(const Text& text) {
  const float width = textWidth(text.words, text.size) * (text.bold ? boldWidening : 1);
  const float before = width * static_cast<float>(text.align) / 2;
  const float height = text.size * 1.1f;
  if (text.upwards) return {text.at.x - height / 2, text.at.y + before - width, height, width};
  return {text.at.x - before, text.at.y - height / 2, width, height};
}

std::string cutShort(std::string_view words, std::size_t length) {
  const auto isDigit = [&](std::size_t at) { return at < words.size() && words[at] >= '0' && words[at] <= '9'; };
  const auto isInNumber = [&](std::size_t at) {
    if (isDigit(at)) return true;
    if (at >= words.size()) return false;
    const bool isExponent = words[at] == 'e' && isDigit(at - 1) && (isDigit(at + 1) || isDigit(at + 2));
    return isExponent || (std::string_view(".,+-").contains(words[at]) && isDigit(at + 1));
  };
  while (length > 0 && isInNumber(length) && isInNumber(length - 1)) --length;
  return std::string(words.substr(0, length)) + "…";
}

std::string shortened(std::string_view words, float width, float size) {
  if (textWidth(words, size) <= width + 0.01f) return std::string(words);
  float used = textWidth("…", size);
  auto end = words.begin();
  for (auto at = end; at < words.end(); end = at) {
    used += advance(utf8::unchecked::next(at)) * size;
    if (used > width) break;
  }
  return cutShort(words, end - words.begin());
}

std::vector<std::string> wrapped(std::string_view words, float width, float size, std::size_t mostLines) {
  std::vector<std::string> lines;
  while (lines.size() + 1 < mostLines && textWidth(words, size) > width + 0.01f) {
    std::size_t end = 0;
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
      if (words[at] != ' ' && words[at] != '-') continue;
      const std::size_t length = words[at] == '-' ? at + 1 : at;
      if (end > 0 && textWidth(words.substr(0, length), size) > width + 0.01f) break;
      end = length;
    }
    if (end == 0) break;
    lines.emplace_back(words.substr(0, end));
    words.remove_prefix(words[end] == ' ' ? end + 1 : end);
  }
  lines.emplace_back(words);
  return lines;
}

void Labeller::keepClear(const Line& line) {
  constexpr float mostPieces = 60;
  for (std::size_t end = 1; end < line.points.size(); ++end) {
    const Position from = line.points[end - 1];
    const Position to = line.points[end];
    const Rect whole = spanning(from, to);
    const int pieces = 1 + static_cast<int>(std::min({whole.width / 4, whole.height / 4, mostPieces}));
    const auto along = [&](float piece) { return between(from, to, piece / pieces); };
    for (int piece = 0; piece < pieces; ++piece) keepClear(spanning(along(piece), along(piece + 1)).inset(-1));
  }
}

bool Labeller::isFree(Rect box) const {
  const bool inside = area_.contains({box.x, box.y}) && area_.contains({box.right(), box.bottom()});
  return inside && std::ranges::none_of(taken_, [&](const Rect& other) { return overlap(box, other); });
}

bool Labeller::place(Scene& scene, Text label, float gap, Color backing, std::span<const Position> rivals) {
  constexpr std::array<Position, 8> sides{{{1, -1}, {1, 0}, {-1, -1}, {-1, 0}, {0, -1}, {0, 1}, {1, 1}, {-1, 1}}};
  const Position mark = label.at;
  for (std::size_t attempt = 0; attempt < 2 * sides.size(); ++attempt) {
    const Position side = sides[attempt % sides.size()];
    const float away = attempt < sides.size() ? gap : gap * 1.7f;
    const float reach = side.x != 0 && side.y != 0 ? away * 0.75f : away;
    label.at = {mark.x + side.x * reach, mark.y + side.y * (reach + label.size * 0.55f)};
    label.align = side.x > 0 ? Align::Left : side.x < 0 ? Align::Right : Align::Center;
    const Rect box = boundsOf(label);
    const auto isNearer = [&](Position rival) {
      return distance(box.clamp(rival), rival) < distance(box.clamp(mark), mark);
    };
    if (!isFree(box) || std::ranges::any_of(rivals, isNearer)) continue;
    taken_.push_back(box.inset(-2, -1));
    if (backing.visible()) {
      scene.add(Box{box.inset(-2, -1), backing, {}, 4});
      label.at = box.center();
      label.align = Align::Center;
    }
    scene.add(std::move(label));
    return true;
  }
  return false;
}

void addArrowHead(Scene& scene, Position from, Position tip, Color color) {
  const Position back = (from - tip) * (9 / distance(from, tip));
  const Position side{back.y * 0.45f, -back.x * 0.45f};
  scene.add(Polygon{{tip, tip + back + side, tip + back - side}, color});
}

void addCallout(Scene& scene, const Theme& theme, Position at, std::span<const std::string> lines,
                std::span<const Position> marks) {
  constexpr float padding = 8;
  constexpr float gap = 14;
  const Rect room = scene.box.inset(2);
  Rect card{0, 0, 0, lineHeight * lines.size() + padding};
  for (const std::string& line : lines) card.width = std::max(card.width, textWidth(line) + 2 * padding);
  card.width = std::min(card.width, room.width);
  // The nearest place that covers the fewest marks, which may be a whole cluster.
  std::vector<Rect> places;
  const Rect corners{room.x, room.y, room.width - card.width, room.height - card.height};
  for (const float away : {gap, 4 * gap, 8 * gap, 14 * gap, 24 * gap}) {
    for (const float y : {at.y - away - card.height, at.y + away, at.y - card.height / 2}) {
      for (const float x : {at.x + away, at.x - away - card.width}) {
        const Position corner = corners.clamp({x, y});
        places.push_back({corner.x, corner.y, card.width, card.height});
      }
    }
  }
  card = std::ranges::min(places, {}, [&](const Rect& place) {
    const auto isCovered = [&](Position mark) { return place.inset(-gap + 1).contains(mark); };
    return std::pair(isCovered(at), std::ranges::count_if(marks, isCovered));
  });

  scene.add(Clip{scene.box});
  scene.add(Box{card, theme.surface, {theme.outline}, 6});
  card = card.inset(padding, padding / 2);
  for (const std::string& line : lines) {
    const bool isTitle = &line == lines.data();
    scene.add(Text{.at = {card.x, card.cutTop(lineHeight).center().y},
                   .words = shortened(line, card.width),
                   .color = isTitle ? theme.text : theme.mutedText,
                   .bold = isTitle});
  }
}

} // namespace clusterlab::plot
