#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <set>

#include "files/saved_lab.hpp"
#include "ui/driver.hpp"

namespace clusterlab::ui {
using Catch::Matchers::ContainsSubstring;

TEST_CASE("A dialog keeps the pointer and the keys to itself") {
  Driver ui;
  const plot::Rect plot = ui.get("application", "Points").box;
  ui.click("button", "Export");
  ui.press("ArrowLeft");
  CHECK_FALSE(ui.lab.document().display.step);
  ui.click("button", "The whole lab");
  REQUIRE(ui.host.files.size() == 1);
  CHECK(files::fromSavedLab(ui.host.files.begin()->second) == ui.lab.document());

  ui.click({plot.x + 5, plot.y + 5});
  CHECK(ui.find("dialog", "") == nullptr);
  CHECK_FALSE(ui.lab.canUndo());
  ui.press("Enter");
  CHECK(ui.find("dialog", "Export") != nullptr);
  ui.press("Escape");
  CHECK(ui.find("dialog", "") == nullptr);
}

TEST_CASE("The frame snippet keeps its address within the attribute") {
  Driver ui;
  ui.click("button", "Share");
  ui.click("button", "Copy: Frame");
  CHECK_THAT(ui.host.copied, ContainsSubstring(R"(src="https://example.org/lab/?a=1&#38;b=&#34;2&#34;#)"));
}

TEST_CASE("Controls can be hidden and locked one by one") {
  Driver ui;
  ui.set("hide", "all,-k,-points");
  std::set<std::string> stops;
  for (const Control& control : ui.output.controls) {
    if (control.focusable) stops.emplace(control.role);
  }
  CHECK(stops == std::set<std::string>{"application", "spinbutton"});

  ui.set("lock", "k");
  const std::size_t k = ui.lab.document().settings.k;
  ui.click("button", "Increase K");
  CHECK(ui.lab.document().settings.k == k);
}

TEST_CASE("A bare figure fills its box without asking to keep that height") {
  Driver ui({500, 1300});
  ui.set("hide", "all");
  CHECK(ui.get("application", "Points").box.height > 1000);
  CHECK(ui.output.minimumHeight < 300);
}

TEST_CASE("No two controls overlap, and none leaves the lab, at any size") {
  const ImVec2 size =
      GENERATE(ImVec2{320, 568}, ImVec2{600, 360}, ImVec2{700, 420}, ImVec2{1000, 600}, ImVec2{1920, 1080});
  Driver ui(size);
  ui.input.coarsePointer = GENERATE(false, true);
  for (const char* example : {"penguins", "cities", "iris"}) {
    for (const char* view : {"kmeans", "elbow", "hierarchy", "data"}) {
      ui.set("example", example);
      if (std::string_view(example) == "iris") ui.set("emphasis", "clusters");
      ui.set("view", view);
      Driver::io().DisplaySize.y = std::max(size.y, ui.output.minimumHeight);
      ui.settle();
      CHECK(ui.output.minimumHeight <= Driver::io().DisplaySize.y);
      std::vector<Control> placed;
      for (const Control& control : ui.output.controls) {
        const std::set<std::string_view> solid{"button", "tab", "spinbutton", "combobox", "checkbox"};
        if (!solid.contains(control.role) || control.box.empty()) continue;
        CAPTURE(size.x, example, view, control.name);
        CHECK(control.box.right() < size.x);
        const auto covered = std::ranges::find_if(
            placed, [&](const Control& other) { return !other.box.within(control.box.inset(1)).empty(); });
        CHECK((covered == placed.end() ? "" : covered->name).empty());
        placed.push_back(control);
      }
    }
  }
}

TEST_CASE("Practice takes its answers from the keyboard alone, and from the plot") {
  Driver ui;
  ui.set("example", "cities");
  ui.click("button", "Practice");
  for (int stops = 0; stops < 60 && ui.output.wantsFocus != ui.get("button", "MI and TO").id; ++stops) {
    ui.input.events.push_back({.kind = Event::Kind::Key, .text = "Tab"});
    ui.frame();
  }
  ui.press("Enter");
  for (const char* number : {"138", "877"}) {
    ui.type(number);
    ui.press("Enter");
  }
  CHECK(ui.find("text", "3 of 3 right") != nullptr);
  CHECK(ui.get("textbox", "Distance").value.empty());

  ui.app.open("", "x,y\n-4,0\n0,0\n4,0");
  ui.set("view", "kmeans");
  ui.set("centroids", "4,0;0,0");
  ui.click("application", "Points");
  CHECK_THAT(ui.get("status", "Your last answer was right").name, ContainsSubstring("from μ₂"));
}

TEST_CASE("After a click on a tab, the arrows step through the algorithm") {
  Driver ui;
  ui.click("tab", "Hierarchy");
  ui.press("Home");
  ui.press("ArrowRight");
  ui.press("ArrowRight");
  ui.click("tab", "Clusters");
  ui.press("ArrowLeft");
  CHECK(ui.lab.document().display.view == model::View::Hierarchy);
  CHECK(ui.lab.document().display.panel == model::Panel::Clusters);
  CHECK(ui.lab.document().display.step == 1);
}

TEST_CASE("The Data tab says how a file was read only once") {
  Driver ui;
  ui.app.open("few.csv", "x,y\n1,1\n2,9\n8,2\n9,8");
  ui.settle();
  CHECK(ui.find("status", "Read 4 rows") != nullptr);
  ui.set("view", "data");
  CHECK(ui.find("status", "Read 4 rows") == nullptr);
  CHECK(ui.find("text", "Read 4 rows") != nullptr);
}

TEST_CASE("A click adds no row to an opened table until Add is chosen") {
  Driver ui;
  ui.click("button", "Open");
  ui.click("textbox", "Table");
  ui.type("x,y\n1,1\n2,9\n8,2\n9,8");
  ui.click("button", "Load the table");
  ui.click("application", "Points");
  CHECK(ui.lab.document().data->rows() == 4);
  ui.click("button", "Add");
  ui.click("application", "Points");
  CHECK(ui.lab.document().data->rows() == 5);
}

TEST_CASE("Columns are left out and brought back beside the plot") {
  Driver ui;
  CHECK(ui.find("combobox", "Cluster on") == nullptr);
  ui.set("example", "iris");
  const std::vector<std::size_t> all = ui.lab.document().data->features();
  const std::string second = ui.lab.document().data->columns[all[1]].name;
  ui.click("combobox", "Cluster on");
  const auto isTicked = [&] {
    return std::ranges::any_of(ui.get("option", second).states,
                               [](const auto& state) { return state.first == "selected" && state.second == "true"; });
  };
  const auto pickSecond = [&] {
    ui.click("option", second);
    return ui.lab.document().data->features();
  };
  CHECK(pickSecond() == std::vector{all[0], all[2], all[3]});
  CHECK_FALSE(isTicked());
  CHECK(pickSecond() == all);
  CHECK(isTicked());
  pickSecond();
  ui.press("Escape");
  CHECK(ui.get("combobox", "Cluster on").value.starts_with("3 columns"));
}

TEST_CASE("The table of scores follows the chosen K, under its header") {
  Driver ui;
  ui.set("view", "elbow");
  for (const char* k : {"9", "2"}) {
    ui.set("k", k);
    const plot::Rect header = ui.get("columnheader", "K").box;
    const plot::Rect row = ui.get("rowheader", k).box;
    CHECK(header.height > 20);
    CHECK(row.height == header.height);
    CHECK(row.y >= header.bottom());
  }
}

TEST_CASE("A click on a row of scores picks its K, unless K is locked") {
  Driver ui;
  ui.set("view", "elbow");
  ui.click("rowheader", "4");
  CHECK(ui.lab.document().settings.k == 4);
  ui.set("lock", "k");
  ui.click("rowheader", "2");
  CHECK(ui.lab.document().settings.k == 4);
}

TEST_CASE("A cell that comes to lie under a still pointer lights nothing up") {
  Driver ui;
  ui.set("example", "eight-points");
  const auto shapesAfterStep = [&] {
    ui.press("Home");
    ui.press("ArrowRight");
    for (int frame = 0; frame < 3; ++frame) ui.frame();
    return ImGui::GetDrawData()->TotalVtxCount;
  };
  const int plain = shapesAfterStep();
  const plot::Position cell = ui.get("rowheader", "A2").box.center();
  ui.press("ArrowRight");
  Driver::io().AddMousePosEvent(cell.x, cell.y);
  CHECK(shapesAfterStep() == plain);

  Driver::io().AddMousePosEvent(cell.x + 1, cell.y);
  ui.settle();
  CHECK(ImGui::GetDrawData()->TotalVtxCount > plain);
}

TEST_CASE("What is typed in a cell takes effect even if the cell has scrolled away") {
  Driver ui;
  ui.set("size", "1000");
  ui.set("view", "data");
  const plot::Position cell = ui.get("textbox", "x, row 2").box.center();
  ui.click(cell);
  ui.type("42");
  ui.input.events.push_back({.kind = Event::Kind::Scroll, .at = cell, .shift = {0, 5000}});
  ui.settle();
  ui.click("tab", "K-means");
  CHECK(ui.lab.document().data->columns[0].numbers[1] == 42);
}

TEST_CASE("A new row of a long table is scrolled to") {
  Driver ui;
  ui.set("size", "1000");
  ui.set("view", "data");
  ui.click("button", "Add a row");
  CHECK(ui.get("textbox", "x, row 1001").box.height == ui.get("textbox", "x, row 1000").box.height);
  CHECK_FALSE(ui.get("textbox", "x, row 1001").box.empty());
}

TEST_CASE("Locked points cannot be replaced") {
  Driver ui;
  ui.set("lock", "points");
  for (const char* button : {"Open", "Examples"}) ui.click("button", button);
  CHECK(ui.find("dialog", "") == nullptr);
  CHECK(ui.find("menu", "") == nullptr);
  ui.app.open("", "x,y\n1,2\n3,4");
  CHECK(ui.lab.document().example.name == "blobs");
}

TEST_CASE("Stepping by key takes a note away") {
  Driver ui;
  ui.app.notify("A note", false);
  ui.settle();
  REQUIRE(ui.find("status", "A note") != nullptr);
  ui.press("Home");
  CHECK(ui.find("status", "A note") == nullptr);
}

TEST_CASE("A criterion that has no scores says why in place of its curve") {
  Driver ui;
  ui.set("example", "uniform");
  ui.set("view", "elbow");
  ui.set("criterion", "class");
  CHECK(ui.find("text", "There is no class column") != nullptr);
}

TEST_CASE("Placing centroids starts afresh on other data") {
  Driver ui;
  ui.click("button", "Centroids");
  ui.click("application", "Points");
  ui.click("button", "Examples");
  ui.click("menuitem", "Eight points");
  ui.click("application", "Points");
  CHECK(ui.lab.document().settings.centroids.points.size() == 1);
}

} // namespace clusterlab::ui
