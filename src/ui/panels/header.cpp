#include <algorithm>
#include <array>

#include "data/examples.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float titleWidth = 124;

struct HeaderCommand {
  Choice choice;
  Icon icon = Icon::None;
  std::function<void()> run;
  /// Set for a switch.
  std::optional<bool> on;
};

void drawTitle(Widgets& widgets, Rect box) {
  const Position middle = box.cutLeft(26, space::tight).center();
  constexpr std::array<Position, 3> dots{{{0, -6}, {-6, 4}, {6, 4}}};
  for (std::size_t index = 0; index < dots.size(); ++index) {
    const Rect dot{middle.x + dots[index].x - 5, middle.y + dots[index].y - 5, 10, 10};
    widgets.fill(dot, widgets.theme().cluster(index), 5);
  }
  if (box.width >= titleWidth - 32) widgets.label(box, "Cluster Lab", {.size = 18, .bold = true}, "heading");
}

std::span<const Choice> viewTabs() {
  static const std::array<Choice, 4> tabs{{{"K-means"}, {"Choose K"}, {"Hierarchy"}, {"Data"}}};
  return tabs;
}

void drawTabs(Screen& screen, Rect box) {
  std::vector<Choice> tabs(viewTabs().begin(), viewTabs().end());
  for (std::size_t tab = 0; tab < tabs.size(); ++tab) {
    const auto view = static_cast<model::View>(tab);
    const bool showsAnswers = view == model::View::Elbow || view == model::View::Data;
    tabs[tab].disabled =
        !screen.allows(model::Show{view}, Part::Tabs) || (showsAnswers && screen.document().presentation.practice);
  }
  if (const auto picked = screen.widgets.tabs(box, "Views", tabs, static_cast<std::size_t>(screen.view()))) {
    screen.act(model::Show{static_cast<model::View>(*picked)});
  }
}

model::Set showing(const data::Example& example) { return {"example", std::string(example.name)}; }

void drawExamples(Screen& screen, Rect box) {
  const auto choices = [&] {
    std::vector<Choice> list;
    std::string_view group;
    for (const data::Example& example : data::examples()) {
      list.push_back({std::string(example.title), std::string(example.group == group ? "" : example.group),
                      !screen.allows(showing(example))});
      group = example.group;
    }
    return list;
  };
  if (const auto picked = screen.widgets.menu(box, "Examples", choices, {.disabled = screen.locks(Part::Examples)})) {
    const data::Example& example = data::examples()[*picked];
    screen.act(showing(example), Part::Examples, std::string(example.description));
  }
}

/// In the order of the header. Those that do not fit go into its menu.
std::vector<HeaderCommand> mainCommands(Screen& screen) {
  std::vector<HeaderCommand> commands;
  const auto add = [&](Part part, const char* name, Icon icon, bool possible, std::function<void()> run) {
    if (screen.shows(part)) commands.push_back({{name, "", !possible || screen.locks(part)}, icon, std::move(run)});
  };
  const auto opens = [&screen](Dialog dialog) { return [&screen, dialog] { screen.dialog = dialog; }; };
  add(Part::Undo, "Undo", Icon::Undo, screen.lab.canUndo(), [&screen] { screen.revisit(&lab::Lab::undo); });
  add(Part::Undo, "Redo", Icon::Redo, screen.lab.canRedo(), [&screen] { screen.revisit(&lab::Lab::redo); });
  add(Part::Open, "Open", Icon::None, true, opens(Dialog::Open));
  add(Part::Share, "Share", Icon::None, true, opens(Dialog::Share));
  add(Part::Export, "Export", Icon::None, true, opens(Dialog::Export));
  const bool practising = screen.document().presentation.practice;
  model::SetAll toggle{{{"practice", practising ? "false" : "true"}}};
  if (!practising) toggle.presets.push_back({"step", "0"});
  add(Part::Practice, "Practice", Icon::None, screen.allows(toggle), [&screen, toggle] { screen.act(toggle); });
  if (screen.shows(Part::Practice)) commands.back().on = practising;
  return commands;
}

void addMenuCommands(Screen& screen, std::vector<HeaderCommand>& commands) {
  if (!screen.shows(Part::Help)) return;
  const bool isOff = screen.locks(Part::Help);
  const std::string lessons = screen.widgets.host().lessonsAddress();
  const auto lesson = [&](const char* name, const char* heading, const char* page) {
    commands.push_back({.choice = {name, heading, isOff},
                        .run = [&screen, address = lessons + page] { screen.widgets.host().openLink(address); }});
  };
  if (!lessons.empty()) {
    lesson("Lesson: k-means", "Learn", "kmeans.html");
    lesson("Lesson: hierarchical clustering", "", "hierarchy.html");
  }
  commands.push_back(
      {.choice = {"Present", "Teach", screen.locks("present")}, .run = [&screen] { screen.set("present", "true"); }});
  commands.push_back({.choice = {"Scenes…", "", !screen.document().presentation.lock.empty()},
                      .run = [&screen] { screen.dialog = Dialog::Scenes; }});
  commands.push_back({.choice = {"Help and keys", "", isOff}, .run = [&screen] { screen.dialog = Dialog::Help; }});
  const bool dark = &screen.widgets.theme() == &plot::darkTheme();
  const char* theme = dark ? "light" : "dark";
  commands.push_back({.choice = {dark ? "Light theme" : "Dark theme", "Appearance", screen.locks("theme")},
                      .run = [&screen, theme] { screen.set("theme", theme); }});
}

ButtonOptions optionsOf(const HeaderCommand& command) {
  const bool iconOnly = command.icon != Icon::None;
  return {.icon = command.icon,
          .iconOnly = iconOnly,
          .look = iconOnly ? Look::Quiet : Look::Outlined,
          .disabled = command.choice.disabled,
          .pressed = command.on};
}

float widthOf(const Widgets& widgets, std::span<const HeaderCommand> commands) {
  float width = 0;
  for (const HeaderCommand& command : commands)
    width += widgets.buttonWidth(command.choice.name, optionsOf(command)) + space::tight;
  return width;
}

void drawCommands(Screen& screen, Rect row, std::span<const HeaderCommand> buttons,
                  std::span<const HeaderCommand> inMenu) {
  Widgets& widgets = screen.widgets;
  for (const HeaderCommand& command : buttons) {
    const ButtonOptions options = optionsOf(command);
    const Rect box = row.cutLeft(widgets.buttonWidth(command.choice.name, options), space::tight);
    if (widgets.button(box, command.choice.name, options)) screen.later(command.run);
  }
  const auto choices = [&] {
    std::vector<Choice> list;
    for (const HeaderCommand& command : inMenu) {
      list.push_back(command.choice);
      if (command.on == true) list.back().name += ": turn off";
    }
    return list;
  };
  if (inMenu.empty()) return;
  if (const auto picked =
          widgets.menu(row, "Menu", choices, {.icon = Icon::Menu, .iconOnly = true, .look = Look::Quiet})) {
    screen.later(inMenu[*picked].run);
  }
}

} // namespace

void drawHeader(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const float height = std::max(widgets.rowHeight(), 36.f);
  const float tabsWidth = screen.shows(Part::Tabs) ? widgets.tabsWidth(viewTabs()) + 2 * space::wide : 0;
  const float examplesWidth =
      screen.shows(Part::Examples) ? widgets.buttonWidth("Examples", {.icon = Icon::Expand}) + space::tight : 0;
  const float fixedWidth = titleWidth + examplesWidth + widgets.rowHeight();
  const bool twoRows = tabsWidth > 0 && rest.width < fixedWidth + tabsWidth + 2 * widgets.rowHeight() + space::wide;

  std::vector<HeaderCommand> commands = mainCommands(screen);
  std::size_t buttons = commands.size();
  const float room = rest.width - fixedWidth - (twoRows ? 0 : tabsWidth + space::wide);
  while (buttons > 1 && widthOf(widgets, std::span(commands).first(buttons)) > room) --buttons;
  addMenuCommands(screen, commands);
  const std::span<const HeaderCommand> shown = std::span(commands).first(buttons);
  const std::span<const HeaderCommand> inMenu = std::span(commands).subspan(buttons);

  if (commands.empty() && examplesWidth == 0) {
    if (tabsWidth > 0) drawTabs(screen, rest.cutTop(height, space::gap).cutLeft(std::min(tabsWidth, rest.width)));
    return;
  }
  Rect row = rest.cutTop(height, space::gap);
  Rect right = row.cutRight(examplesWidth + widthOf(widgets, shown) + (inMenu.empty() ? 0 : widgets.rowHeight()));
  right = right.inset(0, (height - widgets.rowHeight()) / 2);
  drawTitle(widgets, row.cutLeft(std::min(row.width, titleWidth), space::pad));
  if (tabsWidth > 0 && !twoRows) drawTabs(screen, row.cutLeft(tabsWidth));
  if (examplesWidth > 0) drawExamples(screen, right.cutLeft(examplesWidth - space::tight, space::tight));
  drawCommands(screen, right, shown, inMenu);
  if (twoRows) drawTabs(screen, rest.cutTop(height, space::gap));
}

void handleShortcuts(Screen& screen) {
  Widgets& widgets = screen.widgets;
  const auto pressed = [&](Part part, std::string_view key) {
    return screen.shows(part) && !screen.locks(part) && widgets.shortcut(key);
  };
  // Where points can be edited, a slip can be undone even if the buttons are hidden.
  if (!screen.locks(Part::Undo)) {
    if (widgets.shortcut("Ctrl+z")) screen.revisit(&lab::Lab::undo);
    if (widgets.shortcut("Ctrl+Shift+z") || widgets.shortcut("Ctrl+y")) screen.revisit(&lab::Lab::redo);
  }
  if (pressed(Part::Open, "Ctrl+o")) widgets.host().pickFile(FileUse::Data);
  if (pressed(Part::Export, "Ctrl+s")) saveLab(screen);
  if (pressed(Part::Export, "Ctrl+e")) screen.dialog = Dialog::Export;
  if (pressed(Part::Help, "F1")) screen.dialog = Dialog::Help;
}

} // namespace clusterlab::ui
