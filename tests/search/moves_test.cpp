#include "solver/search/local/moves.hpp"

#include <set>

#include <doctest/doctest.h>

#include "solver/search/local/descent.hpp"
#include "solver/search/local/first_move.hpp"
#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

constexpr unsigned every_extra_move = ~0U;

std::vector<Tour> tours_after(const Plan& plan, const Change& change) {
    std::vector<Tour> tours(plan.routes());
    for (int index = 0; index < plan.routes(); ++index) {
        tours[index].assign(plan.route(index).customers().begin(), plan.route(index).customers().end());
    }
    for (const auto& [index, customers] : change.routes) tours[index] = customers;
    std::erase(tours, Tour{});
    std::sort(tours.begin(), tours.end());
    return tours;
}

struct TriedMove {
    std::vector<Tour> tours;
    std::optional<Objectives> predicted;
};

enum class Scan : std::uint8_t { with_repeats, once };

std::vector<TriedMove> all_moves(const Plan& plan, Scan scan = Scan::with_repeats) {
    std::vector<TriedMove> moves;
    const auto anything = [](Objectives) { return true; };
    auto collect = [&](const auto&... rewrites) {
        moves.push_back(
            {tours_after(plan, change_of({}, rewrites...)), evaluate_move(plan, anything, rewrites...)});
    };
    const auto between = [&]<class Kind>(Kind, Position one, Position other) {
        if (one == other) {
            moves_opening_a_route<Kind>(plan, one, collect);
        } else if (scan == Scan::once) {
            moves_towards_once<Kind>(plan, one, other, collect);
        } else {
            Kind::towards(plan, one, other, collect);
        }
    };
    for (const Node customer : plan.instance().customer_list()) {
        for (const Node other : plan.instance().customer_list()) {
            std::apply(
                [&](auto... kinds) { (between(kinds, plan.position(customer), plan.position(other)), ...); },
                MoveKinds{});
        }
    }
    return moves;
}

bool can_improve(const Plan& plan, const Preference& preference) {
    const auto moves = all_moves(plan);
    return std::any_of(moves.begin(), moves.end(), [&](const TriedMove& move) {
        return move.predicted && preference.prefers(*move.predicted, plan.objectives());
    });
}

}  // namespace

TEST_CASE("every move's predicted feasibility and objectives equal a plain recomputation") {
    Random random(1);
    int feasible_moves = 0;
    for (int trial = 0; trial < 100; ++trial) {
        InstanceData data = random_data(random.between(1, 14), random);
        if (trial % 3 == 0) data.fleet.max_route_time = Duration(random.between(100, 200));
        const Instance instance(data);
        for (const TriedMove& move :
             all_moves(Plan(instance, Solution(instance, random_tours(instance, random))))) {
            REQUIRE(move.predicted == plain_objectives(instance, move.tours));
            feasible_moves += move.predicted ? 1 : 0;
        }
    }
    CHECK(feasible_moves > 1000);
}

TEST_CASE("a scan without repeats reaches the same solutions") {
    Random random(2);
    for (int trial = 0; trial < 40; ++trial) {
        const Instance instance(random_data(random.between(2, 12), random));
        const Plan plan(instance, Solution(instance, random_tours(instance, random)));
        const auto reached = [&](Scan scan) {
            std::set<std::vector<Tour>> solutions;
            for (const TriedMove& move : all_moves(plan, scan)) solutions.insert(move.tours);
            return solutions;
        };
        CHECK(reached(Scan::once) == reached(Scan::with_repeats));
    }
}

TEST_CASE("a descent ends in a local optimum within the fleet, under either scalarisation and strategy") {
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        InstanceData data = random_data(random.between(1, 16), random);
        const std::vector<Tour> start = random_tours(Instance(data), random);
        if (random.chance(0.5)) data.fleet.max_vehicles = static_cast<int>(start.size());
        const Instance instance(data);
        const WeightVector weight_vector = uniform_weight_vector(random.below(5), 5);
        const Preference preference = random.chance(0.5)
                                          ? Preference(weight_vector)
                                          : Preference(weight_vector, {Cost(random.below(300)), Duration{}});
        Plan plan(instance, Solution(instance, start));
        Neighbours neighbours(instance, instance.customers());
        descend(plan, preference, neighbours, random.chance(0.5) ? Strategy::best : Strategy::first_best,
                every_extra_move, random, {});

        CHECK(plain_objectives(instance, plan.solution()) == plan.objectives());
        CHECK(plan.vehicles() == plan.solution().vehicles());
        CHECK(plan.vehicles() <= instance.max_vehicles());
        CHECK_FALSE(can_improve(plan, preference));
    }
}

TEST_CASE("first_move finds a wanted move exactly when there is one") {
    Random random(4);
    for (int trial = 0; trial < 30; ++trial) {
        const Instance instance(random_data(random.between(1, 10), random));
        Plan plan(instance, Solution(instance, random_tours(instance, random)));
        const Preference preference(WeightVector{1, 1});
        const auto improves = [&](Objectives after) { return preference.prefers(after, plan.objectives()); };
        while (const auto move = first_move(plan, improves, every_extra_move, random, {})) {
            REQUIRE(improves(move->objectives));
            plan.apply(*move);
            REQUIRE(plain_objectives(instance, plan.solution()) == move->objectives);
        }
        CHECK_FALSE(can_improve(plan, preference));
    }
}

}  // namespace skd::test
