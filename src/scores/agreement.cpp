#include "scores/agreement.hpp"

#include <unordered_map>

#include "core/distance_matrix.hpp"
#include "core/error.hpp"

namespace clusterlab::scores {
namespace {

/// Counts the pairs of points that are in the same group.
class PairsTogether {
 public:
  void add(std::uint64_t group) { pairs_ += sizes_[group]++; }
  double count() const { return static_cast<double>(pairs_); }

 private:
  std::unordered_map<std::uint64_t, std::uint32_t> sizes_;
  std::uint64_t pairs_ = 0;
};

} // namespace

double adjustedRandIndex(const Labels& first, const Labels& second) {
  if (first.size() != second.size()) {
    fail("Labellings of {} and {} points cannot be compared. Label the same points.", first.size(), second.size());
  }
  PairsTogether inFirst;
  PairsTogether inSecond;
  PairsTogether inBoth;
  std::uint64_t known = 0;
  for (std::size_t row = 0; row < first.size(); ++row) {
    if (first[row] < 0 || second[row] < 0) continue;
    ++known;
    inFirst.add(first[row]);
    inSecond.add(second[row]);
    inBoth.add(static_cast<std::uint64_t>(first[row]) << 32 | static_cast<std::uint64_t>(second[row]));
  }
  const double mean = (inFirst.count() + inSecond.count()) / 2;
  if (inBoth.count() == mean) return 1;
  const double byChance = inFirst.count() * inSecond.count() / static_cast<double>(pairCount(known));
  return (inBoth.count() - byChance) / (mean - byChance);
}

} // namespace clusterlab::scores
