#include <new>

#include "core/point_columns.hpp"
#include "hierarchy/checks.hpp"
#include "hierarchy/fast/methods.hpp"
#include "hierarchy/fast/point_index.hpp"

namespace clusterlab::hierarchy {
namespace {

/// The distances between clusters of `sizes` equal points, as `matrixLinkage` takes them.
class MeasuredRows final : public DistanceRows, Seeker {
 public:
  /// Progress is complete once every row has been read `passes` times.
  MeasuredRows(const MetricSpace& space, std::span<const double> sizes, Linkage linkage, int passes, Context context)
      : space_(space),
        lengths_(space),
        sizes_(sizes),
        linkage_(linkage),
        expected_(passes * pairCount(space.size())),
        context_(std::move(context)) {}

  std::uint32_t size() const override { return space_.size(); }

  [[gnu::noinline]] std::span<const double> after(std::uint32_t row) override {
    const std::span<double> distances = lengths_.after(row);
    if (usesCentres(linkage_))
      for (std::uint32_t later = row + 1; double& length : distances) length = distanceOf(length, row, later++);
    report(row);
    return distances;
  }

  /// An index finds them without measuring most pairs.
  void addShortEdges(std::uint32_t row, double below, Joins& edges) override {
    if (countsColumns(space_.norm) || usesCentres(linkage_)) return DistanceRows::addShortEdges(row, below, edges);
    if (!index_) index_.emplace(space_.points, space_.norm);
    base = gapOf(space_.norm, below) * reachMargin;
    near_.clear();
    index_->search(row, *this);
    index_->remove(row);
    std::ranges::sort(near_);
    for (const std::uint32_t later : near_)
      if (const double length = lengthOf(space_.norm, space_.gap(row, later)); length < below)
        edges.push_back({row, later, length});
    report(row);
  }

  std::span<const double> between(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) override {
    return fill(a, b, [&](std::uint32_t from, std::uint32_t to) {
      return distanceOf(lengthOf(space_.norm, space_.gap(from, to)), from, to);
    });
  }

 private:
  void consider(std::uint32_t point) override { near_.push_back(point); }

  void report(std::uint32_t row) {
    measured_ += size() - row - 1;
    context_.progress(static_cast<double>(measured_) / (expected_ + 1));
  }

  double distanceOf(double length, std::uint32_t a, std::uint32_t b) const {
    return usesCentres(linkage_) ? length * (length * centreFactor(linkage_, sizes_[a], sizes_[b])) : length;
  }

  const MetricSpace& space_;
  LaterLengths lengths_;
  std::span<const double> sizes_;
  Linkage linkage_;
  std::uint64_t expected_, measured_ = 0;
  Context context_;
  std::optional<PointIndex> index_; ///< of the rows whose short edges are still to be added
  std::vector<std::uint32_t> near_;
};

DistanceMatrix stored(DistanceRows& rows) {
  DistanceMatrix matrix{rows.size(), {}};
  matrix.condensed.reserve(pairCount(rows.size()));
  for (std::uint32_t row = 0; row < rows.size(); ++row) {
    const std::span<const double> distances = rows.after(row);
    matrix.condensed.insert(matrix.condensed.end(), distances.begin(), distances.end());
  }
  return matrix;
}

} // namespace

Joins linkageInMatrix(const MetricSpace& space, const std::vector<double>& sizes, Linkage linkage,
                      const Context& context) {
  const std::size_t columns = space.points.columns;
  if (space.size() > mostPointsInMatrix) failOnMemory(space.size(), columns, linkage, space.norm);
  try {
    const bool twice = measuresTwice(space.size(), columns, linkage);
    MeasuredRows rows(space, sizes, linkage, twice ? 2 : 1, context.stage(0, 0.7));
    const Context merging = context.stage(0.7, 1);
    return twice ? matrixLinkage(rows, sizes, linkage, merging) : matrixLinkage(stored(rows), sizes, linkage, merging);
  } catch (const std::bad_alloc&) {
    failOnMemory(space.size(), columns, linkage, space.norm);
  }
}

} // namespace clusterlab::hierarchy
