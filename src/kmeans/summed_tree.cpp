#include "kmeans/summed_tree.hpp"

#include <algorithm>
#include <functional>

#include "core/distances.hpp"
#include "core/stretches.hpp"

namespace clusterlab::kmeans {
namespace {

/// As measured to be quickest.
constexpr std::size_t leafSize = 48;
constexpr std::size_t sharedLeafSize = 96;

/// Groups the rows if a sample shows that each has about three copies or more.
std::optional<DistinctRows> groupIfRepeating(const Points& points) {
  constexpr std::size_t stride = 61;
  Points sample{points.columns, {}};
  for (std::size_t row = 0; row < points.size(); row += stride) sample.append(points[row]);
  const std::size_t repeats = sample.size() - DistinctRows(sample).firsts.size();
  return repeats * stride > sample.size() ? std::optional(DistinctRows(points)) : std::nullopt;
}

} // namespace

SummedTree::SummedTree(const Points& source, const ExactSums& format)
    : SummedTree(source, format, groupIfRepeating(source)) {}

SummedTree::SummedTree(const Points& source, const ExactSums& format, std::optional<DistinctRows> distinct)
    : kd_(distinct ? KdTree(chosenRows(source, distinct->firsts), sharedLeafSize) : KdTree(source, leafSize)),
      sums_{format.width(), std::vector<double>(kd_.nodes.size() * format.width())} {
  if (distinct) {
    // Each place's rows are filled in from its end, which leaves its start.
    std::vector<std::uint32_t> placeOfGroup(kd_.order.size());
    for (std::uint32_t end = 0; const std::uint32_t group : kd_.order) {
      placeOfGroup[group] = starts_.size();
      starts_.push_back(end += distinct->counts[group]);
    }
    starts_.push_back(source.size());
    placeOf_ = std::move(distinct->groupOf);
    rows_.resize(source.size());
    for (std::uint32_t row = rows_.size(); row-- > 0;) {
      placeOf_[row] = placeOfGroup[placeOf_[row]];
      rows_[--starts_[placeOf_[row]]] = row;
    }
  }

  inStretches(kd_.nodes.size(), leafSize, [&](std::size_t done) {
    const std::size_t index = kd_.nodes.size() - 1 - done;
    const KdNode node = kd_.nodes[index];
    if (!node.isLeaf()) {
      std::ranges::transform(sums_[node.left], sums_[node.left + 1], sums_[index].begin(), std::plus{});
      return;
    }
    for (std::uint32_t place = node.begin; place < node.end; ++place) {
      format.add(kd_.points[place].data(), rowsAt(place, place + 1).size(), sums_[index].data());
    }
  });
}

Labels SummedTree::byRow(const Labels& byPlace) const {
  Labels labels(std::max(byPlace.size(), placeOf_.size()));
  if (placeOf_.empty()) {
    inStretches(labels.size(), 1, [&](std::size_t place) { labels[kd_.order[place]] = byPlace[place]; });
  } else {
    inStretches(labels.size(), 1, [&](std::size_t row) { labels[row] = byPlace[placeOf_[row]]; });
  }
  return labels;
}

std::optional<Labels> SummedTree::byPlace(const Labels& byRow) const {
  Labels labels(byRow.empty() ? 0 : kd_.order.size());
  for (std::uint32_t place = 0; place < labels.size(); ++place) labels[place] = byRow[rowsAt(place, place + 1).front()];
  for (std::size_t row = 0; row < std::min(byRow.size(), placeOf_.size()); ++row) {
    if (byRow[row] != labels[placeOf_[row]]) return std::nullopt;
  }
  return labels;
}

} // namespace clusterlab::kmeans
