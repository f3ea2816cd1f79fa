#include "platform/gl/png.hpp"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include "core/error.hpp"

namespace clusterlab::gl {

std::string encodePng(std::span<const std::uint8_t> rgba, int width, int height) {
  std::string file;
  const auto append = [](void* to, void* bytes, int count) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
  };
  if (!stbi_write_png_to_func(append, &file, width, height, 4, rgba.data(), 0)) {
    fail("There is not enough memory for a PNG file of {} by {} pixels. Use SVG instead.", width, height);
  }
  return file;
}

} // namespace clusterlab::gl
