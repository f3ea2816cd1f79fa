#include "core/point_columns.hpp"

#include <array>
#include <numeric>
#include <xsimd/xsimd.hpp>

namespace clusterlab {
namespace {

using Batch = xsimd::batch<double>;

/// Handles whole blocks of `Batches` batches from `done` on, and returns where it stopped.
template <Metric Kind, std::size_t Batches>
std::size_t gapBlocks(std::span<const double> point, const double* columns, std::size_t stride, std::span<double> out,
                      std::size_t done) {
  for (; done + Batches * Batch::size <= out.size(); done += Batches * Batch::size) {
    std::array<Batch, Batches> sums;
    sums.fill(0.0);
    const double* column = columns + done;
    for (const double coordinate : point) {
      for (std::size_t i = 0; i < Batches; ++i)
        sums[i] += gapTerm(Kind, Batch::load_unaligned(column + i * Batch::size) - coordinate);
      column += stride;
    }
    for (std::size_t i = 0; i < Batches; ++i) sums[i].store_unaligned(&out[done + i * Batch::size]);
  }
  return done;
}

template <Metric Kind>
void fillGaps(std::span<const double> point, const double* columns, std::size_t stride, std::span<double> out) {
  std::size_t done = gapBlocks<Kind, 8>(point, columns, stride, out, 0);
  for (done = gapBlocks<Kind, 1>(point, columns, stride, out, done); done < out.size(); ++done) {
    double sum = 0;
    for (std::size_t column = 0; column < point.size(); ++column)
      sum += gapTerm(Kind, columns[column * stride + done] - point[column]);
    out[done] = sum;
  }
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

void PointColumns::gaps(std::span<const double> point, std::size_t first, std::span<double> out) const {
  const auto fill = metric_ == Metric::Manhattan ? fillGaps<Metric::Manhattan> : fillGaps<Metric::Euclidean>;
  fill(point, values_.data() + first, size_, out);
}

void PointColumns::lengths(std::span<const double> point, std::size_t first, std::span<double> out) const {
  gaps(point, first, out);
  const Metric metric = metric_;
  for (double& value : out) value = lengthOf(metric, value);
}

} // namespace clusterlab
