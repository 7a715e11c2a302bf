#include <doctest/doctest.h>

#include "solver/search/ruin/chain.hpp"
#include "solver/search/ruin/route_picker.hpp"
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

Tour tour_of_route(const LinkedRoutes& routes, Slot sentinel) {
    Tour tour;
    for (Slot slot = routes.positions().next[sentinel]; slot != sentinel;
         slot = routes.positions().next[slot]) {
        tour.push_back(routes.subproblem().node(slot));
    }
    return tour;
}

/// The least that the customer adds to cost + weight x waiting in any feasible position.
std::optional<double> cheapest_by_driving(const LinkedRoutes& routes, Slot customer, double weight) {
    const Subproblem& subproblem = routes.subproblem();
    std::optional<double> least;
    for (Slot sentinel = subproblem.customers(); sentinel < subproblem.slots(); ++sentinel) {
        const Tour tour = tour_of_route(routes, sentinel);
        for (int index = 0; index <= std::ssize(tour); ++index) {
            Tour longer = tour;
            longer.insert(longer.begin() + index, subproblem.node(customer));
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
int check_moves(const Instance& instance, const Solution& start, int size, int moves, Random& random) {
    const AdjacencyLists adjacency(instance);
    const auto workspace = std::make_unique<Workspace>(instance, adjacency, lively_ruin);
    const auto subroutes = RoutePicker(instance, adjacency, start).pick(size, random);
    workspace->load(start, subroutes, instance.max_vehicles() - start.vehicles());
    LinkedRoutes& routes = workspace->routes();
    Reinsertion reinsertion(instance, lively_ruin);
    int changes = 0;
    for (int move = 0; move < moves; ++move) {
        const Slot seed = random.below(routes.subproblem().customers());
        std::vector<Slot> removed;
        rewire(routes, seed, adjacency, 1, 1e9, random);
        remove_strings(routes, seed, adjacency, lively_ruin, removed, random);
        if (reinsertion.insert_all(routes, removed, 0.5F, Cost(max_steps), random) && random.chance(0.7)) {
            routes.save();
        } else {
            routes.restore();
        }
        const Solution solution = workspace->solution();
        REQUIRE(plain_objectives(instance, solution) == start.objectives() + routes.change());
        REQUIRE(solution.vehicles() <= instance.max_vehicles());
        changes += routes.change() == Objectives{} ? 0 : 1;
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
        changes += check_moves(instance, Solution(instance, random_tours(instance, random)),
                               random.between(1, 50), 50, random);
    }
    CHECK(changes > 3000);
}

TEST_CASE("a route too long for a subproblem is searched a subroute at a time") {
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
        CHECK(check_moves(instance, Solution(instance, {instance.customer_list()}), 100, 100, random) > 50);
    }
}

TEST_CASE("the scan finds the cheapest feasible position, and the same one at every vector width") {
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        CAPTURE(trial);
        const Instance instance = instance_of_kind(trial, random.between(2, 40), random);
        const Solution start(instance, random_tours(instance, random));
        const AdjacencyLists adjacency(instance);
        const auto workspace = std::make_unique<Workspace>(instance, adjacency, lively_ruin);
        const auto subroutes = RoutePicker(instance, adjacency, start).pick(40, random);
        workspace->load(start, subroutes, trial % 3);
        LinkedRoutes& routes = workspace->routes();
        std::vector<Slot> removed;
        remove_strings(routes, 0, adjacency, lively_ruin, removed, random);
        for (const Slot customer : removed) {
            const float weight = random.chance(0.5) ? 0 : 1.5F;
            const auto position_by = [&](VectorCode code) {
                return InsertionScan(instance, code, 0).cheapest_position(routes, customer, weight, random);
            };
            const Slot position = position_by(VectorCode::scalar);
            for (const auto code : {VectorCode::baseline, VectorCode::avx2, VectorCode::avx512})
                CHECK(position_by(code) == position);

            const auto expected = cheapest_by_driving(routes, customer, weight);
            REQUIRE(expected.has_value() == (position != InsertionScan::nowhere));
            if (!expected) continue;
            const Objectives before = routes.change();
            routes.insert(customer, position);
            const Objectives added = routes.change() - before;
            CHECK(added.cost.real() + weight * added.waiting.real() == *expected);
        }
    }
}

TEST_CASE("a picker gives each route once") {
    Random random(4);
    const Instance instance(random_data(150, random));
    const Solution solution(instance, random_tours(instance, random));
    const AdjacencyLists adjacency(instance);
    std::vector<Subroute> picked;
    for (RoutePicker picker(instance, adjacency, solution); !picker.exhausted();) {
        for (const Subroute& subroute : picker.pick(20, random)) picked.push_back(subroute);
    }
    CHECK(std::ssize(picked) == solution.vehicles());
    CHECK(routes_outside(solution, picked).empty());
}

}  // namespace skd::test
