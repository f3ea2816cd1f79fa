#include "data/profiles.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "data/coding.hpp"
#include "data/cross_table.hpp"
#include "data/distinction.hpp"
#include "data/moments.hpp"
#include "data/number.hpp"
#include "data/read/table_steps.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

constexpr std::size_t mostValuesShown = 12;
/// A column of text with more different values is free text.
constexpr std::size_t mostCategories = 1'000;

/// For each cluster, some numbers that stand for its members.
using Members = std::vector<std::vector<std::uint32_t>>;

/// Sets the spread of all rows from those of the clusters, and compares each with it.
Trait compared(Trait trait) {
  std::vector<double> sizes;
  Spread& whole = trait.whole;
  const Spread* first = nullptr;
  for (const Spread& own : trait.clusters) {
    if (own.count == 0) continue;
    whole.count += own.count;
    sizes.insert(sizes.end(), {own.mean, own.deviation});
    first = first ? first : &own;
  }
  if (first == nullptr) return trait;
  // As in momentsOf, sums are safe from overflow and from a large offset.
  const double unit = unitFor(sizes);
  double offset = 0, within = 0, between = 0;
  for (const Spread& own : trait.clusters) {
    if (own.count > 0) offset += (own.mean / unit - first->mean / unit) * own.count;
  }
  const double mean = first->mean / unit + offset / whole.count;
  for (const Spread& own : trait.clusters) {
    if (own.count == 0) continue;
    within += (own.deviation / unit) * (own.deviation / unit) * (own.count - 1);
    between += (own.mean / unit - mean) * (own.mean / unit - mean) * own.count;
  }
  const bool varies = within + between > 0;
  const double deviation = varies ? std::sqrt((within + between) / (whole.count - 1)) : 0;
  whole = {whole.count, mean * unit, deviation * unit, 0};
  trait.explained = varies ? between / (within + between) : 0;
  for (Spread& own : trait.clusters) {
    if (own.count > 0) own.difference = varies ? (own.mean / unit - mean) / deviation : 0;
  }
  return trait;
}

Trait traitOfNumbers(Trait trait, const Column& column, const Members& rows, const MissingValues& missing) {
  for (const std::vector<std::uint32_t>& own : rows) {
    std::vector<double> numbers = numbersAt(column, own, missing);
    std::erase_if(numbers, [](double number) { return std::isnan(number); });
    const Moments moments = momentsOf(numbers);
    trait.clusters.push_back(numbers.empty() ? Spread{} : Spread{numbers.size(), moments.mean, moments.deviation});
  }
  return compared(std::move(trait));
}

/// One for each of the commonest values. None for free text.
std::vector<Trait> traitsOfText(const Trait& blank, const Column& column, const Members& rows) {
  const Categories all = categoriesOf(column, blank.isClusteredOn ? SIZE_MAX : mostCategories);
  const bool seldomRepeats = all.names.size() > mostValuesShown && all.names.size() * 2 > all.labels.size();
  if (all.names.empty() || (seldomRepeats && !blank.isClusteredOn)) return {};
  std::vector<std::size_t> values = commonestFirst(all.labels);
  // Of two values, one says it all.
  if (values.size() == 2 && parseAnswer(all.names[values[1]]) == true) values[0] = values[1];
  values.resize(values.size() == 2 ? 1 : std::min(values.size(), mostValuesShown));

  std::vector<Trait> traits(values.size(), blank);
  for (const std::vector<std::uint32_t>& own : rows) {
    std::vector<std::size_t> counts(all.names.size() + 1);
    for (const std::uint32_t row : own) ++counts[all.labels[row] + 1];
    // With one value, an empty cell is the other, as when the column is clustered on.
    const std::size_t count = own.size() - (all.names.size() == 1 ? 0 : counts[0]);
    for (std::size_t at = 0; at < values.size(); ++at) {
      Spread& spread = traits[at].clusters.emplace_back(Spread{count});
      if (count == 0) continue;
      spread.mean = static_cast<double>(counts[values[at] + 1]) / count;
      spread.deviation = count == 1 ? 0 : std::sqrt(spread.mean * (1 - spread.mean) * count / (count - 1));
    }
  }
  for (std::size_t at = 0; at < values.size(); ++at) {
    traits[at].name += " = " + all.names[values[at]];
    traits[at].isCategory = true;
    traits[at] = compared(std::move(traits[at]));
  }
  return traits;
}

/// Marks the traits that the sentences would name, and drops the least telling of the rest.
void keepTelling(Profiles& profiles, std::size_t most, std::size_t columns) {
  std::vector<Trait>& traits = profiles.traits;
  for (Trait& trait : traits) trait.isInSentence = false;
  for (std::size_t cluster = 0; cluster < profiles.clusters.size(); ++cluster) {
    for (const std::size_t place : distinguishingTraits(traits, cluster, columns)) traits[place].isInSentence = true;
  }
  most = std::max<std::size_t>(most, std::ranges::count(traits, true, &Trait::isInSentence));
  std::vector<Trait> kept;
  for (const std::size_t place : mostTelling(profiles, most)) kept.push_back(std::move(traits[place]));
  traits = std::move(kept);
}

void addTraits(Profiles& profiles, const Dataset& table, const FeatureSpace& space, const Members& rows,
               std::size_t most, const Context& context) {
  const std::size_t width = table.columns.size();
  std::vector<bool> clustered(width), identifiers;
  for (const std::size_t place : space.columns) clustered[place] = true;
  std::vector<std::string> skipped;
  std::size_t found = 0, pruneAt = 1'000;
  for (std::size_t place = 0; place < width; ++place) {
    context.progress(static_cast<double>(place) / width);
    const Column& column = table.columns[place];
    if (column.role == Role::Name && !clustered[place]) continue;
    const Trait blank{.name = column.name, .column = place, .isClusteredOn = clustered[place]};
    std::vector<Trait> traits;
    if (column.holdsText() || (column.role == Role::Class && !clustered[place])) {
      traits = traitsOfText(blank, column, rows);
    } else {
      if (!clustered[place] && identifiers.empty()) identifiers = findIdentifiers(table);
      if (clustered[place] || !identifiers[place]) traits.push_back(traitOfNumbers(blank, column, rows, space.missing));
    }
    std::erase_if(traits, [](const Trait& trait) { return trait.whole.count == 0; });
    if (traits.empty()) skipped.push_back(inQuotes(column.name));
    found += traits.size();
    std::ranges::move(traits, std::back_inserter(profiles.traits));
    // Pruning on the way bounds the memory that a wide table takes.
    if (profiles.traits.size() < pruneAt) continue;
    keepTelling(profiles, most, width);
    pruneAt = 2 * profiles.traits.size() + 1'000;
  }
  keepTelling(profiles, most, width);
  if (profiles.traits.size() < found) {
    profiles.notes.push_back(text("Of {} columns and categories, these {} tell the clusters apart best.",
                                  grouped(found), grouped(profiles.traits.size())));
  }
  if (!skipped.empty())
    profiles.notes.push_back(text("Left out as identifiers, free text or empty: {}.", listed(skipped)));
}

/// For each member, its squared distance from their mean, negated.
std::vector<double> closenessToMean(const Points& points, std::span<const std::uint32_t> members) {
  std::vector<double> mean(points.columns), closeness;
  for (const std::uint32_t point : members) {
    for (std::size_t at = 0; at < mean.size(); ++at) mean[at] += points[point][at];
  }
  for (double& sum : mean) sum /= members.size();
  closeness.reserve(members.size());
  for (const std::uint32_t point : members) closeness.push_back(-squaredDistance(points[point], mean));
  return closeness;
}

/// For each member, the sum of its similarities to the others, or of its distances, negated.
std::vector<double> closenessToOthers(const Dataset& matrix, std::span<const std::uint32_t> members) {
  const double sign = matrix.kind == Kind::Similarities ? 1 : -1;
  std::vector<double> closeness(members.size());
  for (std::size_t a = 0; a < members.size(); ++a) {
    for (std::size_t b = a + 1; b < members.size(); ++b) {
      const double entry = sign * matrix.matrix(members[a], members[b]);
      closeness[a] += entry;
      closeness[b] += entry;
    }
  }
  return closeness;
}

std::string matrixSentence(const Dataset& matrix, std::string_view central, std::span<const double> closeness,
                           double overall) {
  if (closeness.size() == 1) return text("{} stands alone.", central);
  const bool isSimilarity = matrix.kind == Kind::Similarities;
  const double mean = (isSimilarity ? 1 : -1) * momentsOf(closeness).mean / (closeness.size() - 1);
  return text("{} mean {} of {} between its items, against {} overall.",
              closeness.size() == 2 ? "A" : text("Centred on {}, with a", central),
              isSimilarity ? "similarity" : "distance", rounded(mean, 3), rounded(overall, 3));
}

} // namespace

Profiles profileClusters(const Dataset& dataset, const FeatureSpace& space, std::span<const std::int32_t> labels,
                         const ProfileOptions& options, const Context& context) {
  const bool isMatrix = dataset.isMatrix();
  const std::size_t count = isMatrix ? dataset.rows() : space.rows.size();
  if (labels.empty()) return {};
  Members members = pointsByCluster(labels, count);

  Profiles profiles;
  const double overall = momentsOf(dataset.matrix.condensed).mean;
  for (std::vector<std::uint32_t>& own : members) {
    ClusterProfile& profile = profiles.clusters.emplace_back(own.size(), static_cast<double>(own.size()) / count);
    const std::vector<double> closeness =
        isMatrix ? closenessToOthers(dataset, own) : closenessToMean(space.points, own);
    // From here on, members are rows of the table.
    for (std::uint32_t& member : own) member = isMatrix ? member : space.rows[member];
    for (const std::size_t place : placesOfGreatest(closeness, std::max<std::size_t>(options.mostTypical, 1)))
      profile.typical.push_back(own[place]);
    if (own.empty())
      profile.sentence = "It is empty.";
    else if (own.size() == count)
      profile.sentence = "It holds all of the data.";
    else if (isMatrix)
      profile.sentence = matrixSentence(dataset, dataset.items[profile.typical[0]], closeness, overall);
  }
  addTraits(profiles, dataset, space, members, options.mostTraits, context);
  for (std::size_t cluster = 0; cluster < members.size(); ++cluster) {
    std::string& sentence = profiles.clusters[cluster].sentence;
    if (!sentence.empty()) continue;
    const std::vector<std::size_t> chosen = distinguishingTraits(profiles.traits, cluster, dataset.columns.size());
    sentence = distinctionSentence(profiles.traits, chosen, cluster);
  }
  return profiles;
}

double secondsToProfile(const Dataset& dataset) {
  return dataset.matrix.condensed.size() * 5e-9 + dataset.columns.size() * (2e-6 + dataset.rows() * 30e-9);
}

std::vector<std::size_t> mostTelling(const Profiles& profiles, std::size_t most) {
  std::vector<double> worth;
  worth.reserve(profiles.traits.size());
  for (const Trait& trait : profiles.traits) worth.push_back(trait.explained + (trait.isInSentence ? 2 : 0));
  std::vector<std::size_t> places = placesOfGreatest(worth, most);
  std::ranges::sort(places);
  return places;
}

std::string meanText(const Trait& trait, const Spread& spread, int digits) {
  if (spread.count == 0) return {};
  // Centred data has a mean that is only nearly zero.
  if (!trait.isCategory)
    return spread.difference == 0 && std::abs(spread.mean) * 1e3 < spread.deviation ? "0"
                                                                                    : rounded(spread.mean, digits);
  return percentOf(spread.mean);
}

} // namespace clusterlab::data
