#include "teach/exercise/sample.hpp"

#include <utf8/core.h>

#include <algorithm>

#include "api/source.hpp"
#include "core/distances.hpp"
#include "core/error.hpp"
#include "data/words.hpp"
#include "model/update.hpp"
#include "story/wording.hpp"

namespace clusterlab::teach {
namespace {

/// Empty unless a student can tell them all apart and type them, and XML can hold them.
std::vector<std::string> ifUsable(std::vector<std::string> names) {
  constexpr std::size_t longestName = 60;
  std::vector<std::string> seen;
  for (const std::string& name : names) {
    const std::string folded = data::lowered(data::trimmed(name));
    if (folded.empty() || name.size() > longestName || std::ranges::contains(seen, folded) ||
        !utf8::is_valid(name.begin(), name.end()) || name.contains("\uFFFE") || name.contains("\uFFFF") ||
        std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; })) {
      return {};
    }
    seen.push_back(folded);
  }
  return names;
}

} // namespace

DistanceMatrix matrixOf(const Items& items) {
  return items.points ? pairwiseDistances(*items.points, Metric::Euclidean) : *items.distances;
}

std::string Sample::nameOf(std::size_t item) const {
  return names.empty() ? std::string(1, static_cast<char>((items.points ? 'A' : 'P') + item)) : names[item];
}

Sample Sample::asMatrix() const {
  DistanceMatrix matrix = matrixOf(items);
  for (double& distance : matrix.condensed) distance = story::asShown(distance);
  return {{.distances = std::make_shared<DistanceMatrix>(std::move(matrix))}, names, {}, isOwn};
}

model::Document Sample::document(std::string title) const {
  constexpr std::size_t alphabet = 26;
  std::vector<std::string> given(items.size() <= alphabet ? items.size() : 0);
  for (std::size_t item = 0; item < given.size(); ++item) given[item] = nameOf(item);
  data::Dataset dataset =
      items.points ? data::fromPoints(*items.points, given) : data::fromMatrix(*items.distances, given);
  const std::vector<std::size_t> columns = dataset.features();
  for (std::size_t feature = 0; feature < features.size(); ++feature)
    dataset.columns[columns[feature]].name = features[feature];
  dataset.title = std::move(title);
  return model::update({}, model::Load{model::shared(std::move(dataset))});
}

Points randomPoints(Random& random, std::size_t count, std::size_t largest) {
  Points points{2};
  for (std::size_t index = 0; index < 2 * count; ++index) points.values.push_back(random.below(largest + 1));
  return points;
}

std::vector<std::uint32_t> randomRows(Random& random, std::size_t count, std::size_t rows) {
  std::vector<std::uint32_t> chosen;
  while (chosen.size() < std::min(count, rows)) {
    const auto row = static_cast<std::uint32_t>(random.below(rows));
    const auto place = std::ranges::lower_bound(chosen, row);
    if (place == chosen.end() || *place != row) chosen.insert(place, row);
  }
  return chosen;
}

OwnData::OwnData(const model::Document& document) : dataset_(document.data) {
  if (!dataset_->isMatrix())
    space_ = data::featureSpace(*dataset_, document.settings.columns, false, document.settings.missing);
  items_ = api::Source{*dataset_, space_}.items();
}

Sample OwnData::draw(Random& random, std::size_t count) const {
  const std::vector<std::uint32_t> rows = randomRows(random, count, items_.size());
  std::vector<std::string> names;
  for (const std::uint32_t row : rows) {
    if (dataset_->hasNames()) names.push_back(api::Source{*dataset_, space_}.nameOf(row));
  }
  Sample sample{chosenItems(items_, rows), ifUsable(std::move(names)), {}, true};
  if (!items_.points) return sample.asMatrix();
  Points points = *sample.items.points;
  for (double& value : points.values) value = story::asShown(value);
  sample.items.points = std::make_shared<Points>(std::move(points));
  sample.features = ifUsable(space_.names);
  return sample;
}

int decimalsFor(const Items& items) {
  const double spread = largestDistance(matrixOf(items).condensed);
  const bool isPrintable = spread == 0 || (spread > 1e-5 && spread < 1e9);
  if (!isPrintable)
    fail("These values are too far apart, or too close, to work by hand. Scale them by a power of ten.");
  int decimals = 2;
  while (spread > 0 && spread < 300 * lastPlace(decimals)) ++decimals;
  return decimals;
}

double lastPlace(int decimals) {
  double places = 1;
  while (decimals-- > 0) places *= 10;
  return 1 / places;
}

} // namespace clusterlab::teach
