#include "solver/search/construct/fleet_repair.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

Solution one_route_each(const Instance& instance) {
    std::vector<Tour> tours;
    for (const Node customer : instance.customer_list()) tours.push_back({customer});
    return {instance, tours};
}

}  // namespace

TEST_CASE("the repair reaches a fleet that is known to suffice") {
    Random random(1);
    for (int trial = 0; trial < 40; ++trial) {
        InstanceData data = random_data(random.between(2, 30), random);
        if (trial % 2 == 0) data.fleet.max_route_time = Duration(200);
        std::size_t fewest = data.sites.size();
        for (int draw = 0; draw < 20; ++draw)
            fewest = std::min(fewest, random_tours(Instance(data), random).size());
        data.fleet.max_vehicles = static_cast<int>(fewest);
        const Instance instance(data);

        const auto repaired = FleetRepair(instance, one_route_each(instance)).run(2000, random, {});
        REQUIRE(repaired);
        CHECK(repaired->vehicles() <= instance.max_vehicles());
        CHECK(plain_objectives(instance, *repaired) == repaired->objectives());
    }
}

TEST_CASE("the repair gives up on a fleet that cannot suffice") {
    InstanceData data = line_data();
    data.fleet = {Load(7), 2};
    const Instance instance(data);
    Random random(2);
    CHECK_FALSE(FleetRepair(instance, one_route_each(instance)).run(50, random, {}));
}

}  // namespace skd::test
