#include "core/point_columns.hpp"

#include <array>
#include <cstring>
#include <numeric>
#include <type_traits>
#include <xsimd/xsimd.hpp>

namespace clusterlab {
namespace {

using Batch = xsimd::batch<double>;

/// Handles whole blocks of `Count` numbers or batches from `done` on, and returns where it stopped.
template <Metric Kind, class Number, std::size_t Count>
std::size_t addBlocks(std::span<const double> point, double weight, const double* columns, std::size_t stride,
                      std::span<double> sums, std::size_t done) {
  constexpr std::size_t width = std::is_same_v<Number, Batch> ? Batch::size : 1;
  const auto load = [](const double* from) {
    Number number;
    std::memcpy(static_cast<void*>(&number), from, sizeof number);
    return number;
  };
  for (; done + Count * width <= sums.size(); done += Count * width) {
    std::array<Number, Count> gaps;
    gaps.fill(0.0);
    const double* column = columns + done;
    for (const double coordinate : point) {
      for (std::size_t i = 0; i < Count; ++i) gaps[i] += gapTerm(Kind, load(column + i * width) - coordinate);
      column += stride;
    }
    for (std::size_t i = 0; i < Count; ++i) {
      const Number sum = load(&sums[done + i * width]) + lengthOf(Kind, gaps[i]) * weight;
      std::memcpy(&sums[done + i * width], &sum, sizeof sum);
    }
  }
  return done;
}

template <Metric Kind>
void addAll(std::span<const double> point, double weight, const double* columns, std::size_t stride,
            std::span<double> sums) {
  std::size_t done = addBlocks<Kind, Batch, 4>(point, weight, columns, stride, sums, 0);
  done = addBlocks<Kind, Batch, 1>(point, weight, columns, stride, sums, done);
  addBlocks<Kind, double, 1>(point, weight, columns, stride, sums, done);
}

} // namespace

PointColumns::PointColumns(const MetricSpace& space) : metric_(space.metric) {
  std::vector<std::uint32_t> rows(space.size());
  std::iota(rows.begin(), rows.end(), 0);
  assign(space.points, rows);
}

void PointColumns::assign(const Points& points, std::span<const std::uint32_t> rows) {
  size_ = rows.size();
  values_.resize(size_ * points.columns);
  for (std::size_t place = 0; place < size_; ++place)
    for (std::size_t column = 0; column < points.columns; ++column)
      values_[column * size_ + place] = points[rows[place]][column];
}

void PointColumns::addLengths(std::span<const double> point, double weight, std::size_t first,
                              std::span<double> sums) const {
  using enum Metric;
  const auto add = metric_ == Euclidean ? addAll<Euclidean> : metric_ == Manhattan ? addAll<Manhattan> : addAll<Cosine>;
  add(point, weight, values_.data() + first, size_, sums);
}

} // namespace clusterlab
