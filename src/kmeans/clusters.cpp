#include "kmeans/clusters.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>

#include "core/by_columns.hpp"

namespace clusterlab::kmeans {

ExactSums::ExactSums(const Points& points, Magnitudes magnitudes) : columns_(points.columns) {
  if (magnitudes.most == 0) return;
  const int partBits = 52 - std::bit_width(points.size());
  const int lowestPlace = std::max(std::ilogb(magnitudes.least) - 52, -1074);
  for (int place = std::ilogb(magnitudes.most) + 1 - partBits; place > lowestPlace; place -= partBits) {
    splitters_.push_back(std::ldexp(0x1.8p52, place));
  }
}

/// Calls `use(index in a sum, part)` for each part of each coordinate. Several columns go at a time, as one SIMD value.
template <class Use>
[[gnu::always_inline]] inline void ExactSums::split(const double* point, Use use) const {
  const std::size_t columns = columns_;
  const auto splitBy = [&](const auto splitters) {
    forColumns(columns, [&]<class Number>(std::size_t index, Number) {
      auto rest = loaded<Number>(point + index);
      for (const double splitter : splitters) {
        const auto part = (rest + splitter) - splitter;
        use(index, part);
        rest -= part;
        index += columns;
      }
      use(index, rest);
    });
  };
  // Most measurements need two, which then stay in registers.
  splitters_.size() == 2 ? splitBy(std::array{splitters_[0], splitters_[1]}) : splitBy(std::span(splitters_));
}

void ExactSums::add(const double* point, double copies, double* sum) const {
  split(point, [&](std::size_t index, auto part) { addTo(sum + index, part * copies); });
}

void ExactSums::transfer(const double* point, double copies, double* from, double* to) const {
  split(point, [&](std::size_t index, auto part) {
    addTo(from + index, -part * copies);
    addTo(to + index, part * copies);
  });
}

void ExactSums::mean(const double* sum, std::size_t count, std::span<double> result) const {
  const auto size = static_cast<double>(count);
  for (std::size_t column = 0; column < columns_; ++column) {
    double total = 0;
    for (std::size_t index = column; index < width(); index += columns_) total += sum[index];
    // The mean's upper half times the size is exact, and so leaves an exact remainder. Dividing that too makes the
    // mean of equal values that very value.
    const double rough = total / size;
    const double spread = rough * (0x1p27 + 1);
    const double upper = spread - (spread - rough);
    double remainder = -upper * size;
    for (std::size_t index = column; index < width(); index += columns_) remainder += sum[index];
    result[column] = upper + remainder / size;
  }
}

Clusters::Clusters(const ExactSums& format, std::size_t k, std::vector<LabelChange>* log)
    : format_(format), width_(format.width()), sums_(k * width_), sizes_(k), touched_(k), log_(log) {}

void Clusters::count(std::span<const std::uint32_t> rows, std::int32_t from, std::int32_t to) {
  sizes_[to] += rows.size();
  touched_[to] = 1;
  if (from == unassigned) return;
  sizes_[from] -= rows.size();
  touched_[from] = 1;
  if (log_ == nullptr) return;
  for (const std::uint32_t row : rows) log_->push_back({row, from, to});
}

void Clusters::move(std::span<const std::uint32_t> rows, const double* point, std::int32_t from, std::int32_t to) {
  count(rows, from, to);
  if (from == unassigned) return format_.add(point, rows.size(), sumOf(to));
  format_.transfer(point, rows.size(), sumOf(from), sumOf(to));
}

void Clusters::moveGroup(std::span<const std::uint32_t> rows, const double* sum, std::int32_t from, std::int32_t to) {
  count(rows, from, to);
  std::transform(sum, sum + width_, sumOf(to), sumOf(to), std::plus{});
  if (from != unassigned) std::transform(sumOf(from), sumOf(from) + width_, sum, sumOf(from), std::minus{});
}

bool Clusters::changed() const { return std::ranges::find(touched_, 1) != touched_.end(); }

void Clusters::moveCentroids(Points& centroids) {
  for (std::size_t cluster = 0; cluster < sizes_.size(); ++cluster) {
    if (touched_[cluster] != 0 && !isEmpty(cluster)) format_.mean(sumOf(cluster), sizes_[cluster], centroids[cluster]);
    touched_[cluster] = 0;
  }
}

} // namespace clusterlab::kmeans
