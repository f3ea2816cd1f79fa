#include "data/reader.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "brief.hpp"
#include "core/random.hpp"
#include "data/csv_writer.hpp"
#include "data/edits.hpp"
#include "data/features.hpp"
#include "data/number.hpp"
#include "data/read/scanner.hpp"

using namespace clusterlab;
using namespace clusterlab::data;
using namespace std::string_view_literals;
using Catch::Matchers::ContainsSubstring;

namespace {

void allReadAs(const std::string& expected, std::initializer_list<std::string_view> inputs) {
  for (const std::string_view input : inputs) {
    INFO(input);
    CHECK(read(input) == expected);
  }
}

void refuses(std::string_view input, const std::string& cause) {
  INFO(input);
  CHECK_THAT(read(input), ContainsSubstring("refused: ") && ContainsSubstring(cause));
}

} // namespace

TEST_CASE("numbers are read as people write them") {
  for (const auto* cell : {"-1234.5", "−1,234.5", "(1,234.50)", "-$1,234.5", "$-1234.5", "-1 234.5 €", "-1'234.5",
                           "-1\u202f234.5", "－１２３４．５", "-1.2345E+03", " -1234.5% "}) {
    INFO(cell);
    CHECK(parseNumber(cell, '.') == -1234.5);
  }
  CHECK(parseNumber("1.234.567,5", ',') == 1234567.5);
  CHECK(parseNumber("12,34,567", '.') == 1234567);
  CHECK(parseNumber("+.5") == 0.5);
  CHECK(parseNumber("1,5") == 1.5);
  CHECK(parseNumber("11/4") == 2.75);
  for (const auto* cell : {"", "Nancy", "nan", "inf", "-inf", "1e999", "1,23,4", "12 34", "1.2.3", "3a", "0x10", "--1",
                           "2024-01-05", "1/0", "e5", "1,", "$", "()"}) {
    INFO(cell);
    CHECK_FALSE(parseNumber(cell));
  }
}

TEST_CASE("a table reads the same however it was saved") {
  allReadAs("x y | 1.5 2; -3 4.25; 1200 6",
            {"x,y\n1.5,2\n-3,4.25\n1200,6\n",
             "1.5,2\n-3,4.25\n1200,6",
             "\ufeffx,y\r\n1.5,2\r\n-3,4.25\r\n1200,6\r\n\r\n",
             "x,y\r1.5,2\r-3,4.25\r1200,6",
             "x;y\n1,5;2\n-3;4,25\n1.200;6",
             "x\ty\n1,5\t2\n-3\t4,25\n1 200\t6",
             "x\ty\n1.5\t\t2\n-3\t4.25\n1200\t6",
             "x\t\ty\n1.5\t\t\t2\n-3\t\t4.25\n1200\t6",
             "  x      y\n  1.5    2\n −3\t4.25\n 1200\u00a0\u00a06  ",
             "x y\n1,5 2\n-3 4,25\n1200 6",
             "x, y\n1.5, 2\n-3, 4.25\n1200, 6",
             "\"x\",\"y\"\n\"1,5\",\"2\"\n\"-3\",\"4,25\"\n\"1200\",\"6\"",
             "x,y\n1.5,2\n-3,4.25\n\"1,200\",6",
             "x;y\n1.5;2\n-3;4,25\n1200;6",
             "x,y,,\n1.5,2,,\n,,,\n-3,4.25,,\n1200,6,,\n,,,",
             ",,\n,x,y\n,1.5,2\n,-3,4.25\n,1200,6",
             "sep=;\nx;y\n1.5;2\n-3;4.25\n1200;6",
             "Table 2: results, by site\n\nx,y\n1.5,2\n-3,4.25\n1200,6\n\nSource: our survey, autumn",
             "Results,\nx,y\n(cm),(kg)\n1.5,2\n-3,4.25\n1200,6",
             "Size,Size\nx,y\ncm,kg\n1.5,2\n-3,4.25\n1200,6",
             "Year,2024\nRows,3\n\nx,y\n1.5,2\n-3,4.25\n1200,6",
             "My own three points\n1.5 2\n-3 4.25\n1200 6",
             "# 3 points\n# x y\n1.5 2\n% checked\n-3 4.25\n#7 8\n1200 6",
             "x,y\n1.5,2\nx,y\n-3,4.25\nSecond batch\n1200,6",
             "x,y\n1.5,2\n-3,4.25\n1200,6\nTotal,12.25",
             "```csv\nx,y\n1.5,2\n-3,4.25\n1200,6\n```",
             "| x | y |\n|---|:-:|\n| 1.5 | 2 |\n| -3 | 4.25 |\n| 1200 | 6 |",
             R"(\begin{tabular}{|r|r|}\hline $x$ & \textbf{y} \\ 1.5 & 2 \\ -3 & 4.25 \\ 1200 & 6 \end{tabular})",
             "(1.5, 2), (-3, 4.25) and (1200, 6).",
             "(1,5; 2) (-3; 4,25) (1200; 6)",
             "X = np.array([[1.5, 2],\n  [-3, 4.25],\n  [1200, 6]])",
             "[[ 1.5  2. ]\n [-3.   4.25]\n [1200. 6. ]]",
             "@relation r\n@attribute x real\n@attribute 'y' NUMERIC\n@data\n% note\n1.5,2\n-3,4.25\n1200,6",
             "x\ty\nc\tcontinuous\n\t\n1.5\t2\n-3\t4.25\n1200\t6"});
}

TEST_CASE("named points are read as books print them") {
  allReadAs("name:n x y | A1 2 10; A2 2 5; B1 5 8; C1 1 2",
            {"A1(2, 10), A2(2, 5), B1(5, 8), C1(1, 2)",
             "Cluster these 4 points into 2 clusters: A1=(2,10), A2=(2,5), B1 = (5,8) and C1=(1,2).",
             "A1: (2, 10)\nA2: (2, 5)\nB1: (5, 8)\nC1: (1, 2)",
             "Point\t(x, y)\nA1\t(2,10)\nA2\t(2,5)\nB1\t(5,8)\nC1\t(1,2)", "A1 2 10\nA2 2 5\nB1 5 8\nC1 1 2",
             "A1: 2, 10\nA2: 2, 5\nB1 = 5, 8\nC1: 1 2\n", "   x  y\nA1 2 10\nA2 2  5\nB1 5  8\nC1 1  2",
             "\"x\",\"y\"\n\"A1\",2,10\n\"A2\",2,5\n\"B1\",5,8\n\"C1\",1,2", "A1\t2 10\nA2\t2 5\nB1\t5 8\nC1\t1 2",
             "name A1 A2 B1 C1\nx 2 2 5 1\ny 10 5 8 2", "{'A1': [2, 10], 'A2': [2, 5], 'B1': [5, 8], 'C1': [1, 2]}"});
  allReadAs("x | 2; 4; 10; 12", {"2, 4, 10, 12", "2 4 10 12", "{2, 4, 10, 12}", "2\n4\n10\n12", "x\n2\n4\n10\n12",
                                 "[2,4,10,12]", "x: 2 4 10 12", "D = {2, 4, 10, 12}"});
  CHECK(read("height\n1,75\n2\n1,8\n1,62") == "height | 1.75; 2; 1.8; 1.62");
  allReadAs("x y | 1 4; 1 3; 0 4; 5 1",
            {"x <- c(1, 1, 0, 5)\ny <- c(4, 3, 4, 1)", "x = [1, 1, 0, 5]\ny = [4, 3, 4, 1]",
             "1: (1, 4)\n2: (1, 3)\n3: (0, 4)\n4: (5, 1)", "1: 1 4\n2: 1 3\n3: 0 4\n4: 5 1"});
  CHECK(read("3,4") == "x y | 3 4");
  CHECK(read("x,y,z\n3,4,5") == "x y z | 3 4 5");
  CHECK(read("City  Annual rain  Sun (h)\nNew York  1200  2535\nRome  800  2473") ==
        "City:n Annual rain Sun (h) | New York 1200 2535; Rome 800 2473");
  CHECK(read("Point 1  2 10\nPoint 2  2 5\nPoint 3  8 4") ==
        "column 1:- column 2:- x y | Point 1 2 10; Point 2 2 5; Point 3 8 4");
  CHECK(read("1 2 Iris setosa\n3 4 Iris setosa\n5 6 other\n7 9 other\n8 8 other") ==
        "x y class:c | 1 2 Iris setosa; 3 4 Iris setosa; 5 6 other; 7 9 other; 8 8 other");
  CHECK(
      read("name,x\n\"Congo, Rep.\",1\n\"say \"\"hi\"\"\",2\n\"two\nlines\",3\n\"Big\" Joe,4\nO'Hare,5\n#1,6\nNA,7") ==
      "name:n x | Congo, Rep. 1; say \"hi\" 2; two\nlines 3; \"Big\" Joe 4; O'Hare 5; #1 6; NA 7");
  CHECK(read("item,x,y\nBox (2 3),1,2\nBag (4 5),3,4\nTin (6 7),5,7") ==
        "item:n x y | Box (2 3) 1 2; Bag (4 5) 3 4; Tin (6 7) 5 7");
}

TEST_CASE("an exercise's starting centroids are offered, and are no data") {
  const std::string points = "A1(2,10), A2(2,6), A3(9,4), A4(5,8)";
  const std::string expected = "name:n x y | A1 2 10; A2 2 6; A3 9 4; A4 5 8";
  for (const std::string& sheet :
       {"Points: " + points + ".\nInitial centres: A1(2,10), A4(5,8).",
        "Points " + points + "\nInitial means (2 marks): m1=(2,10), m2=(5,8)",
        "Use k-means on " + points + ". Start at (2,10) and (5,8). (10 marks)",
        points + "\nCentroid 1: (2, 10)\nCentroid 2: (5, 8)", points + ". Take as seeds the points (2,10), (5,8).",
        "With starting points (2,10) and (5,8), cluster the points " + points,
        points + "\nLet c1 = (2,10) and c2 = (5,8) be the initial centroids.",
        "Use given initial centres to cluster\n" + points + "\nInitial centres: (2,10), (5,8)",
        "Initial centres:\n(2,10)\n(5,8)\n\n" + points}) {
    INFO(sheet);
    CHECK(read(sheet) == expected);
    CHECK_THAT(notesOn(sheet), ContainsSubstring("Start from them (centroids=2,10;5,8)"));
  }
  allReadAs(expected, {"Find the centroid of " + points, "Run k-means: " + points,
                       "A1(2,10), A2(2,6). Then run k means again with A3(9,4), A4(5,8).",
                       points + ". How far is A1(2,10) from A4(5,8)?"});
  CHECK(read("Port (1,2)\nCentre (3,4)\nZoo (5,7)") == "name:n x y | Port 1 2; Centre 3 4; Zoo 5 7");
  CHECK(read("D = {2, 4, 10, 12}, with initial means {2, 4}") == "x | 2; 4; 10; 12");
}

TEST_CASE("a bracket that is no point is named") {
  for (const std::string slip : {"A3(7.5)", "A3(7,5,1)", "A3(7,5"})
    refuses("A1(2,10), A2(2,6), " + slip + ", A4(5,8)", "“" + slip);
  for (const std::string remark : {"(10 marks)", "[4]", "(Lloyd, 1982)", "(k = 2)"}) {
    const std::string sheet = text("Exercise 1 {0}\nA(2,10), B(2,6), C(9,4). {0}", remark);
    CHECK(read(sheet) == "name:n x y | A 2 10; B 2 6; C 9 4");
    CHECK_THAT(notesOn(sheet), ContainsSubstring("Skipped as not data: “" + remark));
  }
  CHECK_THAT(notesOn("(2,10), (7.5), (6,3), (1,2)"), ContainsSubstring("“(7.5)”"));
}

TEST_CASE("the questions under a matrix or a table are skipped") {
  for (const std::string data : {"  A B C\nA 0\nB 9 0\nC 3 7 0", "0,2,7\n2,0,5\n7,5,0", "name x y\nA 1 2\nB 3 4\nC 5 7",
                                 "x,y\n1,2\n3,4\n5,7", "A\t1\t2\nB\t3\t4\nC\t5\t7", "A: 1, 2\nB: 3, 4\nC: 5, 7"}) {
    for (const char* question :
         {"\n\n(b) Cut the tree into 2 clusters.", "\nUse 2 clusters.\n", "\n\n(b)\tRepeat for K = 2\n(10 marks)",
          "\r\n\r\n1. Show each merge, and its height.\r\n2. Cut the tree so that there are\r\n2 clusters.",
          "\nStart from (1, 2) and (5, 7).", "\n(c) Try 2, 3 and 4 clusters."}) {
      INFO(data << question);
      CHECK(read(data + question) == read(data));
      CHECK_THAT(notesOn(data + question), ContainsSubstring("Skipped as not data: line "));
    }
  }
  for (const char* table : {"k,x,note\nA,1,ok\nB,3,ok\nC,4,ok\nIsle of Man,5,It is not far.",
                            "k, x, note\nA, 1, ok\nB, 3, ok\nC, 4, ok\nIsle of Man, 5, It is not far.",
                            "Chad 1\nPeru 3\nMali 4\nRepublic of the Congo 5"}) {
    CHECK(readTable(table).rows() == 4);
  }
}

TEST_CASE("columns get roles") {
  CHECK(read("CustomerID,Sex,Age,Spend\n0007,F,19,3\n0002,M,21,5\n0009,F,20,4") ==
        "CustomerID:n Sex:- Age Spend | 0007 F 19 3; 0002 M 21 5; 0009 F 20 4");
  CHECK(read("\"\",\"a\",\"b\"\n\"1\",3.6,79\n\"2\",1.8,54") == "row:- a b | 1 3.6 79; 2 1.8 54");
  CHECK(read("  a  b\n1 3.6 79\n2 1.8 54") == "row:- a b | 1 3.6 79; 2 1.8 54");
  CHECK(read(",0,1\n0,3.6,79\n1,1.8,54\n2,4,4") == "row:- 0 1 | 0 3.6 79; 1 1.8 54; 2 4 4");
  CHECK(read("     [,1] [,2]\n[1,]  3  7\n[2,]  1  5") == "row:- x y | [1,] 3 7; [2,] 1 5");
  CHECK(read("Obs. X1 X2\n1 1 4\n2 1 3\n3 0 4") == "Obs.:- X1 X2 | 1 1 4; 2 1 3; 3 0 4");
  CHECK(read("x,y,z\n1,5,5\n2,7,1\n3,1,1\n4,0,2\n5,2,2") == "x y z | 1 5 5; 2 7 1; 3 1 1; 4 0 2; 5 2 2");
  CHECK(read("acid,NO,ID\n3,4,0.5\n1,4,0.7") == "acid NO ID | 3 4 0.5; 1 4 0.7");
  CHECK(read("a,b,year,class\n3,4,2007,1\n1,4,2008,1\n2,2,2008,2") ==
        "a b year:- class:c | 3 4 2007 1; 1 4 2008 1; 2 2 2008 2");
  CHECK(read("country,2019,2020\nA,3,4\nB,5,7\nC,1,1") == "country:n 2019 2020 | A 3 4; B 5 7; C 1 1");
  CHECK(read("Source: survey,,\ncountry,2019,2020\nA,3,4\nB,5,7\nC,1,1") ==
        "country:n 2019 2020 | A 3 4; B 5 7; C 1 1");
  CHECK(read("a,a,\n1,2,3\n4,5,7") == "a a_2 x3 | 1 2 3; 4 5 7");
  CHECK(read("@RELATION r\n@ATTRIBUTE 'a b' real\n@attribute k {1,2}\n@DATA\n3,1\n?,2") == "a b k:c | 3 1; ? 2");
  CHECK(read("a\tb\tk\nc\tc\td\n\tmeta\tclass\n1\t2\t3") == "a b:- k:c | 1 2 3");
  CHECK_THAT(notesOn(repeated("1.5,2.5,1\n2.5,0.5,2\n", 10)), ContainsSubstring("“x3” may be codes"));
  CHECK_THAT(notesOn("from,to,km\nA,B,2\nA,C,7\nB,C,5"), ContainsSubstring("lay them out as a matrix"));
  CHECK_THAT(notesOn("x,y\n1,1\n% 4,5\n2,2"), ContainsSubstring("Skipped 1 line with numbers"));
  CHECK_THAT(notesOn("x,y,w\n1,2,3 kg\n4,5,6 kg"), ContainsSubstring("“w” was read as text"));
}

TEST_CASE("missing values and bad cells keep their rows and columns") {
  CHECK(read("k,x,y\na,NA,NA\nb,1,\nc,2,3\nd,4\ne,?,5") == "k:n x y | a NA NA; b 1 _; c 2 3; d 4 _; e ? 5");
  CHECK(read("1,\n2,3\n4,5\n6,7") == "x y | 1 _; 2 3; 4 5; 6 7");
  CHECK(read("1o,2\n3,4\n5,6") == "x y | 1o 2; 3 4; 5 6");
  CHECK(read("x,y\n#N/A,2\n3,4\nabc,def\n5,6") == "x y | #N/A 2; 3 4; abc def; 5 6");
  CHECK(read("A(2,10) B(2,1O) C(3,3)") == "name:n x y | A 2 10; B 2 1O; C 3 3");
  CHECK_THROWS_WITH(featureSpace(readTable("x,y\n1,2\n3,4o\n5,6")), ContainsSubstring("Row 2, column “y”: “4o”"));
  CHECK_THROWS_WITH(featureSpace(readTable("x,y\n1,2\n3,1e999\n5,6")), ContainsSubstring("not a finite number"));
}

TEST_CASE("a lone cell of text is a row, unless a footer goes on from it") {
  const std::string table = "name,job,age,pay\nA,x,30,5\nB,y,41,7\nC,x,25,6\nSome,,,\n";
  CHECK(readTable(table).rows() == 4);
  CHECK(readTable(table + "D,y,33,4").rows() == 5);
  CHECK(readTable(table + ",like to write,,\n,,at the,bottom").rows() == 3);
}

TEST_CASE("a row is not taken for a header, a comment or a footer") {
  for (const auto* word : {"unknown", "tbd", ">200", "<5", "~162", "absent"}) {
    for (const auto* table :
         {"name,height,weight\nA,{},55.2\nB,180,82\nC,158,51\nD,177,79", "name,height\nA,{}\nB,180\nC,158",
          "name,height,weight\nA,{0},{0}\nB,180,82\nC,158,51", "height,weight\n{},55\n180,82\n158,51",
          "A,{},55\nB,180,82\nC,158,51", "name,height,weight\nB,180,82\nC,158,51\nA,{0},{0}"}) {
      const std::string input = formatArguments(table, fmt::make_format_args(word));
      INFO(input);
      CHECK_THROWS_WITH(featureSpace(readTable(input)), ContainsSubstring(text("“{}” is not a finite number", word)));
    }
  }
  CHECK(read(file("percent-in-first-row.csv")) == "name:n x y | % fat 1 2; b 3 4; c 8 9; d 9 9");
  CHECK(read("k,x\nA,1\n# of cats,5\n# checked\nB,2") == "k:n x | A 1; # of cats 5; B 2");
  CHECK(roles("Exported by hand,,\nSource: our own,,\nname,height,weight\nA,1,2\nB,3,5") == "name:n height weight");
  CHECK(readTable("k,x,note\nA,1,\nB,3,\n,written,below\n,,too").rows() == 2);
  CHECK(roles("Sales report,Q1\nshop,total\nA,5\nB,7") == "shop:n total");
  CHECK(roles("region,<18,65+\nN,1,2\nS,3,5") == "region:n <18 65+");
  CHECK(roles("Name,Height,Weight\nname,ht,wt\nA,1,2\nB,3,5") == "name:n ht wt");
  CHECK(read("Exercise 3\n1 2\n3 5\n4 4").ends_with("| 1 2; 3 5; 4 4"));
  CHECK_THAT(notesOn("country,2019,2020\nA,3,4\nB,5,7\nC,1,1"), ContainsSubstring("(header=no)"));
  CHECK_THAT(notesOn("a,1,2,3,4\nb,3,4,1,1\nc,5,7,2,9"), ContainsSubstring("(header=yes)"));
}

TEST_CASE("an abridged printout is refused") {
  refuses(file("numpy-abridged.txt"), "leaves out some of the data, as line 4");
  for (const auto* printout :
       {"[[1. 2. ... 8. 9.]\n [2. 3. ... 7. 5.]]", "     a    b\n0    1    2\n..  ...  ...\n99   3    4",
        "   a  ...  z\n0  1  ...  2\n1  3  ...  4\n\n[2 rows x 26 columns]", "  a b\n1 4 2\n2 3 4\n# ℹ 140 more rows",
        "  a b\n1 4 2\n2 3 4\n [ reached getOption(\"max.print\") -- omitted 9 rows ]", "(1, 2), (3, 4), …, (8, 9)"}) {
    refuses(printout, "leaves out some of the data");
  }
  CHECK(read("k,x,y\nA,...,2\nB,3,4\nC,5,7") == "k:n x y | A ... 2; B 3 4; C 5 7");
}

TEST_CASE("lists and declared files are read as they are written") {
  allReadAs("name:n x y | A 1 2; B 2 2; C 7 5",
            {file("tuple-column.md"), "Point,xy\nA,\"(1, 2)\"\nB,\"(2, 2)\"\nC,\"(7, 5)\""});
  allReadAs("x | 2; 3; 10; 11; 30", {file("list-with-and.txt"), "Cluster these: 2, 3, 10, 11 and 30."});
  CHECK(read(file("mixed-separators.txt")) == "x y | 1 5; 7 3; 1 2; 6 3");
  CHECK(read(file("orange-short-types.tab")) == "name:n p q kind:c | u 1 0 m; v 0 1 f; w 1 1 m");
  CHECK(read("@relation r\n@attribute a real\n@attribute k {u,v}\n@data\n3\tu\n4\tv") == "a k:c | 3 u; 4 v");
  CHECK(featureSpace(readTable(file("stata-missing.csv"))).dropped == std::vector<std::uint32_t>{1});
  CHECK(read("      a  b\nAl    1  2\nB b   3  4\n      c\nAl    5\nB b   7") == "name:n a b c | Al 1 2 5; B b 3 4 7");
}

TEST_CASE("items in columns are transposed") {
  const ReadOptions turned{.transpose = true};
  CHECK(roles(file("items-in-columns.tsv")) == "Object:n 1 2 3 4 5");
  CHECK(read(file("items-in-columns.tsv"), turned) == "name:n x1 x2 x3 | 1 11 2 4; 2 3 8 5; 3 9 3 6; 4 2 9 2; 5 1 7 8");
  CHECK(read("id,about,s1,s2\n17,long,1,NA\n12,short,3,4", turned) == "name:n 17 12 | s1 1 3; s2 NA 4");
  CHECK_THAT(notesOn("id,about,s1,s2\n17,long,1,2\n12,short,3,4", turned), ContainsSubstring("“about”"));
  CHECK(roles("gene,s1,s2,s3\ntype,ill,well,ill\ng1,1,2,3\ng2,4,5,7", turned) == "name:n type:c g1 g2");
  CHECK(read("1,2,9\n4,5,7", turned) == "x y | 1 4; 2 5; 9 7");
  CHECK(read("2,4,10,12", {.transpose = false}) == "x1 x2 x3 x4 | 2 4 10 12");

  const Dataset genes = readTable(file("genes-in-rows.csv"));
  const Dataset samples = reread(genes, turned);
  CHECK(brief(samples).starts_with("name:n g1 g2 g3 g4 g5 | s1 1 2 7 3 0; s2 1.1"));
  CHECK(reread(samples, {.transpose = false}) == genes);
  CHECK(brief(reread(setCell(samples, 0, 1, "8"), {.transpose = false})).starts_with("name:n s1 s2 s3 s4 | g1 8 1.1"));
}

TEST_CASE("totals are left out, with a note") {
  const std::string table = "k,x,y\na,1,2\nb,3,5\nc,2,2\n";
  for (const auto* last : {"Total,6,9", ",6,9", "Sum:,6,9\nMean,2,3"}) {
    CHECK(read(table + last) == "k:n x y | a 1 2; b 3 5; c 2 2");
    CHECK_THAT(notesOn(table + last), ContainsSubstring("totals: row 4"));
  }
  CHECK(readTable(table + "Total,6,9", {.keepTotals = true}).rows() == 4);
  CHECK(readTable("1,1\n2,2\n3,3").rows() == 3);
  CHECK(readTable("x,grade\n1,Average\n2,Good\n4,Average").rows() == 3);
}

TEST_CASE("a number that reads two ways gets a note") {
  CHECK(read("a;b\n1,234;2,345") == "a b | 1.234 2.345");
  CHECK(read("a\tb\n1,234\t2,345") == "a b | 1234 2345");
  CHECK(read("a;b\n1.234;5\n587;6") == "a b | 1234 5; 587 6");
  CHECK(read("a\tb\n1,234\t2,345", {.decimalMark = ','}) == "a b | 1.234 2.345");
  CHECK_THAT(notesOn("a\tb\n1,234\t2,345"), ContainsSubstring("“1,234” could be 1234 or 1.234"));
  CHECK_THAT(notesOn("1.234,2.345"), !ContainsSubstring("could be"));
  CHECK(readTable("a;b\n1,234;1\n" + repeated("1;2\n", 30'000) + "0,5;1").columns[0].numbers[0] == 1.234);
}

TEST_CASE("a matrix is recognised in every shape") {
  allReadAs("distances A B C D | 2 7 9 5 8 3",
            {",A,B,C,D\nA,0,2,7,9\nB,2,0,5,8\nC,7,5,0,3\nD,9,8,3,0",
             "A,B,C,D\n0,2,7,9\n2,0,5,8\n7,5,0,3\n9,8,3,0",
             "A,0,2,7,9\nB,2,0,5,8\nC,7,5,0,3\nD,9,8,3,0",
             "km;A;B;C;D\nA;-;2;7;9\nB;2;-;5;8\nC;7;5;-;3\nD;9;8;3;-",
             "\tA\tB\tC\tD\nA\t\t2\t7\t9\nB\t2\t\t5\t8\nC\t7\t5\t\t3\nD\t9\t8\t3\t",
             "A B C D\nA 2 7 9\nB 2 5 8\nC 7 5 3\nD 9 8 3",
             ",B,A,C,D\nA,2,0,7,9\nB,0,2,5,8\nC,5,7,0,3\nD,8,9,3,0",
             "Table 3 Distances\n\n  A B C D\nA 0 2 7 9\nB 2 0 5 8\nC 7 5 0 3\nD 9 8 3 0\nSource: an atlas",
             ",A,B,C,D\nA,0,2,7,9\nB,2,0,5,8\nC,7,5,0,3\nD,9,8,3,0\nTotal,18,15,15,20",
             ",A,B,C,D\nA,0,2,7,9\nB,2,0,NA,8\nC,7,5,0,3\nD,9,8,3,0",
             "A 0\nB 2 0\nC 7 5 0\nD 9 8 3 0",
             "A\nB 2\nC 7 5\nD 9 8 3",
             "A -\nB 2 -\nC 7 5 -\nD 9 8 3 -",
             "  A B C\nB 2\nC 7 5\nD 9 8 3",
             ",A,B,C,D\nA,,,,\nB,2,,,\nC,7,5,,\nD,9,8,3,",
             ",A,B,C,D\nA,0,0,0,0\nB,2,0,0,0\nC,7,5,0,0\nD,9,8,3,0",
             "A B C D\nA 0 2 7 9\nB 0 5 8\nC 0 3\nD 0",
             "A 2 7 9\nB 5 8\nC 3\nD",
             "  B C D\nA 2 7 9\nB 5 8\nC 3",
             "A B C D\nA x 2 7 9\nB x 5 8\nC x 3\nD x",
             ",A,B,C,D\nA,0,2,7,9\nB,,0,5,8\nC,,,0,3\nD,,,,0",
             ",A,B,C,D\nA,,2,7,9\nB,,,5,8\nC,,,,3\nD,,,,",
             "A,B,C,D\n,2,7,9\n,,5,8\n,,,3",
             "| |A|B|C|D|\n|-|-|-|-|-|\n|A|0| | | |\n|B|2|0| | |\n|C|7|5|0| |\n|D|9|8|3|0|",
             "    4\nA    0 2 7 9\nB    2 0 5 8\nC    7 5 0 3\nD    9 8 3 0",
             "4\nA 0 2\n 7 9\nB 2 0\n 5 8\nC 7 5\n 0 3\nD 9 8\n 3 0",
             "4\nA\nB 2\nC 7 5\nD 9 8 3"});
  allReadAs("distances 1 2 3 4 | 2 7 9 5 8 3",
            {"0 2 7 9\n2 0 5 8\n7 5 0 3\n9 8 3 0", "0\n2 0\n7 5 0\n9 8 3 0", "2\n7,5\n9,8,3", "2 7 9\n5 8\n3",
             "0 2 7 9\n  0 5 8\n    0 3\n      0", "  1 2 3\n2 2\n3 7 5\n4 9 8 3",
             "  1 2 3 4\n1 0\n2 2 0\n3 7 5 0\n4 9 8 3 0", "D = [0 2 7 9; 2 0 5 8;\n 7 5 0 3; 9 8 3 0];",
             "\"\",\"1\",\"2\",\"3\",\"4\"\n\"1\",0,2,7,9\n\"2\",2,0,5,8\n\"3\",7,5,0,3\n\"4\",9,8,3,0",
             "4\n0 2 7 9\n2 0 5 8\n7 5 0 3\n9 8 3 0", "[[0,2,7,9],[2,0,5,8],[7,5,0,3],[9,8,3,0]]",
             "     [,1] [,2] [,3] [,4]\n[1,] 0 2 7 9\n[2,] 2 0 5 8\n[3,] 7 5 0 3\n[4,] 9 8 3 0",
             "\\begin{bmatrix} 0&2&7&9\\\\ 2&0&5&8\\\\ 7&5&0&3\\\\ 9&8&3&0 \\end{bmatrix}"});
  allReadAs("distances 1 2 3 | 2 7 5",
            {"0,2,7\n2,0,5\n7,5,0", "0,2,7\n2,0,5.0000000001\n7,5,0", "2\n7 5", "0,2,7 / 2,0,5 / 7,5,0"});
  CHECK(read("New York  0 2 7\nSan Luis Obispo 2 0 5\nNA 7 5 0") == "distances New York San Luis Obispo NA | 2 7 5");
  CHECK(read("1\n2 1\n3 2 1", {.kind = Kind::Distances}) == "distances 1 2 3 4 | 1 2 3 1 2 1");
  CHECK(read("NA\nB 2\nC 7 5") == "distances NA B C | 2 7 5");
  CHECK(read(",A,B\nA,0,3\nB,3,0") == "distances A B | 3");
  CHECK(read("0\n0,24 0\n0,22 0,15 0") == "distances 1 2 3 | 0.24 0.22 0.15");
}

TEST_CASE("a matrix may have digits for names, rounding noise, or blocks") {
  allReadAs("distances A B 1 2 | 2 7 9 5 8 3",
            {file("matrix-digit-names.csv"), "  A B 1 2\nA 0 2 7 9\nB 2 0 5 8\n1 7 5 0 3\n2 9 8 3 0"});
  CHECK(read(file("matrix-mixed-names.csv")) == "distances ant bee cat dog | 2 7 9 5 8 3");
  CHECK(read(",A,B,1\nA,0,2,7\nB,2,0,5\n1,7,5,0") == "distances A B 1 | 2 7 5");
  CHECK(read(",A,5,1\nA,0,2,7\n5,2,0,5\n1,7,5,0") == "distances A 5 1 | 2 7 5");
  CHECK(read(",310,17,205\n310,0,2,7\n17,2,0,5\n205,7,5,0") == "distances 310 17 205 | 2 7 5");
  CHECK(read(file("rounding-noise.csv")) == "distances a b c | 0 0.4 0.3");
  CHECK(read("1.2e-7,-1.2e-7,0.04\n6e-8,-6e-8,0.03\n0.0400001,0.03,0") == "distances 1 2 3 | 0 0.04 0.03");
  CHECK(read("1,1.0000001,.2\n1.0000001,1,.3\n.2,.3,0.9999999").starts_with("similarities"));
  refuses("0,2e-9,7e-9\n2e-9,0,5e-9\n7e-9,6e-9,0", "not symmetric");
  CHECK(read(file("r-print-wrapped.txt")) == "distances Alder Birch Cedar Elm | 20 70 90 50 80 30");
}

TEST_CASE("similarities are recognised and said to be") {
  allReadAs("similarities 1 2 3 | 0.9 0.2 0.3", {"1,.9,.2\n.9,1,.3\n.2,.3,1", "1\n.9 1\n.2 .3 1"});
  CHECK(read(",A,B,C\nA,100,90,20\nB,90,100,30\nC,20,30,100") == "similarities A B C | 0.9 0.2 0.3");
  CHECK_THAT(notesOn("1,.9,.2\n.9,1,.3\n.2,.3,1"), ContainsSubstring("1 − s"));
  CHECK(distancesOf(readTable("1,.5,-.25\n.5,1,0\n-.25,0,1")).condensed == std::vector{0.5, 1.25, 1.0});
}

TEST_CASE("presence and absence, and similarities, are read as sheets write them") {
  for (const auto* sheet : {"A 1 0 1\nB 0 1 1\nC 1 0 1", "A 101\nB 011\nC 101\n", "A=101, B=011, C=101"})
    CHECK(read(sheet) == "name:n x1 x2 x3 | A 1 0 1; B 0 1 1; C 1 0 1");
  CHECK(read("1100, 0111") == "x1 x2 x3 x4 | 1 1 0 0; 0 1 1 1");
  CHECK(read("100\n110\n101") == "x | 100; 110; 101");
  CHECK(read("A 100\nB 90 100\nC 20 30 100") == "similarities A B C | 0.9 0.2 0.3");
  CHECK(read("Similarity matrix\n A B C\nB .9\nC .2 .3\nD .1 .2 .5") ==
        "similarities A B C D | 0.9 0.2 0.1 0.3 0.2 0.5");
  CHECK(read("Dissimilarities\n A B C\nB .9\nC .2 .3\nD .1 .2 .5") == "distances A B C D | 0.9 0.2 0.1 0.3 0.2 0.5");
}

TEST_CASE("points are not taken for a matrix") {
  for (const auto* input : {"0,1\n1,0", "0,0\n1,0\n0,1", "x,y,z\n0,1,2\n3,0,4\n5,6,0", "1,2,3\n4,5,6\n7,8,9",
                            "0,0,0\n0,0,0\n0,0,0", "1,1,1\n1,1,1\n1,1,1", "k,x,y\nA,1,2\nB,1,3\nC,2,3", "x,y\n1,\n2,3",
                            "1,0,3\n2,3,0", "x,y,z\n1,0,0\n0,1,0\n0,0,1", "1,5\n2,7", "5\n7", "1 1 4\n2 1 3\n3 0 4"}) {
    INFO(input);
    CHECK_FALSE(readTable(input).isMatrix());
  }
}

TEST_CASE("a faulty matrix is refused with its cells") {
  refuses("0,2,7\n2,0,50\n7,5,0", "row 2, column 3 is 50, but row 3, column 2 is 5");
  refuses(",A,B,C\nA,0,2,7\nB,2,0,50\nC,7,5,0", "row 2 (B), column 3 (C) is 50");
  refuses("0,-2,7\n-2,0,5\n7,5,0", "cannot be negative");
  refuses("A 0\nB 2 0\nC 7 5o 0\nD 9 8 3 0", "Line 3, value 2: “5o”");
  refuses("A 0\nB 2 0\nC 7 5 1\nD 9 8 3 0", "row 3 (C), column 3 (C) is 1");
  refuses("A 0\nB 2 0\nC 7 0\nD 9 8 3 0", "Line 3 is too short");
  refuses(",A,B,C,D\nA,0,2,7,9\nB,2,0,,8\nC,7,,0,3\nD,9,8,3,0", "row 2 (B), column 3 (C)");
  refuses(",A,B,C,D\nA,0,2,7,9\nB,2,0,5,8\nC,7,5,0,3", "4 items, but there are 3 rows");
  refuses(",A,B,C,D\nA,0,2,7,9\nB,2,0,5,8,1\nC,7,5,0,3\nD,9,8,3,0", "Line 3");
  CHECK_THAT(read("1,2\n3,4\n5,6\n7,8", {.kind = Kind::Distances}), ContainsSubstring("square or a triangle"));
}

TEST_CASE("bad input is refused with its cause") {
  refuses("", "no data");
  refuses("# only this\n\n", "no data");
  refuses("x,y\n", "no numbers");
  refuses("PK\x03\x04\x14\x00"sv, "workbook");
  refuses("\xff\xfex\0,\0y\0"sv, "UTF-8");
  refuses("x,y\r\n1,2\r\nZ\xfcrich,3", "Line 3 is not UTF-8");
  refuses("name,x\nZürich,1\ncut short,2\xe2\x82", "Line 3 is not UTF-8");
  refuses("name,x\nZürich,1\0\n"sv, "Line 2 is not UTF-8");
  refuses("<!DOCTYPE html><table>", "web page");
  refuses(R"([{"x": 1, "y": 2}])", "JSON");
  refuses("x,y\n1,2\n3,4,5\n6,7", "Line 3 (“3,4,5”) has 3 cells");
  refuses("1 2 3\n4 5\n6 7 8\n1 1 1", "Line 2");
  refuses("x,y\n1,5,2,5\n3,5,4,5", "decimal comma");
  refuses("@relation r\n@attribute a real\n@data\n{0 1}", "sparse");
}

TEST_CASE("input past a limit is refused") {
  CHECK_THROWS_WITH(checkFileSize(limits::fileBytes + 1), ContainsSubstring("200 MB"));
  CHECK(featureSpace(readTable(repeated(repeated("1,2,", 50'000) + "\n", 2))).points.columns == 100'000);
  refuses(repeated(repeated("1,2,", 50'000) + "3\n", 2), "100,001 columns");
  CHECK_THAT(read(repeated("1,2\n", 100'001), {.transpose = true}), ContainsSubstring("100,001 columns"));
  refuses(repeated("\n", 2 * limits::rows + 1), "empty lines");
  refuses(repeated("1,", 500'000), "Line 1 has more than");
}

TEST_CASE("a size past a limit is refused before the bulk is read") {
  const Context early{[](double fraction) { REQUIRE(fraction < 0.1); }};
  const auto refusesEarly = [&](const std::string& input, const std::string& cause) {
    CHECK_THROWS_WITH(readTable(input, {}, early), ContainsSubstring(cause));
  };
  refusesEarly(repeated("1,2\n", limits::rows + 1), "2,000,000");
  refusesEarly(repeated("\"a, b\",\"1\"\r\n", limits::rows + 1), "2,000,000");
  refusesEarly(repeated(repeated("1,", 999) + "2\n", 20'001), "20,000,000");
  refusesEarly(repeated(repeated("1,", 39'999) + "2\n", 501), "20,000,000");
  // Only the first rows of these matrices are whole, since no others should be read.
  refusesEarly(repeated(repeated("1,", 10'000) + "2\n", 12) + repeated(repeated("1,", 200) + "2\n", 9'989), "10,000");
  std::string triangle;
  for (std::size_t row = 0; row < 10'001; ++row) triangle += repeated("1,", std::min<std::size_t>(row, 1'001)) + "0\n";
  refusesEarly(triangle, "10,000");
}

TEST_CASE("lines that are not rows do not count towards the limit") {
  const std::string others = "\n# 1,2,3\nBatch 2\nname1,x2\n---\n\"Source,3,4\"\n\"three\n1,2\nlines\",5\n";
  const std::string table = "name1,x2\n" + repeated("a,2\n", limits::rows - 2) + others + "b,3";
  CHECK(readTable(table).rows() == limits::rows);
}

TEST_CASE("counting rows finds what reading them does") {
  constexpr std::string_view cells[] = {"1",    "-2.5", "\"3\"", " 4",  "4 ",     "4 a",       "007",
                                        "1st",  "a",    "x1",    "",    "# no",   "\"a,5,b\"", "\"a\nb\"",
                                        "\"\"", "NA",   "$6",    "---", "\"7\" x"};
  constexpr std::string_view ends[] = {"\n", "\r\n", "\r"};
  Random random(2);
  for (int round = 0; round < 2'000; ++round) {
    const Dialect dialect{",;\t "[round % 4]};
    std::string input;
    for (int cell = 0; cell < 20; ++cell) {
      input += cells[random.below(std::size(cells))];
      input += random.below(3) == 0 ? ends[random.below(3)] : std::string_view(&dialect.separator, 1);
    }
    Scanner scanner(input, dialect);
    const std::size_t counted = scanner.countRows(100);
    std::size_t rows = 0;
    for (Record record; scanner.next(record);) rows += record.numbers() > 0 && !record.hasCommentMark();
    INFO(input);
    REQUIRE(counted == rows);
  }
}

TEST_CASE("the reading can be overruled, before and after edits") {
  const Dataset matrix = readTable("0,2,7\n2,0,5\n7,5,0");
  const Dataset points = reread(matrix, {.kind = Kind::Points});
  CHECK(brief(points) == "x1 x2 x3 | 0 2 7; 2 0 5; 7 5 0");
  CHECK(reread(points, {.kind = Kind::Distances}) == matrix);
  CHECK(brief(reread(matrix, {.kind = Kind::Similarities})) == "similarities 1 2 3 | 2 7 5");
  CHECK(brief(reread(setCell(setCell(points, 0, 1, "3"), 1, 0, "3"), {.kind = Kind::Distances})) ==
        "distances 1 2 3 | 3 7 5");
  CHECK(brief(reread(setRowName(setCell(matrix, 0, 1, "3"), 0, "A"), {.kind = Kind::Points})) ==
        "name:n A 2 3 | A 0 3 7; 2 3 0 5; 3 7 5 0");
  CHECK(read("1,0,3\n2,3,0", {.kind = Kind::Distances}) == "distances 1 2 | 3");
  CHECK(read("x,y\n0,3\n3,0", {.kind = Kind::Distances}) == "distances x y | 3");

  const Dataset headless = readTable("10,20\n1,2\n3,4");
  CHECK(brief(reread(headless, {.header = true})) == "10 20 | 1 2; 3 4");
  CHECK(reread(reread(headless, {.header = true}), {.header = false}) == headless);
  CHECK(brief(reread(setCell(headless, 1, 0, "9"), {.header = true})) == "10 20 | 9 2; 3 4");
  CHECK(read("a,b\n1,2\n3,4", {.header = false}) == "x y | a b; 1 2; 3 4");
  CHECK(brief(reread(readTable("1,5\n2,5"), {.separator = ';'})) == "x | 1.5; 2.5");
}

TEST_CASE("every double and every name survives writing and reading") {
  Random random(5);
  Points points{.columns = 2, .values = {1e300, -1e-300, 5e-324, 1.7976931348623157e308, 1.7e12 + 1, 0.1}};
  while (points.size() < 5000) points.values.push_back(random.normal() * 1e3);
  std::vector<std::string> names = {"=1+1", "@SUM(A1)", "-x",    "O'Hare", "<b>&",
                                    "東京", "a,b;c",    "\"q\"", "# 1",    "a\nb"};
  while (names.size() < points.size()) names.push_back(text("p{}", names.size()));
  const Dataset table = fromPoints(points, names);
  CHECK(readTable(toCsv(table)) == table);
  const Dataset matrix = fromMatrix({3, {0.1, 1e300, 1e-300}}, {"=1+1", "NA", "a b"});
  CHECK(readTable(toCsv(matrix)) == matrix);
}

TEST_CASE("the quick way through rows of numbers gives what the careful way does") {
  Random random(9);
  std::string plain = "x,y\n";
  std::string quoted = plain;
  constexpr std::string_view odd[] = {"007", "NA", "", "1e5", "-0", "5.", ".5", "1234567890123456789", " 3", "2x"};
  for (int cell = 0; cell < 40'000; ++cell) {
    const std::string written = random.below(50) == 0 && cell > 400 && cell % 2 == 1
                                    ? std::string(odd[random.below(std::size(odd))])
                                    : text("{:.{}f}", random.normal() * (1 << random.below(30)), random.below(12));
    const std::string_view end = cell % 2 == 0 ? "," : random.below(2) == 0 ? "\n" : "\r\n";
    plain += text("{}{}", written, end);
    quoted += text("\"{}\"{}", written, end);
  }
  CHECK(readTable(plain) == readTable(quoted));
}

TEST_CASE("the manual's examples read as it says") {
  const std::string page = file("../../../docs/data-formats.md");
  const std::string_view fence = "```text\n";
  std::size_t examples = 0;
  for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at), ++examples) {
    at += fence.size();
    const std::string example = page.substr(at, page.find("```", at) - at);
    INFO(example);
    const Dataset dataset = readTable(example);
    if (at > page.find("## Matrices")) {
      CHECK(brief(dataset) == "distances BA FI MI | 662 877 295");
    } else {
      CHECK(featureSpace(dataset).points == Points{2, {2, 10, 2.5, 5, 8, 4}});
      CHECK(dataset.rowName(2) == "A3");
    }
  }
  CHECK(examples == 7);
}
