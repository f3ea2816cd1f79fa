#include "hierarchy/mutual_pairs.hpp"

#include <algorithm>

#include "hierarchy/branchless.hpp"
#include "hierarchy/components.hpp"

namespace clusterlab::hierarchy {
namespace {

/// Rewrites a matrix in place. The distance of two unions comes from the one to four distances between their parts:
/// the greatest for complete linkage, and otherwise a weighted sum.
class Rewrite {
 public:
  /// A union takes the place of the earlier item of its pair, and the pairs are in the order of their later items.
  Rewrite(ClusterMatrix& clusters, const Joins& pairs, Linkage linkage)
      : old_(clusters), linkage_(linkage), unionOf_(clusters.sizes.size()), weights_(clusters.sizes) {
    auto pair = pairs.begin();
    for (std::uint32_t row = 0; row < unionOf_.size(); ++row)
      if (pair != pairs.end() && pair->b == row) {
        unionOf_[row] = unionOf_[pair->a];
        sizes_[unionOf_[row]] += old_.sizes[row];
        heights_[unionOf_[row]] = pair->height;
        if (linkage == Linkage::Weighted) weights_[pair->a] = weights_[row] = 0.5;
        seconds_.push_back(row);
        ++pair;
      } else {
        unionOf_[row] = firsts_.size();
        firsts_.push_back(row);
        sizes_.push_back(old_.sizes[row]);
        heights_.push_back(0);
        if (linkage == Linkage::Weighted) weights_[row] = 1;
      }
    if (linkage == Linkage::Average)
      for (std::size_t row = 0; row < unionOf_.size(); ++row) weights_[row] /= sizes_[unionOf_[row]];
  }

  void run() {
    for (std::uint32_t row = 0; row < unionOf_.size(); ++row)
      linkage_ == Linkage::Complete ? spread<true>(row) : spread<false>(row);
    for (std::uint32_t row = 0; row < firsts_.size(); ++row) {
      if (linkage_ == Linkage::Ward) finishWard(row);
      old_.items[row] = old_.items[firsts_[row]];
    }
    old_.distances.size = firsts_.size();
    old_.distances.condensed.resize(pairCount(firsts_.size()));
    old_.items.resize(firsts_.size());
    old_.sizes = std::move(sizes_);
  }

 private:
  /// Adding a later row's number to this gives the place of their distance in the new matrix.
  std::size_t startOf(std::size_t row) const { return row * (2 * firsts_.size() - row - 3) / 2 - 1; }

  /// Gives each entry of an old row to its new entry, which never lies after it, so nothing unread is overwritten.
  template <bool TakesGreatest>
  [[gnu::noinline]] void spread(std::uint32_t row) {
    double* const cells = old_.distances.condensed.data();
    const std::size_t from = old_.distances.startOf(row) - row - 1;
    const double* const weights = weights_.data();
    const double constant = linkage_ == Linkage::Ward ? weights[row] : 0;
    const double factor = linkage_ == Linkage::Ward ? 1 : weights[row];
    const auto term = [&](std::uint32_t column) {
      return TakesGreatest ? cells[from + column] : cells[from + column] * (constant + factor * weights[column]);
    };
    const auto add = [&](double& cell, double value) { cell = TakesGreatest ? greater(cell, value) : cell + value; };

    // The entries of absorbed columns are set aside first, as the new row may cover them.
    const auto later = std::span(std::ranges::upper_bound(seconds_, row), seconds_.end());
    aside_.resize(later.size());
    for (std::size_t at = 0; at < later.size(); ++at) aside_[at] = term(later[at]);

    const std::uint32_t own = unionOf_[row];
    const std::size_t to = startOf(own), count = firsts_.size();
    const std::uint32_t* const firsts = firsts_.data();
    std::size_t column = std::ranges::upper_bound(firsts_, row) - firsts_.begin();
    if (firsts[own] == row) {
      for (; column < count; ++column) cells[to + column] = term(firsts[column]);
    } else {
      for (; column < count; ++column) add(cells[to + column], term(firsts[column]));
    }
    for (std::size_t at = 0; at < later.size(); ++at)
      if (const std::uint32_t other = unionOf_[later[at]]; other != own)
        add(cells[startOf(std::min(own, other)) + std::max(own, other)], aside_[at]);
  }

  /// Lance and Williams' formula for Ward linkage, applied to both unions, ends with this step.
  [[gnu::noinline]] void finishWard(std::size_t row) {
    const double size = sizes_[row], height = heights_[row];
    double* const cells = old_.distances.condensed.data() + (startOf(row) + row + 1);
    const double *const sizes = sizes_.data() + row + 1, *const heights = heights_.data() + row + 1;
    for (std::size_t at = 0, count = sizes_.size() - row - 1; at < count; ++at)
      cells[at] = (cells[at] - sizes[at] * height - size * heights[at]) / (size + sizes[at]);
  }

  ClusterMatrix& old_;
  Linkage linkage_;
  std::vector<std::uint32_t> unionOf_;  ///< the new row of each old one
  std::vector<double> weights_;         ///< for each old row
  std::vector<std::uint32_t> firsts_;   ///< the earlier, or only, old row of each new one
  std::vector<std::uint32_t> seconds_;  ///< the absorbed old rows
  std::vector<double> sizes_, heights_; ///< for each new row
  std::vector<double> aside_;
};

} // namespace

bool mergeMutualPairs(ClusterMatrix& clusters, Linkage linkage, Joins& joins) {
  const std::size_t count = clusters.distances.size;
  if (count < 2) return false;
  Components alone(count);
  alone.search(clusters.distances);
  Joins pairs;
  for (const Join& edge : alone.shortest)
    if (edge.b < edge.a && alone.shortest[edge.b].b == edge.a) pairs.push_back({edge.b, edge.a, edge.height});
  if (pairs.size() < 1 + count / 16) return false;

  for (const Join& pair : pairs) joins.push_back({clusters.items[pair.a], clusters.items[pair.b], pair.height});
  Rewrite(clusters, pairs, linkage).run();
  return true;
}

} // namespace clusterlab::hierarchy
