#include "solver/search/construct/savings.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {

TEST_CASE("savings solutions are feasible, and wait only if they may") {
    Random random(1);
    for (int trial = 0; trial < 50; ++trial) {
        const Instance instance(random_data(random.between(1, 50), random));
        const auto [cheap, without_waiting] = savings_solutions(instance);
        CHECK(plain_objectives(instance, cheap) == cheap.objectives());
        CHECK(plain_objectives(instance, without_waiting).value().waiting == Duration{});
    }
}

TEST_CASE("one vehicle without windows gets one tour, which lies within the estimated bounds") {
    Random random(2);
    InstanceData data = random_data(80, random);
    std::fill(data.sites.begin(), data.sites.end(), Site{});
    data.fleet.max_vehicles = 1;
    const Instance instance(data);
    const SavingsSolutions savings = savings_solutions(instance);
    const Solution& tour = savings.cheap;
    CHECK(tour.vehicles() == 1);
    const Bounds bounds = estimated_bounds(savings, instance.conventions());
    CHECK(bounds.ideal.cost < 0.8 * tour.objectives().cost.real());
    CHECK(bounds.corner.cost > 0.95 * tour.objectives().cost.real());
}

}  // namespace skd::test
