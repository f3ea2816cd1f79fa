#include "core/text.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace clusterlab;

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
