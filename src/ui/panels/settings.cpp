#include <algorithm>

#include "core/text.hpp"
#include "data/examples.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float captionHeight = 20;
constexpr float narrowestField = 124;

/// A control for one row of the settings table, which gives it its range and help.
struct Field {
  std::string_view setting;
  std::string_view caption;
  enum class Kind : std::uint8_t { Whole, Text, List, Flag } kind = Kind::Whole;
  /// For each of the setting's choices, or for each feature.
  std::vector<std::string> labels;
  std::string placeholder;
  /// In place of the setting's own value.
  std::optional<std::size_t> shown;
  bool unused = false;
};
using Kind = Field::Kind;

struct Fields {
  std::vector<Field> key;
  std::vector<Field> more;
};

void addStartFields(const jobs::Settings& settings, std::vector<Field>& first, std::vector<Field>& more) {
  const bool given = !settings.centroids.empty() || !settings.partition.empty();
  Field start{"init", "Start", Kind::List, {"k-means++", "Random examples", "Random partition"}};
  if (given) {
    start.placeholder = settings.centroids.empty() ? "Given partition" : "Given centroids";
    start.shown = start.labels.size();
  }
  first.push_back({.setting = "restarts", .caption = "Restarts", .unused = given});
  first.push_back(std::move(start));
  more.push_back({.setting = "seed", .caption = "Seed", .unused = given});
}

void addViewFields(Screen& screen, Fields& fields) {
  const lab::Document& document = screen.document();
  const jobs::Settings& settings = document.settings;
  auto& [key, more] = fields;
  Field k{"k", "K"};
  switch (screen.view()) {
    case lab::View::KMeans:
      if (!settings.centroids.empty() || !settings.partition.empty()) {
        if (const auto trace = screen.lab.trace()) k.shown = trace->fit.centroids.size();
      }
      key.push_back(k);
      addStartFields(settings, key, more);
      more.push_back({"max-iterations", "Most rounds"});
      more.push_back({"centroids", "Starting centroids", Kind::Text, {}, "2,10; 5,8; 1,2"});
      more.push_back({"partition", "Starting partition", Kind::Text, {}, "1, 1, 2, 2"});
      more.push_back({"voronoi", "Voronoi cells", Kind::Flag});
      break;
    case lab::View::Elbow:
      key.push_back(k);
      key.push_back(
          {"criterion", "Choose by", Kind::List, {"Elbow", "Silhouette", "Match to classes", "Price per cluster"}});
      if (document.display.criterion == lab::Criterion::Price)
        key.push_back({"price", "Price per cluster", Kind::Text, {}, "suggested"});
      key.push_back({"max-k", "Largest K"});
      addStartFields({}, more, more);
      break;
    case lab::View::Hierarchy:
      if (settings.height) {
        if (const auto cut = screen.lab.cut()) k.shown = cut->roots.size();
      }
      key.push_back(k);
      key.push_back({"linkage",
                     "Linkage",
                     Kind::List,
                     {"Single", "Complete", "Average", "Weighted", "Ward", "Centroid", "Median"}});
      key.push_back({"compare", "Compare linkages", Kind::Flag});
      if (!document.data->isMatrix()) {
        more.push_back({"metric", "Distance", Kind::List, {"Euclidean", "Manhattan", "Cosine", "Correlation"}});
      }
      more.push_back({"height", "Cut at height", Kind::Text, {}, "follows K"});
      more.push_back({"sideways", "Tree on its side", Kind::Flag});
      break;
    case lab::View::Data:
      break;
  }
}

void addDataFields(Screen& screen, Fields& fields) {
  const lab::Document& document = screen.document();
  if (const auto space = screen.lab.space(); !document.data->isMatrix()) {
    const bool matters = document.settings.standardize || (space && space->suggestStandardizing);
    (matters ? fields.key : fields.more).push_back({"standardize", "Standardise", Kind::Flag});
  }
  if (const auto plane = screen.lab.plane(); plane && plane->space && plane->space->names.size() > 1) {
    const std::vector<std::string>& names = plane->space->names;
    const bool byColumns = plane->kind == lab::Plane::Kind::Columns;
    std::vector<Field>& list = names.size() > 2 ? fields.key : fields.more;
    list.push_back({"axes", "Plot", Kind::List, {"", "Two columns", "Principal components"}, "", byColumns ? 1 : 2});
    if (byColumns) {
      list.push_back({"x", "Across", Kind::List, names, "", plane->features[0]});
      list.push_back({"y", "Up", Kind::List, names, "", plane->features[1]});
    }
  }
  if (!document.example.name.empty() && data::findExample(document.example.name).size > 0) {
    fields.more.push_back({.setting = "size", .caption = "Points in the example", .shown = document.data->rows()});
    fields.more.push_back({"data-seed", "Seed of the example"});
  }
}

Fields fieldsOf(Screen& screen) {
  Fields fields;
  if (screen.view() == lab::View::Data) return fields;
  addViewFields(screen, fields);
  addDataFields(screen, fields);
  const auto hidden = [&](const Field& field) { return !screen.shows(field.setting, "settings"); };
  std::erase_if(fields.key, hidden);
  std::erase_if(fields.more, hidden);
  if (screen.shows("more", "settings")) return fields;
  // A page that picks its settings one by one wants them all in sight.
  if (!screen.shows("all")) fields.key.insert(fields.key.end(), fields.more.begin(), fields.more.end());
  fields.more.clear();
  return fields;
}

/// The new text of the setting, if the user changes it.
std::optional<std::string> drawList(Widgets& widgets, Rect box, const Field& field, const jobs::Setting& setting,
                                    const FieldOptions& options) {
  const auto valueAt = [&](std::size_t index) {
    return setting.choices.empty() ? field.labels[index] : std::string(setting.choices[index]);
  };
  const std::size_t skipped = field.labels.front().empty() ? 1 : 0;
  const std::size_t current =
      field.shown.value_or(std::ranges::find(setting.choices, setting.get()) - setting.choices.begin());
  std::vector<Choice> choices;
  for (const std::string& label : std::span(field.labels).subspan(skipped)) choices.push_back({label});
  const auto picked = widgets.select(box, field.caption, choices, current - skipped, options);
  if (!picked) return {};
  return valueAt(*picked + skipped);
}

void drawField(Screen& screen, Rect box, const Field& field, const jobs::Setting& setting) {
  Widgets& widgets = screen.widgets;
  const FieldOptions options{.placeholder = field.placeholder,
                             .help = std::string(setting.help),
                             .disabled = field.unused || screen.locks(field.setting, "settings")};
  if (field.kind != Kind::Flag) {
    const std::string_view caption = field.setting == "k" ? "Clusters, K" : field.caption;
    widgets.drawText(box.cutTop(captionHeight), caption,
                     {.size = 13, .bold = true, .color = widgets.theme().mutedText});
  }
  box = box.cutBottom(widgets.rowHeight());

  std::optional<std::string> changed;
  if (field.kind == Kind::Whole) {
    const std::int64_t value = field.shown ? static_cast<std::int64_t>(*field.shown) : std::stoll(setting.get());
    const Range range{static_cast<std::int64_t>(setting.min), static_cast<std::int64_t>(setting.max), options.disabled,
                      options.help};
    if (const auto number = widgets.number(box, field.caption, value, range)) changed = std::to_string(*number);
  } else if (field.kind == Kind::Flag) {
    if (const auto on = widgets.checkbox(box, field.caption, setting.get() == "true", options))
      changed = *on ? "true" : "false";
  } else if (field.kind == Kind::List) {
    changed = drawList(widgets, box, field, setting, options);
  } else {
    changed = widgets.textField(box, field.caption, setting.get(), options);
  }
  if (changed) screen.set(field.setting, *changed);
}

/// Hands out the cells of a grid, a row at a time.
class Flow {
 public:
  Flow(Rect& rest, float rowHeight)
      : rest_(rest),
        columns_(std::max(1.f, std::floor((rest.width + space::gap) / (narrowestField + space::gap)))),
        rowHeight_(rowHeight) {}

  Rect next(bool captioned) {
    const float width =
        std::min(std::floor((rest_.width + space::gap) / columns_) - space::gap, columns_ > 1 ? 180 : rest_.width);
    if (row_.width < width) row_ = rest_.cutTop(rowHeight_ + (captioned ? captionHeight : 0), space::gap);
    if (captioned && row_.height == rowHeight_) row_ = rest_.cutTop(rowHeight_ + captionHeight, space::gap);
    return row_.cutLeft(width, space::gap);
  }

 private:
  Rect& rest_;
  Rect row_;
  float columns_;
  float rowHeight_;
};

} // namespace

std::size_t keySettingCount(Screen& screen) {
  const Fields fields = fieldsOf(screen);
  return fields.key.size() + (fields.more.empty() ? 0 : 1);
}

void drawSettings(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  Fields fields = fieldsOf(screen);
  // A phone shows one row, so that the points stay on its first screen.
  const bool phone = rest.width < 3 * narrowestField && rest.width > 2 * narrowestField && !fields.more.empty();
  if (phone && fields.key.size() > 2) {
    fields.more.insert(fields.more.begin(), fields.key.begin() + 2, fields.key.end());
    fields.key.resize(2);
  }

  lab::Document document = screen.document();
  const jobs::SettingsTable table = lab::settingsTable(document);
  const auto drawFields = [&](Flow& flow, std::span<const Field> list) {
    for (const Field& field : list)
      drawField(screen, flow.next(field.kind != Kind::Flag), field, jobs::settingNamed(table, field.setting));
  };
  Flow flow(rest, widgets.rowHeight());
  drawFields(flow, fields.key);
  if (!fields.more.empty()) {
    const ButtonOptions options{.icon = screen.moreSettings ? Icon::Expand : Icon::Collapsed,
                                .look = Look::Quiet,
                                .expanded = screen.moreSettings,
                                .align = Align::Left};
    if (widgets.button(flow.next(false).cutBottom(widgets.rowHeight()), "More", options))
      screen.moreSettings = !screen.moreSettings;
    if (screen.moreSettings) drawFields(flow, fields.more);
  }
  if (const auto space = screen.lab.space()) {
    for (const std::string& note : space->notes)
      widgets.paragraph(rest, note, {.size = 13, .color = widgets.theme().mutedText});
  }
}

} // namespace clusterlab::ui
