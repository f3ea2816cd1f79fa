#include <algorithm>
#include <cfloat>

#include "plot/lettering.hpp"
#include "ui/widgets/state.hpp"

namespace clusterlab::ui {
namespace {

ImVec2 measure(ImFont& font, TextStyle style, std::string_view words, float wrapWidth) {
  if (words.empty()) return {};
  return font.CalcTextSizeA(Widgets::fontSize(style.size), FLT_MAX, wrapWidth, words.data(),
                            words.data() + words.size());
}

float alignedX(Rect box, float width, Align align) {
  return box.x + (box.width - width) * static_cast<float>(align) / 2;
}

void recordWords(Widgets& widgets, Rect box, std::string_view words, std::string_view role) {
  // A live region must stay the same element for its changes to be announced.
  const bool live = role == "status" || role == "alert";
  Control control{.role = role, .name = std::string(words), .box = box};
  if (role == "heading") control.states = {{"level", "2"}};
  if (live || !words.empty()) widgets.record(std::move(control), live ? role : "");
}

/// Left to itself, ImGui also ends a line after a point or a comma, which splits numbers.
std::string brokenAtSpaces(ImFont& face, TextStyle style, std::string_view words, float width) {
  std::string lines(words);
  std::size_t lineStart = 0;
  for (std::size_t start = 0, end = 0; start < words.size(); start = end + 1) {
    end = std::min(words.find_first_of(" \n", start), words.size());
    // A symbol stays with its value.
    if (end - start == 1 && words.substr(end).starts_with(" = "))
      end = std::min(words.find_first_of(" \n", end + 3), words.size());
    if (start > lineStart && measure(face, style, words.substr(lineStart, end - lineStart), 0).x > width) {
      lines[start - 1] = '\n';
      lineStart = start;
    }
    if (words.substr(end).starts_with('\n')) lineStart = end + 1;
  }
  return lines;
}

} // namespace

ImDrawList& Widgets::drawList() const { return *ImGui::GetWindowDrawList(); }
ImFont* Widgets::font(bool bold) const { return bold ? state_->semibold : state_->regular; }

float Widgets::textWidth(std::string_view words, TextStyle style) const {
  return std::ceil(measure(*font(style.bold), style, words, 0).x);
}

float Widgets::wrappedHeight(std::string_view words, float width, TextStyle style) const {
  ImFont& face = *font(style.bold);
  return measure(face, style, brokenAtSpaces(face, style, words, width), std::max(width, 1.f)).y;
}

void Widgets::drawText(Rect box, std::string_view words, TextStyle style) const {
  ImFont& face = *font(style.bold);
  std::string line(words);
  std::ranges::replace(line, '\n', ' ');
  // A number cannot be cut short, so it gets smaller type first.
  constexpr float smallestNumber = 11;
  const bool isNumber = line.find_first_not_of("0123456789.,+-−e%") == std::string::npos;
  while (isNumber && style.size > smallestNumber && textWidth(line, style) > box.width + 1) --style.size;
  const float size = fontSize(style.size);
  if (textWidth(line, style) > box.width + 1) {
    const char* end = nullptr;
    face.CalcTextSizeA(size, box.width - textWidth("…", style), 0, line.data(), line.data() + line.size(), &end);
    line = plot::cutShort(line, static_cast<std::size_t>(end - line.data()));
  }
  const ImVec2 at{std::round(alignedX(box, textWidth(line, style), style.align)),
                  std::round(box.center().y - size / 2)};
  drawList().AddText(&face, size, at, toImGui(style.color.visible() ? style.color : theme().text), line.data(),
                     line.data() + line.size());
}

void Widgets::drawWrapped(Rect box, std::string_view words, TextStyle style) const {
  if (words.empty()) return;
  ImFont& face = *font(style.bold);
  const float width = std::max(box.width, 1.f);
  const std::string lines = brokenAtSpaces(face, style, words, width);
  const ImVec2 at{std::round(alignedX(box, measure(face, style, lines, width).x, style.align)), std::round(box.y)};
  drawList().AddText(&face, fontSize(style.size), at, toImGui(style.color.visible() ? style.color : theme().text),
                     lines.data(), lines.data() + lines.size(), width);
}

void Widgets::explainWords(Rect box, std::string_view words, TextStyle style,
                           const std::function<std::string_view(std::string_view)>& meaningOf) {
  const float reach = state_->input.coarsePointer ? space::pad : 2;
  if (!box.inset(-reach).contains(pointer())) return;
  const std::string broken = brokenAtSpaces(*font(style.bold), style, words, box.width);
  const std::string_view lines = broken;
  std::size_t lineStart = 0;
  for (std::size_t start = 0, end = 0; start < lines.size(); start = end + 1) {
    end = std::min(lines.find_first_of(" \n(),.:;", start), lines.size());
    const std::string_view word = lines.substr(start, end - start);
    const Rect place{box.x + textWidth(lines.substr(lineStart, start - lineStart), style), box.y,
                     textWidth(word, style), fontSize(style.size)};
    explain(place.inset(-reach), meaningOf(word));
    if (!lines.substr(end).starts_with('\n')) continue;
    lineStart = end + 1;
    box.y += place.height;
  }
}

void Widgets::fill(Rect box, Color color, float radius) const {
  if (!box.empty()) drawList().AddRectFilled(corner(box), farCorner(box), toImGui(color), radius);
}

void Widgets::outline(Rect box, Color color, float radius, float thickness) const {
  if (!box.empty()) drawList().AddRect(corner(box), farCorner(box), toImGui(color), radius, 0, thickness);
}

void Widgets::label(Rect box, std::string_view words, TextStyle style, std::string_view role) {
  drawText(box, words, style);
  recordWords(*this, box, words, role);
}

void Widgets::heading(Rect& rest, std::string_view words) {
  label(rest.cutTop(captionHeight, space::tight), words, {.bold = true}, "heading");
}

void Widgets::paragraph(Rect& rest, std::string_view words, TextStyle style, std::string_view role) {
  const Rect box = rest.cutTop(wrappedHeight(words, rest.width, style), words.empty() ? 0 : space::gap);
  drawWrapped(box, words, style);
  recordWords(*this, box, words, role);
}

TextStyle Widgets::captionStyle() const { return {.size = 13, .bold = true, .color = theme().mutedText}; }
TextStyle Widgets::noteStyle() const { return {.size = 14, .color = theme().mutedText}; }

Rect Widgets::captioned(Rect& rest, std::string_view caption) {
  drawText(rest.cutTop(captionHeight), caption, captionStyle());
  return rest.cutTop(rowHeight(), space::pad);
}

void drawSheet(Widgets& widgets, Rect box) {
  for (int spread = 2; spread <= 12; spread += 2) {
    const auto margin = static_cast<float>(spread);
    Rect shadow = box.inset(-margin);
    shadow.y += 4;
    widgets.fill(shadow, Color::hex(0).faded(0.022f), space::cardRadius + margin);
  }
  widgets.fill(box, widgets.theme().surface, space::cardRadius);
  widgets.outline(box, widgets.theme().rule, space::cardRadius);
}

} // namespace clusterlab::ui
