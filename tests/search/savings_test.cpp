#include "solver/search/savings.hpp"

#include <doctest/doctest.h>

#include "solver/search/estimated_bounds.hpp"
#include "tests/support/instances.hpp"
#include "tests/support/plain_evaluation.hpp"

namespace skd::test {

TEST_CASE("savings solutions are feasible, and wait only if they may") {
    Random random(1);
    for (int trial = 0; trial < 50; ++trial) {
        const Instance instance(random_data(random.between(1, 50), random));
        const Savings savings(instance);
        const Solution cheap = savings.solution(Savings::Waiting::allowed);
        CHECK(plain_objectives(instance, cheap) == cheap.objectives());
        CHECK(plain_objectives(instance, savings.solution(Savings::Waiting::forbidden)).value().waiting ==
              Duration{});
    }
}

TEST_CASE("one vehicle without windows gets one tour, which lies within the estimated bounds") {
    Random random(2);
    InstanceData data = random_data(80, random);
    std::fill(data.sites.begin(), data.sites.end(), Site{});
    data.fleet.max_vehicles = 1;
    const Instance instance(data);
    const Solution tour = Savings(instance).solution(Savings::Waiting::allowed);
    CHECK(tour.vehicles() == 1);
    const Bounds bounds = estimated_bounds(instance);
    CHECK(bounds.ideal.cost < 0.8 * tour.objectives().cost.real());
    CHECK(bounds.corner.cost > 0.95 * tour.objectives().cost.real());
}

}  // namespace skd::test
