#include "plot/cells.hpp"

namespace clusterlab::plot {

data::Bitmap bitmapOf(std::size_t rows, std::size_t columns,
                      const std::function<Color(std::size_t, std::size_t)>& colorAt) {
  data::Bitmap bitmap{columns, rows, std::vector<std::uint8_t>(4 * rows * columns)};
  auto next = bitmap.rgba.begin();
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      const Color color = colorAt(row, column);
      for (const std::uint8_t channel : {color.red, color.green, color.blue, color.alpha}) *next++ = channel;
    }
  }
  return bitmap;
}

} // namespace clusterlab::plot
