#include "core/kd_tree.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "core/expect.hpp"
#include "core/random.hpp"
#include "core/simd.hpp"
#include "core/stretches.hpp"

namespace clusterlab {
namespace {

/// More cells than 2^12 in one counting sort would not stay in the cache.
constexpr int mostHalvings = 12;

/// Takes two columns at a time, since only SIMD has a minimum without branches in wasm.
[[gnu::noinline]] void widen(const Points& points, KdNode node, std::span<double> low, std::span<double> high) {
  for (std::size_t first = 0; first < points.columns; first += 2) {
    const std::size_t second = std::min(first + 1, points.columns - 1);
    SimdPair least{low[first], low[second]}, most{high[first], high[second]};
    for (std::size_t row = node.begin; row < node.end; ++row) {
      const SimdPair values{points[row][first], points[row][second]};
      least = values < least ? values : least;
      most = most < values ? values : most;
    }
    low[first] = least[0];
    low[second] = least[1];
    high[first] = most[0];
    high[second] = most[1];
  }
}

/// In parts, because a browser optimises a function only between calls.
void enclose(const Points& points, KdNode node, std::span<double> low, std::span<double> high) {
  constexpr std::uint32_t partSize = 1024;
  for (std::size_t column = 0; column < points.columns; ++column)
    low[column] = high[column] = points[node.begin][column];
  for (std::uint32_t row = node.begin + 1; row < node.end; row += partSize)
    widen(points, {row, std::min(row + partSize, node.end)}, low, high);
}

/// Lays a grid over a node, sorts its points by cell, and reads several levels of the tree off the cells' sizes.
class Builder {
 public:
  Builder(KdTree& tree, std::size_t leafSize)
      : tree_(tree), leafSize_(leafSize), low_(tree.points.columns), high_(low_), widths_(low_) {}

  void build(const Points& source) {
    divide(0, source, tree_.order);
    Points rows{source.columns, {}};
    std::vector<std::uint32_t> order;
    while (!crowded_.empty()) {
      const std::uint32_t index = crowded_.back();
      crowded_.pop_back();
      const KdNode node = tree_.nodes[index];
      const auto values = tree_.points.values.begin();
      rows.values.assign(values + node.begin * rows.columns, values + node.end * rows.columns);
      order.assign(tree_.order.begin() + node.begin, tree_.order.begin() + node.end);
      divide(index, rows, order);
    }
  }

 private:
  struct CellRange {
    std::uint32_t node, first, last;
  };

  /// `rows` and `order` are a copy of the node's part of the tree. The root's `order` is 0, 1, 2... and is not read.
  void divide(std::uint32_t index, const Points& rows, const std::vector<std::uint32_t>& order) {
    const auto count = static_cast<std::uint32_t>(rows.size());
    const int halvings = std::min<int>(mostHalvings, std::bit_width(count / leafSize_) + 2);
    findCells(rows, halvings);

    starts_.assign((std::size_t{1} << halvings) + 1, 0);
    inStretches(count, 1, [sizes = &starts_[1], cells = cells_.data()](std::size_t row) { ++sizes[cells[row]]; });
    starts_[0] = tree_.nodes[index].begin;
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    next_ = starts_;
    inStretches(count, rows.columns,
                [columns = rows.columns, next = next_.data(), cells = cells_.data(), sorted = tree_.order.data(),
                 unsorted = index == 0 ? nullptr : order.data(), targets = tree_.points.values.data(),
                 sources = rows.values.data()](std::size_t row) {
                  const std::uint32_t place = next[cells[row]]++;
                  sorted[place] = unsorted == nullptr ? row : unsorted[row];
                  double* to = targets + place * columns;
                  const double* from = sources + row * columns;
                  if (columns == 2) {
                    std::copy_n(from, 2, to);
                  } else {
                    for (std::size_t column = 0; column < columns; ++column) to[column] = from[column];
                  }
                });
    addNodes({index, 0, 1U << halvings});
  }

  /// Each bit of a cell's number, from the highest, halves the side that is then the widest.
  void findCells(const Points& rows, int halvings) {
    const auto count = static_cast<std::uint32_t>(rows.size());
    enclose(rows, {0, count}, low_, high_);
    std::ranges::transform(high_, low_, widths_.begin(), std::minus{});
    masks_.assign(rows.columns, 0);
    for (int bit = halvings - 1; bit >= 0; --bit) {
      const auto widest = std::ranges::max_element(widths_);
      masks_[widest - widths_.begin()] |= 1U << bit;
      *widest /= 2;
    }

    cells_.assign(count, 0);
    bool divided = false;
    for (std::size_t column = 0; column < rows.columns; ++column) {
      const std::uint32_t mask = masks_[column];
      const std::int32_t slices = 1 << std::popcount(mask);
      const double low = low_[column];
      const double scale = (slices - 0.001) / (high_[column] - low);
      if (mask == 0 || !std::isnormal(scale)) continue;
      divided = true;
      // Counting within the mask spreads a slice's number over the column's bits.
      next_.assign(slices, 0);
      for (std::int32_t slice = 1; slice < slices; ++slice) next_[slice] = (next_[slice - 1] - mask) & mask;
      inStretches(count, 1,
                  [low, scale, columns = rows.columns, values = &rows.values[column], cells = cells_.data(),
                   bits = next_.data()](std::size_t row) {
                    // Adding 2^52 leaves the rounded number in the low bits, which in wasm is far quicker than a cast.
                    const double slice = (values[row * columns] - low) * scale - 0.4999 + 0x1.8p52;
                    cells[row] |= bits[static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(slice))];
                  });
    }
    if (divided) return;
    // Points that no grid can separate are divided by position.
    for (std::uint32_t row = 0; row < count; ++row) cells_[row] = (std::uint64_t{row} << halvings) / count;
  }

  [[gnu::noinline]] void addNodes(CellRange all) {
    pending_.assign(1, all);
    while (!pending_.empty()) {
      const auto [index, first, last] = pending_.back();
      pending_.pop_back();
      const KdNode node = tree_.nodes[index];
      if (node.size() <= leafSize_) continue;
      const std::uint32_t middle = (first + last) / 2;
      if (middle == first) {
        crowded_.push_back(index);
      } else if (starts_[middle] == node.begin) {
        pending_.push_back({index, middle, last});
      } else if (starts_[middle] == node.end) {
        pending_.push_back({index, first, middle});
      } else {
        const auto left = static_cast<std::uint32_t>(tree_.nodes.size());
        tree_.nodes[index].left = left;
        tree_.nodes.push_back({node.begin, starts_[middle]});
        tree_.nodes.push_back({starts_[middle], node.end});
        pending_.push_back({left + 1, middle, last});
        pending_.push_back({left, first, middle});
      }
    }
  }

  KdTree& tree_;
  std::size_t leafSize_;
  std::vector<double> low_, high_, widths_;
  std::vector<std::uint16_t> cells_;
  std::vector<std::uint32_t> masks_, starts_, next_;
  std::vector<std::uint32_t> crowded_; ///< nodes that fill one cell and need a finer grid
  std::vector<CellRange> pending_;
};

/// Moves the rows below a cut to the front, and returns their count. Judging by a sample, the cut is through the column
/// that varies most, as near to its mean as leaves a tenth of the rows on each side.
[[gnu::noinline]] std::uint32_t cutEvenly(const Points& points, std::span<std::uint32_t> rows) {
  const std::size_t count = std::min<std::size_t>(rows.size() / 4 + 4, 32);
  const auto sampled = [&](std::uint64_t index) {
    return points[rows[(index * goldenRatio >> 32) * rows.size() >> 32]];
  };
  const std::span first = sampled(0);
  std::size_t widest = 0;
  double most = 0, mean = first[0];
  std::array<const double*, 32> sample;
  for (std::size_t at = 0; at < count; ++at) sample[at] = sampled(at).data();
  for (std::size_t column = 0; column < points.columns; ++column) {
    double sum = 0, squares = 0;
    for (const double* point : std::span(sample).first(count)) {
      const double offset = point[column] - first[column];
      sum += offset;
      squares += offset * offset;
    }
    if (const double variation = squares - sum * sum / count; variation > most)
      std::tie(most, widest, mean) = std::tuple(variation, column, first[column] + sum / count);
  }
  std::array<double, 32> values;
  for (std::size_t at = 0; at < count; ++at) values[at] = sample[at][widest];
  std::sort(values.begin(), values.begin() + count);
  const double cut = std::clamp(mean, values[count / 8], values[count - 2 - count / 8]);

  std::size_t below = 0;
  for (std::uint32_t& row : rows) {
    const bool isBelow = points[row][widest] <= cut;
    std::swap(row, rows[below]);
    below += isBelow;
  }
  // Where nearly all values are equal, any halves will do.
  return std::min(below, rows.size() - below) > rows.size() / 64 ? below : rows.size() / 2;
}

void buildEvenly(KdTree& tree, const Points& source, std::size_t leafSize) {
  std::iota(tree.order.begin(), tree.order.end(), 0);
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const KdNode node = tree.nodes[index];
    if (node.size() <= leafSize) continue;
    const std::uint32_t middle = node.begin + cutEvenly(source, std::span(tree.order).subspan(node.begin, node.size()));
    tree.nodes[index].left = tree.nodes.size();
    tree.nodes.push_back({node.begin, middle});
    tree.nodes.push_back({middle, node.end});
  }
  for (std::size_t place = 0; place < source.size(); ++place)
    std::ranges::copy(source[tree.order[place]], tree.points[place].begin());
}

} // namespace

KdTree::KdTree(const Points& source, std::size_t leafSize, KdCuts cuts)
    : points{source.columns, std::vector<double>(source.values.size())},
      order(source.size()),
      nodes{{0, static_cast<std::uint32_t>(source.size())}} {
  expect(!source.empty() && source.isRectangular() && leafSize > 0);
  cuts == KdCuts::Even ? buildEvenly(*this, source, leafSize) : Builder(*this, leafSize).build(source);

  boxes = {points.columns, std::vector<double>(2 * nodes.size() * points.columns)};
  inStretches(nodes.size(), leafSize, [&](std::size_t done) {
    const std::size_t index = nodes.size() - 1 - done;
    const KdNode node = nodes[index];
    if (node.isLeaf()) {
      enclose(points, node, boxes[2 * index], boxes[2 * index + 1]);
      return;
    }
    for (std::size_t column = 0; column < points.columns; ++column) {
      boxes[2 * index][column] = std::min(low(node.left)[column], low(node.left + 1)[column]);
      boxes[2 * index + 1][column] = std::max(high(node.left)[column], high(node.left + 1)[column]);
    }
  });
}

} // namespace clusterlab
