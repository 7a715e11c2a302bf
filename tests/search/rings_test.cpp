#include <doctest/doctest.h>

#include "solver/search/ruin/rewiring.hpp"
#include "solver/search/ruin/route_picker.hpp"
#include "solver/search/ruin/string_removal.hpp"
#include "solver/search/ruin/workspace.hpp"
#include "tests/helpers/instances.hpp"
#include "tests/helpers/plain_evaluation.hpp"

namespace skd::test {
namespace {

constexpr RuinSettings lively_ruin{.removed = 5,
                                   .string_length = 4,
                                   .split_rate = 0.5,
                                   .timely_rate = 0.5,
                                   .rewire_rate = 1,
                                   .opening_rate = 0.1,
                                   .vector_code = VectorCode::avx512};

/// In turn each kind that has a scan of its own: own travel times, a route limit, shared arcs, and no
/// windows.
Instance instance_of_kind(int kind, int customers, Random& random) {
    InstanceData data = random_data(customers, random);
    if (kind % 4 == 1) data.fleet.max_route_time = Duration(random.between(100, 200));
    if (kind % 4 == 2) data.times = data.costs;
    if (kind % 4 == 3) {
        for (Site& site : data.sites) site = {.demand = site.demand};
        data.costs = std::make_shared<const ArcTable>(customers + 1, [arcs = data.costs](Node from, Node to) {
            return (*arcs)(std::min(from, to), std::max(from, to));
        });
    }
    return Instance(data);
}

Tour tour_of_ring(const LinkedRoutes& rings, Slot anchor) {
    Tour tour;
    for (Slot slot = rings.positions().next[anchor]; slot != anchor; slot = rings.positions().next[slot]) {
        tour.push_back(rings.subproblem().node(slot));
    }
    return tour;
}

/// The least that the customer adds to cost + weight x waiting in any feasible place.
std::optional<double> cheapest_by_driving(const LinkedRoutes& rings, Slot customer, double weight) {
    const Subproblem& subproblem = rings.subproblem();
    std::optional<double> least;
    for (Slot anchor = subproblem.customers(); anchor < subproblem.slots(); ++anchor) {
        const Tour tour = tour_of_ring(rings, anchor);
        for (int place = 0; place <= std::ssize(tour); ++place) {
            Tour longer = tour;
            longer.insert(longer.begin() + place, subproblem.node(customer));
            if (const auto after = plain_objectives(subproblem.instance(), longer)) {
                const Objectives added = *after - *plain_objectives(subproblem.instance(), tour);
                const double value = added.cost.real() + weight * added.waiting.real();
                least = std::min(least.value_or(value), value);
            }
        }
    }
    return least;
}

/// Makes moves, keeps some and takes others back, and checks the predicted objectives after each.
int check_ring_moves(const Instance& instance, const Solution& start, int size, int moves, Random& random) {
    const NearLists near(instance);
    const auto workspace = std::make_unique<Workspace>(instance, near, lively_ruin);
    const auto stretches = RoutePicker(instance, near, start).pick(size, random);
    workspace->load(start, stretches,
                    static_cast<int>(stretches.size()) + instance.max_vehicles() - start.vehicles());
    LinkedRoutes& rings = workspace->rings();
    int changes = 0;
    for (int move = 0; move < moves; ++move) {
        const Slot seed = random.below(rings.subproblem().customers());
        std::vector<Slot> removed;
        rewire(rings, seed, near, 1, 1e9, random);
        remove_strings(rings, seed, near, lively_ruin, removed, random);
        if (workspace->reinsertion().insert_all(rings, removed, 0.5F, Cost(max_steps), random) &&
            random.chance(0.7)) {
            rings.save();
        } else {
            rings.restore();
        }
        const Solution solution = workspace->solution();
        REQUIRE(plain_objectives(instance, solution) == start.objectives() + rings.change());
        REQUIRE(solution.vehicles() <= instance.max_vehicles());
        changes += rings.change() == Objectives{} ? 0 : 1;
    }
    return changes;
}

}  // namespace

TEST_CASE("ruin, recreate and rewiring keep routes feasible and predict both objectives") {
    Random random(1);
    int changes = 0;
    for (int trial = 0; trial < 120; ++trial) {
        CAPTURE(trial);
        const Instance instance = instance_of_kind(trial, random.between(1, 40), random);
        changes += check_ring_moves(instance, Solution(instance, random_tours(instance, random)),
                                    random.between(1, 50), 50, random);
    }
    CHECK(changes > 3000);
}

TEST_CASE("a route too long for a subproblem is searched a stretch at a time") {
    constexpr int customers = max_slots;
    Random random(2);
    for (const bool timed : {false, true}) {
        InstanceData data;
        data.fleet = {Load(customers), 1};
        data.sites.resize(customers + 1);
        for (Node node = 1; timed && node <= customers; ++node) {
            data.sites[node] = {{}, Load(1), Duration(20L * node), Duration(20L * node + 100), Duration(3)};
        }
        data.costs = data.times = std::make_shared<const ArcTable>(customers + 1, [](Node from, Node to) {
            return std::min(std::abs(from - to), 9) + (from * to) % 5;
        });
        const Instance instance(data);
        CHECK(check_ring_moves(instance, Solution(instance, {instance.customer_list()}), 100, 100, random) >
              50);
    }
}

TEST_CASE("the scan finds the cheapest feasible position, and the same one at every vector width") {
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        CAPTURE(trial);
        const Instance instance = instance_of_kind(trial, random.between(2, 40), random);
        const Solution start(instance, random_tours(instance, random));
        const NearLists near(instance);
        const auto workspace = std::make_unique<Workspace>(instance, near, lively_ruin);
        const auto stretches = RoutePicker(instance, near, start).pick(40, random);
        workspace->load(start, stretches, static_cast<int>(stretches.size()) + trial % 3);
        LinkedRoutes& rings = workspace->rings();
        std::vector<Slot> removed;
        remove_strings(rings, 0, near, lively_ruin, removed, random);
        for (const Slot customer : removed) {
            const float weight = random.chance(0.5) ? 0 : 1.5F;
            const auto gap_by = [&](VectorCode code) {
                return InsertionScan(instance, code, 0).cheapest_position(rings, customer, weight, random);
            };
            const Slot position = gap_by(VectorCode::scalar);
            for (const auto code : {VectorCode::baseline, VectorCode::avx2, VectorCode::avx512})
                CHECK(gap_by(code) == position);

            const auto expected = cheapest_by_driving(rings, customer, weight);
            REQUIRE(expected.has_value() == (position != InsertionScan::nowhere));
            if (!expected) continue;
            const Objectives before = rings.change();
            rings.insert(customer, position);
            const Objectives added = rings.change() - before;
            CHECK(added.cost.real() + weight * added.waiting.real() == *expected);
        }
    }
}

TEST_CASE("a picker deals each route once") {
    Random random(4);
    const Instance instance(random_data(150, random));
    const Solution solution(instance, random_tours(instance, random));
    const NearLists near(instance);
    std::vector<Stretch> dealt;
    for (RoutePicker picker(instance, near, solution); !picker.exhausted();) {
        for (const Stretch& stretch : picker.pick(20, random)) dealt.push_back(stretch);
    }
    CHECK(std::ssize(dealt) == solution.vehicles());
    CHECK(routes_outside(solution, dealt).empty());
}

}  // namespace skd::test
