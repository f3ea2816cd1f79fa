#include "kmeans/starts.hpp"

#include <algorithm>
#include <bit>

#include "core/distances.hpp"

namespace clusterlab::kmeans {
namespace {

/// A set of points, for telling repeated rows from new ones.
class SeenPoints {
 public:
  bool insert(std::span<const double> point) {
    const auto place = std::ranges::lower_bound(sorted_, point, std::ranges::lexicographical_compare);
    if (place != sorted_.end() && std::ranges::equal(*place, point)) return false;
    sorted_.insert(place, point);
    return true;
  }

 private:
  std::vector<std::span<const double>> sorted_;
};

Points randomExamples(const Points& points, std::size_t k, Random& random) {
  Points chosen{points.columns, {}};
  SeenPoints seen;
  while (chosen.size() < k) {
    const auto point = points[random.below(points.size())];
    if (seen.insert(point)) chosen.append(point);
  }
  return chosen;
}

/// Equal points stay together, or they could hold two centroids in one place. So each point draws from its own value.
Labels randomPartition(const Points& points, std::size_t k, Random& random) {
  const auto drawFor = [salt = random.next()](std::span<const double> point) {
    std::uint64_t draw = salt;
    for (const double value : point) draw = Random(draw, std::bit_cast<std::uint64_t>(value + 0.0)).next(); // -0 is 0
    return draw;
  };
  // One example is set aside for each cluster, so that none is empty.
  const Points examples = randomExamples(points, k, random);
  std::vector<std::uint64_t> setAside(k);
  for (std::size_t cluster = 0; cluster < k; ++cluster) setAside[cluster] = drawFor(examples[cluster]);

  Labels labels(points.size());
  for (std::size_t row = 0; row < labels.size(); ++row) {
    const std::uint64_t draw = drawFor(points[row]);
    const std::size_t cluster = std::ranges::find(setAside, draw) - setAside.begin();
    labels[row] = static_cast<std::int32_t>(cluster < k ? cluster : draw % k);
  }
  return labels;
}

} // namespace

std::size_t Options::clusterCount() const {
  if (!centroids.empty()) return centroids.size();
  if (!medoids.empty()) return medoids.size();
  return partition.empty() ? k : static_cast<std::size_t>(std::ranges::max(partition)) + 1;
}

std::size_t distinctPoints(const Points& points, std::size_t limit) {
  SeenPoints seen;
  std::size_t count = 0;
  for (std::size_t row = 0, size = points.size(); row < size && count < limit; ++row) count += seen.insert(points[row]);
  return count;
}

Start startOf(const Points& points, Shortcuts shortcuts, const Options& options, std::size_t restart,
              const Context& context) {
  const std::size_t k = options.clusterCount();
  if (!options.medoids.empty()) return {k, chosenRows(points, options.medoids)};
  if (options.hasGivenStart()) return {k, options.centroids, options.partition};
  if (restart == options.restarts) return {k, options.extraStart};

  Random random(options.seed, k, restart);
  if (options.init == Init::Partition) return {k, {}, randomPartition(points, k, random)};
  if (options.init == Init::Random) return {k, randomExamples(points, k, random)};
  return {k, extendByPlusPlus(points, shortcuts, randomExamples(points, 1, random), k, random, context)};
}

} // namespace clusterlab::kmeans
