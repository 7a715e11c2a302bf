#include <doctest/doctest.h>

#include "solver/support/table.hpp"

namespace skd::test {

TEST_CASE("a table's columns line up, each with the decimals that it needs") {
    CHECK(aligned_text(
              {{"name", "n", "cost", "share"}, {"caf\xC3\xA9s", 12, 827.3, 1.0 / 3}, {"b", 3, 9.0, Cell{}}},
              3) ==
          "name    n   cost  share\n"
          "caf\xC3\xA9s  12  827.3  0.333\n"
          "b       3    9.0      -\n");
}

TEST_CASE("a name cannot break a table's lines or steer the terminal") {
    CHECK(aligned_text({{"a\nb\x1b[2J"}}) == "a b [2J\n");
}

}  // namespace skd::test
