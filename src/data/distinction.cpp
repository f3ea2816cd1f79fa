#include "data/distinction.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/text.hpp"
#include "data/moments.hpp"
#include "data/number.hpp"
#include "data/words.hpp"

namespace clusterlab::data {
namespace {

/// In standard deviations. Cohen calls 0.2 a small difference, and 0.5 a medium one.
constexpr double leastWorthSaying = 0.4;
constexpr std::size_t mostTraits = 3;

/// How many standard deviations part the cluster from the other rows. Zero if that is not worth saying.
double strengthOf(const Trait& trait, std::size_t cluster, std::size_t columns) {
  const Spread& own = trait.clusters[cluster];
  if (own.count == 0 || own.count == trait.whole.count) return 0;
  const double others = 1 - static_cast<double>(own.count) / trait.whole.count;
  const double strength = std::abs(own.difference) / others;
  // The best of n columns of noise has a squared z-score of about 2 ln n. Those clustered on differ by design.
  const double squaredScore = own.difference * own.difference * own.count / others;
  const bool mayBeChance = !trait.isClusteredOn && squaredScore < 1 + 1.4 * std::bit_width(columns);
  return mayBeChance || !(strength >= leastWorthSaying) ? 0 : strength;
}

/// Without a unit in brackets, since the figures follow in brackets, unless it tells two traits apart.
std::string_view shortName(std::span<const Trait> traits, const Trait& trait) {
  const auto stem = [](const Trait& each) {
    const std::string_view name = each.name;
    return each.isCategory || !name.ends_with(')') ? name : name.substr(0, name.rfind(" ("));
  };
  return std::ranges::count(traits, stem(trait), stem) == 1 ? stem(trait) : trait.name;
}

std::string comparison(std::span<const Trait> traits, const Trait& trait, std::size_t cluster, bool isFirst) {
  const Spread& own = trait.clusters[cluster];
  int digits = 3;
  while (digits < 17 && !trait.isCategory && rounded(own.mean, digits) == rounded(trait.whole.mean, digits)) ++digits;
  const std::string_view name = shortName(traits, trait);
  return text("{}{} ({} against {}{})", parseNumber(name) ? "column " : "", name, meanText(trait, own, digits),
              meanText(trait, trait.whole, digits), isFirst ? " overall" : "");
}

} // namespace

std::vector<std::size_t> distinguishingTraits(std::span<const Trait> traits, std::size_t cluster, std::size_t columns) {
  std::vector<double> strengths;
  for (const Trait& trait : traits) strengths.push_back(strengthOf(trait, cluster, columns));
  std::vector<std::size_t> chosen;
  bool hasNews = false;
  for (const std::size_t place : placesOfGreatest(strengths, traits.size() - std::ranges::count(strengths, 0))) {
    const Trait& trait = traits[place];
    if (std::ranges::contains(chosen, trait.column, [&](std::size_t each) { return traits[each].column; })) continue;
    // A column that was not clustered on is news, so there is always room for one.
    if (chosen.size() >= mostTraits && (hasNews || trait.isClusteredOn)) continue;
    chosen.push_back(place);
    hasNews = hasNews || !trait.isClusteredOn;
  }
  return chosen;
}

std::string distinctionSentence(std::span<const Trait> traits, std::span<const std::size_t> chosen,
                                std::size_t cluster) {
  if (chosen.empty()) return "Near the overall average, with nothing that clearly sets it apart.";
  const auto wayOf = [&](std::size_t place) -> std::string_view {
    const bool isAbove = traits[place].clusters[cluster].difference > 0;
    return traits[place].isCategory ? (isAbove ? "more often" : "less often") : (isAbove ? "higher" : "lower");
  };
  // Traits that differ in the same way share a clause.
  std::vector<std::string> clauses;
  if (std::ranges::none_of(chosen, [&](std::size_t place) { return traits[place].isClusteredOn; }))
    clauses.emplace_back("near the average in the columns clustered on");
  for (std::size_t at = 0; at < chosen.size(); ++at) {
    const std::string_view way = wayOf(chosen[at]);
    if (std::ranges::contains(chosen.first(at), way, wayOf)) continue;
    std::vector<std::string> parts;
    for (const std::size_t place : chosen) {
      if (wayOf(place) == way) parts.push_back(comparison(traits, traits[place], cluster, place == chosen[0]));
    }
    clauses.push_back(text("{} {}", way, listed(parts)));
  }
  std::string sentence = joined(clauses, "; ") + ".";
  sentence[0] += 'A' - 'a';
  return sentence;
}

} // namespace clusterlab::data
