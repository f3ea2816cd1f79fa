#include "files/sharing.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "data/words.hpp"
#include "model/scenes.hpp"
#include "model/update.hpp"

namespace clusterlab::files {
namespace {

/// For each column of `lab`'s data, whether a result of `document` or of one of its scenes depends on it.
std::vector<bool> usedColumns(const model::Document& lab, const model::Document& document) {
  const data::Dataset& dataset = *lab.data;
  std::vector<bool> used(dataset.columns.size(), !lab.example.name.empty() || dataset.picture);
  const auto addThoseOf = [&](const model::Document& user) {
    if (!haveSameData(user, lab)) return;
    for (std::size_t place = 0; place < used.size(); ++place) {
      const data::Column& column = dataset.columns[place];
      used[place] = used[place] || column.role == data::Role::Name || column.role == data::Role::Class ||
                    column.name == user.display.colorBy || column.name == user.display.labelBy;
    }
    for (const std::size_t clustered : data::chooseColumns(dataset, user.settings.columns)) used[clustered] = true;
  };
  addThoseOf(document);
  for (const model::LectureScene& scene : document.scenes) addThoseOf(*scene.lab);
  return used;
}

model::SharedData withOnly(const model::SharedData& whole, const std::vector<bool>& used) {
  if (!std::ranges::contains(used, false)) return whole;
  // The notes on how the table was read stay behind, since they quote names and cells.
  data::Dataset kept{.title = whole->title};
  for (std::size_t column = 0; column < used.size(); ++column) {
    if (used[column]) kept.columns.push_back(whole->columns[column]);
  }
  if (kept.columns.empty()) kept.columns = data::fromPoints().columns;
  return model::shared(std::move(kept));
}

/// `kept` is some of the columns of the lab's data.
void narrow(model::Document& lab, const model::SharedData& kept) {
  if (kept == lab.data) return;
  std::vector<std::string>& chosen = lab.settings.columns;
  if (!chosen.empty()) {
    const std::vector<std::size_t> places = data::chooseColumns(*lab.data, chosen);
    chosen.clear();
    for (const std::size_t place : places) chosen.push_back(lab.data->columns[place].name);
  }
  for (std::string* axis : {&lab.display.x, &lab.display.y}) {
    if (axis->empty() || kept->hasColumn(*axis)) continue;
    axis->clear();
    lab.display.zoom.clear();
  }
  std::erase_if(lab.display.keptOrigin.columns, [&](const std::string& name) { return !kept->hasColumn(name); });
  lab.data = kept;
}

std::string describeData(const model::Document& lab, const std::vector<bool>& used, bool withIgnored) {
  const data::Dataset& dataset = *lab.data;
  if (dataset.picture) return "your picture, without its metadata";
  std::vector<std::string> parts;
  if (dataset.isMatrix()) parts = {"their names", std::string(data::nameOf(dataset.kind))};
  for (std::size_t column = 0; column < used.size(); ++column) {
    if (used[column] || withIgnored) parts.push_back(data::inQuotes(dataset.columns[column].name));
  }
  return text("your data{}: {} with {}", dataset.title.empty() ? "" : ' ' + data::inQuotes(dataset.title),
              counted(dataset.rows(), dataset.isMatrix() ? "item" : "row"),
              parts.empty() ? "no column" : data::listed(parts, 12));
}

} // namespace

bool travelsByName(const model::Document& document) {
  if (document.example.name.empty() || !document.scenes.empty() || document.newRows || document.setAside) return false;
  model::Document preset = update({}, model::Set{"example", document.example.name});

  // The example's own column names and the numbers of its merges are nobody's data.
  model::Document rest = document;
  const auto isColumn = [&](const std::string& name) { return document.data->hasColumn(name); };
  std::erase_if(rest.settings.columns, isColumn);
  for (std::string* column : {&rest.display.x, &rest.display.y, &rest.display.colorBy, &rest.display.labelBy}) {
    if (isColumn(*column)) column->clear();
  }
  rest.settings.tieBreaks = {};
  rest.settings.ties.clear();
  rest.display.flipped.clear();
  rest.display.zoom = rest.display.treeZoom = {};

  const settings::SettingsTable presets = settingsTable(preset);
  return std::ranges::all_of(settingsTable(rest), [&](const settings::Setting& setting) {
    if (setting.field.type != settings::Field::Type::Text) return true;
    const std::string value = setting.get();
    return value.empty() || value == settings::settingNamed(presets, setting.name).get();
  });
}

std::vector<std::string> ignoredColumns(const model::Document& document) {
  std::vector<std::string> names;
  for (const model::Document* lab : labsWithOwnData(document)) {
    const std::vector<bool> used = usedColumns(*lab, document);
    // Repeats are sought only among the first names, since a table can have very many columns.
    const auto earlier = static_cast<std::ptrdiff_t>(std::min<std::size_t>(names.size(), 100));
    for (std::size_t column = 0; column < used.size(); ++column) {
      const std::string& name = lab->data->columns[column].name;
      if (!used[column] && !std::ranges::contains(names.begin(), names.begin() + earlier, name)) names.push_back(name);
    }
  }
  return names;
}

model::Document withoutIgnoredColumns(const model::Document& document) {
  model::Document shared = document;
  for (const model::Document* owner : labsWithOwnData(document)) {
    if (!owner->example.name.empty()) continue;
    const model::SharedData kept = withOnly(owner->data, usedColumns(*owner, document));
    if (owner == &document) narrow(shared, kept);
    for (model::LectureScene& scene : shared.scenes) {
      if (!haveSameData(*scene.lab, *owner)) continue;
      model::Document lab = *scene.lab;
      narrow(lab, kept);
      scene.lab = std::make_shared<const model::Document>(std::move(lab));
    }
  }
  return shared;
}

model::Document withoutHiddenWork(const results::Results& results) {
  model::Document shared = results.document();
  shared.setAside = nullptr;
  std::erase_if(shared.display.earlierNames, [&](const model::NameSet& set) {
    return set.fingerprint != shared.display.keptOrigin.fingerprint && set.fingerprint != results.fingerprint();
  });
  for (model::LectureScene& scene : shared.scenes) {
    if (scene.lab->display.earlierNames.empty()) continue;
    scene.lab = std::make_shared<const model::Document>(withoutHiddenWork(results::Results(*scene.lab)));
  }
  return shared;
}

std::string describeShared(const model::Document& document, bool withIgnored) {
  std::vector<std::string> own;
  for (const model::Document* lab : labsWithOwnData(document)) {
    if (!lab->example.name.empty()) continue;
    // A table that was edited between scenes reads the same.
    std::string described = describeData(*lab, usedColumns(*lab, document), withIgnored);
    if (!std::ranges::contains(own, described)) own.push_back(std::move(described));
  }
  const std::string scenes = document.scenes.empty() ? "" : text(", {},", counted(document.scenes.size(), "scene"));
  const char* unseen = document.newRows ? " The new rows that you assigned are left out." : "";
  if (own.empty()) {
    return text("Each of these holds the name of the example {}{} and your settings, tab and step.{}",
                data::inQuotes(document.data->title), scenes.empty() ? "," : scenes, unseen);
  }
  return text("Each of these holds your settings{} and {}. Anyone who gets one can {}.{}", scenes,
              joined(own, "; and "), document.data->picture && own.size() == 1 ? "see it" : "read it all", unseen);
}

} // namespace clusterlab::files
