#include "model/tree_choices.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "hierarchy/textbook.hpp"

namespace clusterlab::model {
namespace {

/// An edit must not wait long for the two trees.
constexpr double mostSeconds = 0.01;

/// A merge is known by the first row of each of its two clusters, which an edit elsewhere leaves as they are.
using MergeKey = std::pair<std::size_t, std::size_t>;

/// What a document's tree is made from.
struct Leaves {
  Points points;
  DistanceMatrix distances;
  /// The row of each, as the table had it before the edit.
  std::vector<std::size_t> rows;

  Leaves(const Document& document, std::vector<std::size_t> deleted) {
    if (document.data->isMatrix()) {
      distances = data::distancesOf(*document.data);
      rows.resize(distances.size);
      std::iota(rows.begin(), rows.end(), 0);
    } else {
      auto space = data::featureSpace(*document.data, document.settings.columns, document.settings.standardize,
                                      document.settings.missing);
      points = std::move(space.points);
      rows.assign(space.rows.begin(), space.rows.end());
    }
    std::ranges::sort(deleted);
    std::size_t passed = 0;
    for (std::size_t& row : rows) {
      while (passed < deleted.size() && deleted[passed] <= row + passed) ++passed;
      row += passed;
    }
  }

  auto visit(const auto& use) const { return points.empty() ? use(distances) : use(points); }
  bool operator==(const Leaves&) const = default;

  std::vector<MergeKey> merges(const hierarchy::TreeOptions& options) const {
    if (hierarchy::expectedSeconds(rows.size(), points.columns, options) > mostSeconds) throw Error("");
    const hierarchy::Tree tree = visit([&](const auto& items) { return hierarchy::agglomerate(items, options); });
    std::vector<std::size_t> firstRows = rows;
    std::vector<MergeKey> keys;
    for (const hierarchy::Merge& merge : tree.merges) {
      keys.emplace_back(std::minmax(firstRows[merge.a], firstRows[merge.b]));
      firstRows.push_back(keys.back().first);
    }
    return keys;
  }

  /// The choices among ties that keep to the order of `wanted` as far as they can.
  std::vector<std::uint32_t> tiesFor(std::span<const MergeKey> wanted, hierarchy::TreeOptions options) const {
    const auto work = [&](const auto& items) { return hierarchy::working(items, options); };
    options.ties.clear();
    auto merging = visit(work);
    for (std::size_t merge = 0; merge < merging.steps.size(); ++merge) {
      const std::vector<hierarchy::Pair>& closest = merging.steps[merge].closest;
      const auto& members = merging.stages[merge].members;
      const auto turn = [&](hierarchy::Pair pair) {
        return std::ranges::find(wanted, MergeKey(rows[members[pair.first][0]], rows[members[pair.second][0]]));
      };
      const std::size_t choice = std::ranges::min_element(closest, {}, turn) - closest.begin();
      if (choice == 0) continue;
      options.ties.resize(merge);
      options.ties.push_back(choice);
      merging = visit(work);
    }
    return options.ties;
  }
};

} // namespace

LostChoices carryTreeChoices(const Document& before, Document& after, std::span<const std::size_t> deleted) {
  const std::vector<std::int32_t>& ties = before.settings.ties;
  const std::vector<std::int32_t>& flips = before.display.flipped;
  if (ties.empty() && flips.empty()) return {};
  try {
    const Leaves was(before, {});
    const Leaves now(after, {deleted.begin(), deleted.end()});
    if (was == now) return {};
    const std::vector<MergeKey> old = was.merges(treeOptions(before));
    after.settings.ties.clear();
    if (!ties.empty() && now.rows.size() <= hierarchy::workingLimit) {
      const auto chosen = now.tiesFor(std::span(old).first(std::min(ties.size(), old.size())), treeOptions(after));
      after.settings.ties.assign(chosen.begin(), chosen.end());
    }
    const std::vector<MergeKey> fresh = now.merges(treeOptions(after));
    LostChoices lost;
    after.display.flipped.clear();
    for (std::size_t merge = 0; merge < old.size(); ++merge) {
      const bool isFlipped = std::ranges::binary_search(flips, static_cast<std::int32_t>(merge));
      const bool isChosen = merge < ties.size() && ties[merge] != 0;
      if (!isFlipped && !isChosen) continue;
      const auto found = std::ranges::find(fresh, old[merge]);
      if (isFlipped && found != fresh.end()) after.display.flipped.push_back(found - fresh.begin());
      if (found == fresh.end()) lost = {lost.ties || isChosen, lost.flips || isFlipped};
    }
    return lost;
  } catch (const Error&) { // One of the trees is too large to build here, or cannot be built.
    after.settings.ties.clear();
    after.display.flipped.clear();
    return {!ties.empty(), !flips.empty()};
  }
}

} // namespace clusterlab::model
