#include "platform/gl/cloud_painter.hpp"

#include <algorithm>

#include "platform/gl/program.hpp"

namespace clusterlab::gl {
namespace {

constexpr int positionAttribute = 0;
constexpr int labelAttribute = 1;
constexpr int colorAttribute = 2;

static_assert(plot::Theme{}.clusters.size() == 10 && plot::clusterShape(7) == plot::Shape::Circle,
              "The vertex shader counts ten colours and seven shapes");

constexpr const char* cloudVertices = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in int label;
layout(location = 2) in vec4 ownColor;
uniform int lit;
uniform vec4 scaleAndOffset;
uniform vec4 palette[11];
uniform float radius;
flat out vec4 color;
flat out int shape;
flat out float size;

void main() {
  gl_Position = vec4(position * scaleAndOffset.xy + scaleAndOffset.zw, 0.0, 1.0);
  color = palette[label < 0 ? 10 : label % 10];
  if (ownColor.a > 0.0) color.rgb = ownColor.rgb;
  if (lit >= 0 && label != lit) color.a *= 0.08;
  // A shape cannot be told at two or three pixels, and a circle covers the fewest.
  shape = label < 0 || radius < 1.5 ? 0 : label % 7;
  size = 2.0 * radius * (shape == 0 ? 1.0 : 1.4) + 1.0;
  gl_PointSize = size;
})";

constexpr const char* cloudFragments = R"(
precision highp float;
uniform float radius;
flat in vec4 color;
flat in int shape;
flat in float size;
out vec4 pixel;

float triangle(vec2 p) { return max(0.866 * abs(p.x) - 0.5 * p.y, p.y) - 0.68; }
float plus(vec2 p) { return max(max(abs(p.x), abs(p.y)) - 1.2, min(abs(p.x), abs(p.y)) - 0.4); }

// How far p is outside the marker, in radii. The cases are in the order of plot::Shape.
float outside(vec2 p) {
  if (shape == 0) return length(p) - 1.0;
  if (shape == 1) return max(abs(p.x), abs(p.y)) - 0.88;
  if (shape == 2) return triangle(p);
  if (shape == 3) return 0.707 * (abs(p.x) + abs(p.y)) - 0.88;
  if (shape == 4) return triangle(-p);
  if (shape == 5) return plus(p);
  return plus(0.707 * vec2(p.x + p.y, p.x - p.y));
}

void main() {
  float covered = clamp(0.5 - radius * outside((gl_PointCoord - 0.5) * size / radius), 0.0, 1.0);
  pixel = vec4(color.rgb, color.a * covered);
})";

/// The colours of the clusters, and then that of a point without one.
std::vector<float> palette(const plot::Theme& theme, float opacity) {
  std::vector<float> channels;
  const auto add = [&](plot::Color color) {
    channels.insert(channels.end(), {color.red / 255.f, color.green / 255.f, color.blue / 255.f, opacity});
  };
  std::ranges::for_each(theme.clusters, add);
  add(theme.mutedText);
  return channels;
}

} // namespace

CloudPainter::CloudPainter() {
  glGenVertexArrays(1, &vertexArray_);
#ifndef __EMSCRIPTEN__
  glEnable(GL_PROGRAM_POINT_SIZE);
#endif
}

CloudPainter::~CloudPainter() {
  keepOnly({});
  glDeleteVertexArrays(1, &vertexArray_);
  glDeleteProgram(program_);
}

template <class Value>
void CloudPainter::bind(const std::shared_ptr<const std::vector<Value>>& list) {
  const auto known = std::ranges::find_if(buffers_, [&](const Buffer& buffer) { return buffer.list == list; });
  if (known != buffers_.end()) return glBindBuffer(GL_ARRAY_BUFFER, known->id);

  Buffer& buffer = buffers_.emplace_back(list);
  glGenBuffers(1, &buffer.id);
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id);
  glBufferData(GL_ARRAY_BUFFER, list->size() * sizeof(Value), list->data(), GL_STATIC_DRAW);
}

void CloudPainter::paint(const plot::Cloud& cloud, plot::Position size, float pixelRatio) {
  if (!cloud.positions || cloud.positions->empty()) return;
  if (program_ == 0)
    program_ = linkProgram(cloudVertices, cloudFragments); // most labs never have a cloud, and start sooner without it
  glUseProgram(program_);

  const float across = 2 / size.x;
  const float down = -2 / size.y;
  glUniform4f(glGetUniformLocation(program_, "scaleAndOffset"), cloud.scale.x * across, cloud.scale.y * down,
              cloud.offset.x * across - 1, cloud.offset.y * down + 1);
  const std::vector<float> colors = palette(*cloud.theme, cloud.opacity);
  glUniform4fv(glGetUniformLocation(program_, "palette"), colors.size() / 4, colors.data());
  glUniform1f(glGetUniformLocation(program_, "radius"), cloud.radius * pixelRatio);
  glUniform1i(glGetUniformLocation(program_, "lit"), cloud.lit ? static_cast<int>(*cloud.lit) : -1);

  glBindVertexArray(vertexArray_);
  bind(cloud.positions);
  glEnableVertexAttribArray(positionAttribute);
  glVertexAttribPointer(positionAttribute, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
  std::size_t count = cloud.positions->size() / 2;
  if (cloud.labels) {
    count = std::min(count, cloud.labels->size());
    bind(cloud.labels);
    glEnableVertexAttribArray(labelAttribute);
    glVertexAttribIPointer(labelAttribute, 1, GL_INT, 0, nullptr);
  } else {
    glDisableVertexAttribArray(labelAttribute);
    glVertexAttribI4i(labelAttribute, -1, 0, 0, 0);
  }
  if (cloud.colors) {
    count = std::min(count, cloud.colors->size());
    bind(cloud.colors);
    glEnableVertexAttribArray(colorAttribute);
    glVertexAttribPointer(colorAttribute, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, nullptr);
  } else {
    glDisableVertexAttribArray(colorAttribute);
    glVertexAttrib4f(colorAttribute, 0, 0, 0, 0);
  }
  glDrawArrays(GL_POINTS, 0, count);
}

void CloudPainter::keepOnly(std::span<const plot::Bulk> drawn) {
  std::erase_if(buffers_, [&](const Buffer& buffer) {
    const bool used = std::ranges::any_of(drawn, [&](const plot::Bulk& bulk) {
      const auto* cloud = std::get_if<plot::Cloud>(&bulk);
      return cloud && (cloud->positions == buffer.list || cloud->labels == buffer.list || cloud->colors == buffer.list);
    });
    if (!used) glDeleteBuffers(1, &buffer.id);
    return !used;
  });
}

} // namespace clusterlab::gl
