#include "core/random.hpp"
#include "lab/support.hpp"
#include "ui/driver.hpp"

namespace clusterlab::ui {

TEST_CASE("A lecture that is too long for a link has a code for the scene on show") {
  Driver ui;
  Random random(1);
  Points points{2, std::vector<double>(8'000)};
  for (double& value : points.values) value = random.uniform();
  ui.lab.dispatch(model::Load{model::shared(data::fromPoints(points))});
  ui.lab.dispatch(model::KeepScene{"Many points"});
  ui.set("example", "eight-points");
  ui.click("button", "Share");
  CHECK(ui.find("textbox", "Link") == nullptr);
  CHECK(ui.find("button", "Save the lab as a file") != nullptr);
  ui.click("button", "QR code of this scene");
  CHECK(ui.find("text", "This scene only") != nullptr);
}

TEST_CASE("Export has handouts only for a run that can be done by hand") {
  for (const std::string example : {"eight-points", "iris"}) {
    Driver ui;
    ui.set("example", example);
    ui.click("button", "Export");
    CHECK((ui.find("heading", "To hand out") != nullptr) == (example == "eight-points"));
  }
}

TEST_CASE("A caption goes to its scene when an earlier one is removed in the same frame") {
  Driver ui;
  ui.host.mirrors = true;
  for (const char* caption : {"First", "Second", "Third"}) ui.act(model::KeepScene{caption});
  ui.click("button", "Menu");
  ui.click("menuitem", "Scenes");
  const ControlId field = ui.get("textbox", "Caption of scene 2").id;
  const ControlId remove = ui.get("button", "Remove scene 1").id;
  ui.input.events = {{Event::Kind::Focus, field}, {Event::Kind::Text, field, "Typed"}};
  ui.settle();
  ui.input.events = {{Event::Kind::Focus, remove}, {Event::Kind::Activate, remove}};
  ui.settle();
  const std::vector<model::LectureScene>& scenes = ui.lab.document().scenes;
  REQUIRE(scenes.size() == 2);
  CHECK(scenes[0].caption == "Typed");
  CHECK(scenes[1].caption == "Third");
}

TEST_CASE("Homework that is being written can be cancelled, whatever is ticked meanwhile") {
  testing::HeldRunner runner;
  Driver ui({1200, 720}, &runner);
  ui.click("button", "Menu");
  ui.click("menuitem", "Homework");
  ui.click("button", "Save the Moodle bank");
  ui.click("checkbox", "K-means");
  REQUIRE(ui.lab.scheduler().isBusyWith(jobs::FileWork::Save));
  CHECK(std::ranges::count(ui.output.controls, "Cancel", &Control::name) == 1);
  ui.click("button", "Cancel");
  CHECK_FALSE(ui.lab.scheduler().isBusyWith(jobs::FileWork::Save));
}

} // namespace clusterlab::ui
