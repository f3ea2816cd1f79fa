#include "platform/gl/image_painter.hpp"

#include <algorithm>

#include "platform/gl/program.hpp"

namespace clusterlab::gl {
namespace {

constexpr const char* imageVertices = R"(
uniform vec4 sizeAndCorner;
out vec2 place;

void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(place * sizeAndCorner.xy + sizeAndCorner.zw, 0.0, 1.0);
})";

constexpr const char* imageFragments = R"(
precision highp float;
uniform sampler2D bitmap;
in vec2 place;
out vec4 pixel;

void main() { pixel = texture(bitmap, place); })";

} // namespace

ImagePainter::~ImagePainter() {
  keepOnly({});
  glDeleteProgram(program_);
}

void ImagePainter::paint(const plot::Image& image, plot::Position size) {
  if (program_ == 0) program_ = linkProgram(imageVertices, imageFragments);
  glUseProgram(program_);
  const plot::Rect rect = image.rect;
  glUniform4f(glGetUniformLocation(program_, "sizeAndCorner"), 2 * rect.width / size.x, -2 * rect.height / size.y,
              2 * rect.x / size.x - 1, 1 - 2 * rect.y / size.y);

  const auto [texture, isNew] = textures_.try_emplace(image.bitmap);
  if (isNew) glGenTextures(1, &texture->second);
  glBindTexture(GL_TEXTURE_2D, texture->second);
  if (isNew) {
    const auto& [width, height, rgba] = *image.bitmap;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    if (image.smooth) glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, image.smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (const GLenum side : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
      glTexParameteri(GL_TEXTURE_2D, side, GL_CLAMP_TO_EDGE);
  }
  glBindSampler(0, 0); // ImGui's would overrule the texture's own filters.
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void ImagePainter::keepOnly(std::span<const plot::Bulk> drawn) {
  std::erase_if(textures_, [&](const auto& texture) {
    const bool used = std::ranges::any_of(drawn, [&](const plot::Bulk& bulk) {
      const auto* image = std::get_if<plot::Image>(&bulk);
      return image && image->bitmap == texture.first;
    });
    if (!used) glDeleteTextures(1, &texture.second);
    return !used;
  });
}

} // namespace clusterlab::gl
