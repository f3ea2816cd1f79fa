#include "hierarchy/fast/extreme_pair.hpp"
#include "core/expect.hpp"

namespace clusterlab::hierarchy {
namespace {

using RowSpan = std::span<std::uint32_t>;

/// Branch and bound: drops the rows of each list that the other's box rules out, and halves the larger list.
/// Gaps are multiplied by `sign_`, so that less is always better.
class PairSearch {
 public:
  PairSearch(const MetricSpace& space, Extreme extreme, double toBeat)
      : space_(space), sign_(extreme == Extreme::Nearest ? 1 : -1), best_{.height = sign_ * toBeat} {}

  Join run(RowSpan first, RowSpan second, double enough) {
    std::vector<std::pair<RowSpan, RowSpan>> pending{{first, second}};
    while (!pending.empty() && best_.height > sign_ * enough) {
      auto [a, b] = pending.back();
      pending.pop_back();
      const auto areFew = [&] { return countsColumns(space_.norm) || std::uint64_t{a.size()} * b.size() <= 256; };
      if (!areFew()) a = promising(a, enclose(b, boxOfB_));
      if (!areFew()) b = promising(b, enclose(a, boxOfA_));
      if (areFew()) {
        compareAll(a, b);
      } else if (a.size() >= b.size()) {
        for (const RowSpan half : halves(a, boxOfA_, boxOfB_)) pending.emplace_back(half, b);
      } else {
        for (const RowSpan half : halves(b, enclose(b, boxOfB_), boxOfA_)) pending.emplace_back(a, half);
      }
    }
    return {best_.a, best_.b, sign_ * best_.height};
  }

 private:
  struct Sides {
    double low = infinity, high = -infinity;
  };
  using Bounds = std::vector<Sides>;

  const Bounds& enclose(RowSpan rows, Bounds& box) const {
    box.assign(space_.points.columns, {});
    for (const auto row : rows)
      for (Sides* sides = box.data(); const double value : space_.points[row]) {
        *sides = {lesser(sides->low, value), greater(sides->high, value)};
        ++sides;
      }
    return box;
  }

  /// Moves to the front the rows that may make a better pair with a point in the box.
  RowSpan promising(RowSpan rows, const Bounds& box) const {
    std::size_t kept = 0;
    for (auto& row : rows) {
      double gap = 0;
      for (const Sides* sides = box.data(); const double value : space_.points[row]) {
        const auto [low, high] = *sides++;
        gap += gapTerm(space_.norm,
                       sign_ > 0 ? greater(greater(low - value, value - high), 0) : greater(value - low, high - value));
      }
      if (sign_ * gap < best_.height) std::swap(row, rows[kept++]);
    }
    return rows.first(kept);
  }

  /// Splits at the middle of the widest column. The half that is likelier to hold the best pair comes last.
  std::array<RowSpan, 2> halves(RowSpan rows, const Bounds& box, const Bounds& other) const {
    const auto widest = std::ranges::max_element(box, {}, [](Sides sides) { return sides.high - sides.low; });
    const std::size_t column = widest - box.begin();
    const auto [low, high] = *widest;
    const double middle = low + (high - low) / 2 < high ? low + (high - low) / 2 : low;
    std::size_t lower = 0;
    for (auto& row : rows)
      if (space_.points[row][column] <= middle) std::swap(row, rows[lower++]);
    if (low == high) lower = rows.size() / 2;
    std::array parts{rows.first(lower), rows.subspan(lower)};
    if (sign_ * (other[column].low + other[column].high - 2 * middle) < 0) std::swap(parts[0], parts[1]);
    return parts;
  }

  void compareAll(RowSpan a, RowSpan b) {
    for (const auto from : a)
      for (const auto to : b)
        if (const double gap = sign_ * space_.gap(from, to); gap < best_.height) best_ = {from, to, gap};
  }

  const MetricSpace& space_;
  double sign_;
  Join best_;
  Bounds boxOfA_, boxOfB_;
};

} // namespace

Join extremePair(const MetricSpace& space, RowSpan a, RowSpan b, Extreme extreme, double toBeat, double enough) {
  expect(!a.empty() && !b.empty());
  return PairSearch(space, extreme, toBeat).run(a, b, enough);
}

} // namespace clusterlab::hierarchy
