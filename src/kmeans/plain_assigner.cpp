#include "kmeans/assign_rows.hpp"
#include "kmeans/kmeans.hpp"

namespace clusterlab::kmeans {
namespace {

template <class Moved>
void assignAll(const Points& points, const Points& centroids, Labels& labels, Moved moved) {
  withColumns(points.columns, [&](auto columns) {
    Block block(columns);
    assignRows(block, points, 0, labels.size(), centroids, EveryCentroid{centroids.size()}, labels.data(), moved);
  });
}

class PlainAssigner final : public Assigner {
 public:
  PlainAssigner(const Points& points, Labels start) : points_(points), labels_(std::move(start)) {
    labels_.resize(points.size(), unassigned);
  }

  void assign(const Points& centroids, Clusters& clusters) override {
    assignAll(points_, centroids, labels_, [&](std::size_t row, std::int32_t from, std::int32_t to) {
      clusters.move(row, points_[row].data(), from, to);
    });
  }

  Labels labels() override { return labels_; }

 private:
  const Points& points_;
  Labels labels_;
};

} // namespace

AssignerFactory plainAssigners(const Points& points) {
  return [&points](const Labels& start) { return std::make_unique<PlainAssigner>(points, start); };
}

Labels nearestCentroids(const Points& points, const Points& centroids) {
  Labels labels(points.size(), unassigned);
  if (!centroids.empty()) assignAll(points, centroids, labels, [](std::size_t, std::int32_t, std::int32_t) {});
  return labels;
}

} // namespace clusterlab::kmeans
