// Choosing the columns to cluster on.
#include <algorithm>

#include "core/text.hpp"
#include "data/edits.hpp"
#include "data/number.hpp"
#include "data/words.hpp"
#include "model/normalise.hpp"
#include "ui/data_tab/data_tab.hpp"

namespace clusterlab::ui {
namespace {

using data::Role;

constexpr std::size_t pageLength = 24;
constexpr std::size_t longestMenu = 200;
constexpr float roleWidth = 100;

/// The roles once the setting `columns` has chosen the features.
std::vector<Role> rolesIn(const model::Document& document) {
  return data::rolesWith(*document.data, model::clusteredColumns(document));
}

/// What the setting `columns` chose is kept, as roles.
void giveRole(Screen& screen, const std::vector<std::size_t>& places, Role role) {
  screen.later([&screen, places, role] {
    screen.widgets.notify(""); // It may name the columns that were left out.
    const data::Dataset& old = *screen.document().data;
    data::Dataset table = old;
    const std::vector<Role> roles = rolesIn(screen.document());
    for (std::size_t place = 0; place < roles.size(); ++place) table.columns[place].role = roles[place];
    for (const std::size_t place : places) table = data::setRole(std::move(table), place, role);
    if (std::ranges::equal(table.columns, old.columns, {}, &data::Column::role, &data::Column::role))
      return screen.set("columns", "");
    screen.act(model::Edit{model::shared(std::move(table))});
  });
}

/// Those whose name has the words in it, or whose number is in a range such as 10-20.
std::vector<std::size_t> findColumns(const data::Dataset& table, std::string_view search) {
  const std::string wanted = data::lowered(data::trimmed(search));
  const std::size_t dash = wanted.find('-');
  const double from = data::parseNumber(wanted.substr(0, dash), '.').value_or(HUGE_VAL);
  const double to = dash == std::string::npos ? 0 : data::parseNumber(wanted.substr(dash + 1), '.').value_or(0);
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < table.columns.size(); ++place) {
    if ((place + 1 >= from && place + 1 <= to) || data::lowered(table.columns[place].name).contains(wanted))
      places.push_back(place);
  }
  return places;
}

} // namespace

std::span<const std::size_t> ColumnList::drawSearch(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const model::SharedData& table = screen.document().data;
  const bool isLong = table->columns.size() > pageLength;
  if (!isLong) search_.clear();
  const FieldOptions options{.placeholder = "Find by name, or as 10-20", .live = true};
  if (isLong) {
    if (auto typed =
            widgets.textField(rest.cutTop(widgets.rowHeight(), space::tight), "Find columns", search_, options)) {
      search_ = std::move(*typed);
      first_ = 0;
    }
  }
  const std::vector<std::size_t>& found = *found_.get({table, search_}, [&] { return findColumns(*table, search_); });
  if (first_ >= found.size()) first_ = 0;
  if (!isLong) return found;

  Rect row = rest.cutTop(widgets.rowHeight(), space::tight);
  const ButtonOptions all{.disabled = found.empty() || screen.locks(Part::Points)};
  const bool ticks = widgets.buttonInRow(row, "Tick all found", all);
  if (widgets.buttonInRow(row, "Untick them", all) || ticks) {
    // Names and classes keep their roles, and text is ticked only one column at a time.
    std::vector<std::size_t> places = found;
    std::erase_if(places, [&](std::size_t place) {
      const data::Column& column = table->columns[place];
      return column.role == Role::Name || column.role == Role::Class || (ticks && !column.hasNumbers());
    });
    giveRole(screen, places, ticks ? Role::Feature : Role::Ignored);
  }

  row = rest.cutTop(widgets.rowHeight(), space::tight);
  const std::size_t end = std::min(found.size(), first_ + pageLength);
  const std::string shown =
      found.empty() ? "None found" : text("{} to {} of {}", grouped(first_ + 1), grouped(end), grouped(found.size()));
  const auto turns = [&](std::string_view name, Icon icon, bool disabled) {
    return widgets.button(row.cutRight(widgets.rowHeight(), space::tight), name,
                          {.icon = icon, .iconOnly = true, .disabled = disabled});
  };
  if (turns("Later columns", Icon::Forward, end == found.size())) first_ = end;
  if (turns("Earlier columns", Icon::Back, first_ == 0)) first_ -= std::min(first_, pageLength);
  widgets.label(row, shown, widgets.noteStyle(), "status");
  return std::span(found).subspan(first_, std::min(pageLength, found.size() - first_));
}

void ColumnList::draw(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const model::Document& document = screen.document();
  const FieldOptions options{.disabled = screen.locks(Part::Points)};
  widgets.label(rest.cutTop(captionHeight, 2), "Columns to cluster on", widgets.captionStyle(), "heading");
  const std::vector<Role>& roles =
      *roles_.get({document.data, document.settings.columns}, [&] { return rolesIn(document); });
  const std::vector<Choice> choices{{"Feature"}, {"Name"}, {"Class"}, {"Ignored"}};
  for (const std::size_t place : drawSearch(screen, rest)) {
    const std::string& name = document.data->columns[place].name;
    Rect row = rest.cutTop(widgets.rowHeight(), space::tight);
    const Rect roleBox = row.cutRight(roleWidth, space::tight);
    if (const auto on = widgets.checkbox(row, name, roles[place] == Role::Feature, options))
      giveRole(screen, {place}, *on ? Role::Feature : Role::Ignored);
    if (const auto role =
            widgets.select(roleBox, text("Role of {}", name), choices, static_cast<std::size_t>(roles[place]), options))
      giveRole(screen, {place}, static_cast<Role>(*role));
  }
  rest.cutTop(space::gap);
}

bool hasColumnsToChoose(const data::Dataset& dataset) {
  const auto isChoice = [](const data::Column& column) {
    return column.role == Role::Feature ||
           (column.role == Role::Ignored && !column.numbers.empty() && !column.isBad(0));
  };
  return dataset.columns.size() > longestMenu || std::ranges::count_if(dataset.columns, isChoice) > 2;
}

void drawColumnPicker(Screen& screen, Rect box, std::string_view title, bool disabled) {
  const std::vector<data::Column>& columns = screen.document().data->columns;
  if (columns.size() > longestMenu) {
    const model::Show show{model::View::Data};
    const auto space = screen.results().space();
    const ButtonOptions options{.disabled = disabled || !screen.shows(Part::Tabs) || !screen.allows(show),
                                .help = "Choose them in the Data tab"};
    if (screen.widgets.button(box, text("{}…", counted(space ? space->columns.size() : 0, "feature")), options))
      screen.act(show);
    return;
  }
  const std::vector<Role> roles = rolesIn(screen.document());
  const auto used = static_cast<std::size_t>(std::ranges::count(roles, Role::Feature));
  std::vector<std::size_t> places;
  std::vector<Choice> choices;
  std::vector<std::string> names;
  for (std::size_t place = 0; place < roles.size(); ++place) {
    const bool isUsed = roles[place] == Role::Feature;
    if (!isUsed && roles[place] != Role::Ignored) continue;
    choices.push_back({.name = columns[place].name, .disabled = isUsed && used == 1, .ticked = isUsed});
    places.push_back(place);
    if (isUsed) names.push_back(columns[place].name);
  }
  const FieldOptions options{.placeholder = text("{}: {}", counted(used, "column"), joined(names, ", ")),
                             .help = "the columns that distances are measured on",
                             .disabled = disabled};
  if (const auto picked = screen.widgets.select(box, title, choices, choices.size(), options))
    giveRole(screen, {places[*picked]}, choices[*picked].ticked == true ? Role::Ignored : Role::Feature);
}

} // namespace clusterlab::ui
