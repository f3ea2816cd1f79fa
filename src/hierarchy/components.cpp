#include "hierarchy/components.hpp"

#include <bit>
#include <xsimd/xsimd.hpp>

#include "hierarchy/disjoint_sets.hpp"

namespace clusterlab::hierarchy {
namespace {

using Batch = xsimd::batch<double>;

/// Holds each item's component, and a length that its shortest edge has had, where batches can load them.
class MatrixSearch {
 public:
  explicit MatrixSearch(Components& components)
      : components_(components),
        labels_(components.componentOf.begin(), components.componentOf.end()),
        bounds_(labels_.size(), infinity) {}

  [[gnu::noinline]] void read(std::uint32_t from, std::span<const double> row) {
    const Join& own = components_.shortest[components_.componentOf[from]];
    const double* labels = &labels_[from + 1];
    const double* bounds = &bounds_[from + 1];
    const Batch label(labels_[from]);
    Batch bound(own.height);
    const auto shorter = [&](std::size_t at) {
      return (Batch::load_unaligned(&row[at]) < xsimd::max(bound, Batch::load_unaligned(bounds + at))) &
             (Batch::load_unaligned(labels + at) != label);
    };
    constexpr std::size_t width = Batch::size;
    std::size_t at = 0;
    for (; at + 4 * width <= row.size(); at += 4 * width) {
      const auto a = shorter(at), b = shorter(at + width), c = shorter(at + 2 * width), d = shorter(at + 3 * width);
      if (xsimd::none((a | b) | (c | d))) continue;
      for (auto hits = a.mask() | b.mask() << width | c.mask() << 2 * width | d.mask() << 3 * width; hits != 0;
           hits &= hits - 1) {
        const std::size_t hit = at + std::countr_zero(hits);
        offer(from, from + 1 + hit, row[hit]);
      }
      bound = own.height;
    }
    for (; at < row.size(); ++at)
      if (labels[at] != labels_[from]) offer(from, from + 1 + at, row[at]);
  }

 private:
  void offer(std::uint32_t from, std::uint32_t to, double distance) {
    Join& own = components_.shortest[components_.componentOf[from]];
    Join& other = components_.shortest[components_.componentOf[to]];
    if (distance < own.height) own = {from, to, distance};
    if (distance < other.height) other = {to, from, distance};
    bounds_[to] = other.height;
  }

  Components& components_;
  std::vector<double> labels_, bounds_;
};

} // namespace

Components::Components(std::size_t items) : componentOf(items), shortest(items, {.height = infinity}) {
  std::iota(componentOf.begin(), componentOf.end(), 0);
}

void Components::search(const DistanceMatrix& distances) {
  MatrixSearch pass(*this);
  for (std::uint32_t item = 0; item + 1 < distances.size; ++item) pass.read(item, distances.after(item));
}

// Edges that would close a cycle are all equally long, so it does not matter which is left out.
void Components::join(Joins& edges) {
  DisjointSets sets(shortest.size());
  for (const Join& edge : shortest) {
    const auto a = sets.rootOf(componentOf[edge.a]), b = sets.rootOf(componentOf[edge.b]);
    if (a == b) continue;
    sets.unite(a, b);
    edges.push_back(edge);
  }
  std::vector<std::uint32_t> renumbered(shortest.size());
  std::uint32_t count = 0;
  for (std::uint32_t component = 0; component < renumbered.size(); ++component) {
    const auto root = sets.rootOf(component);
    renumbered[component] = root == component ? count++ : renumbered[root];
  }
  for (auto& component : componentOf) component = renumbered[component];
  shortest.assign(count, {.height = infinity});
}

} // namespace clusterlab::hierarchy
