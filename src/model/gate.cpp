#include "model/gate.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"
#include "data/words.hpp"

namespace clusterlab::model {
namespace {

using settings::Effect;
using settings::Setting;
using PartList = std::vector<std::string>;

struct PartName {
  std::string_view name;
  std::string_view group;
};

/// In the order of Part, and then the groups.
constexpr std::array<PartName, 23> parts{{{"tabs", "header"},
                                          {"examples", "header"},
                                          {"undo", "header"},
                                          {"open", "header"},
                                          {"share", "header"},
                                          {"export", "header"},
                                          {"practice", "header"},
                                          {"help", "header"},
                                          {"more", "settings"},
                                          {"points"},
                                          {"tools"},
                                          {"chart"},
                                          {"working"},
                                          {"panel"},
                                          {"code"},
                                          {"timeline"},
                                          {"sentence"},
                                          {"exercise"},
                                          {"view", "tabs"},
                                          {"metric", "settings"},
                                          {"cluster-names", "settings"},
                                          {"header"},
                                          {"settings"}}};
static_assert(parts[std::to_underlying(Part::Exercise)].name == "exercise");

bool isExcepted(const PartList& list, std::string_view name) {
  return std::ranges::any_of(list,
                             [&](std::string_view entry) { return entry.starts_with('-') && entry.substr(1) == name; });
}

bool covers(const PartList& list, PartName part) {
  if (std::ranges::contains(list, part.name)) return true;
  if (isExcepted(list, part.name)) return false;
  const auto group = std::ranges::find(parts, part.group, &PartName::name);
  return group != parts.end() ? covers(list, *group) : std::ranges::contains(list, "all");
}

} // namespace

bool isHidden(const Document& document, Part part) {
  if (document.presentation.present && (part == Part::Tools || part == Part::Panel)) return true;
  return covers(document.presentation.hide, parts[std::to_underlying(part)]);
}

bool isLocked(const Document& document, Part part) {
  // A paste or a drop needs no button, so hiding Open must do more than hide it.
  if (part == Part::Open && isHidden(document, part)) return true;
  const bool bringsData = part == Part::Open || part == Part::Examples || part == Part::Exercise;
  return covers(document.presentation.lock, parts[std::to_underlying(part)]) ||
         (bringsData && isLocked(document, Part::Points));
}

bool isHidden(const Document& document, const Setting& setting) {
  return covers(document.presentation.hide, {setting.name, setting.rules.group});
}

bool isLocked(const Document& document, const Setting& setting) {
  if (document.presentation.lock.empty()) return false;
  // The setting `header` shares its name with a group of parts.
  const std::string_view name = setting.name == "header" ? "as" : setting.name;
  const std::string_view overridden = setting.rules.overrides;
  return covers(document.presentation.lock, {name, setting.rules.group}) ||
         (!overridden.empty() && !isExcepted(document.presentation.lock, name) &&
          isLocked(document, settingNamed(defaultSettings(), overridden))) ||
         (setting.rules.effect == Effect::Data && isLocked(document, Part::Points));
}

std::string refusalOf(const Setting& locked) {
  return text("That would change what this lab has locked: {}.", data::inQuotes(locked.title));
}

std::string refusal(const Document& before, const Document& after, const Sender& sender) {
  if (!sender.isReader) return "";
  const bool replacesData = before.data != after.data && isLocked(before, Part::Points);
  if (replacesData || (sender.through == Part::Open && isLocked(before, Part::Open)))
    return "The data of this lab is locked.";
  if (sender.through && isLocked(before, *sender.through)) return "That control is locked in this lab.";
  const Presentation& page = before.presentation;
  const bool liftsRules = page.hide != after.presentation.hide || page.lock != after.presentation.lock;
  if (liftsRules && page.hasRules()) return "What this lab hides and locks cannot be changed here.";
  if (page.lock.empty()) return "";
  if (before.scenes != after.scenes) return "The scenes of a lab that has locks cannot be changed.";

  const settings::SettingsTable was = settingsTable(before);
  const settings::SettingsTable now = settingsTable(after);
  // The roles of the columns choose the features too.
  const bool otherFeatures = before.dataId == after.dataId && before.data->features() != after.data->features();
  for (std::size_t row = 0; row < was.size(); ++row) {
    const bool changes = !was[row].equals(now[row]) || (otherFeatures && was[row].name == "columns");
    if (changes && was[row].rules.effect != Effect::Data && isLocked(before, was[row])) return refusalOf(was[row]);
  }
  return "";
}

std::string unknownNames(const Presentation& presentation) {
  PartList unknown;
  for (const PartList* list : {&presentation.hide, &presentation.lock}) {
    for (std::string_view name : *list) {
      if (name.starts_with('-')) name.remove_prefix(1);
      const bool isKnown = name == "all" || std::ranges::contains(parts, name, &PartName::name) ||
                           std::ranges::contains(defaultSettings(), name, &Setting::name);
      if (!isKnown) unknown.push_back(data::inQuotes(name));
    }
  }
  return unknown.empty() ? "" : text("The lab has nothing called {} to hide or lock.", data::listed(unknown));
}

} // namespace clusterlab::model
