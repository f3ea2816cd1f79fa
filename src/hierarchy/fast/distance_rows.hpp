#pragma once

#include "hierarchy/fast/joins.hpp"

namespace clusterlab::hierarchy {

/// The distances of a matrix, which may be stored or measured when they are asked for.
class DistanceRows {
 public:
  virtual ~DistanceRows() = default;
  virtual std::uint32_t size() const = 0;
  /// From a row to the later ones. They last until the next call.
  virtual std::span<const double> after(std::uint32_t row) = 0;
  /// From each row of `a` in turn to each of `b`, which has none of them. They last until the next call.
  virtual std::span<const double> between(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) = 0;
  /// Adds the edges from a row to the later ones that are nearer than `below`, in order. Ask for each row in turn.
  virtual void addShortEdges(std::uint32_t row, double below, Joins& edges);

 protected:
  template <class DistanceOf>
  std::span<const double> fill(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b,
                               DistanceOf distanceOf) {
    if (block_.size() < a.size() * b.size()) block_.resize(a.size() * b.size());
    double* next = block_.data();
    for (const std::uint32_t from : a)
      for (const std::uint32_t to : b) *next++ = distanceOf(from, to);
    return {block_.data(), next};
  }

 private:
  std::vector<double> block_;
};

class StoredRows final : public DistanceRows {
 public:
  explicit StoredRows(const DistanceMatrix& matrix) : matrix_(matrix) {}

  std::uint32_t size() const override { return matrix_.size; }
  std::span<const double> after(std::uint32_t row) override { return matrix_.after(row); }
  std::span<const double> between(std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) override {
    return fill(a, b, [&](std::uint32_t from, std::uint32_t to) { return matrix_.condensed[matrix_.index(from, to)]; });
  }

 private:
  const DistanceMatrix& matrix_;
};

} // namespace clusterlab::hierarchy
