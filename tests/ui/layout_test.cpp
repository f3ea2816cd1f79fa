// What is in view, and what explains itself, on screens of each size.
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/text.hpp"
#include "files/link.hpp"
#include "model/update.hpp"
#include "ui/driver.hpp"

namespace clusterlab::ui {
namespace {

using Catch::Matchers::ContainsSubstring;

/// A window that scrolls when the lab needs more height, as a page does.
struct Viewport : Driver {
  ImVec2 size;

  explicit Viewport(ImVec2 given) : Driver(given), size(given) {
    input.coarsePointer = size.x < 400;
    input.visible = {0, 0, size.x, size.y};
    host.lessons = "lessons/";
    grow();
  }
  void grow() {
    settle();
    io().DisplaySize.y = std::max(size.y, output.minimumHeight);
    settle();
  }
  void show(std::vector<model::Set> settings) {
    lab.dispatch(model::SetAll{std::move(settings)});
    grow();
  }
  void open(std::string table) {
    app.open("table.csv", std::move(table));
    grow();
  }
  void start() {
    lab.dispatch(model::Restore{model::openingDocument()});
    grow();
  }
  bool sees(const Control& control) const { return !control.box.empty() && control.box.bottom() <= size.y; }
  std::string tooltip() const { return find("tooltip", "") != nullptr ? get("tooltip", "").name : ""; }
  void point(plot::Position at) {
    if (input.coarsePointer) return click(at);
    io().AddMousePosEvent(at.x, at.y);
    settle();
  }
  /// The first cells of the tables.
  std::vector<Control> cells(std::size_t count) const {
    std::vector<Control> found;
    for (const Control& control : output.controls) {
      if (control.role == "cell" && found.size() < count) found.push_back(control);
    }
    REQUIRE(found.size() == count);
    return found;
  }
};

std::string namedRows(std::size_t rows) {
  std::string table = "name,a,b,c,note\n";
  for (std::size_t row = 0; row < rows; ++row) {
    table += text("Somewhere{}{},{},{},{},n{}\n", std::string(1, 'A' + row / 26), std::string(1, 'a' + row % 26),
                  row * row * 37 % 2311, row * 731 % 1999, row * 577 % 1777, row);
  }
  return table;
}

} // namespace

TEST_CASE("The first screen says what the lab is, once, and has few controls") {
  const auto [size, most] = GENERATE(std::pair{ImVec2{1280, 720}, 40}, std::pair{ImVec2{360, 640}, 33});
  Viewport ui(size);
  ui.start();
  CHECK(ui.sees(ui.get("status", "Clustering finds the groups")));
  const auto isControl = [](const Control& control) {
    const bool isHistory = control.name == "Undo" || control.name == "Redo"; // Left by this test's own start.
    return !isHistory && (control.role == "button" || control.role == "tab" || control.role == "spinbutton" ||
                          control.role == "combobox" || control.role == "slider" || control.role == "application");
  };
  CHECK(std::ranges::count_if(ui.output.controls, isControl) <= most);

  ui.click("button", "Learn");
  ui.click("menuitem", "Lecture: k-means");
  CHECK(ui.host.followed == "lessons/kmeans-lecture.html");
  ui.press("End");
  CHECK(ui.sees(ui.get("status", "Round")));
  CHECK(ui.find("text", "J = SSE / m") != nullptr);
  CHECK(std::ranges::count_if(ui.output.controls, [](const Control& c) { return c.name.starts_with("J = "); }) == 1);
  ui.press("Home");
  CHECK(ui.find("status", "Clustering") == nullptr);
}

TEST_CASE("A lab that hides its header does not greet") {
  Viewport ui({900, 600});
  ui.set("hide", "header");
  model::Document opening = model::openingDocument();
  opening.presentation = ui.lab.document().presentation;
  ui.act(model::Restore{opening});
  CHECK(ui.find("status", "Start") != nullptr);
}

TEST_CASE("Settings and symbols explain themselves to a mouse, a finger and the keyboard") {
  Viewport ui(GENERATE(ImVec2{1280, 720}, ImVec2{360, 640}));
  ui.show({{"example", "eight-points"}, {"view", "kmeans"}, {"step", "1"}});
  const plot::Rect k = ui.get("spinbutton", "K").box;
  ui.point({k.x, k.y - 10});
  CHECK(ui.tooltip() == "The number of clusters");
  ui.point(ui.get("columnheader", "μ₂").box.center());
  CHECK_THAT(ui.tooltip(), ContainsSubstring("centroid"));
  ui.show({{"step", "2"}});
  const plot::Rect note = ui.get("text", "J = SSE").box;
  ui.point({note.x + 3, note.y + 8});
  CHECK_THAT(ui.tooltip(), ContainsSubstring("distortion"));
  ui.press("Escape");
  CHECK(ui.tooltip().empty());

  ui.input.events.push_back({.kind = Event::Kind::Focus, .control = ui.get("spinbutton", "K").id, .amount = 1});
  ui.settle();
  CHECK(ui.tooltip() == "The number of clusters");
}

TEST_CASE("Any pane fills the lab, and comes back") {
  Viewport ui({1280, 720});
  const auto [name, role, pane] = GENERATE(std::array{"Enlarge the points", "application", "Points"},
                                           std::array{"Enlarge the chart", "img", "Distortion"},
                                           std::array{"Enlarge the details", "group", "Working"});
  const plot::Rect before = ui.get(role, pane).box;
  for (const bool byKey : {true, false}) {
    ui.click("button", name);
    CHECK(ui.get(role, pane).box.width > 1150);
    CHECK((ui.find("spinbutton", "K") == nullptr && ui.find("button", "Play") != nullptr));
    byKey ? ui.press("Escape") : ui.click("button", "Back to all");
    CHECK(ui.get(role, pane).box == before);
  }
  CHECK_FALSE(ui.lab.canUndo());
}

TEST_CASE("A low window shows all eight points of the working, and the plot keeps its room") {
  Viewport ui(GENERATE(ImVec2{1024, 600}, ImVec2{1280, 720}));
  ui.show({{"example", "eight-points"}, {"view", "kmeans"}, {"step", "3"}});
  CHECK(ui.get("rowheader", "C2").box.height == ui.get("rowheader", "A1").box.height);
  CHECK(ui.get("application", "Points").box.width > 450);
  if (ui.size.y > 600) return;
  ui.click("tab", "Chart");
  CHECK(ui.find("img", "Distortion") != nullptr);
  ui.click("tab", "Working");
  CHECK(ui.find("rowheader", "C2") != nullptr);
}

TEST_CASE("At 150% and 200% zoom the plot, Play, K and the sentence are in view together") {
  Viewport ui(GENERATE(ImVec2{853, 480}, ImVec2{640, 360}));
  CHECK(ui.output.minimumHeight <= ui.size.y);
  CHECK(ui.get("application", "Points").box.height > ui.size.y / 2);
  CHECK((ui.sees(ui.get("button", "Play")) && ui.sees(ui.get("status", "Round"))));
  ui.click("tab", "Choose K");
  CHECK(ui.sees(ui.get("spinbutton", "K")));
}

TEST_CASE("Long names leave the working's numbers in view") {
  Viewport ui({1280, 720});
  ui.open(namedRows(10));
  ui.show({{"view", "hierarchy"}, {"linkage", GENERATE("single", "ward")}, {"step", "6"}});
  const plot::Rect pane = ui.get("group", "Working").box;
  for (const Control& cell : ui.cells(25)) {
    CAPTURE(cell.name);
    CHECK(cell.box.width >= 6.f * static_cast<float>(cell.name.size()) + 8);
    CHECK(cell.box.right() <= pane.right());
  }
}

TEST_CASE("A tree has room for its names, whichever way it lies and whatever the details show") {
  Viewport ui(GENERATE(ImVec2{1280, 720}, ImVec2{360, 640}));
  ui.open(namedRows(50));
  for (const char* emphasis : {"clusters", "steps"}) {
    for (const char* sideways : {"false", "true"}) {
      CAPTURE(ui.size.x, emphasis, sideways);
      ui.show({{"view", "hierarchy"}, {"emphasis", emphasis}, {"panel", "clusters"}, {"sideways", sideways}});
      const plot::Rect cut = ui.get("slider", "Cut").box;
      CHECK(std::max(cut.width, cut.height) >= 50 * 9.5f);
    }
  }
}

TEST_CASE("A link carries the zoom of the points and of the tree") {
  model::Document shared;
  {
    Viewport ui({1280, 720});
    ui.click("tab", "Hierarchy");
    ui.click("button", "Zoom in on the plot");
    ui.click("button", "Zoom in on the tree");
    CHECK_FALSE(ui.lab.canUndo());
    shared = files::fromLink(files::toLink(ui.lab.document(), SIZE_MAX));
    REQUIRE((shared.display.zoom.size() == 4 && shared.display.treeZoom.size() == 2));
  }
  Viewport ui({1280, 720});
  ui.act(model::Restore{shared});
  CHECK(ui.lab.document() == shared);
  ui.click("button", "Fit the plot");
  ui.click("button", "Fit the tree");
  CHECK((ui.lab.document().display.zoom.empty() && ui.lab.document().display.treeZoom.empty()));
  for (const char* useless : {"1,2,3", "5,4,3,2", "0,1e-300,0,1e-300", "-1e300,1e300,0,1"}) {
    ui.show({{"zoom", useless}, {"tree-zoom", useless}});
    CHECK(ui.find("button", "Fit") == nullptr);
  }
}

TEST_CASE("New rows come first among the clusters") {
  Viewport ui({1024, 600});
  ui.open(namedRows(50));
  ui.app.open("new.csv", "name,a,b,c\nNewcomer,1000,1000,900\n", FileUse::NewRows);
  ui.settle();
  CHECK(ui.sees(ui.get("rowheader", "Newcomer")));
}

TEST_CASE("On a phone, a control and its effect are in view together") {
  Viewport ui({360, 640});
  const auto plotTop = [&] { return ui.get("application", "Points").box.y; };
  ui.click("button", "More");
  CHECK(ui.get("application", "Points").box.bottom() - ui.get("spinbutton", "K").box.y < 640);
  ui.click("button", "More");
  ui.show({{"example", "trap"}, {"view", "kmeans"}, {"panel", "restarts"}});
  CHECK(ui.get("radio", "").box.bottom() - plotTop() < 640);

  ui.show({{"example", "eight-points"}, {"view", "hierarchy"}, {"step", ""}});
  ui.click("button", "Refine");
  ui.press("n"); // The plot has been given the focus, and with it the view.
  CHECK(ui.find("status", "A1") != nullptr);
}

TEST_CASE("On a phone, an opened table is not covered, and Help is about fingers") {
  Viewport ui({360, 640});
  ui.open(namedRows(50));
  CHECK(ui.get("status", "Read 50 rows").box.bottom() < ui.get("tab", "Clusters").box.y);
  CHECK(std::ranges::count_if(ui.output.controls,
                              [](const Control& c) { return c.name.contains("Not clustered on:"); }) == 1);
  CHECK(ui.sees(ui.get("button", "Show the steps")));
  ui.press("F1");
  CHECK((ui.find("table", "Gestures") != nullptr && ui.find("table", "Keys") == nullptr));
  ui.input.coarsePointer = false;
  ui.settle();
  CHECK(ui.find("cell", "Cut the tree") != nullptr);
}

} // namespace clusterlab::ui
