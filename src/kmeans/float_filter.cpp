#include "kmeans/float_filter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "core/simd.hpp"
#include "core/stretches.hpp"

namespace clusterlab::kmeans {
namespace {

constexpr std::size_t width = Floats::size;
/// Enough independent sums to keep the processor's adders busy.
constexpr std::size_t parts = 4;
constexpr std::size_t groupSize = parts * width;
/// More than underflow can move a squared distance.
constexpr float tiny = 1e-35F;
using FloatGroup = std::array<Floats, parts>;

/// Rounding moves |x|² + |c|² - 2 x·c by less than half this share of |x|² + |c|².
float errorShare(std::size_t columns) { return static_cast<float>(columns + 16) * 0x1p-22F; }

/// Lays `width` rows out column by column, in one part of each group.
void transposeRows(const float* const* rows, std::span<FloatGroup> columns, std::size_t part) {
  for (std::size_t column = 0; column < columns.size(); column += width) {
    std::array<Floats, width> square;
    for (std::size_t lane = 0; lane < width; ++lane) square[lane] = Floats::load_unaligned(rows[lane] + column);
    if constexpr (width == 4) { // xsimd's own goes through memory in wasm.
      for (int round = 0; round < 2; ++round) {
        square = {xsimd::zip_lo(square[0], square[2]), xsimd::zip_hi(square[0], square[2]),
                  xsimd::zip_lo(square[1], square[3]), xsimd::zip_hi(square[1], square[3])};
      }
    } else {
      xsimd::transpose(square.data(), square.data() + width);
    }
    for (std::size_t lane = 0; lane < width; ++lane) columns[column + lane][part] = square[lane];
  }
}

/// With two centroids at once, so that each load serves twice. Not inlined, so that V8 soon optimises it.
[[gnu::noinline]] std::array<FloatGroup, 2> dotProducts(std::span<const FloatGroup> columns, const float* a,
                                                        const float* b) {
  FloatGroup withA, withB;
  withA.fill(Floats(0));
  withB.fill(Floats(0));
  for (const FloatGroup& column : columns) {
    const Floats fromA(*a++);
    const Floats fromB(*b++);
    for (std::size_t part = 0; part < parts; ++part) {
      withA[part] += column[part] * fromA;
      withB[part] += column[part] * fromB;
    }
  }
  return {withA, withB};
}

/// The same from rows as they lie. It must then add up each product's lanes, which pays only in many columns.
[[gnu::noinline]] std::array<FloatGroup, 2> dotProducts(std::span<const float* const> rows, std::size_t columns,
                                                        const float* a, const float* b) {
  std::array<std::array<float, groupSize>, 2> products{};
  for (std::size_t first = 0; first < rows.size(); first += parts) {
    std::array<Floats, std::max(2 * parts, width)> sums;
    sums.fill(Floats(0));
    for (std::size_t column = 0; column < columns; column += width) {
      const Floats fromA = Floats::load_unaligned(a + column), fromB = Floats::load_unaligned(b + column);
      for (std::size_t row = 0; row < parts; ++row) {
        const Floats values = Floats::load_unaligned(rows[first + row] + column);
        sums[row] += values * fromA;
        sums[parts + row] += values * fromB;
      }
    }
    std::array<float, sums.size()> totals;
    for (std::size_t at = 0; at < sums.size(); at += width) xsimd::haddp(&sums[at]).store_unaligned(&totals[at]);
    std::copy_n(&totals[0], parts, &products[0][first]);
    std::copy_n(&totals[parts], parts, &products[1][first]);
  }
  return std::bit_cast<std::array<FloatGroup, 2>>(products);
}

/// Returns its squared length. Not inlined, likewise.
[[gnu::noinline]] float convertRow(std::span<const double> point, const double* origin, double scale,
                                   std::span<float> row) {
  for (std::size_t column = 0; column < point.size(); ++column) {
    row[column] = static_cast<float>((point[column] - origin[column]) * scale);
  }
  Floats squares(0);
  for (std::size_t column = 0; column < row.size(); column += width) {
    const Floats values = Floats::load_unaligned(&row[column]);
    squares += values * values;
  }
  return xsimd::reduce_add(squares);
}

} // namespace

/// A few of the points. Unless they are wide, it lays them out column by column.
class FloatFilter::Group {
 public:
  explicit Group(const FloatFilter& filter) : filter_(filter), columns_(filter.stride_ < wide ? filter.stride_ : 0) {}

  /// Takes the first `groupSize` of `rows`, or all if they are fewer.
  [[gnu::noinline]] void load(std::span<const std::uint32_t> rows) {
    used_ = std::min(groupSize, (rows.size() + width - 1) / width * width);
    for (std::size_t at = 0; at < used_; ++at)
      rows_[at] = &filter_.points_.values[rows[std::min(at, rows.size() - 1)] * filter_.stride_];
    for (std::size_t at = 0; at < used_ && !columns_.empty(); at += width)
      transposeRows(&rows_[at], columns_, at / width);
  }

  /// Calls `use(label, products)` with their dot products with each centroid in turn.
  [[gnu::always_inline]] void multiply(const FloatRows& centroids, auto use) const {
    const std::size_t k = centroids.squaredLengths.size(), stride = filter_.stride_;
    for (std::size_t pair = 0; pair < k; pair += 2) {
      const std::size_t last = std::min(pair + 1, k - 1);
      const float *a = &centroids.values[pair * stride], *b = &centroids.values[last * stride];
      const auto products = columns_.empty() ? dotProducts(std::span(rows_).first(used_), stride, a, b)
                                             : dotProducts(std::span(columns_).first(filter_.origin_.size()), a, b);
      for (std::size_t label = pair; label <= last; ++label) use(label, products[label - pair]);
    }
  }

 private:
  static constexpr std::size_t wide = 64;

  const FloatFilter& filter_;
  std::array<const float*, groupSize> rows_;
  std::size_t used_ = 0;
  std::vector<FloatGroup> columns_;
};

FloatFilter::FloatFilter(const Points& points, double largest)
    : stride_((points.columns + width - 1) / width * width), unit_(std::max(largest, 1e-150)), origin_(points.columns) {
  constexpr std::size_t samples = 32;
  for (std::size_t sample = 0; sample < samples; ++sample) {
    const auto point = points[sample * points.size() / samples];
    for (std::size_t column = 0; column < points.columns; ++column) origin_[column] += point[column] / samples;
  }
  points_ = *convert(points);
}

std::optional<FloatFilter::FloatRows> FloatFilter::convert(const Points& points) const {
  FloatRows rows{{}, std::vector<float>(points.size())};
  rows.values.reserve(points.size() * stride_);
  constexpr std::size_t band = 64; // grown a little at a time, it is still in the cache when it is filled
  for (std::size_t row = 0; row < rows.squaredLengths.size(); ++row) {
    if (row % band == 0) rows.values.resize(std::min(row + band, points.size()) * stride_);
    rows.squaredLengths[row] =
        convertRow(points[row], origin_.data(), 1 / unit_, {&rows.values[row * stride_], stride_});
    if (rows.squaredLengths[row] > 1e30F) return std::nullopt;
  }
  return rows;
}

void FloatFilter::guess(const FloatRows& centroids, std::span<const std::uint32_t> rows, Guess* guesses) const {
  const float error = errorShare(stride_);
  Group group(*this);
  for (std::size_t first = 0; first < rows.size(); first += groupSize) {
    const std::size_t count = std::min(groupSize, rows.size() - first);
    group.load(rows.subspan(first));
    FloatGroup least, second, labels; // the first two leave out |x|², which is the same for every centroid
    least.fill(Floats(INFINITY));
    second = least;
    labels.fill(Floats(0));
    group.multiply(centroids, [&](std::size_t label, const FloatGroup& products) {
      const Floats length(centroids.squaredLengths[label] * (1 - error));
      const Floats code(static_cast<float>(label));
      for (std::size_t part = 0; part < parts; ++part) {
        const Floats score = length - products[part] * 2;
        labels[part] = xsimd::max(labels[part], xsimd::bitwise_cast(score < least[part]) & code);
        second[part] = xsimd::min(second[part], xsimd::max(least[part], score));
        least[part] = xsimd::min(least[part], score);
      }
    });

    std::array<float, groupSize> leastOf, secondOf;
    std::array<std::int32_t, groupSize> labelOf;
    for (std::size_t part = 0; part < parts; ++part) {
      least[part].store_unaligned(&leastOf[part * width]);
      second[part].store_unaligned(&secondOf[part * width]);
      xsimd::to_int(labels[part]).store_unaligned(&labelOf[part * width]);
    }
    for (std::size_t index = 0; index < count; ++index) {
      const float length = points_.squaredLengths[rows[first + index]];
      const float slack = error * (length + 2 * centroids.squaredLengths[labelOf[index]]) + tiny;
      guesses[first + index] = {labelOf[index], std::sqrt(length + leastOf[index] + slack),
                                std::sqrt(std::max(0.0F, length * (1 - error) + secondOf[index] - tiny))};
    }
  }
}

void FloatFilter::bound(const FloatRows& centroids, std::vector<GapRange>& ranges) const {
  const float error = errorShare(stride_);
  const std::size_t points = points_.squaredLengths.size(), size = (points + groupSize - 1) / groupSize * groupSize;
  ranges.resize(centroids.squaredLengths.size() * size);
  Group group(*this);
  inStretches(size / groupSize, groupSize * stride_, [&](std::size_t index) {
    const std::size_t first = index * groupSize, count = std::min(groupSize, points - first);
    std::array<std::uint32_t, groupSize> rows;
    std::iota(rows.begin(), rows.end(), first);
    group.load(std::span(rows).first(count));
    std::array<float, groupSize> own{};
    std::copy_n(&points_.squaredLengths[first], count, own.begin());
    group.multiply(centroids, [&](std::size_t label, const FloatGroup& products) {
      for (std::size_t part = 0; part < parts; ++part) {
        const Floats lengths = Floats::load_unaligned(&own[part * width]) + centroids.squaredLengths[label];
        const Floats gaps = lengths - products[part] * 2, slack = lengths * error + tiny;
        const Floats least = gaps - slack, most = gaps + slack;
        float* to = &ranges[label * size + first + part * width].least;
        xsimd::zip_lo(least, most).store_unaligned(to);
        xsimd::zip_hi(least, most).store_unaligned(to + width);
      }
    });
  });
}

} // namespace clusterlab::kmeans
