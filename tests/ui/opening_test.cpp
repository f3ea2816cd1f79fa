#include <catch2/catch_test_macros.hpp>

#include "data/brief.hpp"
#include "ui/driver.hpp"

using namespace clusterlab;
using namespace clusterlab::ui;
using Names = std::vector<std::string>;

namespace {

/// Tall enough for the whole of the Data tab's side.
struct Opened : Driver {
  explicit Opened(std::string contents) : Driver({1200, 1500}) {
    app.open("file", std::move(contents));
    settle();
  }

  Names features() const { return lab.results().space()->names; }
  std::size_t points() const { return lab.results().space()->points.size(); }
  void choose(std::string_view field, std::string_view option) {
    click("combobox", field);
    click("option", option);
  }
};

} // namespace

TEST_CASE("An encoding is chosen by its preview, and can be changed") {
  Opened ui(data::file("windows-1252.csv"));
  CHECK_FALSE(ui.lab.document().example.name.empty());
  ui.click("button", "Cyrillic: “Ville;Fйvrier;Aoыt”");
  CHECK(ui.features() == Names{"Fйvrier", "Aoыt"});
  ui.click("tab", "Data");
  ui.choose("Encoding", "Western European");
  CHECK(ui.features() == Names{"Février", "Août"});
}

TEST_CASE("A refused file is forgotten when its dialog is closed") {
  Opened ui(data::file("windows-1252.csv"));
  ui.press("Escape");
  ui.click("button", "Open");
  CHECK(ui.find("button", "Choose a file") != nullptr);
}

TEST_CASE("A workbook's sheet is named, and another can be picked") {
  Opened ui(data::file("libreoffice.xlsx"));
  CHECK(ui.find("text", "This is sheet “Shops” of the workbook.") != nullptr);
  CHECK(ui.find("text", "Not clustered on: “shop” (the names), “opened” and “online” (the class).") != nullptr);
  ui.click("tab", "Data");
  ui.choose("Sheet", "About");
  CHECK(ui.lab.document().data->origin.chosen.sheet == "About");
  ui.choose("Sheet", "Shops");
  CHECK(ui.points() == 3);
}

TEST_CASE("Each other reading is one click, which can be undone or turned down") {
  Opened ui(data::file("missing-code.csv"));
  ui.click("button", "Read as missing");
  CHECK(ui.points() == 5);
  ui.click("button", "Fill with means");
  CHECK(ui.lab.results().space()->points[5][1] == 2.6);
  ui.click("button", "Undo");
  ui.click("button", "Undo");
  ui.click("button", "Keep it as it is");
  CHECK((ui.find("button", "Read as missing") == nullptr && ui.points() == 6));

  ui.app.open("shops", data::file("accounting-zero.csv"));
  ui.settle();
  ui.click("button", "Read as zero");
  CHECK(ui.points() == 4);
}

TEST_CASE("Columns that a note left out stay out when another is ticked") {
  Opened ui(data::file("category-codes.csv"));
  ui.click("button", "Leave them out");
  CHECK(ui.features() == Names{"milk", "soap"});
  ui.choose("Cluster on", "Region");
  ui.press("Escape");
  CHECK(ui.features() == Names{"Region", "milk", "soap"});
  ui.click("button", "Undo");
  ui.click("tab", "Data");
  ui.click("checkbox", "soap");
  CHECK(ui.features() == Names{"milk"});
}

TEST_CASE("A column is said to be left out only while it is") {
  Opened ui("year,x,y,z\n2007,1.5,2,7\n2009,3.5,4,1\n2008,5.5,1,3");
  const auto isSaid = [&] { return ui.find("text", "Not clustered on: “year”.") != nullptr; };
  const auto isAnnounced = [&] { return ui.find("status", "Read 3 rows") != nullptr; };
  REQUIRE((isSaid() && isAnnounced()));
  ui.choose("Cluster on", "year");
  ui.press("Escape");
  CHECK_FALSE(isSaid());
  CHECK_FALSE(isAnnounced());
  ui.click("button", "Undo");
  CHECK(isSaid());
  ui.click("tab", "Data");
  ui.click("checkbox", "year");
  CHECK_FALSE(isSaid());
  ui.click("button", "Undo");
  CHECK(isSaid());
}

TEST_CASE("A table is transposed, and text is clustered, in one click") {
  Opened ui(data::file("genes-in-rows.csv"));
  ui.click("tab", "Data");
  ui.click("checkbox", "Each column is a point");
  CHECK(ui.lab.document().data->rowName(3) == "s4");
  ui.app.open("cars", "x,colour\n1,red\n2,blue\n4,red");
  ui.settle();
  ui.click("checkbox", "colour");
  CHECK(ui.features() == Names{"x", "colour=red", "colour=blue"});
}

TEST_CASE("Among many columns, some are found and ticked together") {
  Opened ui(data::repeated(data::repeated("1.5,2.5,", 600) + "\n", 3));
  ui.click("button", "1,200 features…");
  ui.click("button", "Untick them");
  ui.click("textbox", "Find columns");
  ui.type("1001-1030");
  ui.click("button", "Tick all found");
  ui.click("button", "Later columns");
  ui.click("checkbox", "x1030");
  CHECK((ui.features().size() == 29 && ui.features().front() == "x1001"));
}
