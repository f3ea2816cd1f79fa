#pragma once

#include <string>
#include <vector>

#include "core/items.hpp"
#include "core/random.hpp"
#include "model/document.hpp"

// The few rows that a problem is about: made up, or drawn from an instructor's data.
namespace clusterlab::teach {

struct Sample {
  Items items;
  /// Where either is empty, letters stand in.
  std::vector<std::string> names, features;
  bool isOwn = false;

  /// The same items as a matrix of Euclidean distances, rounded as a table shows them.
  Sample asMatrix() const;
  /// Items that have no names get letters: points from A, and a matrix's from P, as its working calls clusters A to C.
  std::string nameOf(std::size_t item) const;
  model::Document document(std::string title) const;
};

/// Two whole coordinates each, from 0 to `largest`.
Points randomPoints(Random& random, std::size_t count, std::size_t largest);

/// So many different rows, or all if there are no more, in rising order.
std::vector<std::uint32_t> randomRows(Random& random, std::size_t count, std::size_t rows);

/// What a lab clusters, in the table's own units.
class OwnData {
 public:
  explicit OwnData(const model::Document& document);
  OwnData(const OwnData&) = delete;
  OwnData& operator=(const OwnData&) = delete;

  const Items& items() const { return items_; }
  /// Its numbers are rounded as a table shows them, so that the table is all there is to know.
  Sample draw(Random& random, std::size_t count) const;

 private:
  model::SharedData dataset_;
  data::FeatureSpace space_;
  Items items_;
};

/// Euclidean, if they are points.
DistanceMatrix matrixOf(const Items& items);

/// The decimal places of an answer: two, and more where all the items are close together. Fails for
/// items whose scale would need too many digits.
int decimalsFor(const Items& items);

/// 0.01 for two places.
double lastPlace(int decimals);

} // namespace clusterlab::teach
