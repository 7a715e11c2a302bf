#include <doctest/doctest.h>

#include "solver/formats/instances/instance_file.hpp"
#include "tests/helpers/failure.hpp"

namespace skd {

TEST_CASE("first-customers gives the instance of a file that has only those") {
    const auto tour = [](std::string_view dimension, std::string_view matrix) {
        return fmt::format(
            "NAME: t\nTYPE: ATSP\nDIMENSION: {}\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: "
            "FULL_MATRIX\n"
            "EDGE_WEIGHT_SECTION\n{}\nEOF\n",
            dimension, matrix);
    };
    const std::string whole = tour("4", "0 1 2 3\n4 0 5 6\n7 8 0 9\n10 11 12 0");
    CHECK(parse_instance(whole, "t", {.first_customers = 2}).hash() ==
          parse_instance(tour("3", "0 1 2\n4 0 5\n7 8 0"), "t").hash());
    CHECK(test::failure_of([&] { return parse_instance(whole, "t", {.first_customers = 4}); }).message ==
          "t: first-customers is 4, and there are only 3");
}

}  // namespace skd
