#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <type_traits>
#include <utility>

#include "core/point_columns.hpp"
#include "core/simd.hpp"

/// SIMD across points, never across columns, so that each distance has the bits of `squaredDistance`.
namespace clusterlab::kmeans {

/// A number for each point of a block.
class Lanes {
 public:
  Lanes() = default;
  explicit Lanes(double value) { parts_.fill(Doubles(value)); }

  /// Applies a function of batches to whole Lanes.
  template <class Function, class... Arguments>
  static Lanes map(Function function, const Arguments&... arguments) {
    Lanes result;
    for (std::size_t part = 0; part < partCount; ++part) result.parts_[part] = function(arguments.parts_[part]...);
    return result;
  }

  template <class Function>
  static Lanes generate(Function valueOf) {
    Lanes result;
    for (std::size_t part = 0; part < partCount; ++part) {
      result.parts_[part] = [&]<std::size_t... lane>(std::index_sequence<lane...>) {
        return Doubles(valueOf(part * Doubles::size + lane)...);
      }(std::make_index_sequence<Doubles::size>{});
    }
    return result;
  }

  std::array<double, blockSize> values() const {
    std::array<double, blockSize> values;
    for (std::size_t part = 0; part < partCount; ++part) parts_[part].store_unaligned(&values[part * Doubles::size]);
    return values;
  }

  double sum() const {
    const auto lane = values();
    return ((lane[0] + lane[4]) + (lane[2] + lane[6])) + ((lane[1] + lane[5]) + (lane[3] + lane[7]));
  }

  friend Lanes operator+(const Lanes& a, const Lanes& b) { return map(std::plus{}, a, b); }
  friend Lanes operator-(const Lanes& a, const Lanes& b) { return map(std::minus{}, a, b); }
  friend Lanes operator*(const Lanes& a, const Lanes& b) { return map(std::multiplies{}, a, b); }
  friend Lanes min(const Lanes& a, const Lanes& b) {
    return map([](Doubles x, Doubles y) { return xsimd::min(x, y); }, a, b);
  }
  friend Lanes max(const Lanes& a, const Lanes& b) {
    return map([](Doubles x, Doubles y) { return xsimd::max(x, y); }, a, b);
  }
  friend Lanes abs(const Lanes& a) {
    return map([](Doubles x) { return xsimd::abs(x); }, a);
  }
  friend Lanes sqrt(const Lanes& a) {
    return map([](Doubles x) { return xsimd::sqrt(x); }, a);
  }

 private:
  static constexpr std::size_t partCount = blockSize / Doubles::size;
  std::array<Doubles, partCount> parts_;
};

template <std::size_t Count>
using FixedColumns = std::integral_constant<std::size_t, Count>;

/// Calls `function` with the number of columns, as a constant when it is 2 or 3, so that a block fits in registers.
template <class Function>
decltype(auto) withColumns(std::size_t columns, Function function) {
  if (columns == 2) return function(FixedColumns<2>{});
  return columns == 3 ? function(FixedColumns<3>{}) : function(columns);
}

/// The two nearest centroids of each point of a block.
struct Nearest {
  Lanes first, second; ///< gaps: squared distances, or Manhattan ones
  std::array<double, blockSize> codes;

  /// The earliest of equally near ones.
  std::int32_t label(std::size_t lane) const { return std::bit_cast<std::int64_t>(codes[lane]); }
  /// Whether a whole block has these labels, found with one branch.
  bool matches(const std::int32_t* labels) const {
    std::int32_t differences = 0;
    for (std::size_t lane = 0; lane < blockSize; ++lane) differences |= label(lane) ^ labels[lane];
    return differences == 0;
  }
  /// A double that orders like the label and holds it in its low bits.
  static double code(std::int32_t label) { return std::bit_cast<double>(std::int64_t{1} << 62 | label); }
};

/// Stands for the list 0, 1, ..., count - 1.
struct EveryCentroid {
  std::size_t count;

  std::size_t size() const { return count; }
  std::int32_t operator[](std::size_t index) const { return static_cast<std::int32_t>(index); }
};

/// Up to eight points, column by column. Spare lanes repeat the last point.
template <class Columns>
class PointBlock {
 public:
  explicit PointBlock(Columns columns) : columns_(columns) {
    if constexpr (!fixed) lanes_.resize(columns);
  }

  /// Takes the rows `rowOf(0)` to `rowOf(count - 1)`, or the first eight of them.
  template <class RowOf>
  [[gnu::always_inline]] void gather(const double* values, std::size_t count, RowOf rowOf) {
    const auto take = [&](auto row) {
      std::array<const double*, blockSize> rows;
      for (std::size_t lane = 0; lane < blockSize; ++lane) rows[lane] = values + row(lane) * columns_;
      Lanes* lanes = lanes_.data();
      for (std::size_t column = 0, columns = columns_; column < columns; ++column) {
        lanes[column] = Lanes::generate([&](std::size_t lane) { return rows[lane][column]; });
      }
    };
    if (count >= blockSize) return take(rowOf);
    take([&](std::size_t lane) { return rowOf(std::min(lane, count - 1)); });
  }

  [[gnu::always_inline]] void load(const double* values, std::size_t begin, std::size_t end) {
    gather(values + begin * columns_, end - begin, std::identity{});
  }

  template <Norm Kind>
  [[gnu::always_inline]] Lanes gaps(const double* point) const {
    const auto term = [&](std::size_t column) {
      const Lanes difference = lanes_[column] - Lanes(point[column]);
      return Kind == Norm::Manhattan ? abs(difference) : difference * difference;
    };
    Lanes sum = term(0);
    for (std::size_t column = 1; column < columns_; ++column) sum = sum + term(column);
    return sum;
  }

  [[gnu::always_inline]] Lanes squaredDistances(const double* point) const { return gaps<Norm::Euclidean>(point); }

  /// `candidates` are rows of `centroids`, in rising order.
  template <Norm Kind = Norm::Euclidean, class Candidates>
  [[gnu::always_inline]] Nearest nearest(const double* centroids, const Candidates& candidates) const {
    Lanes first = gaps<Kind>(centroids + candidates[0] * columns_);
    Lanes second(infinity);
    Lanes codes(Nearest::code(candidates[0]));
    for (std::size_t index = 1; index < candidates.size(); ++index) {
      const std::int32_t label = candidates[index];
      const Lanes distances = gaps<Kind>(centroids + label * columns_);
      const Doubles code(Nearest::code(label));
      const auto codeIfNearer = [&](Doubles now, Doubles best) { return xsimd::bitwise_cast(now < best) & code; };
      codes = max(codes, Lanes::map(codeIfNearer, distances, first));
      second = min(second, max(first, distances));
      first = min(first, distances);
    }
    return {first, second, codes.values()};
  }

 private:
  static constexpr bool fixed = !std::is_integral_v<Columns>;
  Columns columns_;
  std::conditional_t<fixed, std::array<Lanes, Columns{}>, std::vector<Lanes>> lanes_;
};

} // namespace clusterlab::kmeans
