#include "core/point_columns.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/expect.hpp"
#include "core/simd.hpp"

namespace clusterlab {
namespace {

constexpr std::size_t width = Doubles::size, parts = blockSize / width;

/// The gaps from `Count` points to a block, a block's worth for each in turn.
template <Norm Kind, std::size_t Count>
[[gnu::always_inline]] inline std::array<Doubles, Count * parts> gapsOf(const double* block, const double* points,
                                                                        std::size_t columns) {
  std::array<Doubles, Count * parts> gaps, compared;
  gaps.fill(0.0);
  compared.fill(Kind == Norm::DifferingShare ? columns : 0.0);
  for (const double* end = points + columns; points != end; ++points, block += blockSize) {
#pragma GCC unroll 8
    for (std::size_t at = 0; at < gaps.size(); ++at) {
      const Doubles value = Doubles::load_unaligned(block + at % parts * width), own(points[at / parts * columns]);
      if constexpr (countsColumns(Kind)) {
        gaps[at] += xsimd::bitwise_cast(value != own) & Doubles(1);
        if constexpr (Kind == Norm::DifferingPresentShare) compared[at] += xsimd::max(value, own);
      } else {
        gaps[at] += gapTerm(Kind, value - own);
      }
    }
  }
  if constexpr (countsColumns(Kind))
    for (std::size_t at = 0; at < gaps.size(); ++at) gaps[at] /= xsimd::max(compared[at], Doubles(1));
  return gaps;
}

/// Not inlined, because a browser optimises a function only between calls.
template <Norm Kind, std::size_t Count>
[[gnu::noinline]] void storeGaps(const double* block, const double* points, std::size_t columns, double* gaps) {
  const auto found = gapsOf<Kind, Count>(block, points, columns);
#pragma GCC unroll 8
  for (std::size_t at = 0; at < found.size(); ++at) found[at].store_unaligned(gaps + at * width);
}

/// Calls `use` with a constant for the norm whose gaps are those of `norm`.
void withGapsOf(Norm norm, auto use) {
  using enum Norm;
  switch (norm) {
    case Euclidean:
    case Angular:
      return use(std::integral_constant<Norm, Euclidean>());
    case Manhattan:
      return use(std::integral_constant<Norm, Manhattan>());
    case DifferingShare:
      return use(std::integral_constant<Norm, DifferingShare>());
    case DifferingPresentShare:
      return use(std::integral_constant<Norm, DifferingPresentShare>());
  }
}

std::vector<std::uint32_t> everyRowOf(const MetricSpace& space) {
  std::vector<std::uint32_t> rows(space.size());
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

} // namespace

void gapsToBlock(Norm norm, std::span<const double> block, std::span<const double> points, double* gaps) {
  const std::size_t columns = block.size() / blockSize;
  withGapsOf(norm, [&](auto kind) {
    // As many sums as fit in the registers.
    constexpr std::size_t count = countsColumns(kind) ? 1 : width;
    for (; points.size() >= count * columns; points = points.subspan(count * columns), gaps += count * blockSize)
      storeGaps<kind, count>(block.data(), points.data(), columns, gaps);
    for (; !points.empty(); points = points.subspan(columns), gaps += blockSize)
      storeGaps<kind, 1>(block.data(), points.data(), columns, gaps);
  });
}

PointColumns::PointColumns(const MetricSpace& space) : norm_(space.norm) { assign(space.points, everyRowOf(space)); }

void PointColumns::assign(const Points& points, std::span<const std::uint32_t> rows) {
  size_ = rows.size();
  columns_ = points.columns;
  values_.resize((size_ + blockSize - 1) / blockSize * blockSize * columns_);
  for (std::size_t place = 0; place < size_; ++place) {
    const std::size_t lane = place % blockSize;
    for (std::size_t at = (place - lane) * columns_ + lane; const double value : points[rows[place]]) {
      values_[at] = value;
      at += blockSize;
    }
  }
}

void PointColumns::addLengths(std::span<const double> point, double weight, std::size_t first,
                              std::span<double> sums) const {
  const std::size_t end = first + sums.size(), columns = columns_;
  expect(end <= size_ && point.size() == columns);
  withGapsOf(norm_, [&, norm = norm_, values = values_.data()](auto kind) {
    for (std::size_t begin = first / blockSize * blockSize; begin < end; begin += blockSize) {
      const auto gaps = gapsOf<kind, 1>(values + begin * columns, point.data(), columns);
      const bool isWhole = begin >= first && begin + blockSize <= end;
      std::array<double, blockSize> edge;
      if (!isWhole) edge.fill(0);
      double* to = isWhole ? &sums[begin - first] : edge.data();
#pragma GCC unroll 4
      for (std::size_t part = 0; part < parts; ++part, to += width)
        (Doubles::load_unaligned(to) + lengthOf(kind == Norm::Euclidean ? norm : kind, gaps[part]) * weight)
            .store_unaligned(to);
      if (isWhole) continue;
      for (std::size_t place = std::max(begin, first); place < std::min(end, begin + blockSize); ++place)
        sums[place - first] += edge[place - begin];
    }
  });
}

void PointColumns::measure(std::span<const double> points, std::size_t first, Points& lengths) const {
  const std::size_t count = points.size() / columns_;
  lengths.columns = values_.size() / columns_;
  lengths.values.resize(count * lengths.columns);
  std::vector<double> gaps(count * blockSize);
  for (std::size_t begin = first / blockSize * blockSize; begin < size_; begin += blockSize) {
    gapsToBlock(norm_, {&values_[begin * columns_], blockSize * columns_}, points, gaps.data());
    for (std::size_t row = 0; row < count; ++row) {
      for (std::size_t lane = 0; lane < blockSize; lane += width)
        lengthOf(norm_, Doubles::load_unaligned(&gaps[row * blockSize + lane]))
            .store_unaligned(&lengths[row][begin + lane]);
    }
  }
}

LaterLengths::LaterLengths(const MetricSpace& space) : LaterLengths(space, everyRowOf(space)) {}

LaterLengths::LaterLengths(const MetricSpace& space, std::span<const std::uint32_t> rows)
    : points_(space.points), rows_(rows.begin(), rows.end()), columns_(space.norm), band_{points_.columns, {}} {
  columns_.assign(points_, rows);
}

std::span<double> LaterLengths::after(std::size_t place) {
  const std::size_t later = rows_.size() - place - 1;
  // In few columns, a band of lengths would take more of the cache than the points do.
  if (points_.columns < 24) {
    lengths_.values.assign(later, 0);
    columns_.addLengths(points_[rows_[place]], 1, place + 1, lengths_.values);
    return lengths_.values;
  }
  if (place < next_ || place >= first_ + band_.size()) {
    constexpr std::size_t bandSize = 16;
    first_ = place;
    band_.values.clear();
    for (const std::uint32_t row : std::span(rows_).subspan(place, std::min(bandSize, later + 1)))
      band_.append(points_[row]);
    columns_.measure(band_.values, place + 1, lengths_);
  }
  next_ = place + 1;
  return lengths_[place - first_].subspan(place + 1, later);
}

} // namespace clusterlab
