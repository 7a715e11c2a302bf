#include "solver/experiment/outside_solver.hpp"

#include <doctest/doctest.h>

// The system tests of campaigns run outside solvers.
namespace skd {

TEST_CASE("placeholders are filled once, and other braces are kept") {
    CHECK(fill_placeholders("{a}{b} ${HOME} {{b}} {", {{"a", "{b}"}, {"b", "2"}}) == "{b}2 ${HOME} {2} {");
}

TEST_CASE("an outside solver's program is found from its folder, unless it is a name on PATH") {
    CHECK(OutsideSolver{{"bin/{build}"}, {{"build", "fast"}}, "/study"}.program() == "/study/bin/fast");
    CHECK(OutsideSolver{{"python3"}, {}, "/study"}.program() == "python3");
}

}  // namespace skd
