#include "hierarchy/textbook.hpp"

#include <algorithm>

#include "hierarchy/checks.hpp"

namespace clusterlab::hierarchy {

Textbook::Textbook(DistanceMatrix distances, Options options)
    : options_(std::move(options)), items_(distances.size), stage_{.distances = std::move(distances)} {
  check(stage_.distances);
  for (Node item = 0; item < items_; ++item) {
    stage_.members.push_back({item});
    stage_.nodes.push_back(item);
  }
}

Step Textbook::advance() {
  Step step{.closest = closestPairs()};
  const std::size_t done = tree_.merges.size();
  const std::size_t choice = done < options_.ties.size() ? options_.ties[done] : 0;
  step.pair = step.closest[choice < step.closest.size() ? choice : 0];

  const auto [first, second] = step.pair;
  const DistanceMatrix& distances = stage_.distances;
  const double between = distances(first, second);
  // Of two pairs that tie but for rounding, the later must not seem lower.
  const double previous = done > 0 ? tree_.merges.back().height : 0;
  step.level = canInvert(options_.linkage) && !tied(between, previous) ? between : std::max(between, previous);

  const auto sizeOf = [&](std::uint32_t row) { return static_cast<std::uint32_t>(stage_.members[row].size()); };
  for (std::uint32_t row = 0; row < distances.size; ++row) {
    if (row == first || row == second) continue;
    Update update{row,        distances(first, row), distances(second, row), between, sizeOf(first), sizeOf(second),
                  sizeOf(row)};
    update.result = checkedHeight(updatedDistance(options_.linkage, update));
    step.updates.push_back(update);
  }
  apply(step);
  return step;
}

std::vector<Pair> Textbook::closestPairs() const {
  const DistanceMatrix& distances = stage_.distances;
  const double least = std::ranges::min(distances.condensed);
  std::vector<Pair> closest;
  for (std::uint32_t first = 0; first < distances.size; ++first)
    for (std::uint32_t second = first + 1; second < distances.size; ++second)
      if (tied(distances(first, second), least)) closest.push_back({first, second});
  return closest;
}

void Textbook::apply(const Step& step) {
  const auto [first, second] = step.pair;
  auto& [members, nodes, distances] = stage_;

  for (const Update& update : step.updates) distances.condensed[distances.index(first, update.row)] = update.result;
  std::size_t kept = 0;
  for (std::size_t a = 0; a < distances.size; ++a)
    for (std::size_t b = a + 1; b < distances.size; ++b)
      if (a != second && b != second) distances.condensed[kept++] = distances(a, b);
  distances.condensed.resize(kept);
  --distances.size;

  members[first].insert(members[first].end(), members[second].begin(), members[second].end());
  std::ranges::sort(members[first]);
  const auto [a, b] = std::minmax(nodes[first], nodes[second]);
  tree_.merges.push_back({a, b, step.level, static_cast<std::uint32_t>(members[first].size())});
  nodes[first] = static_cast<Node>(items_ + tree_.merges.size() - 1);
  members.erase(members.begin() + second);
  nodes.erase(nodes.begin() + second);
}

} // namespace clusterlab::hierarchy
