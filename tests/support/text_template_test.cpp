#include <doctest/doctest.h>

#include "solver/support/text.hpp"

namespace skd::test {

TEST_CASE("a template's values are not filled in their turn") {
    CHECK(fill_template("{{a}} {{{b}}} {{c}} {{", {{"a", "{{b}}"}, {"b", "2"}}) == "{{b}} {2} {{c}} {{");
}

}  // namespace skd::test
