#include <cmath>
#include <numeric>
#include <set>

#include <doctest/doctest.h>

#include "solver/neuopt/search/teacher.hpp"
#include "tests/helpers/uniform.hpp"

namespace skd::neuopt {
namespace {

std::vector<Stop> in_order(int size) {
    std::vector<Stop> order(size);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

template <class Visit>
void each_action(const Turn& turn, const Visit& visit) {
    if (turn.choices_left() == 0) return visit(*turn.action());
    for (Place place = 0; place < turn.walk().cycle().size(); ++place) {
        if (!turn.allows(place)) continue;
        Turn next = turn;
        next.choose(place);
        each_action(next, visit);
    }
}

/// Drives the routes stop by stop, with nothing from Cycle but their lists.
std::pair<Cost, Load> driven(const Instance& instance, const Cycle& cycle) {
    Cost cost;
    Load overload;
    std::multiset<Node> served;
    for (const Tour& route : cycle.routes()) {
        Node last = depot;
        Load load;
        for (const Node customer : route) {
            cost += instance.cost(std::exchange(last, customer), customer);
            load += instance.site(customer).demand;
            served.insert(customer);
        }
        cost += instance.cost(last, depot);
        overload += std::max(load - instance.fleet().capacity, Load{});
    }
    REQUIRE(std::ranges::equal(served, instance.customer_list()));
    return {cost, overload};
}

}  // namespace

TEST_CASE("S(2) I(4) I(7) E(8) reverses two blocks in place") {
    const Problem problem(test::uniform_instance(Kind::tsp, 9), Depots::few);
    const Walk walk(Cycle(problem, in_order(9)));
    Turn turn(walk, 5);
    for (const int node : {2, 4, 7, 8}) {
        REQUIRE(turn.allows(node - 1));
        turn.choose(node - 1);
    }
    CHECK(turn.choices_left() == 0);
    CHECK(turn.action()->result().order() == std::vector{0, 1, 3, 2, 6, 5, 4, 7, 8});
}

TEST_CASE("the masks allow 14,260 actions that change a tour of 20, and bar the last anchor") {
    const Problem problem(test::uniform_instance(Kind::tsp, 20), Depots::few);
    Walk walk(Cycle(problem, in_order(20)));
    int actions = 0;
    each_action(Turn(walk, 4), [&](const Action& action) { actions += action.cuts() > 1 ? 1 : 0; });
    CHECK(actions == 14'260);
    walk.take(Action(walk.cycle(), 7).with_cut(12));
    for (Stop stop = 0; stop < 20; ++stop)
        CHECK(Turn(walk, 4).allows(walk.cycle().place(stop)) == (stop != 7));
}

TEST_CASE("every allowed action gives a whole tour with the predicted cost and overload") {
    Random random(1);
    for (std::uint32_t seed = 0; seed < 24; ++seed) {
        const Instance instance = test::uniform_instance(seed % 4 == 0 ? Kind::tsp : Kind::cvrp, 9, seed);
        const Problem problem(instance, kind_of(instance) == Kind::tsp ? 0 : random.between(1, 4));
        std::vector<Stop> order = in_order(problem.size());
        random.shuffle(order);
        const Walk walk(Cycle(problem, order));
        each_action(Turn(walk, 5), [&](const Action& action) {
            const Cycle result = action.result();
            const auto [cost, overload] = driven(instance, result);
            REQUIRE(cost == walk.cycle().cost() - action.gain());
            REQUIRE(overload == action.overload());
            REQUIRE(std::pair(result.cost(), result.overload()) == std::pair(cost, overload));
        });
    }
}

TEST_CASE(
    "the first CVRP cycle takes the lowest customer that fits, and has the paper's copies of the depot") {
    const UniformInstance drawn{"five", std::vector<Location>(6), {6, 7, 4, 9, 3}, 10};
    const Problem problem(instance_of(drawn), Depots::paper);
    CHECK(first_fit_order(problem) == std::vector{0, 10, 12, 1, 11, 14, 2, 13, 3, 4, 5, 6, 7, 8, 9});
    for (const auto& [size, stops] : {std::pair{20, 30}, {50, 70}, {100, 120}}) {
        CHECK(Problem(test::uniform_instance(Kind::cvrp, size), Depots::paper).size() == stops);
    }
}

TEST_CASE("the nearest cycle passes over a customer that does not fit") {
    const UniformInstance drawn{"line", {{0, 0}, {4, 0}, {1, 0}, {2, 0}, {3, 0}}, {2, 6, 7, 2}, 10};
    CHECK(nearest_fit_routes(instance_of(drawn)) == std::vector<Tour>{{2, 4, 1}, {3}});
}

TEST_CASE("a walk counts gains on its best feasible and nearly feasible costs, and its stall") {
    // Ten customers of demand 10 at one place, 1 from the depot: epsilon is one customer too many.
    UniformInstance drawn{"pile", std::vector<Location>(11, {1, 0}), std::vector<int>(10, 10), 20};
    drawn.positions.front() = {0, 0};
    const Instance instance = instance_of(drawn);
    const Problem problem(instance, 7);
    const Cost trip = instance.cost(0, 1) + instance.cost(1, 0);
    const auto start = [&](std::vector<Tour> routes) {
        return Walk(*cycle_of(problem, Solution(instance, std::move(routes))));
    };
    // Cuts after a route's last customer and after the next route's, which joins the two.
    const auto merge = [&](Walk& walk, Node first, Node second) {
        const auto place = [&](Node customer) { return walk.cycle().place(customer + 6); };
        return walk.take(Action(walk.cycle(), place(first)).with_cut(place(second)));
    };
    Walk walk = start({{1}, {2}, {3}, {4, 5}, {6}, {7, 8}, {9, 10}});
    const Progress fits = merge(walk, 1, 2);
    CHECK(std::tuple(fits.feasible, fits.nearly_feasible, walk.stalled()) == std::tuple(trip, Cost{}, 1));
    const Progress nearly = merge(walk, 3, 5);
    CHECK(std::tuple(nearly.feasible, nearly.nearly_feasible, walk.stalled()) ==
          std::tuple(Cost{}, trip + trip, 2));
    const Progress too_much = merge(walk, 6, 8);
    CHECK(std::tuple(too_much.feasible, too_much.nearly_feasible, walk.stalled()) ==
          std::tuple(Cost{}, Cost{}, 3));
    CHECK(walk.best().cost() == walk.cycle().cost() + trip + trip);
}

TEST_CASE("exploration statistics start after 24 moves, and count the changes of feasibility") {
    FeasibilityHistory history;
    CHECK(history.one_sidedness() == 2);
    for (int move = 0; move < 23; ++move) history.add(move % 3 == 0);
    CHECK(history.statistics() == std::array<float, 9>{});
    history.add(false);
    // F, then eight times FUU: 8 of UU, 1 of FF, 7 of UF and 8 of FU.
    const std::array<float, 9> expected{8.0F / 24, 8.0F / 15, 1.0F / 24, 1.0F / 9, 7.0F / 24,
                                        7.0F / 15, 8.0F / 24, 8.0F / 9,  0};
    for (int index = 0; index < 9; ++index)
        CHECK(std::abs(history.statistics()[index] - expected[index]) < 1e-4);
    CHECK(history.one_sidedness() == doctest::Approx(0.4621).epsilon(1e-3));
    CHECK(history.overloaded_streak() == 2);
}

TEST_CASE("a removal fades to 1/e in 200 moves, however long the walk has been") {
    EdgeMemory memory(3);
    for (int round = 0; round < 5; ++round) {
        for (int move = 0; move < 2700; ++move) memory.fade();
        memory.note_removal(1, 2);
        for (int move = 0; move < 200; ++move) memory.fade();
        CHECK(memory.removals(2, 1) == doctest::Approx(0.367).epsilon(0.01));
        CHECK(memory.removals(0, 1) == 0);
    }
}

TEST_CASE("the teacher's chance of an anchor is that of all the actions that begin there") {
    const Problem problem(test::uniform_instance(Kind::tsp, 9), Depots::few);
    const Walk walk(Cycle(problem, in_order(9)));
    const TeacherSettings settings{0.1F, usual_prices(Kind::tsp)};
    std::vector<double> weights(9);
    each_action(Turn(walk, 4), [&](const Action& action) {
        weights[action.anchor()] +=
            std::exp(Appraiser(walk, settings.prices).worth(action) / settings.temperature);
    });
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    const Scores chances = probabilities(Teacher(settings).logits(Turn(walk, 4)), Turn(walk, 4));
    for (Place place = 0; place < 9; ++place) CHECK(std::abs(chances[place] - weights[place] / total) < 0.01);
}

}  // namespace skd::neuopt
