#include "solver/search/local/neighbours.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"

namespace skd::test {

TEST_CASE("neighbours are ranked by distance, or by distance and waiting with unusable arcs last") {
    const Instance instance(line_data());
    const ArcExtremes extremes(instance);
    const auto listed = [](Neighbours neighbours, Node customer) {
        return Tour(neighbours.of(customer).begin(), neighbours.of(customer).end());
    };
    CHECK(listed({instance, 5}, 1) == Tour{2, 3});
    CHECK(listed({instance, 1}, 2) == Tour{1});
    CHECK(listed({instance, 2, {1, 0}, extremes}, 1) == Tour{2, 3});
    // From customer 1 a vehicle may wait 25 for customer 2, and never waits for customer 3.
    CHECK(listed({instance, 2, {0, 1}, extremes}, 1) == Tour{3, 2});
    // Customer 1 has closed before customer 2 opens.
    CHECK(listed({instance, 2, {1, 0}, extremes}, 2) == Tour{3, 1});
}

}  // namespace skd::test
