#include "scores/members.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/expect.hpp"
#include "core/random.hpp"
#include "core/stretches.hpp"

namespace clusterlab::scores {

std::vector<RowList> membersByLabel(const Labels& labels) {
  std::map<std::int32_t, RowList> byLabel;
  for (std::uint32_t row = 0; row < labels.size(); ++row) byLabel[labels[row]].push_back(row);
  std::vector<RowList> clusters;
  clusters.reserve(byLabel.size());
  for (auto& [label, rows] : byLabel) clusters.push_back(std::move(rows));
  return clusters;
}

std::size_t clusterCountOf(const Labels& labels) {
  if (labels.empty()) return 0;
  constexpr std::size_t run = 1024;
  std::uint32_t greatest = 0; // unsigned, so that a negative label is greater than all
  inStretches((labels.size() + run - 1) / run, run, [&](std::size_t index) {
    const auto some = std::span(labels).subspan(index * run, std::min(run, labels.size() - index * run));
    std::uint32_t most = greatest;
    for (const std::uint32_t label : some) most = std::max(most, label);
    greatest = most;
  });
  expect(greatest <= INT32_MAX);
  return greatest + 1;
}

std::size_t shareOfSample(std::size_t size, std::size_t total, std::size_t limit, std::size_t fewest) {
  return std::min(size, std::max<std::size_t>(std::uint64_t{size} * limit / total, fewest));
}

std::vector<RowList> sampleOfEach(std::vector<RowList> clusters, std::size_t limit) {
  std::size_t total = 0;
  for (const RowList& rows : clusters) total += rows.size();
  if (total <= limit) return clusters;
  const std::size_t fewest = std::max<std::size_t>(2, limit / (4 * clusters.size()));
  Random random(1);
  for (RowList& rows : clusters) {
    const std::size_t size = shareOfSample(rows.size(), total, limit, fewest);
    for (std::size_t at = 0; at < size; ++at) std::swap(rows[at], rows[at + random.below(rows.size() - at)]);
    rows.resize(size);
  }
  return clusters;
}

RowList sampleOfRows(std::size_t count, std::size_t limit) {
  RowList rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return sampleOfEach({std::move(rows)}, limit).front();
}

} // namespace clusterlab::scores
