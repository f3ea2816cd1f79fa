#include "hierarchy/fast/search_tree.hpp"

namespace clusterlab::hierarchy {
namespace {

/// The gaps from a query to the slots of so many blocks. A square is |q|² + |p|² − 2 q·p, which saves a subtraction in
/// each column; the `query` is then −2 q.
template <Norm Kind, std::size_t Blocks>
void measureBlocks(std::span<const float> query, float length, const float* floats, const float* lengths, float* gaps) {
  constexpr std::size_t batches = lanes / Floats::size;
  std::array<Floats, Blocks * batches> sums;
  for (std::size_t i = 0; i < sums.size(); ++i)
    sums[i] = Kind == Norm::Manhattan ? 0.0F : Floats::load_unaligned(lengths + i * Floats::size) + length;
  for (const float coordinate : query) {
    for (std::size_t i = 0; i < sums.size(); ++i) {
      const auto value =
          Floats::load_unaligned(floats + i / batches * lanes * query.size() + i % batches * Floats::size);
      sums[i] += Kind == Norm::Manhattan ? xsimd::abs(value - coordinate) : value * coordinate;
    }
    floats += lanes;
  }
  for (std::size_t i = 0; i < sums.size(); ++i) xsimd::abs(sums[i]).store_unaligned(gaps + i * Floats::size);
}

template <Norm Kind>
void measureSlots(std::span<const float> query, float length, const float* floats, const float* lengths,
                  std::size_t count, float* gaps) {
  std::size_t done = 0;
  for (; done + lanes < count; done += std::size_t{2} * lanes)
    measureBlocks<Kind, 2>(query, length, floats + done * query.size(), lengths + done, gaps + done);
  if (done < count) measureBlocks<Kind, 1>(query, length, floats + done * query.size(), lengths + done, gaps + done);
}

} // namespace

SearchTree::SearchTree(const Points& source, Norm norm, std::size_t leafSize)
    : KdTree(source, leafSize, source.columns > 12 ? KdCuts::Even : KdCuts::Grid),
      norm_(norm),
      sides_(pairOf(nodes.size())),
      links_(nodes.size()),
      query_(points.columns) {
  double widest = tinyLength;
  for (std::size_t column = 0; column < points.columns; ++column)
    widest = std::max(widest, high(0)[column] - low(0)[column]);
  scale_ = 1 / widest;

  std::uint32_t slots = 0;
  for (std::vector<std::uint32_t> stack{0}; !stack.empty();) {
    const std::uint32_t index = stack.back();
    stack.pop_back();
    if (const std::uint32_t left = nodes[index].left) {
      adopt(index, left);
      adopt(index, left + 1);
      stack.push_back(left + 1);
      stack.push_back(left);
    } else {
      leaves.push_back(index);
      links_[index].firstSlot = slots;
      slots += (nodes[index].size() + lanes - 1) / lanes * lanes;
    }
  }
  floats_.assign(slots * points.columns, 1e3F * beyondAll);
  lengths_.resize(slots);
  pending_.resize(leaves.size());
}

[[gnu::noinline]] void SearchTree::adopt(std::uint32_t parent, std::uint32_t child) {
  links_[child].parent = parent;
  double* const sides = &sides_[pairOf(child) + (~child & 1)];
  for (std::size_t column = 0; column < points.columns; ++column) {
    sides[4 * column] = low(child)[column];
    sides[4 * column + 2] = high(child)[column];
  }
}

void SearchTree::store(std::uint32_t leaf, std::size_t slot, const double* position) {
  const double* const from = origin(leaf);
  float* const to = floatsAt(slot);
  float length = 0;
  for (std::size_t column = 0; column < points.columns; ++column)
    length += gapTerm(norm_, to[column * lanes] = floatOf(position[column] - from[column]));
  lengths_[slot] = length;
}

FloatBound SearchTree::measure(const double* position, std::uint32_t leaf, std::size_t count, float* gaps) {
  const bool squares = norm_ != Norm::Manhattan;
  const double* from = origin(leaf);
  float length = 0;
  for (float& coordinate : query_) {
    coordinate = floatOf(*position++ - *from++);
    length += gapTerm(norm_, coordinate);
    coordinate *= squares ? -2 : 1;
  }
  const std::uint32_t first = firstSlot(leaf);
  (squares ? measureSlots<Norm::Euclidean> : measureSlots<Norm::Manhattan>)(query_, length, floatsAt(first),
                                                                            &lengths_[first], count, gaps);
  FloatBound bound = boundWithin(length);
  // Each addition rounds by 2⁻²⁴ of |q|² + |p|² or so, and |p|² is at most twice |q|² plus twice the gap.
  if (squares) bound.padding += length * (points.columns + 4) * 0x1p-20;
  return bound;
}

void SearchTree::enclose(std::uint32_t leaf, const double* position) {
  for (std::uint32_t node = leaf; gapTo(node, position) > 0; node = links_[node].parent) {
    double* const sides = &sides_[pairOf(node) + (~node & 1)];
    for (std::size_t column = 0; column < points.columns; ++column) {
      sides[4 * column] = lesser(sides[4 * column], position[column]);
      sides[4 * column + 2] = greater(sides[4 * column + 2], position[column]);
    }
  }
}

} // namespace clusterlab::hierarchy
