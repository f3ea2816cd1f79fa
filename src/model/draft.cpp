#include "model/draft.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/text.hpp"
#include "data/examples.hpp"
#include "model/data_jobs.hpp"
#include "model/normalise.hpp"
#include "model/tree_choices.hpp"

namespace clusterlab::model {
namespace {

bool namesAny(std::string_view list, std::span<const std::string_view> names) {
  return std::ranges::any_of(std::views::split(list, ' '),
                             [&](const auto& word) { return std::ranges::contains(names, std::string_view(word)); });
}

} // namespace

void Draft::noteLoss(std::string_view setting) {
  const std::string_view note = settingNamed(defaultSettings(), setting).rules.lossNote;
  if (!note.empty() && !std::ranges::contains(notes, note)) notes.emplace_back(note);
}

void Draft::change(const std::function<void()>& assign, std::vector<std::string_view> given) {
  const Document before = document;
  assign();
  const settings::SettingsTable was = settingsTable(before);
  settings::SettingsTable now = settingsTable(document);
  std::vector<std::string_view> changed;
  std::ranges::copy_if(given, std::back_inserter(changed), [&](auto name) { return !findSetting(was, name); });
  for (std::size_t row = 0; row < now.size(); ++row) {
    if (!now[row].equals(was[row])) changed.push_back(now[row].name);
  }
  given.insert(given.end(), changed.begin(), changed.end());

  // A start decides K, so another K cannot keep it, even if it is locked.
  const bool otherK = document.settings.k != before.settings.k;
  for (std::size_t row = 0; row < now.size(); ++row) {
    settings::Setting& setting = now[row];
    const settings::Setting& usual = defaultSettings()[row];
    if (setting.equals(usual) || std::ranges::contains(given, setting.name)) continue;
    const bool isReplaced = namesAny(setting.rules.overrides, given);
    const bool isOutdated = (otherK && setting.rules.overrides == "init") ||
                            (namesAny(setting.rules.dependsOn, changed) && mayChange(setting));
    if (!isReplaced && !isOutdated) continue;
    setting.copyFrom(usual);
    changed.push_back(setting.name);
    if (!isReplaced && !namesAny("data centroids partition", given)) noteLoss(setting.name);
  }
  normalise(document);
}

void Draft::set(std::span<const Set> changes) {
  std::vector<std::string_view> given;
  for (const Set& each : changes) {
    if (!each.value.empty()) given.push_back(settingNamed(defaultSettings(), each.name).name);
  }
  const auto assign = [&] {
    document = withSettings(std::move(document), changes);
    const bool methodLeads = std::ranges::contains(given, "method") && !std::ranges::contains(given, "view");
    kmeans::Center& center = document.settings.center;
    if (std::ranges::contains(given, "method") && !std::ranges::contains(given, "center")) {
      if (document.method == Method::Medoids) center = kmeans::Center::Medoid;
      if (document.method == Method::KMeans && center == kmeans::Center::Medoid) center = kmeans::Center::Mean;
    }
    if (methodLeads && !shows(document.display.view, document.method)) document.display.view = viewOf(document.method);
  };
  change(assign, given);
}

void Draft::preset(std::vector<Set> presets) {
  std::erase_if(presets, [&](const Set& each) { return !mayChange(settingNamed(defaultSettings(), each.name)); });
  if (!presets.empty()) set(presets);
}

void Draft::replaceData(SharedData dataset, std::string_view trigger) {
  const auto assign = [&] {
    const std::size_t features = clusteredColumns(document).size();
    const SharedData old = std::exchange(document.data, std::move(dataset));
    document.example = {};
    settings::Settings& settings = document.settings;
    // A role that is changed by hand must take effect, which it would not under a list of columns.
    if (old->features() != document.data->features() || clusteredColumns(document).empty()) settings.columns.clear();
    const bool dropsCentroids = !settings.centroids.points.empty() && clusteredColumns(document).size() != features;
    const bool dropsPartition = !settings.partition.empty() && old->rows() != document.data->rows();
    if (!document.display.kept.empty() && document.display.kept.size() != document.data->rows() && trigger == "cells") {
      noteLoss("kept");
    }
    if (dropsCentroids) settings.centroids = {};
    if (dropsPartition) settings.partition.clear();
    if (trigger == "cells" && (dropsCentroids || dropsPartition)) noteLoss(dropsCentroids ? "centroids" : "partition");
  };
  change(assign, {trigger});
}

void Draft::load(SharedData dataset) {
  std::vector<Set> presets;
  if (!document.presetsFrom.empty()) {
    const data::Example& example = data::findExample(std::exchange(document.presetsFrom, {}));
    for (const auto& [name, value] : example.presets) {
      const std::string setting(name);
      const bool stays = name == "k" || name == "view";
      if (!stays && settingText(document, name) == value) presets.push_back({setting, settingText({}, name)});
    }
  }
  if (dataset->isMatrix()) {
    presets.push_back({document.display.view == View::Data ? "method" : "view", "hierarchy"});
  }
  replaceData(std::move(dataset), "data");
  ++document.dataId;
  document.newRows = nullptr;
  document.setAside = nullptr;
  document.isReopened = false;
  preset(presets);
}

void Draft::edit(SharedData dataset, std::span<const std::size_t> deleted) {
  if (dataset->kind != document.data->kind) return load(std::move(dataset));
  const Document before = document;
  replaceData(std::move(dataset), "cells");
  const LostChoices lost = carryTreeChoices(before, document, deleted);
  if (lost.ties) noteLoss("ties");
  if (lost.flips) noteLoss("flipped");
}

void Draft::suitLinkageToSize() {
  using enum hierarchy::Linkage;
  constexpr std::size_t manyRows = 50'000;
  const hierarchy::Linkage slow = document.settings.linkage;
  if (document.data->rows() <= manyRows || slow == Single || slow == Ward) return;
  const hierarchy::Linkage fast = hierarchy::allows(Ward, document.settings.metric) ? Ward : Single;
  preset({{"linkage", std::string(nameOf(fast))}});
  if (document.settings.linkage == slow) return;
  notes.push_back(text("The linkage is now {}, because {} linkage would take minutes on so many rows.", titleOf(fast),
                       titleOf(slow)));
}

} // namespace clusterlab::model
