#include "model/cluster_names.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace clusterlab::model {
namespace {

std::string listText(std::vector<std::string> list) {
  const settings::Field field = settings::namesWithGaps(list);
  return field.write(field);
}

bool readsInto(const settings::Field& field, std::string_view typed) { return field.read(field, typed); }

} // namespace

std::span<const std::string> namesOf(const Document& document, std::uint32_t fingerprint) {
  const Display& display = document.display;
  const std::vector<std::string>& latest = document.settings.clusterNames;
  if (!latest.empty() && (display.namedClusters == 0 || display.namedClusters == fingerprint)) return latest;
  const auto earlier = std::ranges::find(display.earlierNames, fingerprint, &NameSet::fingerprint);
  if (earlier == display.earlierNames.end()) return {};
  return earlier->names;
}

void giveNames(Document& document, std::uint32_t fingerprint, std::vector<std::string> names) {
  Display& display = document.display;
  std::vector<std::string>& latest = document.settings.clusterNames;
  if (display.namedClusters != 0 && !latest.empty()) display.earlierNames.push_back({display.namedClusters, latest});
  std::erase_if(display.earlierNames, [&](const NameSet& set) { return set.fingerprint == fingerprint; });
  // They take the form that a link would bring them back in.
  settings::settingNamed(settingsTable(document), "cluster-names").set(listText(std::move(names)));
  display.namedClusters = latest.empty() ? 0 : fingerprint;
}

settings::Field nameSets(std::vector<NameSet>& variable) {
  const auto write = [](const std::vector<NameSet>& sets, const settings::Field&) {
    std::vector<std::string> lists;
    lists.reserve(sets.size());
    for (const auto& [fingerprint, names] : sets) lists.push_back(text("{},{}", fingerprint, listText(names)));
    return listText(std::move(lists));
  };
  const auto read = [](std::string_view typed, const settings::Field&) -> std::optional<std::vector<NameSet>> {
    std::vector<std::string> lists;
    if (!readsInto(settings::namesWithGaps(lists), typed)) return {};
    std::vector<NameSet> sets;
    for (const std::string_view list : lists) {
      NameSet& set = sets.emplace_back();
      const std::size_t comma = list.find(',');
      if (comma == std::string_view::npos ||
          !readsInto(settings::whole(set.fingerprint, 1, UINT32_MAX), list.substr(0, comma)) ||
          !readsInto(settings::namesWithGaps(set.names), list.substr(comma + 1)))
        return {};
    }
    return sets;
  };
  return settings::bound(variable, {.accepts = "lists in quotes, each of a fingerprint and then names"}, write, read);
}

} // namespace clusterlab::model
