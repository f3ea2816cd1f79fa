#pragma once

#include "kmeans/assigner.hpp"
#include "kmeans/medians.hpp"
#include "kmeans/starts.hpp"

namespace clusterlab::kmeans {

enum class AssignerKind : std::uint8_t { Fastest, Tree, Bounds };

/// Lloyd's algorithm, with means or medians.
class Lloyd final : public Fitter {
 public:
  /// Every method gives the same bits.
  explicit Lloyd(const Points& points, Variant variant = {}, const Context& context = {},
                 AssignerKind method = AssignerKind::Fastest);

  std::size_t distinctItems(std::size_t limit) const override { return distinctPoints(points_, limit); }
  void growStart(Options& options, const Fit& smaller, const Context& context) const override;

 private:
  class Run;

  Shortcuts shortcuts() const { return {tree_.get(), filter_.get()}; }
  std::unique_ptr<Assigner> assignerFrom(const Labels& start) const;
  void check(const Options& options) const override;
  Fit run(const Options& options, std::size_t restart, const Context& context, std::vector<Step>* steps) const override;

  const Points& points_;
  Variant variant_;
  Norm norm_;
  Magnitudes magnitudes_;
  ExactSums sums_;
  std::shared_ptr<const SummedTree> tree_;
  std::shared_ptr<const FloatFilter> filter_;
  ColumnOrders orders_; ///< for medians
};

} // namespace clusterlab::kmeans
