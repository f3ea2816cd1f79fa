#include "settings/given_start.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "data/words.hpp"

namespace clusterlab::settings {
namespace {

bool hasOnlyNumbers(std::string_view typed) {
  return typed.find_first_not_of("0123456789+-.,;()[] \t\r\n") == std::string_view::npos;
}

/// A sheet's "A1, A4 and A7." as "A1, A4,A7", and its "A1(2,10), m = (5,8)" as "(2,10)(5,8)".
std::string withoutWording(std::string_view typed) {
  std::string list(data::trimmed(typed));
  if (list.contains('"')) return list;
  if (list.size() > 1 && list.back() == '.' && (data::isDigit(list.end()[-2]) || list.end()[-2] == ')'))
    list.pop_back();
  std::string brackets;
  std::string_view rest = list;
  for (std::size_t open, close; (open = rest.find('(')) < (close = rest.find(')')) && close < rest.size();) {
    // "Site (1)" is a name, and so is the A1 of "A1, A4(5,8)".
    const std::size_t comma = rest.find(',', rest.find_first_not_of(", "));
    if (comma < open || comma > close) break;
    brackets += rest.substr(open, close + 1 - open);
    rest.remove_prefix(close + 1);
  }
  if (rest.empty() && std::ranges::none_of(brackets, data::isLetter)) return brackets;
  const std::size_t conjunction = list.rfind(" and ");
  if (conjunction < list.size() && list.find(',', conjunction) > list.size())
    list.replace(conjunction, 5, list[conjunction - 1] == ',' ? "" : list.contains(';') ? ";" : ",");
  return list;
}

std::optional<GivenCentroids> readCentroids(std::string_view typed) {
  GivenCentroids given;
  const Field asPoints = points(given.points);
  const Field asNames = names(given.names);
  if (asPoints.read(asPoints, typed)) return given;
  std::string list = withoutWording(typed);
  if (asPoints.read(asPoints, list)) return given;
  // Both separators at once are coordinates with a slip in them.
  const bool isList = !hasOnlyNumbers(list) && (list.contains('"') || !list.contains(',') || !list.contains(';'));
  if (!list.contains(',') && !list.contains('"')) std::ranges::replace(list, ';', ',');
  return isList && asNames.read(asNames, list) ? std::optional(std::move(given)) : std::nullopt;
}

/// One list of whole numbers, such as 1,4,7, names rows where it cannot be a point or points on a line.
std::vector<std::string> namesIn(const GivenCentroids& given, std::size_t features) {
  const std::vector<double>& numbers = given.points.values;
  const bool areRows = given.points.size() == 1 && features != 1 && numbers.size() != features &&
                       std::ranges::all_of(numbers, [](double value) { return value == std::floor(value); });
  if (!areRows) return given.names;
  std::vector<std::string> names;
  names.reserve(numbers.size());
  for (const double number : numbers) names.push_back(text("{}", number));
  return names;
}

/// The clustered item of each name. Letter case counts only if some item has the name as it was typed.
std::vector<std::uint32_t> itemsNamed(const std::vector<std::string>& wanted, const data::Dataset& dataset,
                                      const data::FeatureSpace& space) {
  const auto rowOf = [&](std::size_t item) { return space.rows.empty() ? item : space.rows[item]; };
  std::vector<std::string> all(dataset.isMatrix() ? dataset.rows() : space.points.size());
  for (std::size_t item = 0; item < all.size(); ++item) all[item] = dataset.rowName(rowOf(item));

  std::vector<std::uint32_t> items;
  for (const std::string& name : wanted) {
    const bool isExact = std::ranges::contains(all, name);
    const auto matches = [&, low = data::lowered(name)](const std::string& other) {
      return isExact ? other == name : data::lowered(other) == low;
    };
    const std::size_t count = std::ranges::count_if(all, matches);
    if (count == 0) {
      fail("No clustered {} is called {}. Give names such as {}{}.", dataset.isMatrix() ? "item" : "point",
           data::inQuotes(name), data::inQuotes(all.empty() ? "1" : all.front()),
           dataset.isMatrix() ? "" : text(", or {} for each start", counted(space.points.columns, "coordinate")));
    }
    if (count > 1) fail("{} rows are called {}, so a start cannot be given by that name.", count, data::inQuotes(name));
    items.push_back(std::ranges::find_if(all, matches) - all.begin());
  }
  return items;
}

} // namespace

std::size_t GivenCentroids::count(std::size_t features) const {
  if (const std::vector<std::string> named = namesIn(*this, features); !named.empty()) return named.size();
  return features == 1 && points.size() == 1 ? points.columns : points.size();
}

Field givenCentroids(GivenCentroids& variable) {
  const auto write = [](GivenCentroids given, const Field&) {
    const Field part = given.names.empty() ? points(given.points) : names(given.names);
    std::string written = part.write(part);
    // Quotes tell names from coordinates, and keep an "and" inside its name.
    const bool isClear = given.names.empty() || written.contains('"') || readCentroids(written) == given;
    return isClear ? written : text("\"{}\"", joined(given.names, "\",\""));
  };
  const auto read = [](std::string_view typed, const Field&) { return readCentroids(typed); };
  return bound(variable, {.accepts = "points with equally many coordinates, such as 2,10;5,8, or names such as A1,B1"},
               write, read);
}

void placeStart(kmeans::Options& options, const GivenCentroids& given, const data::Dataset& dataset,
                const data::FeatureSpace& space) {
  if (given.empty()) return;
  const std::size_t features = space.points.columns;
  const bool ofMedoids = options.variant.center == kmeans::Center::Medoid;
  if (const std::vector<std::string> named = namesIn(given, features); !named.empty()) {
    options.medoids = itemsNamed(named, dataset, space);
    if (ofMedoids) return;
    options.centroids.columns = features;
    for (const std::uint32_t item : std::exchange(options.medoids, {})) options.centroids.append(space.points[item]);
    return;
  }

  if (dataset.isMatrix()) fail("A matrix has no coordinates. Give the starting medoids by name.");
  Points centroids = given.points;
  if (features == 1 && centroids.size() == 1) centroids.columns = 1; // On a line, "0,11,100" is three centroids.
  if (centroids.columns != features) {
    fail("Each starting centroid has {}, but the data has {}.", counted(centroids.columns, "coordinate"),
         counted(features, "feature"));
  }
  options.centroids = space.fromOriginal(std::move(centroids));
  if (!ofMedoids) return;
  const Labels nearest = kmeans::nearestCentroids(std::exchange(options.centroids, {}), space.points);
  options.medoids.assign(nearest.begin(), nearest.end());
}

} // namespace clusterlab::settings
