#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "hierarchy/agglomerate.hpp"
#include "kmeans/samples.hpp"

namespace clusterlab::hierarchy::cases {

template <class Enum, std::size_t Count>
constexpr std::array<Enum, Count> firstValues() {
  std::array<Enum, Count> values{};
  for (std::size_t at = 0; at < Count; ++at) values[at] = static_cast<Enum>(at);
  return values;
}
constexpr std::array linkages = firstValues<Linkage, linkageTable.size()>();
constexpr std::array metrics = firstValues<Metric, metricTable.size()>();

using samples::line;

inline const std::vector<std::string> cityNames{"BA", "FI", "MI", "NA", "RM", "TO"};
inline const DistanceMatrix cities{6, {662, 877, 255, 412, 996, 295, 468, 268, 400, 754, 564, 138, 219, 869, 669}};

/// From Tan, Steinbach and Kumar, Introduction to Data Mining.
inline const DistanceMatrix sixPoints{6, {.24, .22, .37, .34, .23, .15, .2, .14, .25, .15, .28, .11, .29, .22, .39}};

enum class Shape {
  Blobs,
  Uniform,
  Grid,
  Repeats,
  Collinear,
  Offset,
  FarApart,
  Outlier,
  Timestamps,
  MissingCodes,
  Spreading
};
constexpr std::array shapes{Shape::Blobs,      Shape::Uniform,      Shape::Grid,     Shape::Repeats,
                            Shape::Collinear,  Shape::Offset,       Shape::FarApart, Shape::Outlier,
                            Shape::Timestamps, Shape::MissingCodes, Shape::Spreading};

inline Points generate(Shape shape, std::size_t count, std::size_t columns, std::uint64_t seed = 1) {
  Random random(seed, count, columns);
  Points points{columns, {}};
  for (std::size_t row = 0; row < count; ++row) {
    const double along = random.below(3 * count);
    for (std::size_t column = 0; column < columns; ++column)
      points.values.push_back([&]() -> double {
        switch (shape) {
          case Shape::Blobs:
            return random.normal() * (1 + row % 3) + 5.0 * ((row + column) % 4);
          case Shape::Uniform:
            return random.uniform();
          case Shape::Grid:
            return random.below(columns > 3 ? 2 : 20);
          case Shape::Repeats:
            return row < count / 2 ? random.normal() : points.values[row * row % 19 % 10 * columns + column];
          case Shape::Collinear:
            return along * (column + 1);
          case Shape::Offset:
            return 1.7e12 + random.normal() / 100;
          case Shape::FarApart:
            return 1.7e12 * (row % 2) + random.normal();
          case Shape::Outlier:
            return row == 7 ? 1e30 : random.normal();
          case Shape::Timestamps:
            return column == 0 ? 1.7e9 + 60.0 * row : random.normal();
          case Shape::MissingCodes:
            return column == 0 && row % 5 < 2 ? -999'999 : random.normal();
          case Shape::Spreading:
            break;
        }
        return std::ldexp(random.normal(), static_cast<int>(row / 4));
      }());
  }
  return points;
}

} // namespace clusterlab::hierarchy::cases
