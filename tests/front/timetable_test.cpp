#include "solver/front/timetable.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {

TEST_CASE("a vehicle leaves late enough to wait least, and no later") {
    const Instance instance(line_data());
    CHECK(schedule(instance, {1, 2}).front().departure == Duration(10));
    CHECK(schedule(instance, {2}).front().departure == Duration(30));
    CHECK(schedule(instance, {3}).front().departure == Duration(0));
}

TEST_CASE("a schedule keeps every window, and adds up to the route's objectives") {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        const Instance instance(random_data(10, random));
        for (const Tour& route : random_tours(instance, random)) {
            const std::vector<ScheduledVisit> visits = schedule(instance, route);
            Duration waited;
            for (const ScheduledVisit& visit : visits) {
                CHECK(visit.start >= instance.site(visit.site).ready);
                CHECK(visit.start <= instance.site(visit.site).due);
                waited += visit.start - visit.arrival;
            }
            CHECK(plain_objectives(instance, route) == Objectives{visits.back().driven, waited});
        }
    }
}

}  // namespace skd::test
