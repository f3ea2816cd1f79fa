#include <algorithm>

#include "ui/data_tab/data_tab.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

using Type = settings::Field::Type;

constexpr float narrowestField = 136;
constexpr float widestField = 190;

/// The new text of the setting, if the user changes it.
std::optional<std::string> drawList(Widgets& widgets, Rect box, const SettingControl& field,
                                    const settings::Setting& setting, const FieldOptions& options) {
  const auto named = setting.field.choices.last(std::min(field.labels.size(), setting.field.choices.size()));
  const auto values = field.values.empty() ? std::vector<std::string>(named.begin(), named.end()) : field.values;
  const std::size_t current = std::ranges::find(values, field.shown.value_or(setting.get())) - values.begin();
  std::vector<Choice> choices;
  choices.reserve(field.labels.size());
  for (const std::string& label : field.labels) choices.push_back({label});
  const auto picked = widgets.select(box, setting.title, choices, current, options);
  return picked ? std::optional(values[*picked]) : std::nullopt;
}

bool isCheckbox(const SettingControl& field, const settings::Setting& setting) {
  return setting.field.type == Type::Flag || (setting.field.type == Type::Choice && field.labels.empty());
}

/// A change can be refused for what it takes with it, as another K would drop locked centroids, so one is tried.
bool canChange(const Screen& screen, const settings::Setting& setting) {
  if (screen.locks(setting.name)) return false;
  if (setting.field.type != Type::Whole || setting.rules.effect == settings::Effect::Data) return true;
  return screen.allows(model::Set{std::string(setting.name), setting.get() == "1" ? "2" : "1"});
}

void drawField(Screen& screen, Rect box, const SettingControl& field, settings::Setting setting) {
  if (!field.title.empty()) setting.title = field.title;
  if (setting.name == "columns") setting.help = "The columns that are clustered";
  Widgets& widgets = screen.widgets;
  const std::string value = field.shown.value_or(setting.get());
  const FieldOptions options{.placeholder = field.placeholder,
                             .help = std::string(setting.help),
                             .disabled = field.unused || !canChange(screen, setting)};
  if (!isCheckbox(field, setting)) {
    const Rect caption = box.cutTop(captionHeight);
    widgets.drawText(caption, setting.name == "k" ? "Clusters, K" : setting.title, widgets.captionStyle());
    widgets.explain(caption, setting.help);
  }
  box = box.cutBottom(widgets.rowHeight());

  std::optional<std::string> changed;
  if (setting.field.type == Type::Whole) {
    const NumberRange range{static_cast<std::int64_t>(setting.field.min), static_cast<std::int64_t>(setting.field.max),
                            options.disabled, options.help};
    changed = widgets.number(box, setting.title, std::stoll(value), range);
  } else if (isCheckbox(field, setting)) {
    if (const auto on = widgets.checkbox(box, setting.title, value == "true" || value == "yes", options))
      changed = *on ? "true" : "false";
  } else if (setting.name == "columns") {
    drawColumnPicker(screen, box, setting.title, options.disabled);
  } else if (!field.labels.empty()) {
    changed = drawList(widgets, box, field, setting, options);
  } else {
    changed = widgets.textField(box, setting.title, value, options);
  }
  if (changed) screen.set(field.setting, field.convert ? field.convert(*changed) : *changed);
}

std::size_t columnsIn(float width) {
  // A phone has room for two only if they are a little narrower.
  const float least = width >= 1.7f * narrowestField ? 2 : 1;
  return static_cast<std::size_t>(std::max(least, (width + space::gap) / (narrowestField + space::gap)));
}

/// In a wide strip the fields keep to the left, at their usual width.
void drawInStrip(Screen& screen, Rect& rest, const std::vector<SettingControl>& fields, std::size_t columns) {
  Rect room = rest;
  if (rest.width >= 2 * widestField)
    room.width = std::min(rest.width, static_cast<float>(columns) * (widestField + space::gap) - space::gap);
  drawSettings(screen, room, fields, columns);
  rest.cutTop(room.y - rest.y);
}

/// Those in use go under the button like the rest, so that nothing moves from under the pointer.
std::vector<SettingControl> inSight(const Screen& screen, std::vector<SettingControl> more) {
  if (!screen.moreSettings) std::erase_if(more, [](const SettingControl& field) { return !field.inUse; });
  return more;
}

void drawMoreButton(Screen& screen, Rect box, bool iconOnly) {
  const ButtonOptions options{.icon = screen.moreSettings ? Icon::Expand : Icon::Collapsed,
                              .iconOnly = iconOnly,
                              .look = iconOnly ? Look::Outlined : Look::Quiet,
                              .disabled = screen.locks(Part::More),
                              .expanded = screen.moreSettings,
                              .align = Align::Left};
  if (screen.widgets.button(box, "More", options)) screen.moreSettings = !screen.moreSettings;
}

/// A table that opens on its clusters has a way to the steps, and back.
bool hasEmphasisButton(const Screen& screen) {
  const model::Document& document = screen.document();
  const bool couldLead = document.showsSteps() && !document.presentation.practice && document.presetsFrom.empty() &&
                         model::startsOnClusters(*document.data);
  return (screen.leadsWithClusters() || couldLead) && screen.shows("emphasis") && !screen.hasPicture();
}

void drawEmphasisButton(Screen& screen, Rect box, bool iconOnly) {
  const bool toSteps = screen.leadsWithClusters();
  const ButtonOptions options{.icon = iconOnly ? Icon::Play : Icon::None,
                              .iconOnly = iconOnly,
                              .disabled = screen.locks("emphasis"),
                              .pressed = iconOnly && !toSteps ? std::optional(true) : std::nullopt,
                              .key = "emphasis"};
  if (screen.widgets.button(box, toSteps ? "Show the steps" : "Put the steps away", options))
    screen.act(model::SetAll{{{"emphasis", toSteps ? "steps" : "clusters"}}, {{"panel", "auto"}, {"step", ""}}});
}

/// Cuts a square button's place from the right of a row of fields, and names it above, as they are.
Rect captionedSquare(Widgets& widgets, Rect& row, std::string_view caption) {
  Rect box = row.cutRight(widgets.rowHeight(), space::gap);
  TextStyle centered = widgets.captionStyle();
  centered.align = Align::Center;
  widgets.drawText(box.cutTop(captionHeight).inset(-space::tight, 0), caption, centered);
  return box;
}

} // namespace

void drawSettings(Screen& screen, Rect& rest, const std::vector<SettingControl>& fields, std::size_t columns) {
  const settings::SettingsTable table = model::settingsTable(screen.document());
  const float share = std::floor((rest.width + space::gap) / static_cast<float>(columns)) - space::gap;
  for (std::size_t first = 0; first < fields.size(); first += columns) {
    const auto line = std::span(fields).subspan(first, std::min(columns, fields.size() - first));
    const bool captioned = std::ranges::any_of(
        line, [&](const SettingControl& field) { return !isCheckbox(field, settingNamed(table, field.setting)); });
    Rect row = rest.cutTop(screen.widgets.rowHeight() + (captioned ? captionHeight : 0), space::gap);
    for (const SettingControl& field : line)
      drawField(screen, row.cutLeft(share, space::gap), field, settingNamed(table, field.setting));
  }
}

std::size_t keySettingCount(Screen& screen) {
  const SettingControls fields = fieldsOf(screen);
  return fields.key.size() + (fields.more.empty() ? 0 : 1);
}

void drawSettingsColumn(Screen& screen, Rect& rest) {
  const SettingControls fields = fieldsOf(screen);
  if (hasEmphasisButton(screen)) drawEmphasisButton(screen, rest.cutTop(screen.widgets.rowHeight(), space::gap), false);
  drawSettings(screen, rest, fields.key);
  if (!fields.more.empty()) drawMoreButton(screen, rest.cutTop(screen.widgets.rowHeight(), space::gap), false);
  drawSettings(screen, rest, inSight(screen, fields.more));
  drawChiefNotes(screen, rest);
}

void drawSettingsRow(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  auto [key, more] = fieldsOf(screen);
  const float line = captionHeight + widgets.rowHeight();
  Rect row{rest.x, rest.y, rest.width, line};
  const Rect moreBox = more.empty() ? Rect{} : captionedSquare(widgets, row, "More");
  const Rect stepsBox = hasEmphasisButton(screen) ? captionedSquare(widgets, row, "Steps") : Rect{};
  const std::size_t fitting = std::min(key.size(), columnsIn(row.width));
  // What does not fit in one row goes under "More", so that the points stay on a phone's first screen.
  if (!more.empty()) {
    more.insert(more.begin(), key.begin() + static_cast<std::ptrdiff_t>(fitting), key.end());
    key.resize(fitting);
  }
  drawInStrip(screen, row, key, std::max<std::size_t>(fitting, 1));
  rest.cutTop(std::max(row.y - rest.y, moreBox.empty() && stepsBox.empty() ? 0 : line + space::gap));
  if (!stepsBox.empty()) drawEmphasisButton(screen, stepsBox, true);
  if (!moreBox.empty()) drawMoreButton(screen, moreBox, true);

  const std::vector<SettingControl> shown = inSight(screen, more);
  const std::size_t columns = columnsIn(rest.width);
  const auto drawShown = [&](Rect& room) { drawInStrip(screen, room, shown, columns); };
  // A long list scrolls by itself, so that a setting and its effect are in view together.
  if (shown.size() > 3 * columns) {
    widgets.scrollArea(rest.cutTop(std::round(2.7f * line), space::gap), "More settings", drawShown);
  } else {
    drawShown(rest);
  }
  drawChiefNotes(screen, rest);
}

} // namespace clusterlab::ui
