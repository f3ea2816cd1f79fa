#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "brief.hpp"
#include "data/encoding.hpp"
#include "workbook.hpp"

using namespace clusterlab;
using namespace clusterlab::data;
using Catch::Matchers::ContainsSubstring;
using namespace std::string_view_literals;

namespace {

std::vector<Alternative> offersFor(std::string_view input, const ReadOptions& options = {}) {
  try {
    readTable(input, options);
  } catch (const Refusal& refusal) {
    return refusal.note.alternatives;
  }
  return {};
}

/// Cells that do not say where they are. An empty one is left blank, and one that starts with a letter is text.
std::string sheetOf(const std::vector<std::vector<std::string>>& rows) {
  std::string xml = "<sheetData>";
  for (const auto& row : rows) {
    xml += "<row>";
    for (const std::string& cell : row) xml += text("<c t='{}'><v>{}</v></c>", cell >= "A" ? "str" : "n", cell);
    xml += "</row>";
  }
  return xml + "</sheetData>";
}

} // namespace

TEST_CASE("a workbook's table is found among its sheets, titles and notes") {
  CHECK(read(file("second-sheet.xlsx")) == "name:n x y | a 1 2; b 2 2; c 8 9");
  CHECK(read(file("libreoffice.xlsx")) ==
        "shop:n opened:- sales visits per visit online:c | Café \"Nord\" 2012-09-04 1200.5 4 300.125 TRUE; "
        "B, east 2014-03-08 09:30:00 30 3 10 FALSE; C 2020-02-29 -8 2 -4 TRUE");
  CHECK_THAT(notesOn(file("libreoffice.xlsx")), ContainsSubstring("This is sheet “Shops”") &&
                                                    ContainsSubstring("(sheet=About)") &&
                                                    ContainsSubstring("2 cells beside the table, starting with I4"));
  CHECK(roles(file("openpyxl.xlsx")) == "shop:n opened:- sales visits per visit:- online:c");
  CHECK_THAT(notesOn(file("openpyxl.xlsx")), ContainsSubstring("No value is saved for 3 formulas, such as in F4"));

  CHECK(read(workbookOf(sheetOf(
                 {{"k", "", "x", "y", "ok?"}, {"a", "", "1", "2"}, {"b", "", "3", "5", "yes"}, {"c", "", "4", "4"}})))
            .starts_with("k:n x y ok?"));
  CHECK(roles(workbookOf(sheetOf({{"x", "y"}, {"1", "2", "9"}, {"3", "5"}, {"4", "4"}}))) == "x y column 3:-");
  CHECK(read(workbookOf(sheetOf({{"", "A", "B", "C"}, {"A", "0"}, {"B", "2", "0"}, {"C", "7", "5", "0"}}))) ==
        "distances A B C | 2 7 5");
}

TEST_CASE("numbers stored as text have a decimal mark, and true ones have none") {
  const std::string rows =
      "<sheetData><row><c t='str'><v>1,5</v></c><c t='str'><v>2.500</v></c></row>"
      "<row><c t='str'><v>2,25</v></c><c><v>1.234</v></c></row></sheetData>";
  CHECK(read(workbookOf(rows)) == "x y | 1.5 2500; 2.25 1.234");
}

TEST_CASE("another sheet can be picked") {
  const std::string workbook = file("libreoffice.xlsx");
  const Dataset shops = readTable(workbook);
  CHECK(shops.origin.sheets == std::vector<std::string>{"About", "Shops"});
  CHECK(readTable(workbook, {.sheet = "2"}) == shops);
  CHECK(reread(reread(shops, {.transpose = true}), {.sheet = "old"}).rows() == 30);
  CHECK(offersFor(workbook, {.sheet = "3"}).size() == 2);
  CHECK(offersFor(file("second-sheet.xlsx"), {.sheet = "1"}).size() == 1);
  CHECK_THAT(read("1,2", {.sheet = "1"}), ContainsSubstring("not a workbook"));
}

TEST_CASE("cells are read in each way that programs write them") {
  const std::string cells =
      "<x:sheetData><x:row r='2'><x:c r='AA2' t='s'><x:v>0</x:v></x:c><x:c s='1'><x:v>0.5</x:v></x:c>"
      "<x:c s='1'><x:v>366</x:v></x:c><x:c "
      "t='e'><x:v>#DIV/0!</x:v></x:c><x:c><x:v>1E-3</x:v></x:c></x:row></x:sheetData>";
  const std::string runs = "<si><r><t>New</t></r><r><t> </t></r><r><t>&amp; old</t></r><rPh><t>nyu</t></rPh></si>";
  CHECK(read(workbookOf(cells, runs, "<cellXfs><xf/><xf numFmtId='22'/></cellXfs>",
                        "<workbookPr date1904='1'/><sheets><sheet name='One' r:id='1'/></sheets>"))
            .ends_with("| New & old 12:00:00 1905-01-01 #DIV/0! 0.001"));
}

TEST_CASE("a workbook that is damaged or too large is refused") {
  const std::string workbook = workbookOf(sheetOf({{"1", "2"}}));
  std::string changed = workbook;
  changed[changed.find("<v>2") + 3] = '3';
  for (const std::string& damaged : {changed, workbook.substr(0, workbook.size() / 2), workbookOf("<sheetData>"),
                                     workbookOf("<sheetData><row><c t='s'><v>4</v></c></row></sheetData>")}) {
    CHECK_THAT(read(damaged), ContainsSubstring("damaged"));
  }
  CHECK_THAT(read(workbookOf("", "", "", "<sheets><sheet name='One' r:id='1'/></sheets>", 501 << 20)),
             ContainsSubstring("500 MB"));
  CHECK_THAT(read(workbookOf("")), ContainsSubstring("Sheet “One”: It is empty."));
}

TEST_CASE("other kinds of file are named, with the way to convert them") {
  const std::pair<std::string_view, std::string> kinds[] = {
      {"\xd0\xcf\x11\xe0\xa1", "(.xls)"}, {"$FL2@(#) IBM", "SPSS"},        {"<stata_dta><header>", "Stata"},
      {"r\2\1\0\5\0"sv, "Stata"},         {"\x1f\x8b\x08\0"sv, "readRDS"}, {"X\n\0\0\0\3"sv, "readRDS"},
      {"%PDF-1.7\n1 0 obj", "PDF"}};
  for (const auto& [start, name] : kinds)
    CHECK_THAT(read(start), ContainsSubstring("refused") && ContainsSubstring(name));
  CHECK_THAT(read(zipOf({{"content.xml", ""}})), ContainsSubstring(".ods"));
  CHECK_THAT(read(zipOf({{"iris.csv", "1,2"}})), ContainsSubstring("Unpack it"));
}

TEST_CASE("text that is not UTF-8 is refused, with a preview in each encoding") {
  const std::string french = file("windows-1252.csv");
  const std::vector<Alternative> offers = offersFor(french);
  REQUIRE(offers.size() > 3);
  CHECK(offers[0].value == "windows-1252");
  CHECK(offers[0].preview == "“Ville;Février;Août”");
  CHECK(offers[2].preview == "“Ville;Fйvrier;Aoыt”");
  for (const auto* label : {"windows-1252", "Latin1", " cp1252"})
    CHECK(read(french, {.encoding = label}) == "Ville:n Février Août | Nîmes 7.5 24; Brest 6.8 17; Sète 8.4 24.1");
  CHECK(reread(readTable(french, {.encoding = "latin1"}), {.transpose = true}).rowName(1) == "Août");

  const std::string_view wide = "\xff\xfex\0\t\0y\0\n\0\x31\0\t\0\x32\0"sv;
  CHECK(offersFor(wide).at(0).preview == "“x y”");
  CHECK(read(wide, {.encoding = "utf-16"}) == "x y | 1 2");
  CHECK(decoded("\x80", *encodingLabelled("latin1")) == "€");
  CHECK(decoded("\x93\x8c\x8b\x9e", *encodingLabelled("shift_jis")) == "東京");
  CHECK_FALSE(decoded("\x81", *encodingLabelled("windows-1252")));
  CHECK_FALSE(decoded("\x93", *encodingLabelled("shift_jis")));
  CHECK_THAT(read(french, {.encoding = "klingon"}), ContainsSubstring("no encoding “klingon”"));
}

TEST_CASE("a header may have more numbers than names, and a blank cell is no string of bits") {
  CHECK(read("3\nOes  es  Yro0 2\n 4\n2 \x10  0\nYro(2\n 4\n2 \x10  3\n 4\n2 \x10  0").starts_with("refused: "));
  CHECK(read("\"\",\"\x11\",\"2\",\"*3,.2,\ufeff1\n").ends_with("0.2 1"));
}
