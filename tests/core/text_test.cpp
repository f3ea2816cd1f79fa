#include "core/text.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

using namespace clusterlab;

TEST_CASE("A half is rounded the same way, whatever noise arithmetic left in it") {
  for (const double half : {19.375, 19.374999999999996}) CHECK(rounded(half) == "19.38");
  CHECK((rounded(24.125) == "24.13" && rounded(-24.125) == "-24.13" && rounded(1.0005) == "1.001"));
  CHECK(rounded(12344.5) == "12345");
  CHECK(rounded(HUGE_VAL) == "too large");
  CHECK((percentOf(0) == "0%" && percentOf(0.001) == "<1%" && percentOf(0.125) == "13%"));
  CHECK((percentOf(0.999) == ">99%" && percentOf(1) == "100%"));
  CHECK((rounded(1.0005) == rounded(1.0005000000000002) && rounded(19.3749) == "19.37"));
}

TEST_CASE("fixed places round a half as by hand, and keep their zeros") {
  CHECK((fixed(0.625, 2) == "0.63" && fixed(-0.0625, 3) == "-0.063" && fixed(62.5, 0) == "63"));
  CHECK((fixed(1.005, 2) == "1.01" && fixed(1.0049, 2) == "1.00" && fixed(100, 1) == "100.0"));
  CHECK((fixed(-0.0004, 3) == "0.000" && fixed(-0.0, 0) == "0" && fixed(-10, 0) == "-10"));
}

TEST_CASE("rounded numbers keep every whole digit and drop trailing zeros") {
  CHECK(rounded(14.333333) == "14.33");
  CHECK(rounded(2.5) == "2.5");
  CHECK(rounded(-0.0) == "0");
  CHECK(rounded(44448.455) == "44448");
  CHECK(rounded(9999.9) == "10000");
  CHECK(rounded(1e300) == "1e+300");
}

TEST_CASE("counts are grouped and their nouns agree") {
  CHECK(counted(1, "point") == "1 point");
  CHECK(counted(1234567, "point") == "1,234,567 points");
  CHECK(counted(0, "matrix", "matrices") == "0 matrices");
  CHECK(text("{} and {}", std::string("a"), 0.1) == "a and 0.1");
}
