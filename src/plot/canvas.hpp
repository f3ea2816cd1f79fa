#pragma once

#include <array>

#include "plot/branches.hpp"
#include "plot/point_set.hpp"
#include "results/coloring.hpp"
#include "results/memo.hpp"
#include "results/results.hpp"
#include "story/working.hpp"

namespace clusterlab::plot {

using results::Identity;
using results::Memo;

/// What the pointer or the keyboard is on, in whichever plot or table. All the others light it up too.
using Highlight = story::Subject;

/// An exported tree or map grows to hold this many names.
constexpr std::size_t mostExportedNames = 300;

struct NewRowPlaces;
struct Recolored;

/// What plots work out from large results, kept so that no frame goes through every point.
struct Memory {
  using Branches = Memo<std::vector<Branch>, Identity, std::size_t, Scale, Scale>;

  /// More than are ever in view at once.
  static constexpr std::size_t galleryTiles = 64;

  Memo<PointSet, Identity> points;
  Memo<NewRowPlaces, Identity, Identity> newRows;
  std::array<Memo<Labels, Identity, Identity, std::size_t>, galleryTiles> galleryLabels;
  Memo<Points, Identity, Identity> centres;
  Memo<data::Bitmap, Identity> original;
  Memo<Recolored, Identity> recolored;
  Memo<data::Bitmap, Identity, std::size_t> veil;
  Memo<std::vector<data::Bitmap>, Identity> thumbnails;
  Branches tree, mapRows, mapFeatures;
  Memo<data::Bitmap, Identity, const Theme*, bool> heatMap;
  Memo<data::Bitmap, Identity, const Theme*> dataMap;
  Memo<std::vector<Color>, Identity> pointColors;
  std::array<Branches, hierarchy::linkageNames.size()> compared;
  Memo<std::vector<std::uint32_t>, Identity, Identity> silhouetteOrder;
};

/// What a plot is made from, and where it goes. A plot without a result is an empty scene.
struct Canvas {
  const results::Results& results;
  const Theme& theme;
  Rect box;
  Memory& memory;
  Highlight highlight;
  /// It stands alone, so it has a full legend, and may grow to hold its names.
  bool exported = false;
  /// Points show only their clusters, and a tree only its branches and levels.
  bool plain = false;

  const model::Document& document() const { return results.document(); }
  std::shared_ptr<const PointSet> pointSet(const results::Plane& plane) const;
  /// A cluster's marker, or a grey dot for the label -1.
  Marker markerOf(std::int32_t label, Position at, float radius) const;
  /// Behind whatever is highlighted.
  Color glow() const { return between(theme.highlight, theme.cluster(4), 0.3f); }
};

/// What items are called in a plot: by the column of the setting `label-by`, or else by their rows' names.
class ItemNames {
 public:
  explicit ItemNames(const results::Results& results);

  /// They are more than the numbers of the rows.
  bool areGiven() const { return column_ != nullptr || source_.dataset.isMatrix(); }
  std::string operator()(std::size_t item) const;

 private:
  api::Source source_;
  const data::Column* column_;
};

Color colorOf(const Theme& theme, const data::ColumnView& coloring, std::size_t item);
/// Of an item that has no value there.
inline Color missingColor(const Theme& theme) { return between(theme.surface, theme.outline, 0.6f); }

/// "L = 138", or "similarity 0.9": the height of a merge as the tree shows it.
std::string levelLabel(const results::Results& results, double height);

/// The highlighted branches, and the highlighted point as a leaf, as far as `tree` has them.
std::vector<Node> highlightedNodes(const Highlight& highlight, const hierarchy::Tree& tree);

} // namespace clusterlab::plot
