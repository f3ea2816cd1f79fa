#pragma once

#include "plot/legend.hpp"
#include "plot/picture_plot.hpp"
#include "plot/points_plot.hpp"
#include "story/kmeans/step.hpp"
#include "story/tree/step.hpp"

// What the plot of points shows of each algorithm, around the points themselves.
namespace clusterlab::plot {

/// Up to this many points in view have their names beside them.
constexpr std::size_t namedLimit = 40;

struct PointsLayers {
  const Canvas& canvas;
  const results::Plane& plane;
  const PointSet& set;
  const results::Snapshot& snapshot;
  Frame frame;
  /// Of a point's marker.
  float radius;
  Scene& scene;
  Labeller labeller;
  /// The record of the step, in the view of its method.
  std::optional<story::KMeansStep> run;
  std::optional<story::TreeStep> merging;

  /// The column that the points are coloured by, or null.
  std::shared_ptr<const data::ColumnView> coloring = results::chosenColoring(canvas.results).value;

  std::shared_ptr<const Recolored> picture = recolored(canvas);

  /// Points have the colours of a column, or those of their pixels.
  bool hasOwnColors() const { return coloring || canvas.document().data->picture; }
  /// Of what is drawn for a cluster. It is plain while colour means a column.
  Color colorOf(std::size_t cluster) const {
    if (coloring) return canvas.theme.outline;
    return picture && cluster < picture->palette.size() ? plot::colorOf(picture->palette[cluster].colour)
                                                        : canvas.theme.cluster(cluster);
  }
  Position at(std::size_t row) const { return set.at(frame, row); }
  std::int32_t labelOf(std::size_t row) const { return snapshot.labels ? (*snapshot.labels)[row] : -1; }
};

float centroidRadius(const PointsLayers& layers);
/// The way from a point to a centre, as the run measures it: by Manhattan distance it turns a corner.
std::vector<Position> linkBetween(const PointsLayers& layers, Position point, Position center);
/// Where the centroids are drawn: at their step, or on their way to it.
std::vector<Position> centroidPositions(const PointsLayers& layers, const PointsOptions& options);
void addVoronoiCells(PointsLayers& layers, std::span<const Position> centroids);
void addChangedPoints(PointsLayers& layers);
void addChangedKey(PointsLayers& layers);
void addTrails(PointsLayers& layers, std::span<const Position> centroids, const PointsOptions& options);

void addCentroids(PointsLayers& layers, std::span<const Position> centroids);

/// Where the rows of another file that were assigned to the clusters are drawn.
struct NewRowPlaces {
  PointSet set;
  /// Of the clustered points and the new rows near them.
  Window bounds;
  /// The other rows, ascending. The axes do not stretch to them, so they are drawn at the edge.
  std::vector<std::size_t> remote;

  Position at(const Frame& frame, std::size_t row) const;
  std::optional<std::size_t> nearest(const Frame& frame, Position center, float reach) const;
};

/// Null if there are none.
std::shared_ptr<const NewRowPlaces> newRowsOn(const Canvas& canvas, const results::Plane& plane);
std::vector<LegendEntry> newRowsLegend(const Canvas& canvas);
void addNewRows(PointsLayers& layers);

/// Outlines the two clusters that this step joined, and the highlighted branches.
void addBranchOutlines(PointsLayers& layers);
/// Draws the distance that the linkage measured at this step.
void addMeasurement(PointsLayers& layers);

} // namespace clusterlab::plot
