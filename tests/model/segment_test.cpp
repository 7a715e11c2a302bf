#include "solver/model/segment.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {

TEST_CASE("a vehicle leaves as late as it can, and waits for the rest") {
    const Instance instance(line_data());
    // Customer 1 is served at 20 at the latest, so customer 2 is reached at 35 and opens at 50.
    CHECK(round_trip(instance, Tour{1, 2}).objectives() == Objectives{Cost(40), Duration(15)});
    CHECK(round_trip(instance, Tour{2}).objectives() == Objectives{Cost(40), Duration(0)});
    CHECK_FALSE(feasible(instance, round_trip(instance, Tour{2, 1})));
    CHECK_FALSE(feasible(instance, round_trip(instance, Tour{1, 2, 3})));
}

TEST_CASE("joining two parts of a route, wherever it is cut, equals driving it") {
    Random random(1);
    int feasible_routes = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        InstanceData data = random_data(6, random);
        if (trial % 2 == 0) data.fleet.max_route_time = Duration(random.between(95, 200));
        const Instance instance(data);
        Tour tour = instance.customer_list();
        random.keep_sample(tour, random.between(1, 5));
        const int cut = random.between(0, static_cast<int>(tour.size()));

        Segment front = visit(instance, depot);
        Segment back = front;
        for (int stop = 0; stop < cut; ++stop) front = join(instance, front, visit(instance, tour[stop]));
        for (auto stop = std::ssize(tour); stop > cut; --stop)
            back = join(instance, visit(instance, tour[stop - 1]), back);
        const Segment whole = join(instance, front, back);

        const auto expected = plain_objectives(instance, tour);
        REQUIRE(feasible(instance, whole) == expected.has_value());
        if (!expected) continue;
        CHECK(whole.objectives() == *expected);
        CHECK(weakly_dominates(front.objectives() + back.objectives(), *expected));
        ++feasible_routes;
    }
    CHECK(feasible_routes > 500);
}

}  // namespace skd::test
