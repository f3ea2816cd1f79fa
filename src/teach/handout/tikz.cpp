#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "teach/handout/latex.hpp"

namespace clusterlab::teach {
namespace {

using plot::Color;
using plot::Position;

constexpr float pointsPerPixel = 0.75f;

/// TeX cannot count far beyond the page, and whatever lies out there is clipped anyway.
std::string place(Position at) {
  constexpr float farthest = 5000;
  return text("({:.1f},{:.1f})", std::clamp(at.x, -farthest, farthest), std::clamp(at.y, -farthest, farthest));
}

std::string through(const std::vector<Position>& points) {
  std::vector<std::string> places(points.size());
  std::ranges::transform(points, places.begin(), place);
  return joined(places, "--");
}

std::string corners(const plot::Rect& rect) {
  return text("{} rectangle {}", place({rect.x, rect.y}), place({rect.right(), rect.bottom()}));
}

std::string paint(std::string_view use, Color color) {
  if (!color.visible()) return "";
  const std::string solid = text("{}={{rgb,255:red,{};green,{};blue,{}}},", use, color.red, color.green, color.blue);
  return color.alpha == 255 ? solid : text("{}{} opacity={:.2f},", solid, use, color.alpha / 255.0);
}

std::string path(Color fill, const plot::Stroke& stroke, std::string_view route, std::string options = {}) {
  options += paint("fill", fill) + paint("draw", stroke.color);
  if (stroke.color.visible()) {
    options += text("line width={:.2f}pt{}", stroke.width * pointsPerPixel, stroke.dashed ? ",dashed" : "");
  }
  return text("\\path[{}] {};\n", options, route);
}

struct TikzWriter {
  std::string operator()(const plot::Line& line) const { return path({}, line.stroke, through(line.points)); }
  std::string operator()(const plot::Polygon& polygon) const {
    return path(polygon.fill, {}, through(polygon.corners));
  }
  std::string operator()(const plot::Box& box) const {
    const float rounding = std::min({box.rounding, box.rect.width / 2, box.rect.height / 2}) * pointsPerPixel;
    return path(box.fill, box.stroke, corners(box.rect),
                rounding > 0 ? text("rounded corners={:.1f}pt,", rounding) : "");
  }
  std::string operator()(const plot::Marker& marker) const {
    return path(marker.fill, marker.stroke,
                marker.shape == plot::Shape::Circle ? text("{} circle ({:.1f})", place(marker.at), marker.radius)
                                                    : through(outline(marker)) + "--cycle");
  }
  std::string operator()(const plot::Text& label) const {
    constexpr std::array anchors{"mid west", "mid", "mid east"};
    return text(
        "\\node[{0}anchor={1},{2}font=\\sffamily{3}\\fontsize{{{4:.1f}}}{{{4:.1f}}}\\selectfont] at {5} {{{6}}};\n",
        paint("text", label.color), anchors[std::to_underlying(label.align)], label.upwards ? "rotate=90," : "",
        label.bold ? "\\bfseries" : "", 0.95f * label.size * pointsPerPixel, place(label.at), latexText(label.words));
  }
  std::string operator()(const plot::Cloud& /*cloud*/) const { return ""; }
  std::string operator()(const plot::Image& /*image*/) const { return ""; }
  std::string operator()(const plot::Cells& /*cells*/) const { return ""; }
  std::string operator()(const plot::Clip& clip) const {
    return text("\\end{{scope}}\\begin{{scope}}\\clip {};\n", corners(clip.rect));
  }
};

} // namespace

std::string tikz(const plot::Scene& scene) {
  std::string picture = text(
      "\\begin{{tikzpicture}}[x={0}pt,y=-{0}pt,inner sep=0pt,line join=round]\n\\useasboundingbox "
      "{1};\n\\begin{{scope}}\n",
      pointsPerPixel, corners(scene.box));
  for (const plot::Primitive& primitive : scene.primitives) picture += std::visit(TikzWriter{}, primitive);
  return picture + "\\end{scope}\n\\end{tikzpicture}\n";
}

} // namespace clusterlab::teach
