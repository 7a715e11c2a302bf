#include "solver/search/tour/split.hpp"

#include <doctest/doctest.h>

#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

/// Routes beyond the fleet, the weighted sum, and the tie-break.
using SplitRank = std::tuple<int, std::int64_t, Objectives>;

SplitRank split_rank(const Instance& instance, int routes, Objectives point, WeightVector weight_vector) {
    return {std::max(0, routes - instance.max_vehicles()),
            (weight_vector.cost * point.cost.steps()) + (weight_vector.waiting * point.waiting.steps()),
            point};
}

SplitRank best_of_all_cuts(const Instance& instance, const Tour& giant_tour, WeightVector weight_vector) {
    std::vector<SplitRank> ranks;
    for (unsigned cuts = 1; cuts < 1U << giant_tour.size(); cuts += 2) {
        std::vector<Tour> tours;
        for (std::size_t index = 0; index < giant_tour.size(); ++index) {
            if (((cuts >> index) & 1U) != 0) tours.emplace_back();
            tours.back().push_back(giant_tour[index]);
        }
        if (const auto point = plain_objectives(instance, tours)) {
            ranks.push_back(split_rank(instance, static_cast<int>(tours.size()), *point, weight_vector));
        }
    }
    return *std::min_element(ranks.begin(), ranks.end());
}

}  // namespace

TEST_CASE("Split equals brute force, with and without limits on the fleet and on a route's time") {
    Random random(1);
    for (int trial = 0; trial < 600; ++trial) {
        InstanceData data = random_data(random.between(1, 10), random);
        if (trial % 3 == 0) data.fleet.max_route_time = Duration(random.between(100, 200));
        const Solution known(Instance(data), random_tours(Instance(data), random));
        if (trial % 2 == 0) data.fleet.max_vehicles = known.vehicles() + random.below(3);
        const Instance instance(data);
        Tour giant_tour = known.giant_tour();
        if (random.chance(0.5)) random.shuffle(giant_tour);
        const WeightVector weight_vector = uniform_weight_vector(random.below(4), 4);

        const Solution solution = split(instance, giant_tour, weight_vector);
        CHECK(solution.giant_tour() == giant_tour);
        CHECK(plain_objectives(instance, solution) == solution.objectives());
        CHECK(split_rank(instance, solution.vehicles(), solution.objectives(), weight_vector) ==
              best_of_all_cuts(instance, giant_tour, weight_vector));
    }
}

TEST_CASE("splitting again never worsens a Tchebycheff value") {
    Random random(2);
    for (int trial = 0; trial < 300; ++trial) {
        const Instance instance(random_data(10, random));
        const Plan plan(instance, Solution(instance, random_tours(instance, random)));
        const Preference preference({1, 1}, {plan.objectives().cost, plan.objectives().waiting});
        CHECK_FALSE(preference.prefers(plan.objectives(), split_again(plan, preference).objectives()));
    }
}

}  // namespace skd::test
