#include <initializer_list>
#include <numbers>

#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// Draws on a grid from -8 to 8, which `mirror` may turn left for right.
struct Pen {
  using Path = std::initializer_list<ImVec2>;

  ImDrawList& list;
  ImVec2 center;
  ImU32 color;
  float mirror;

  ImVec2 at(ImVec2 point) const { return center + ImVec2{point.x * mirror, point.y}; }
  void trace(Path path) const {
    for (const ImVec2 point : path) list.PathLineTo(at(point));
  }
  void traceArc(ImVec2 middle, float radius, float from, float to) const {
    if (mirror < 0) return list.PathArcTo(at(middle), radius, pi - from, pi - to);
    list.PathArcTo(at(middle), radius, from, to);
  }
  void line(Path path, ImDrawFlags flags = 0) const {
    trace(path);
    list.PathStroke(color, flags, 1.6f);
  }
  void loop(Path path) const { line(path, ImDrawFlags_Closed); }
  void triangle(float left, float right, float half) const {
    trace({{left, -half * mirror}, {right, 0}, {left, half * mirror}}); // Smooth edges need a clockwise path.
    list.PathFillConvex(color);
  }
  void dots(Path path, float radius) const {
    for (const ImVec2 point : path) list.AddCircleFilled(at(point), radius, color);
  }
  void bar(float left, float right) const { list.AddRectFilled(at({left, -6}), at({right, 6}), color, 1); }
};

} // namespace

void Widgets::drawIcon(Icon icon, Position center, Color color) const {
  const bool mirrored = icon == Icon::Redo || icon == Icon::First || icon == Icon::Back;
  const Pen pen{drawList(), {std::round(center.x), std::round(center.y)}, toImGui(color), mirrored ? -1.f : 1.f};
  switch (icon) {
    case Icon::None:
      break;
    case Icon::Undo:
    case Icon::Redo:
      pen.line({{-3, -6.5f}, {-6.5f, -3}, {-3, 0.5f}});
      pen.trace({{-6.5f, -3}});
      pen.traceArc({2, 1.5f}, 4.5f, -pi / 2, pi / 2);
      pen.line({{-2, 6}});
      break;
    case Icon::First:
    case Icon::Last:
      pen.triangle(-5, 3, 5.5f);
      pen.line({{4.5f, -5.5f}, {4.5f, 5.5f}});
      break;
    case Icon::Back:
    case Icon::Forward:
      pen.line({{-2.5f, -5.5f}, {3, 0}, {-2.5f, 5.5f}});
      break;
    case Icon::Play:
      pen.triangle(-4, 6.5f, 6.5f);
      break;
    case Icon::Pause:
      pen.bar(-5, -1.5f);
      pen.bar(1.5f, 5);
      break;
    case Icon::Expand:
      pen.line({{-4, -2}, {0, 2}, {4, -2}});
      break;
    case Icon::Collapsed:
      pen.line({{-2, -4}, {2, 0}, {-2, 4}});
      break;
    case Icon::Close:
      pen.line({{-5, -5}, {5, 5}});
      pen.line({{5, -5}, {-5, 5}});
      break;
    case Icon::Plus:
      pen.line({{0, -5.5f}, {0, 5.5f}});
      [[fallthrough]];
    case Icon::Minus:
      pen.line({{-5.5f, 0}, {5.5f, 0}});
      break;
    case Icon::Check:
      pen.line({{-5, 0}, {-1.5f, 3.5f}, {5, -4}});
      break;
    case Icon::Menu:
      pen.dots({{-5.5f, 0}, {0, 0}, {5.5f, 0}}, 1.7f);
      break;
    case Icon::Brush:
      pen.dots({{0, 0}, {-5, -3}, {1, -6}, {6, -2}, {4, 4}, {-1, 6}, {-6, 3}}, 1.5f);
      break;
    case Icon::Move:
      pen.line({{-7, 0}, {7, 0}});
      pen.line({{0, -7}, {0, 7}});
      for (const float side : {-1.f, 1.f}) {
        pen.line({{5 * side, -2.2f}, {7.2f * side, 0}, {5 * side, 2.2f}});
        pen.line({{-2.2f, 5 * side}, {0, 7.2f * side}, {2.2f, 5 * side}});
      }
      break;
    case Icon::Erase:
      pen.loop({{1.5f, -6.5f}, {7, -1}, {0, 6}, {-3.5f, 6}, {-7, 2}});
      pen.line({{-3, -2}, {2.5f, 3.5f}});
      pen.line({{0, 6}, {7, 6}});
      break;
    case Icon::Trash:
      pen.line({{-6.5f, -4}, {6.5f, -4}});
      pen.line({{-2, -4}, {-2, -6.5f}, {2, -6.5f}, {2, -4}});
      pen.line({{-5, -4}, {-4, 7}, {4, 7}, {5, -4}});
      break;
    case Icon::Fit:
      for (const float x : {-1.f, 1.f}) {
        for (const float y : {-1.f, 1.f}) pen.line({{2.5f * x, 6.5f * y}, {6.5f * x, 6.5f * y}, {6.5f * x, 2.5f * y}});
      }
      break;
    case Icon::Enlarge:
    case Icon::Restore:
      for (const float side : {-1.f, 1.f}) {
        const float tip = (icon == Icon::Enlarge ? 6 : 1.5f) * side;
        const float barb = (icon == Icon::Enlarge ? 1.5f : 6) * side;
        pen.line({{1.5f * side, -1.5f * side}, {6 * side, -6 * side}});
        pen.line({{barb, -tip}, {tip, -tip}, {tip, -barb}});
      }
      break;
    case Icon::Magnify:
      pen.line({{-1.5f, -4.2f}, {-1.5f, 1.2f}});
      [[fallthrough]];
    case Icon::Reduce:
      pen.line({{-4.2f, -1.5f}, {1.2f, -1.5f}});
      pen.list.AddCircle(pen.at({-1.5f, -1.5f}), 6.2f, pen.color, 0, 1.5f);
      pen.line({{3, 3}, {7, 7}});
      break;
    case Icon::Target:
      pen.list.AddCircle(pen.center, 6.5f, pen.color, 0, 1.6f);
      pen.dots({{0, 0}}, 2.2f);
      break;
    case Icon::Dice:
      pen.list.AddRect(pen.at({-7, -7}), pen.at({7, 7}), pen.color, 3, 0, 1.6f);
      pen.dots({{-3, -3}, {0, 0}, {3, 3}}, 1.3f);
      break;
    case Icon::QrCode:
      for (const ImVec2 corner : {ImVec2{-7, -7}, ImVec2{2, -7}, ImVec2{-7, 2}}) {
        pen.list.AddRect(pen.at(corner), pen.at(corner + ImVec2{5, 5}), pen.color, 0, 0, 1.6f);
      }
      pen.dots({{2.5f, 2.5f}, {6, 2.5f}, {2.5f, 6}, {6, 6}}, 1.2f);
      break;
    case Icon::Folder:
      pen.loop({{-7, -5.5f}, {-2, -5.5f}, {0, -3}, {7, -3}, {7, 5.5f}, {-7, 5.5f}});
      break;
  }
}

} // namespace clusterlab::ui
