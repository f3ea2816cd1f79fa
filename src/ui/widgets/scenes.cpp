// Paints a plot's scene with ImGui.
#include <cfloat>
#include <cmath>
#include <numbers>

#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

void tracePath(ImDrawList& list, const plot::Marker& marker) {
  if (marker.shape == plot::Shape::Circle) {
    const int sides = std::clamp(static_cast<int>(marker.radius * 3), 10, 48);
    list.PathArcTo(toImGui(marker.at), marker.radius, 0, 2 * std::numbers::pi_v<float> * (sides - 1) / sides,
                   sides - 1);
  }
  for (const Position at : plot::outline(marker)) list.PathLineTo(toImGui(at));
}

void draw(ImDrawList& list, const plot::Marker& marker) {
  if (marker.fill.visible()) {
    tracePath(list, marker);
    if (marker.shape == plot::Shape::Plus || marker.shape == plot::Shape::Cross) {
      list.PathFillConcave(toImGui(marker.fill));
    } else {
      list.PathFillConvex(toImGui(marker.fill));
    }
  }
  if (marker.stroke.color.visible()) {
    tracePath(list, marker);
    list.PathStroke(toImGui(marker.stroke.color), ImDrawFlags_Closed, marker.stroke.width);
  }
}

/// Draws each kind of primitive.
struct Painter {
  ImDrawList& list;
  const Widgets& widgets;
  float scale;
  Rect clip;

  Position scaled(Position at) const { return at * scale; }
  ImVec2 pixel(Position at) const { return toImGui(scaled(at)); }

  void pushClip(Rect rect) {
    clip = rect;
    list.PushClipRect(pixel({rect.x, rect.y}), pixel({rect.right(), rect.bottom()}), true);
  }

  void segment(Position from, Position to, const plot::Stroke& stroke) const {
    list.PathLineTo(pixel(from));
    list.PathLineTo(pixel(to));
    list.PathStroke(toImGui(stroke.color), 0, stroke.width * scale);
  }

  void dashes(Position from, Position to, const plot::Stroke& stroke) const {
    // Zoomed in, a line can be far longer than the screen: only the stretch near the clip is walked.
    const float length = plot::distance(from, to);
    const float nearest = plot::distance(from, clip.center());
    const float reach = clip.width + clip.height;
    const int last = static_cast<int>(std::ceil(std::min(length, nearest + reach) / plot::dashLength));
    for (int dash = static_cast<int>(std::max(0.f, nearest - reach) / plot::dashLength); dash < last; dash += 2) {
      segment(plot::between(from, to, dash * plot::dashLength / length),
              plot::between(from, to, std::min(1.f, (dash + 1) * plot::dashLength / length)), stroke);
    }
  }

  void operator()(const plot::Line& line) const {
    // Segment by segment, since ImGui's joints grow spikes at sharp turns.
    for (std::size_t end = 1; end < line.points.size(); ++end) {
      Position from = line.points[end - 1];
      Position to = line.points[end];
      if (from == to) continue;
      if (line.stroke.dashed) {
        dashes(from, to, line.stroke);
        continue;
      }
      const float shift = std::fmod(std::round(line.stroke.width), 2.f) / 2;
      const auto sharp = [shift](float place) { return std::round(place - shift) + shift; };
      if (from.x == to.x) {
        from.x = to.x = sharp(to.x);
        const float joint = std::copysign(line.stroke.width / 2, to.y - from.y);
        if (end > 1) from.y = sharp(from.y) - joint;
        if (end + 1 < line.points.size()) to.y = sharp(to.y) + joint;
      } else if (from.y == to.y) {
        from.y = to.y = sharp(to.y);
      }
      segment(from, to, line.stroke);
    }
  }

  void operator()(const plot::Polygon& polygon) const {
    for (const Position at : polygon.corners) list.PathLineTo(pixel(at));
    list.PathFillConcave(toImGui(polygon.fill));
  }

  void operator()(const plot::Box& box) const {
    const ImVec2 from = pixel({box.rect.x, box.rect.y});
    const ImVec2 to = pixel({box.rect.right(), box.rect.bottom()});
    list.AddRectFilled(from, to, toImGui(box.fill), box.rounding * scale);
    list.AddRect(from, to, toImGui(box.stroke.color), box.rounding * scale, 0, box.stroke.width * scale);
  }

  void operator()(const plot::Cells& cells) const {
    for (const Rect& rect : cells.rects) {
      list.AddRectFilled(pixel({rect.x, rect.y}), pixel({rect.right(), rect.bottom()}), toImGui(cells.fill));
    }
  }

  void operator()(plot::Marker marker) const {
    marker.at = scaled(marker.at);
    marker.radius *= scale;
    marker.stroke.width *= scale;
    draw(list, marker);
  }

  void operator()(const plot::Text& label) const {
    ImFont* font = widgets.font(label.bold);
    const float size = Widgets::fontSize(label.size) * scale;
    const float width = font->CalcTextSizeA(size, FLT_MAX, 0, label.words.c_str()).x;
    const ImVec2 at = pixel(label.at);
    const ImVec2 start{at.x - width * static_cast<float>(label.align) / 2, at.y - size / 2};
    if (!label.upwards) return list.AddText(font, size, start, toImGui(label.color), label.words.c_str());

    // ImGui cannot turn text, so it is laid out level, unclipped, and then its vertices are turned.
    const int first = list.VtxBuffer.Size;
    font->RenderText(&list, size, start, toImGui(label.color), {-FLT_MAX, -FLT_MAX, FLT_MAX, FLT_MAX},
                     label.words.c_str(), nullptr);
    const ImVec2 pivot{std::round(at.x), std::round(at.y)};
    for (int index = first; index < list.VtxBuffer.Size; ++index) {
      ImVec2& vertex = list.VtxBuffer[index].pos;
      vertex = {pivot.x + (vertex.y - pivot.y), pivot.y - (vertex.x - pivot.x)};
    }
  }

  void operator()(plot::Cloud cloud) const {
    cloud.scale = scaled(cloud.scale);
    cloud.offset = scaled(cloud.offset);
    cloud.radius *= scale;
    widgets.host().drawBulk(list, cloud);
  }

  void operator()(plot::Image image) const {
    const Rect rect = image.rect;
    image.rect = {rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
    widgets.host().drawBulk(list, image);
  }

  void operator()(const plot::Clip& next) {
    list.PopClipRect();
    pushClip(next.rect);
  }

  void paint(const plot::Scene& scene) {
    pushClip(scene.box);
    for (const plot::Primitive& primitive : scene.primitives) std::visit(*this, primitive);
    list.PopClipRect();
  }
};

} // namespace

void Widgets::drawClusterMarker(std::size_t cluster, Position at, float radius) const {
  draw(drawList(), {at, plot::clusterShape(cluster), radius, theme().cluster(cluster)});
}

void Widgets::paint(const plot::Scene& scene) const { Painter{drawList(), *this, 1}.paint(scene); }

jobs::Call<std::string> Widgets::png(const plot::Scene& scene, Color background, float scale) const {
  const ImVec2 size{scene.box.width * scale, scene.box.height * scale};
  ImDrawList list(ImGui::GetDrawListSharedData());
  list._ResetForNewFrame();
  list.PushTexture(ImGui::GetIO().Fonts->TexRef);
  list.PushClipRect({0, 0}, size);
  list.AddRectFilled({0, 0}, size, toImGui(background));
  Painter{list, *this, scale}.paint(scene);
  return host().png(list, static_cast<int>(size.x), static_cast<int>(size.y));
}

} // namespace clusterlab::ui
