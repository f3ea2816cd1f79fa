#include "ui/panels/symbols.hpp"

#include <algorithm>
#include <array>

namespace clusterlab::ui {
namespace {

// clang-format off
constexpr std::array<Symbol, 7> ofCenters{{
    {"K", "K is the number of clusters."},
    {"μ", "μ (mu) is a centroid: the centre of one cluster."},
    {"J", "J, the distortion, is the mean squared distance from a point to its centroid. Less is tighter."},
    {"SSE", "SSE is the sum of the squared distances from the points to their centroids."},
    {"m", "m is the number of points."},
    {"x⁽ⁱ⁾", "x⁽ⁱ⁾ is point number i."},
    {"c⁽ⁱ⁾", "c⁽ⁱ⁾ is the cluster that point i is in."},
}};

constexpr std::array<Symbol, 7> ofTrees{{
    {"K", "K is the number of clusters that the cut leaves."},
    {"L", "L, the level of a merge, is the distance between the two clusters that it joins."},
    {"m", "m counts the merges."},
    {"ESS", "ESS, the error sum of squares, adds up the squared distances from the points to their clusters' means."},
    {"J", "J is the mean squared distance from a point to the mean of its cluster."},
    {"SSE", "SSE is the sum of the squared distances from the points to their clusters' means."},
    {"W", "W, the dispersion, measures the distances within the clusters. Less is tighter."},
}};

constexpr std::array<Symbol, 9> terms{{
    {"Silhouette", "From −1 to 1: how much nearer the points are to their own cluster than to the next. More is better."},
    {"Agreement", "How well the clusters match the classes: 1 is exactly, and 0 is no better than chance."},
    {"s", "The point's silhouette: (b − a) over the larger of the two."},
    {"a", "The mean distance to the other points of its own cluster."},
    {"b", "The mean distance to the points of the nearest other cluster."},
    {"Adds", "What the merge adds to the error sum of squares."},
    {"Total distance", "The sum of the distances from the points to their clusters' centres."},
    {"Mean Jaccard", "How much of the cluster comes back in other samples of the rows, from 0 to 1."},
    {"Dissolved", "How often less than half of the cluster came back."},
}};
// clang-format on

std::string_view meaningAmong(std::span<const Symbol> symbols, std::string_view name) {
  const auto found = std::ranges::find(symbols, name, &Symbol::name);
  return found == symbols.end() ? "" : found->meaning;
}

} // namespace

std::span<const Symbol> symbolsOf(const model::Document& document) {
  return document.method == model::Method::Hierarchy ? ofTrees : ofCenters;
}

std::string_view meaningOfSymbol(const model::Document& document, std::string_view word) {
  // The first two bytes of every subscript digit.
  return meaningAmong(symbolsOf(document), word.substr(0, word.find("\xe2\x82")));
}

std::string_view meaningOfHeading(const model::Document& document, std::string_view heading) {
  if (heading == "Level L" || heading == "W / m") heading = heading == "Level L" ? "L" : "W";
  const std::string_view ofTerm = meaningAmong(terms, heading);
  return ofTerm.empty() ? meaningOfSymbol(document, heading) : ofTerm;
}

void drawWithSymbols(Screen& screen, Rect box, std::string_view words, TextStyle style) {
  screen.widgets.drawWrapped(box, words, style);
  screen.widgets.explainWords(box, words, style,
                              [&](std::string_view word) { return meaningOfSymbol(screen.document(), word); });
}

} // namespace clusterlab::ui
