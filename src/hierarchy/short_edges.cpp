#include "hierarchy/short_edges.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <xsimd/xsimd.hpp>

#include "core/random.hpp"

namespace clusterlab::hierarchy {
namespace {

using Batch = xsimd::batch<double>;

/// More edges give more merges for each pass over the matrix, but each costs reads out of order.
constexpr std::size_t edgesPerRow = 6;

/// About the height below which `edgesPerRow` for each row lie. It sets how much is done at once, not the result.
double sampledHeight(DistanceRows& rows) {
  constexpr std::size_t rank = 24;
  const std::uint32_t count = rows.size();
  Random random(1);
  std::vector<double> sample((rank + 1) * (count / (2 * edgesPerRow) + 1));
  for (double& value : sample) {
    const std::uint32_t row = random.below(count);
    const std::uint32_t other = (row + 1 + random.below(count - 1)) % count;
    value = rows.between({&row, 1}, {&other, 1})[0];
  }
  std::ranges::nth_element(sample, sample.begin() + rank);
  return sample[rank];
}

[[gnu::noinline]] void collect(std::span<const double> entries, std::uint32_t row, double below, Joins& edges) {
  constexpr std::uint32_t block = 32;
  const auto add = [&](std::uint32_t at) { edges.push_back({row, row + 1 + at, entries[at]}); };
  std::uint32_t at = 0;
  for (; at + block <= entries.size(); at += block) {
    std::uint32_t hits = 0;
    for (std::size_t part = 0; part < block; part += Batch::size)
      hits |= (Batch::load_unaligned(&entries[at + part]) < below).mask() << part;
    for (; hits != 0; hits &= hits - 1) add(at + std::countr_zero(hits));
  }
  for (; at < entries.size(); ++at)
    if (entries[at] < below) add(at);
}

} // namespace

ShortEdges shortEdges(DistanceRows& rows) {
  const std::size_t wanted = edgesPerRow * rows.size();
  ShortEdges found{.ceiling = sampledHeight(rows)};
  found.edges.reserve(2 * wanted);
  double below = std::nextafter(found.ceiling, infinity);
  for (std::uint32_t row = 0; row + 1 < rows.size(); ++row) {
    collect(rows.after(row), row, below, found.edges);
    if (found.edges.size() <= 3 * wanted) continue;
    // Ties have made them too many.
    sortByHeight(found.edges);
    found.edges.resize(wanted);
    below = found.ceiling = found.edges.back().height;
  }
  sortByHeight(found.edges);
  return found;
}

} // namespace clusterlab::hierarchy
