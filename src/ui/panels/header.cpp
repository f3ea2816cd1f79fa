#include <algorithm>
#include <array>

#include "data/examples.hpp"
#include "ui/lecture/lecture.hpp"
#include "ui/panels/panels.hpp"
#include "ui/practice/practice_panel.hpp"

namespace clusterlab::ui {
namespace {

constexpr float logoWidth = 30;
constexpr float titleWidth = 124;

struct HeaderCommand {
  Choice choice;
  Icon icon = Icon::None;
  std::function<void()> run;
  /// Set for a switch.
  std::optional<bool> on;
  const char* help = "";
};

void drawLogo(Widgets& widgets, Rect box) {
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

bool hasLessons(const Screen& screen) {
  return screen.shows(Part::Help) && !screen.widgets.host().lessonsAddress().empty();
}

void drawLearn(Screen& screen, Rect box) {
  static constexpr std::array pages{"kmeans.html", "hierarchy.html", "kmeans-lecture.html", "hierarchy-lecture.html"};
  const auto choices = [] {
    return std::vector<Choice>{{"Lesson: k-means", "To read and try"},
                               {"Lesson: hierarchical clustering"},
                               {"Lecture: k-means", "To present"},
                               {"Lecture: hierarchical clustering"}};
  };
  if (const auto picked = screen.widgets.menu(box, "Learn", choices, {.disabled = screen.locks(Part::Help)})) {
    Host& host = screen.widgets.host();
    screen.later([&host, address = host.lessonsAddress() + pages[*picked]] { host.openLink(address); });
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
  const model::Set toggle{"practice", practising ? "false" : "true"};
  add(Part::Practice, "Practice", Icon::None, screen.allows(toggle), [&screen] { togglePractice(screen); });
  if (screen.shows(Part::Practice)) {
    commands.back().on = practising;
    commands.back().help = "Work a small exercise, and have each answer checked";
  }
  if (screen.shows("present")) {
    const bool presenting = screen.document().presentation.present;
    commands.push_back(
        {.choice = {"Present", "", screen.locks("present")},
         .run = [&screen, presenting] { presenting ? screen.set("present", "false") : startPresenting(screen); },
         .on = presenting ? std::optional(true) : std::nullopt,
         .help = "Full screen and large type, for a hall"});
  }
  return commands;
}

void addMenuCommands(Screen& screen, std::vector<HeaderCommand>& commands) {
  if (!screen.shows(Part::Help)) return;
  const bool isOff = screen.locks(Part::Help);
  const std::size_t teaching = commands.size();
  if (screen.shows("present")) {
    commands.push_back({.choice = {"Scenes…", "", !screen.document().presentation.lock.empty()},
                        .run = [&screen] { screen.dialog = Dialog::Scenes; }});
  }
  if (screen.shows(Part::Export)) {
    commands.push_back({.choice = {"Homework…", "", screen.locks(Part::Export)},
                        .run = [&screen] { screen.dialog = Dialog::Homework; }});
  }
  if (teaching < commands.size()) commands[teaching].choice.heading = "Teach";
  commands.push_back({.choice = {"Help and keys", "Help", isOff}, .run = [&screen] { screen.dialog = Dialog::Help; }});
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
          .pressed = command.on,
          .help = command.help};
}

/// With the gap after each. Those with words give up `trim` of their padding.
float commandsWidth(const Widgets& widgets, std::span<const HeaderCommand> commands, float trim) {
  float width = 0;
  for (const HeaderCommand& command : commands) {
    width += widgets.buttonWidth(command.choice.name, optionsOf(command)) + space::tight -
             (command.icon == Icon::None ? trim : 0);
  }
  return width;
}

void drawButtons(Screen& screen, Rect& row, std::span<const HeaderCommand> buttons, float trim) {
  for (const HeaderCommand& command : buttons) {
    const Rect box = row.cutLeft(commandsWidth(screen.widgets, {&command, 1}, trim) - space::tight, space::tight);
    if (screen.widgets.button(box, command.choice.name, optionsOf(command))) screen.later(command.run);
  }
}

void drawMenu(Screen& screen, Rect box, std::span<const HeaderCommand> inMenu) {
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
          screen.widgets.menu(box, "Menu", choices, {.icon = Icon::Menu, .iconOnly = true, .look = Look::Quiet})) {
    screen.later(inMenu[*picked].run);
  }
}

} // namespace

void drawHeader(Screen& screen, Rect& rest) {
  Widgets& widgets = screen.widgets;
  const float height = std::max(widgets.rowHeight(), 36.f);
  // On a projector or a phone, buttons matter more than their padding.
  const float trim = rest.width < 400 ? 14 : rest.width < 1100 ? 10 : 0;
  const float tabsWidth = screen.shows(Part::Tabs) ? widgets.tabsWidth(viewTabs()) + space::gap - trim : 0;
  const auto menuWidth = [&](bool isShown, std::string_view name) {
    return isShown ? widgets.buttonWidth(name, {.icon = Icon::Expand}) - trim + space::tight : 0;
  };
  const float examplesWidth = menuWidth(screen.shows(Part::Examples), "Examples");
  const float learnWidth = menuWidth(hasLessons(screen), "Learn");
  const float menusWidth = examplesWidth + learnWidth;
  const float fixedWidth = logoWidth + menusWidth + widgets.rowHeight();
  const bool twoRows = tabsWidth > 0 && rest.width < fixedWidth + tabsWidth + widgets.rowHeight() + space::pad;

  std::vector<HeaderCommand> commands = mainCommands(screen);
  std::size_t buttons = commands.size();
  const float room = rest.width - fixedWidth - (twoRows ? 0 : tabsWidth + space::gap);
  while (buttons > 1 && commandsWidth(widgets, std::span(commands).first(buttons), trim) > room) --buttons;
  addMenuCommands(screen, commands);
  if (commands.empty() && menusWidth == 0) {
    if (tabsWidth > 0) drawTabs(screen, rest.cutTop(height, space::gap).cutLeft(std::min(tabsWidth, rest.width)));
    return;
  }
  const std::span<const HeaderCommand> inMenu = std::span(commands).subspan(buttons);
  std::span<const HeaderCommand> history =
      std::span(commands).first(screen.shows(Part::Undo) ? std::min<std::size_t>(buttons, 2) : 0);
  const std::span<const HeaderCommand> others = std::span(commands).first(buttons).subspan(history.size());
  const float historyWidth = commandsWidth(widgets, history, trim);
  // Undo and Redo stand to the left of the rest, so that they move nothing when they first have work to do.
  if (examplesWidth > 0 && !screen.lab.canUndo() && !screen.lab.canRedo()) history = {};

  Rect row = rest.cutTop(height, twoRows ? space::tight : space::gap);
  Rect right = row.cutRight(commandsWidth(widgets, history, trim) + menusWidth + commandsWidth(widgets, others, trim) +
                            (inMenu.empty() ? 0 : widgets.rowHeight()));
  right = right.inset(0, (height - widgets.rowHeight()) / 2);
  const float beforeTabs = row.width + commandsWidth(widgets, history, trim) - historyWidth - tabsWidth - space::pad;
  const bool hasName = twoRows ? row.width >= titleWidth - space::tight : beforeTabs >= titleWidth;
  drawLogo(widgets, row.cutLeft(hasName ? titleWidth : logoWidth, hasName ? space::pad : space::tight));
  if (tabsWidth > 0 && !twoRows) drawTabs(screen, row.cutLeft(tabsWidth));
  drawButtons(screen, right, history, trim);
  if (examplesWidth > 0) drawExamples(screen, right.cutLeft(examplesWidth - space::tight, space::tight));
  if (learnWidth > 0) drawLearn(screen, right.cutLeft(learnWidth - space::tight, space::tight));
  drawButtons(screen, right, others, trim);
  drawMenu(screen, right, inMenu);
  if (twoRows) drawTabs(screen, rest.cutTop(height, space::tight));
}

} // namespace clusterlab::ui
