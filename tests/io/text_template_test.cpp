#include "solver/io/text_template.hpp"

#include <doctest/doctest.h>

namespace skd::test {

TEST_CASE("a template's values are not filled in their turn") {
    CHECK(fill_template("{{a}} {{{b}}} {{c}} {{", {{"a", "{{b}}"}, {"b", "2"}}) == "{{b}} {2} {{c}} {{");
}

}  // namespace skd::test
