#include <fstream>

#include "core/text.hpp"
#include "files/link.hpp"
#include "lab/support.hpp"
#include "ui/driver.hpp"

namespace clusterlab::ui {
namespace {

bool isOff(const Control& control) {
  return std::ranges::contains(control.states, std::pair<std::string_view, std::string>("disabled", "true"));
}

} // namespace

TEST_CASE("Controls are off where the gate would refuse them") {
  Driver ui;
  ui.act(model::SetAll{{{"view", "elbow"}, {"k", "5"}, {"lock", "k tabs"}}});
  CHECK((ui.find("button", "Use K") == nullptr && ui.find("button", "Step through") == nullptr));
  CHECK((isOff(ui.get("radio", "K = 2")) && isOff(ui.get("tab", "Data")) && isOff(ui.get("button", "Practice"))));
  ui.click("button", "Examples");
  CHECK((isOff(ui.get("menuitem", "Eight points")) && !isOff(ui.get("menuitem", "Iris"))));
  ui.press("Escape");

  ui.act(model::SetAll{{{"example", "six-points"}, {"lock", "chart timeline header"}}});
  for (const char* button : {"Play", "Share", "Export", "Undo", "Open", "Examples"})
    CHECK(isOff(ui.get("button", button)));
  CHECK((isOff(ui.get("slider", "Cut")) && ui.find("button", "Go to the tie") == nullptr));
}

TEST_CASE("Nothing leads to another tab while the tabs are hidden") {
  Driver ui;
  ui.act(model::SetAll{{{"example", "eight-points"}, {"view", "hierarchy"}}});
  REQUIRE(ui.find("button", "Refine") != nullptr);
  ui.set("hide", "tabs");
  CHECK(ui.find("button", "Refine") == nullptr);
}

TEST_CASE("A new exercise keeps a locked linkage") {
  Driver ui;
  ui.act(model::SetAll{{{"view", "hierarchy"}, {"linkage", "weighted"}, {"lock", "linkage"}, {"practice", "true"}}});
  ui.click("button", "New exercise");
  CHECK(ui.lab.document().data->isMatrix());
  CHECK(ui.lab.document().settings.linkage == hierarchy::Linkage::Weighted);
}

TEST_CASE("A centroid that was undone is placed again") {
  Driver ui;
  ui.click("button", "Centroids");
  const plot::Rect plot = ui.get("application", "Points").box;
  for (const std::size_t count : {1, 2}) {
    ui.click({plot.x + 50.f * count, plot.y + 40});
    ui.press("Ctrl+z");
    ui.click({plot.x + 50.f * count, plot.y + 80});
    CHECK(ui.lab.document().settings.centroids.points.size() == count);
  }
  ui.set("centroids", "1,1;2,2;3,3");
  ui.click({plot.x + 200, plot.y + 80});
  CHECK(ui.lab.document().settings.centroids.points.size() == 1);
}

TEST_CASE("A stray click adds no row to an opened workbook") {
  Driver ui;
  std::ifstream file("data/files/second-sheet.xlsx", std::ios::binary);
  ui.app.open("towns.xlsx", {std::istreambuf_iterator<char>(file), {}});
  ui.settle();
  ui.click("application", "Points");
  CHECK(ui.lab.document().data->rows() == 3);
}

TEST_CASE("The last dot of the distortion chart does not pin the step") {
  Driver ui;
  ui.press("Home");
  const plot::Rect chart = ui.get("img", "Distortion").box;
  ui.click({chart.right() - 25, chart.center().y});
  CHECK_FALSE(ui.lab.document().display.step);
}

TEST_CASE("The choice of how to read goes with its dialog") {
  Driver ui;
  ui.click("button", "Open");
  ui.click("combobox", "Read as");
  ui.click("option", "Read as points");
  ui.click("button", "Close");
  ui.app.open("", "0,2,7\n2,0,5\n7,5,0");
  CHECK(ui.lab.document().data->isMatrix());
}

TEST_CASE("The Open dialog makes way for the progress of its file, and comes back if that fails") {
  testing::HeldRunner runner;
  Driver ui({1200, 720}, &runner);
  ui.click("button", "Open");
  ui.app.open("large.csv", std::string(4'000'000, '1'));
  ui.settle();
  CHECK((ui.find("dialog", "") == nullptr && ui.find("progressbar", "Reading large.csv") != nullptr));
  runner.die();
  ui.settle();
  CHECK((ui.find("dialog", "Open") != nullptr && ui.find("alert", "The worker stopped") != nullptr));
}

TEST_CASE("A link that was shared in practice goes on from its step") {
  Driver ui;
  ui.app.open("", files::toLink(
                      model::update({}, model::SetAll{{{"example", "cities"}, {"practice", "true"}, {"step", "2"}}})));
  ui.settle();
  CHECK(ui.find("text", "Merge 3 of 5") != nullptr);
  ui.set("linkage", "complete");
  CHECK(ui.find("text", "Merge 1 of 5") != nullptr);
}

TEST_CASE("Practice on the reader's own data is remembered in private") {
  Driver ui;
  const auto textsAfterAnswer = [&] {
    ui.press("1");
    return std::pair(std::exchange(ui.host.privateTexts, 0), std::exchange(ui.host.otherTexts, 0));
  };
  ui.lab.dispatch(model::Load{model::shared(data::fromPoints({2, {0, 0, 1, 0, 7, 5, 9, 6}}))});
  ui.set("k", "2");
  ui.lab.forgetHistory();
  ui.settle();
  ui.click("button", "Practice");
  CHECK(textsAfterAnswer() == std::pair(0, 1));

  ui.click("button", "Practice");
  ui.app.open("", "x,y\n0,1\n2,0\n8,5\n9,9");
  ui.set("k", "2");
  ui.click("button", "Practice");
  CHECK(textsAfterAnswer() == std::pair(1, 0));
}

TEST_CASE("Of an exercise that hides work, practice remembers only its place, which is not private") {
  Driver ui;
  ui.click("button", "Practice");
  ui.press("1");
  CHECK(std::pair(ui.host.privateTexts, ui.host.otherTexts) == std::pair(0, 1));
}

TEST_CASE("A double click answers one question") {
  Driver ui;
  ui.set("example", "eight-points");
  ui.click("button", "Practice");
  Driver::io().DeltaTime = 0.01f;
  const plot::Position first = ui.get("button", "μ₃").box.center();
  ui.click(first);
  ui.click(first);
  CHECK(ui.find("text", "1 of 1 right") != nullptr);
}

TEST_CASE("Space after picking an example plays it") {
  Driver ui;
  ui.click("button", "Examples");
  ui.click("menuitem", "Eight points");
  ui.input.events.push_back({.kind = Event::Kind::Key, .text = " "});
  ui.frame();
  ui.frame();
  CHECK((ui.find("menu", "") == nullptr && ui.find("button", "Pause") != nullptr));
}

TEST_CASE("A dragged start has few digits") {
  Driver ui;
  const auto start =
      ui.lab.results().plane()->moveCentroid(ui.lab.results().trace()->fit.centroids, 0, 1.23456, 2, 0.02);
  for (const double value : start.centroids.values) CHECK(text("{}", value).size() <= 7);
}

} // namespace clusterlab::ui
