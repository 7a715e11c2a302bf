#include <cmath>

#include <doctest/doctest.h>

#include "solver/support/table.hpp"

namespace skd::test {

TEST_CASE("CSV keeps numbers whole and quotes only where it must") {
    CHECK(csv_line({"a b", -3, 1.0 / 3, Cell{}, std::nan(""), "x,\"y\"\n"}) ==
          "a b,-3,0.3333333333333333,,,\"x,\"\"y\"\"\n\"\n");
}

TEST_CASE("text that a spreadsheet would run stays text") {
    CHECK(csv_line({"=1+1", "+1", "-a", "@b", " =c", "a;=b"}) ==
          "\"'=1+1\",\"'+1\",\"'-a\",\"'@b\",\"' =c\",\"a;=b\"\n");
}

}  // namespace skd::test
