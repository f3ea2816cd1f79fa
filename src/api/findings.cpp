#include "api/findings.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "data/cross_table.hpp"
#include "data/doubts.hpp"
#include "hierarchy/newick.hpp"

namespace clusterlab::api {
namespace {

Labels labelsOfRows(const Findings& found) {
  return data::labelsOfRows(*found.labels, found.space->rows, found.dataset->rows());
}

} // namespace

std::string clusterName(std::span<const std::string> names, std::size_t cluster, std::string_view prefix) {
  return cluster < names.size() && !names[cluster].empty() ? names[cluster] : text("{}{}", prefix, cluster + 1);
}

std::optional<double> similarityDiagonal(const data::Dataset& dataset) {
  return dataset.kind == data::Kind::Similarities ? std::optional(data::diagonalOf(dataset)) : std::nullopt;
}

bool Findings::hasClusterNames() const { return !std::ranges::all_of(settings.clusterNames, &std::string::empty); }

std::vector<std::string> Findings::notes() const {
  std::vector<std::string> all;
  for (const data::Note& note : data::notesOn(*dataset, *space)) all.push_back(data::spelledOut(note));
  all.insert(all.end(), remarks.begin(), remarks.end());
  if (fit && fit->cycled) all.emplace_back("The run came back to clusters that it had before, so it was stopped.");
  if (elbow && elbow->curve.sampled) all.emplace_back("The curve is estimated from a sample of the items.");
  if (tree) all.push_back(tree->note);
  if (cut) all.push_back(cut->note);
  if (profiles) all.insert(all.end(), profiles->notes.begin(), profiles->notes.end());
  if (stability && stability->sampled > 0)
    all.push_back(text("For stability, each resample drew about {}, not all.", counted(stability->sampled, "item")));
  if (assigned) all.insert(all.end(), assigned->notes.begin(), assigned->notes.end());
  std::erase(all, "");
  return all;
}

std::vector<Series> levelsOf(const Findings& found) {
  const hierarchy::Tree& tree = found.tree->tree;
  if (measures(found.settings.linkage, hierarchy::Measure::AddedError))
    return {{"errorSums", "error sum of squares", errorSums(tree)}};
  const hierarchy::HeightScale scale = found.heightScale();
  if (scale.kind == hierarchy::HeightKind::Distance) return {};
  Series shown = scale.isHalved() ? Series{"halfHeights", "half height"} : Series{"similarities", "similarity"};
  for (const hierarchy::Merge& merge : tree.merges) shown.values.push_back(scale.shown(merge.height));
  return {std::move(shown)};
}

std::vector<Series> costsOf(const kmeans::Elbow& curve) {
  std::vector<double> costs, distortions;
  for (const kmeans::ElbowLevel& level : curve.levels) {
    costs.push_back(level.cost);
    distortions.push_back(level.distortion);
  }
  switch (curve.quantity) {
    case kmeans::CurveQuantity::SquaredError:
      return {{"distortion", "J", distortions}, {"sse", "SSE", costs}};
    case kmeans::CurveQuantity::Distances:
      return {{"cost", "cost", costs}};
    case kmeans::CurveQuantity::PairSquares:
      break;
  }
  return {{"dispersion", "dispersion", costs}};
}

std::vector<data::PaletteEntry> paletteOf(const Findings& found) {
  return data::paletteOf(*found.dataset, labelsOfRows(found),
                         found.fit ? found.space->toOriginal(found.fit->centroids) : Points());
}

std::string reducedPicture(const Findings& found, const Context& context) {
  return data::reducedPng(*found.dataset, paletteOf(found), labelsOfRows(found), context);
}

std::vector<double> distancesToCluster(const ItemDistances& distances, const Labels& labels, std::size_t item,
                                       std::int32_t cluster) {
  std::vector<double> terms;
  for (std::size_t other = 0; other < labels.size(); ++other) {
    if (labels[other] == cluster && other != item) terms.push_back(distances.between(item, other));
  }
  return terms;
}

std::string newick(const Findings& found) {
  return hierarchy::newick(found.tree->tree, found.source().names(), found.flipped, found.heightScale());
}

} // namespace clusterlab::api
