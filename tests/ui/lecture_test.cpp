#include "files/link.hpp"
#include "ui/driver.hpp"

namespace clusterlab::ui {
namespace {

/// Two scenes of a pasted exercise: its first assignment, and its end.
struct Lecturer : Driver {
  Lecturer() {
    app.open("", "A(0,0), B(4,0), C(2,0), D(5,3). Initial centres: A(0,0), B(4,0).");
    settle();
    click("button", "Start from them");
    set("step", "1");
    act(model::KeepScene{"The tie"});
    set("step", "");
    act(model::KeepScene{"The end"});
  }

  std::size_t scene() const { return lab.document().presentation.scene.value_or(0); }
  std::size_t rowsAfterClick() {
    click("application", "Points");
    return lab.document().data->rows();
  }
};

} // namespace

TEST_CASE("An exercise's own start is taken in one click") {
  const Lecturer ui;
  CHECK(ui.lab.document().settings.centroids.points == Points{2, {0, 0, 4, 0}});
  CHECK(ui.find("button", "Start from them") == nullptr);
}

TEST_CASE("A click adds no point to the data of a link or of a presented scene") {
  Lecturer ui;
  ui.click("button", "Add");
  ui.click("button", "Present");
  CHECK(ui.rowsAfterClick() == 4);
  ui.press("Escape");
  model::Document shared = ui.lab.document();
  shared.scenes.clear();
  for (const bool hidesTools : {false, true}) {
    if (hidesTools) shared.presentation.hide = {"tools"};
    ui.act(model::Restore{files::fromLink(files::toLink(shared))});
    CHECK(ui.rowsAfterClick() == (hidesTools ? 5 : 4));
  }
}

TEST_CASE("A scene that has changed says so, and can be updated") {
  Lecturer ui;
  ui.act(model::showScene(0));
  ui.click("button", "Step forward");
  CHECK(ui.find("button", "Update scene") == nullptr);
  ui.click("button", "Step back");
  ui.click("button", "Send C");
  CHECK(ui.find("text", "Scene 1 of 2, changed") != nullptr);
  ui.click("button", "Update scene");
  CHECK(ui.find("button", "Update scene") == nullptr);
  ui.act(model::showScene(1));
  ui.act(model::showScene(0));
  CHECK_FALSE(ui.lab.document().settings.tieBreaks.empty());
  CHECK(ui.find("status", "The tie") != nullptr);
}

TEST_CASE("A lecture that is over is presented from its start, and the arrows go through its scenes") {
  Lecturer ui;
  ui.click("button", "Present");
  CHECK(ui.scene() == 1);
  for (int presses = 0; presses < 9; ++presses) ui.press("ArrowRight");
  CHECK(ui.scene() == 2);
  ui.press("ArrowLeft");
  CHECK(ui.scene() == 1);
}

TEST_CASE("The room gets a code or the reason for none, and a clicker puts either away") {
  for (const char* address : {"https://example.org/", "http://127.0.0.1:8000/", "file:///lecture.html", ""}) {
    Lecturer ui;
    ui.host.app = address;
    ui.click("button", "Present");
    ui.click("button", "Share");
    const bool isOnTheWeb = ui.host.app.starts_with("https");
    CHECK((ui.find("button", "QR code") != nullptr) == isOnTheWeb);
    CHECK((ui.find("text", "Phones cannot reach") == nullptr) == isOnTheWeb);
    CHECK(ui.find("textbox", "Link") == nullptr);
    ui.press("PageDown");
    CHECK(ui.find("dialog", "Share") == nullptr);
    CHECK(ui.lab.document().display.step == 1);
  }
}

} // namespace clusterlab::ui
